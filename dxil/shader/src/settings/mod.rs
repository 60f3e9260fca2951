//! The target of a module, its entry points, and the stages in which each function runs.

mod metadata;
mod node;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use tdrs_dispatch::{Role, Shader, Stage, Target};
use tdrs_ssa::{Global, Module};

pub(crate) use self::metadata::{declared_resources, last_register};
pub(crate) use self::node::Node;
use crate::walk::reach;
use crate::{Error, Fault};

struct Entry {
    function: Global,
    /// Its own stage, which counts only in a library.
    stage: Option<Stage>,
    patch_constant_function: Option<Global>,
    shader: Shader,
}

/// One of the ways in which a function runs.
#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) target: Target,
    pub(crate) shader: Rc<Shader>,
    /// In a library, the entry point whose calls make the function run this way.
    pub(crate) caller: Option<Global>,
}

impl Setting {
    fn new(target: Target, shader: &Shader, role: Option<Role>, caller: Option<Global>) -> Self {
        let mut shader = shader.clone();
        shader.role = role;
        Self {
            target,
            shader: Rc::new(shader),
            caller,
        }
    }
}

/// What `module` is compiled for: the target that is `given`, or else the one in DXIL's metadata,
/// or else its triple's. The module always decides what its 16-bit types mean.
pub fn target_of(module: &Module, given: Option<Target>) -> Result<Option<Target>, Error> {
    let target = match (given.or_else(|| metadata::target(module)), &module.triple) {
        (Some(target), _) => target,
        (None, Some(triple)) => Target::from_triple(triple).map_err(|why| {
            let help = "write one like `dxil-pc-shadermodel6.3-compute`, here or after --triple";
            let message = format!("this triple gives no target: {why}");
            Fault::new(module.triple_span, message).with_help(help)
        })?,
        (None, None) => return Ok(None),
    };
    let precision = metadata::precision(module).unwrap_or(target.precision);
    Ok(Some(target.with_precision(precision)))
}

/// Makes `module` name `target`, if it names another or none.
pub(crate) fn set_target(module: &mut Module, target: Target) {
    let Target { version, stage, .. } = target;
    let is_same = |own: Target| (own.version, own.stage) == (version, stage);
    if let Some(own) = metadata::target(module) {
        if !is_same(own) {
            metadata::set_target(module, target);
        }
    } else if !module
        .triple
        .as_deref()
        .is_some_and(|it| Target::from_triple(it).is_ok_and(is_same))
    {
        module.triple = Some(format!(
            "dxilv{version}-pc-shadermodel6.{}-{stage}",
            version.minor
        ));
    }
}

/// How each function of a module runs.
pub(crate) struct Settings {
    of_entries: FxHashMap<Global, Setting>,
    of_others: Setting,
    /// In a library, a function must also suit each kind of entry point that calls it.
    of_callers: FxHashMap<Global, Vec<Setting>>,
}

impl Settings {
    pub(crate) fn new(module: &Module, target: Target) -> Self {
        let common = metadata::common(module);
        let mut entries = metadata::entries(module, &common);
        if entries.is_empty() {
            let functions = module.bodies();
            entries.extend(functions.filter_map(|(it, _)| hlsl_entry(module, it, &common)));
        }
        let is_library = target.stage == Stage::Library;
        let shared = match &entries[..] {
            [only] if !is_library => &only.shader,
            _ => &common,
        };
        let role = (!entries.is_empty()).then_some(Role::Other);
        let mut settings = Self {
            of_entries: FxHashMap::default(),
            of_others: Setting::new(target, shared, role, None),
            of_callers: FxHashMap::default(),
        };

        // Entry points that are alike ask the same of what they call, so they share one search.
        let mut seen_by_kind: FxHashMap<_, FxHashSet<Global>> = FxHashMap::default();
        for entry in &entries {
            let stage = entry.stage.filter(|_| is_library);
            let target = stage.map_or(target, |stage| target.with_stage(stage));
            let patch = entry.patch_constant_function.zip(Some(Role::PatchConstant));
            for (function, role) in [(entry.function, Role::Entry)].into_iter().chain(patch) {
                let own = Setting::new(target, &entry.shader, Some(role), None);
                settings.of_entries.insert(function, own);
                if is_library {
                    let kind = (target.stage, entry.shader.launch, entry.shader.group);
                    let called = reach(module, function, seen_by_kind.entry(kind).or_default());
                    settings.add_caller(module, entry, target, &called);
                }
            }
        }
        settings
    }

    fn add_caller(&mut self, module: &Module, entry: &Entry, target: Target, called: &[Global]) {
        let (role, caller) = (Some(Role::Other), Some(entry.function));
        let setting = Setting::new(target, &entry.shader, role, caller);
        for &function in called.iter().filter(|&&it| module[it].body().is_some()) {
            let settings = self.of_callers.entry(function).or_default();
            settings.push(setting.clone());
        }
    }

    /// How `function` runs by itself.
    pub(crate) fn own(&self, function: Global) -> &Setting {
        self.of_entries.get(&function).unwrap_or(&self.of_others)
    }

    /// Every way in which `function` runs, starting with its own.
    pub(crate) fn all(&self, function: Global) -> impl Iterator<Item = &Setting> {
        let of_callers = self.of_callers.get(&function).into_iter().flatten();
        [self.own(function)].into_iter().chain(of_callers)
    }

    /// Whether some function runs in more than its own way.
    pub(crate) fn has_callers(&self) -> bool {
        !self.of_callers.is_empty()
    }
}

fn hlsl_entry(module: &Module, function: Global, common: &Shader) -> Option<Entry> {
    let stage = module.function_attribute(module[function].attributes, "hlsl.shader")?;
    let mut shader = common.clone();
    shader.group = three_numbers(module, function, "hlsl.numthreads");
    Some(Entry {
        function,
        stage: Stage::from_name(stage),
        patch_constant_function: None,
        shader,
    })
}

/// The value of an attribute such as `"hlsl.numthreads"="8,8,1"`.
pub(crate) fn three_numbers(module: &Module, function: Global, key: &str) -> Option<[u32; 3]> {
    let text = module.function_attribute(module[function].attributes, key)?;
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}
