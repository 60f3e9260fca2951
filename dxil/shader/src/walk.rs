//! Ways to walk a module: from a global to those that it names, and through a function's code.

use rustc_hash::FxHashSet;
use tdrs_ssa::{Body, Dominators, FlowGraph, Global, Inst, Module};

/// Tells `visit` each global that the code or the initializer of `global` names.
pub(crate) fn visit_mentions(module: &Module, global: Global, visit: &mut impl FnMut(Global)) {
    let data = &module[global];
    for constant in data.constants() {
        module.visit_globals(constant, visit);
    }
    if let Some(body) = data.body() {
        let operands = body.all_insts().flat_map(|inst| body[inst].operands());
        for constant in operands.filter_map(|operand| operand.as_constant()) {
            module.visit_globals(constant, visit);
        }
    }
}

/// Adds to `seen` all that `start` names, directly or not, and gives those that were new.
pub(crate) fn reach(module: &Module, start: Global, seen: &mut FxHashSet<Global>) -> Vec<Global> {
    let mut reached = vec![start];
    let mut done = 0;
    while let Some(&global) = reached.get(done) {
        done += 1;
        visit_mentions(module, global, &mut |named| {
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
    let order = blocks.flat_map(|block| body.insts(block)).collect();
    (order, dominators)
}
