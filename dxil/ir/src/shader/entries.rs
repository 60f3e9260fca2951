//! The target of a module, its entry points, and the stages in which each function runs.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Source};
use tdrs_emitter::dispatch::{Role, Shader, Stage, Target};

use super::metadata;
use crate::Error;
use crate::read::{Definition, Kind, Module, Name};

pub(super) struct Entry {
    pub(super) function: Name,
    /// Its own stage, which counts only in a library.
    pub(super) stage: Option<Stage>,
    pub(super) patch_constant_function: Option<Name>,
    pub(super) shader: Shader,
}

/// One of the ways in which a function runs.
#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) target: Target,
    pub(crate) shader: Arc<Shader>,
    /// An entry point that calls the function so, where the function is in a library.
    pub(crate) caller: Option<Name>,
}

impl Setting {
    fn new(target: Target, shader: &Shader, role: Option<Role>, caller: Option<Name>) -> Self {
        let mut shader = shader.clone();
        shader.role = role;
        Self {
            target,
            shader: Arc::new(shader),
            caller,
        }
    }

    /// Says why a function has this setting, where it does not show that itself.
    pub(crate) fn explain(&self, diagnostic: Diagnostic, module: &Module<'_>) -> Diagnostic {
        let Some(caller) = self.caller else {
            return diagnostic;
        };
        let (caller, stage) = (module.names.spelling(caller), self.target.stage);
        diagnostic.with_note(format!("the {stage} shader `{caller}` calls this function"))
    }
}

/// The target that is `given`, or else the one of DXIL's metadata, or else the triple's.
pub(crate) fn target(
    given: Option<Target>,
    module: &Module<'_>,
    source: &Source,
) -> Result<Target, Error> {
    let target = match (given.or_else(|| metadata::target(module)), module.triple) {
        (Some(target), _) => target,
        (None, Some((triple, string))) => Target::from_triple(triple).map_err(|why| {
            let message = format!("this triple gives no target: {why}");
            Diagnostic::error(message, source.location(string.span())).with_help(
                "write one like `dxil-pc-shadermodel6.3-compute`, here or after --triple",
            )
        })?,
        (None, None) => return Err(Error::NoTriple),
    };
    Ok(metadata::precision(module).map_or(target, |precision| target.with_precision(precision)))
}

/// The settings of each definition: first its own, then in a library those of its callers.
pub(crate) fn settings(
    module: &Module<'_>,
    calls: &CallGraph,
    target: Target,
) -> Vec<Vec<Setting>> {
    let common = metadata::common(module);
    let mut entries = metadata::entries(module, &common);
    if entries.is_empty() {
        let functions = module.definitions.iter();
        entries.extend(functions.filter_map(|function| hlsl_entry(module, function, &common)));
    }
    let is_library = target.stage == Stage::Library;
    let other = (!entries.is_empty()).then_some(Role::Other);
    let shared = match &entries[..] {
        [only] if !is_library => &only.shader,
        _ => &common,
    };
    let mut settings =
        vec![vec![Setting::new(target, shared, other, None)]; module.definitions.len()];

    let mut roots = Vec::new();
    for entry in &entries {
        let stage = entry.stage.filter(|_| is_library);
        let target = stage.map_or(target, |stage| target.with_stage(stage));
        let functions = [
            (Some(entry.function), Role::Entry),
            (entry.patch_constant_function, Role::PatchConstant),
        ];
        for (function, role) in functions {
            if let Some(position) = function.and_then(|name| calls.position(name)) {
                settings[position][0] = Setting::new(target, &entry.shader, Some(role), None);
                roots.extend(is_library.then_some((entry, target, position)));
            }
        }
    }
    // Entries that are alike ask the same of what they call, so each kind is followed once.
    roots.sort_by_cached_key(|(entry, target, _)| kind(entry, *target));
    for alike in roots.chunk_by(|a, b| kind(a.0, a.1) == kind(b.0, b.1)) {
        let mut is_seen = vec![false; settings.len()];
        for &(entry, target, position) in alike {
            let setting = Setting::new(target, &entry.shader, other, Some(entry.function));
            for callee in calls.reach(calls.callees[position].clone(), &mut is_seen) {
                settings[callee].push(setting.clone());
            }
        }
    }
    settings
}

fn kind(entry: &Entry, target: Target) -> impl Ord + use<> {
    let launch = entry.shader.launch.map(|launch| launch as u8);
    (target.stage, launch, entry.shader.group)
}

fn hlsl_entry<'a>(
    module: &Module<'a>,
    function: &Definition<'a>,
    common: &Shader,
) -> Option<Entry> {
    let stage = Stage::from_name(module.attribute(function, "hlsl.shader")?);
    let mut shader = common.clone();
    let group = module.attribute(function, "hlsl.numthreads");
    shader.group = group.and_then(|sizes| {
        let sizes = sizes.split(',').map_while(|size| size.trim().parse().ok());
        sizes.collect_array()
    });
    Some(Entry {
        function: function.name,
        stage,
        patch_constant_function: None,
        shader,
    })
}

/// Which definitions name which, by their positions in the module.
pub(crate) struct CallGraph {
    positions: FxHashMap<Name, usize>,
    callees: Vec<Vec<usize>>,
}

impl CallGraph {
    pub(crate) fn new(module: &Module<'_>) -> Self {
        let functions = module.definitions.iter();
        let positions: FxHashMap<_, _> = functions.clone().map(|it| it.name).zip(0..).collect();
        let callees = functions.map(|function| {
            // The first name is the function's own.
            let names = function.tokens.mentions(Kind::Global).skip(1);
            names
                .filter_map(|name| positions.get(&name))
                .copied()
                .collect()
        });
        let callees = callees.collect();
        Self { positions, callees }
    }

    pub(crate) fn position(&self, name: Name) -> Option<usize> {
        self.positions.get(&name).copied()
    }

    /// Marks `roots` and all that they lead to, and gives those that were not yet marked.
    pub(crate) fn reach(&self, mut roots: Vec<usize>, is_seen: &mut [bool]) -> Vec<usize> {
        let mut reached = Vec::new();
        while let Some(function) = roots.pop() {
            if !std::mem::replace(&mut is_seen[function], true) {
                reached.push(function);
                roots.extend(&self.callees[function]);
            }
        }
        reached
    }
}
