//! What a module no longer needs once it is lowered.

use rustc_hash::FxHashSet;

use super::Program;
use super::callee::Callee;
use super::resources::{holds_handle, plain_types};
use crate::edit::Edits;
use crate::read::{Definition, Entity, Kind, Module, Name};
use crate::shader::CallGraph;

/// The list of globals that an optimiser must keep, on which clang puts constant buffers.
const KEPT_LIST: &str = "llvm.compiler.used";

/// For each definition, whether it stays. Clang leaves a hidden copy of each function that it has
/// inlined, which takes handles and pointers as no DXIL function can.
///
/// A module with no entry point is a fragment, and keeps them all.
pub(super) fn live_functions<'a>(module: &Module<'a>, calls: &CallGraph) -> Vec<bool> {
    let functions = &module.definitions;
    let is_entry = |function: &Definition<'a>| {
        module.names.text(function.name) == "main"
            || module.attribute(function, "hlsl.shader").is_some()
    };
    if !functions.iter().any(is_entry) {
        return vec![true; functions.len()];
    }
    let visible = functions
        .iter()
        .filter(|it| !it.is_hidden() || is_entry(it));
    let others = module.globals.iter().chain(module.metadata.iter());
    let named = others.flat_map(|entity| entity.tokens.mentions(Kind::Global));
    let roots = visible.map(|function| function.name).chain(named);
    let mut is_live = vec![false; functions.len()];
    let roots = roots.filter_map(|name| calls.position(name));
    calls.reach(roots.collect(), &mut is_live);
    is_live
}

/// Removes the dead functions, and the intrinsics, globals and metadata that only served what has
/// been replaced. `mentioned` has the globals that the lowered functions name.
pub(super) fn remove(
    program: &Program<'_, '_>,
    mut mentioned: FxHashSet<Name>,
    edits: &mut Edits<'_>,
) {
    let module = program.module;
    let mut was_mentioned = FxHashSet::default();
    for (function, &is_live) in module.definitions.iter().zip(&program.is_live) {
        was_mentioned.extend(function.tokens.mentions(Kind::Global));
        match is_live {
            true => mentioned.extend(function.header.mentions(Kind::Global)),
            false => edits.remove(function.tokens),
        }
    }
    for node in module.metadata.iter() {
        match program.constants.is_description(node.name) {
            true => edits.remove(node.tokens),
            false => mentioned.extend(node.tokens.mentions(Kind::Global)),
        }
    }

    let is_resource = |global: Entity<'_>| {
        program.constants.is_member(global.name)
            || (global.ty()).is_some_and(|ty| holds_handle(&ty, &program.layout))
    };
    let named_by = |global: Entity<'_>| {
        global
            .tokens
            .mentions(Kind::Global)
            .skip(1)
            .collect::<Vec<_>>()
    };
    let lists_resources = |global: Entity<'_>| {
        let is_unused_resource = |name: &Name| {
            !mentioned.contains(name) && module.globals.get(*name).is_some_and(is_resource)
        };
        module.names.text(global.name) == KEPT_LIST
            && named_by(global).iter().all(is_unused_resource)
    };
    let (lists, globals): (Vec<_>, Vec<_>) =
        module.globals.iter().partition(|it| lists_resources(*it));
    lists.iter().for_each(|list| edits.remove(list.tokens));
    mentioned.extend(globals.iter().copied().flat_map(named_by));
    for global in globals {
        let was_local = global.is_hidden() && was_mentioned.contains(&global.name);
        match !mentioned.contains(&global.name) && (was_local || is_resource(global)) {
            true => edits.remove(global.tokens),
            false => plain_types(program, global.tokens, edits),
        }
    }
    for ty in module.types.iter() {
        plain_types(program, ty.tokens, edits);
    }

    for declaration in module.declarations.iter() {
        let is_replaced = match program.callees.named(declaration.name) {
            None => false,
            Some(Callee::Marker | Callee::Unknown | Callee::Copy | Callee::Fill) => {
                was_mentioned.contains(&declaration.name)
            }
            Some(_) => true,
        };
        if is_replaced && !mentioned.contains(&declaration.name) {
            edits.remove(declaration.tokens);
        }
    }
}
