//! Takes branches whose way is known, and removes the blocks that are then needless.

use crate::{Attachments, Block, Body, FlowGraph, Inst, Module, Op, Value};

/// Folds branches on constants, removes unreachable and empty blocks, and joins blocks in a row.
pub fn simplify_branches(module: &mut Module, body: &mut Body) -> bool {
    let mut has_changed = false;
    let blocks: Vec<_> = body.blocks().collect();
    for &block in &blocks {
        has_changed |= take_known_branch(module, body, block).is_some();
    }
    let graph = FlowGraph::new(body);
    for &block in blocks.iter().filter(|&&it| !graph.is_reachable(it)) {
        body.remove_block(block);
        has_changed = true;
    }
    for &block in graph.reverse_postorder() {
        while absorb_successor(body, block).is_some() {
            has_changed = true;
        }
    }
    for &block in graph.reverse_postorder().iter().skip(1) {
        has_changed |= bypass_if_empty(body, block).is_some();
    }
    has_changed
}

fn take_known_branch(module: &Module, body: &mut Body, block: Block) -> Option<()> {
    let branch = body.terminator(block)?;
    let instruction = &body[branch];
    let is_literal = |it: Value| {
        it.as_constant()
            .and_then(|it| module.wide_signed(it))
            .is_some()
    };
    let taken = match (instruction.op, instruction.operands()) {
        (Op::Br, &[condition, first, second]) => match module.unsigned(condition) {
            Some(0) => second,
            Some(_) => first,
            None if first == second || module.is_undefined(condition) => second,
            None => return None,
        },
        (Op::Switch, &[value, default, ref cases @ ..])
            if is_literal(value) || module.is_undefined(value) || cases.is_empty() =>
        {
            let case = instruction.pairs().find(|it| it.0 == value);
            case.map_or(default, |it| it.1.into())
        }
        _ => return None,
    };
    let mut successors: Vec<_> = instruction.successors().collect();
    successors.sort_unstable();
    successors.dedup();
    for to in successors {
        body.forget_edges(block, to, usize::from(Value::Block(to) == taken));
    }
    body[branch].op = Op::Br;
    body.set_operands(branch, &[taken]);
    Some(())
}

/// The `br` that ends `block` and where it goes, if it has no condition.
fn jump_of(body: &Body, block: Block) -> Option<(Inst, Block)> {
    let jump = body.terminator(block)?;
    match (body[jump].op, body[jump].operands()) {
        (Op::Br, &[Value::Block(to)]) if to != block => Some((jump, to)),
        _ => None,
    }
}

/// Moves into `block` the block that it jumps to, if nothing else goes there.
fn absorb_successor(body: &mut Body, block: Block) -> Option<()> {
    let (jump, next) = jump_of(body, block)?;
    if body.has_other_predecessor(next, jump) {
        return None;
    }
    for phi in body.phis(next).collect::<Vec<_>>() {
        let value = *body[phi].operands().first()?;
        body.replace(phi, value);
    }
    body.remove(jump);
    let first = body.insts(next).next()?;
    body.move_rest(first, block);
    body.rename_in_phis(next, block);
    body.remove_block(next);
    Some(())
}

/// Sends the one branch to a block that only jumps straight on to where that goes.
fn bypass_if_empty(body: &mut Body, block: Block) -> Option<()> {
    let (jump, next) = jump_of(body, block)?;
    if body.previous(jump).is_some() || body[jump].attachments != Attachments::EMPTY {
        return None;
    }
    let &[from] = body.predecessors(block).as_slice() else {
        return None;
    };
    let branch = body.terminator(from)?;
    // A phi could not tell two edges from one block apart. Searching a switch would be slow.
    if body[branch].op != Op::Br || body[branch].successors().any(|to| to == next) {
        return None;
    }
    body.rename_in_phis(block, from);
    body.replace_uses(block, next);
    body.remove_block(block);
    Some(())
}
