//! Ways to walk a module: from a global to those that it names, and through a function's code.

use rustc_hash::FxHashSet;
use tdrs_ssa::{Body, Dominators, FlowGraph, Global, Inst, Module};

/// Adds to `seen` all that `start` names, directly or not, and gives those that were new.
pub(crate) fn reach(module: &Module, start: Global, seen: &mut FxHashSet<Global>) -> Vec<Global> {
    let mut reached = vec![start];
    let mut done = 0;
    while let Some(&global) = reached.get(done) {
        done += 1;
        module.visit_uses(global, &mut |named| {
            reached.extend(seen.insert(named).then_some(named));
        });
    }
    reached.split_off(1)
}

/// The instructions of `body`, each after those that dominate it. Those that never run come last.
pub(crate) fn in_dominance_order(body: &Body) -> (Vec<Inst>, Dominators) {
    let graph = FlowGraph::new(body);
    let dominators = Dominators::new(&graph);
    let unreachable = body.blocks().filter(|&block| !graph.is_reachable(block));
    let blocks = dominators.preorder().iter().copied().chain(unreachable);
    let order = body.insts_of(blocks);
    (order, dominators)
}
