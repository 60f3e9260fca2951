//! Computes an expression once where an equal one has always been computed before it.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dead_code::MemoryUse;
use crate::{Body, Dominators, FlowGraph, Inst, Instruction, Module, Op, Value};

/// Replaces each computation by an equal one that dominates it.
pub fn share_expressions(module: &mut Module, body: &mut Body) -> bool {
    let dominators = Dominators::new(&FlowGraph::new(body));
    let mut latest = FxHashMap::default();
    let mut has_changed = false;
    for &block in dominators.preorder() {
        for inst in body.insts(block).collect::<Vec<Inst>>() {
            let instruction = &body[inst];
            if !is_repeatable(module, instruction) {
                continue;
            }
            let mut operands = SmallVec::<[Value; 3]>::from_slice(instruction.operands());
            if matches!(instruction.op, Op::Binary(op) if op.is_commutative()) {
                operands.sort_unstable();
            }
            match latest.entry((
                instruction.op,
                instruction.ty,
                instruction.attachments,
                operands,
            )) {
                // In this order, a block that stops dominating never dominates a later one.
                Entry::Occupied(mut entry) => match *entry.get() {
                    (earlier, home) if dominators.dominates(home, block) => {
                        let flags = instruction.flags;
                        let earlier: Inst = earlier;
                        body[earlier].flags &= flags;
                        body.replace(inst, earlier);
                        has_changed = true;
                    }
                    _ => _ = entry.insert((inst, block)),
                },
                Entry::Vacant(entry) => _ = entry.insert((inst, block)),
            }
        }
    }
    has_changed
}

fn is_repeatable(module: &Module, instruction: &Instruction) -> bool {
    match (instruction.op, module.callee(instruction)) {
        // The result of a convergent call depends on which threads make it together.
        (Op::Call(_), Some(callee)) => {
            module.memory_use(instruction) == MemoryUse::None
                && module
                    .function_attribute(module[callee].attributes, "convergent")
                    .is_none()
        }
        (op, _) => op.is_pure(),
    }
}
