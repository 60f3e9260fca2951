//! General passes. Each takes a [verified](crate::verify) module and leaves one. Those that work on
//! one function say whether they changed it.
//!
//! They do what a target with no calls and little memory needs, and leave optimising to its driver.

mod branches;
mod constructors;
mod copies;
mod dead_code;
mod evaluate;
mod expressions;
mod fold;
mod inline;
mod memory;
mod parts;
mod promote;
mod share;
mod split_integers;
mod split_locals;
mod split_values;
mod statics;
mod strip;
mod unused_globals;
mod widen_integers;

pub use self::branches::simplify_branches;
pub use self::constructors::call_constructors;
pub use self::copies::expand_copies;
pub use self::dead_code::remove_dead_code;
pub use self::expressions::expand_expressions;
pub use self::fold::fold_constants;
pub use self::inline::inline_calls;
pub use self::memory::flatten_memory;
pub use self::promote::promote_locals;
pub use self::share::share_expressions;
pub use self::split_integers::split_wide_integers;
pub use self::split_locals::split_locals;
pub use self::split_values::{scalarize, split_values};
pub use self::strip::{strip_debug_info, strip_hints, strip_local_names};
pub use self::unused_globals::{remove_unreached, remove_unused_globals};
pub use self::widen_integers::{IntegerWidths, widen_integers};
use crate::error::Result;
use crate::{Body, FlowGraph, Global, Inst, Module, Visibility};

/// Real code settles in a few rounds. The bound keeps the time linear for any other.
const MOST_ROUNDS: usize = 32;

/// Inlines every call, and then turns locals into values, folds constants and drops dead code.
///
/// Each of `entries` runs once, after the constructors and with every variable as it was declared.
/// Other functions are removed, unless they are exported.
pub fn simplify(module: &mut Module, entries: &[Global]) -> Result<()> {
    strip_debug_info(module);
    strip_hints(module);
    call_constructors(module, entries);
    let is_exported = |&function: &Global| {
        !module[function].linkage.is_local() && module[function].visibility != Visibility::Hidden
    };
    let others = module
        .bodies()
        .map(|it| it.0)
        .filter(|it| !entries.contains(it));
    let exported: Vec<_> = others.filter(is_exported).collect();
    let kept = [entries, &exported].concat();
    inline_calls(module, &kept)?;
    remove_unreached(module, |global, data| {
        kept.contains(&global) || data.function().is_none() && !data.linkage.is_local()
    });

    let statics = statics::private_to(module, entries);
    for function in kept {
        module.edit(function, |module, body| {
            expand_expressions(module, body);
            let locals = statics::make_local(module, body, &statics);
            tidy(module, body);
            statics::restore_unsplit(module, body, locals);
        });
    }
    remove_unused_globals(module);
    Ok(())
}

/// Runs the passes that make a function smaller, until none of them finds more.
pub fn tidy(module: &mut Module, body: &mut Body) {
    for _ in 0..MOST_ROUNDS {
        let mut has_changed = simplify_branches(module, body);
        has_changed |= promote_locals(module, body);
        has_changed |= fold_constants(module, body);
        has_changed |= remove_dead_code(module, body);
        has_changed |= split_locals(module, body);
        if !has_changed {
            break;
        }
    }
}

/// The instructions that can run, each after those whose results it uses, but for a phi.
fn in_flow_order(body: &Body) -> Vec<Inst> {
    let graph = FlowGraph::new(body);
    body.insts_of(graph.reverse_postorder().iter().copied())
}
