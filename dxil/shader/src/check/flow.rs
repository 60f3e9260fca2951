//! The rules of control flow.

use tdrs_ssa::{Block, Body, Dominators, FlowGraph, SecondaryMap};

use super::{Report, rules as rule};

pub(super) fn check(report: &mut Report, body: &Body) {
    let graph = FlowGraph::new(body);
    let mut refuse = |block, rule, message: &str| {
        let span = body.terminator(block).map(|inst| body[inst].span);
        report.add(span.unwrap_or_default(), rule, message);
    };
    if let Some((from, _)) = Dominators::new(&graph).irreducible_edge(body, &graph) {
        let message = "this branch closes a loop that has more than one way in";
        refuse(from, rule::REDUCIBLE, message);
    } else if let Some(block) = last_endless_block(body, &graph) {
        let message = "this branch closes a loop that has no way out";
        refuse(block, rule::DEAD_LOOP, message);
    }
}

/// The last block from which no path leads to the function's end.
fn last_endless_block(body: &Body, graph: &FlowGraph) -> Option<Block> {
    let blocks = graph.reverse_postorder().iter().copied();
    let mut can_end = SecondaryMap::<Block, bool>::new();
    let ends = blocks
        .clone()
        .filter(|&it| body.successors(it).next().is_none());
    let mut pending: Vec<_> = ends.collect();
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut can_end[block], true) {
            pending.extend(graph.predecessors(block));
        }
    }
    blocks.rev().find(|&block| !can_end[block])
}
