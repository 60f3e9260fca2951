//! Removes the code that never runs, and the globals that only served what has been lowered.

use rustc_hash::FxHashSet;
use tdrs_ssa::{FlowGraph, Global, GlobalData, Module, Visibility};

use super::Program;
use super::callee::Callee;
use super::resources::{CONSTANT_BUFFER_LIST, holds_handle};
use crate::walk::reach;

/// The list of globals that an optimiser must keep, on which clang puts constant buffers.
const KEPT_LIST: &str = "llvm.compiler.used";

fn is_hidden(global: &GlobalData) -> bool {
    global.linkage.is_local() || global.visibility == Visibility::Hidden
}

pub(super) fn entry_points(module: &Module) -> Vec<Global> {
    let functions = module.bodies().map(|(function, _)| function);
    functions.filter(|&it| is_entry(module, it)).collect()
}

fn is_entry(module: &Module, function: Global) -> bool {
    module.global_name(function) == "main"
        || module
            .function_attribute(module[function].attributes, "hlsl.shader")
            .is_some()
}

/// The globals that named metadata leads to.
fn globals_in_metadata(module: &Module) -> FxHashSet<Global> {
    let (mut globals, mut seen) = (FxHashSet::default(), FxHashSet::default());
    let mut pending: Vec<_> = module.named_metadata.values().flatten().copied().collect();
    while let Some(node) = pending.pop() {
        if let Some(constant) = module.as_constant(node) {
            module.visit_globals(constant, &mut |global| _ = globals.insert(global));
        }
        pending.extend(
            module
                .inner_metadata(node)
                .filter(|&inner| seen.insert(inner)),
        );
    }
    globals
}

/// Removes the blocks and the hidden functions that nothing reaches. Clang leaves a hidden copy of
/// each function that it has inlined, which takes handles and pointers as no DXIL function can.
pub(super) fn remove_unreachable_code(module: &mut Module) {
    module.edit_all(|_, body| {
        if body.blocks().nth(1).is_none() {
            return;
        }
        let graph = FlowGraph::new(body);
        let unreachable: Vec<_> = body
            .blocks()
            .filter(|&it| !graph.is_reachable(it))
            .collect();
        unreachable
            .into_iter()
            .for_each(|block| body.remove_block(block));
    });
    let is_root = |global, data: &GlobalData| {
        data.body().is_none() || !is_hidden(data) || is_entry(module, global)
    };
    // A module with no entry point is a fragment, and keeps all its functions.
    if entry_points(module).is_empty()
        || module.globals().all(|(global, data)| is_root(global, data))
    {
        return;
    }
    let mut live = globals_in_metadata(module);
    live.extend(
        module
            .globals()
            .filter(|&(global, data)| is_root(global, data))
            .map(|it| it.0),
    );
    for root in live.clone() {
        reach(module, root, &mut live);
    }
    let dead: Vec<_> = module
        .bodies()
        .map(|it| it.0)
        .filter(|it| !live.contains(it))
        .collect();
    dead.into_iter()
        .for_each(|function| module.remove_global(function));
}

/// Finds the globals that only served what has been lowered.
pub(super) struct Leftovers {
    /// The globals that code or an initializer of the input names.
    was_used: FxHashSet<Global>,
    /// Those that the functions lowered so far name.
    used: FxHashSet<Global>,
}

impl Leftovers {
    pub(super) fn new(input: &Module) -> Self {
        let mut was_used = FxHashSet::default();
        (input.globals()).for_each(|(user, _)| note_uses(input, user, &mut was_used));
        let used = FxHashSet::default();
        Self { was_used, used }
    }

    pub(super) fn note_lowered(&mut self, module: &Module, function: Global) {
        note_uses(module, function, &mut self.used);
    }

    /// Removes the intrinsics, variables and metadata that the lowered code no longer needs.
    pub(super) fn remove(self, module: &mut Module, program: &Program<'_>) {
        let Self { was_used, mut used } = self;
        module.named_metadata.shift_remove(CONSTANT_BUFFER_LIST);
        for (user, _) in module.globals().filter(|(_, data)| data.body().is_none()) {
            note_uses(module, user, &mut used);
        }
        used.extend(globals_in_metadata(module));
        let is_resource = |module: &Module, global| {
            program.constants.member(global).is_some() || holds_handle(module, module[global].ty)
        };
        if let Some(list) = module.find_global(KEPT_LIST) {
            let mut listed = Vec::new();
            module.visit_uses(list, &mut |global| listed.push(global));
            match listed
                .iter()
                .all(|it| !used.contains(it) && is_resource(module, *it))
            {
                true => module.remove_global(list),
                false => used.extend(listed),
            }
        }
        let is_leftover =
            |&(global, data): &(Global, &GlobalData)| match program.callees.get(global) {
                _ if used.contains(&global) => false,
                Some(Callee::Marker | Callee::Unknown | Callee::Copy | Callee::Fill) => {
                    was_used.contains(&global)
                }
                Some(_) => true,
                None => {
                    data.function().is_none()
                        && ((is_hidden(data) && was_used.contains(&global))
                            || is_resource(module, global))
                }
            };
        let leftovers: Vec<_> = module
            .globals()
            .filter(is_leftover)
            .map(|it| it.0)
            .collect();
        leftovers
            .into_iter()
            .for_each(|global| module.remove_global(global));
    }
}

/// Adds to `used` the globals that the code or the initializer of `user` names.
fn note_uses(module: &Module, user: Global, used: &mut FxHashSet<Global>) {
    if module.global_name(user) != KEPT_LIST {
        module.visit_uses(user, &mut |named| _ = used.insert(named));
    }
}
