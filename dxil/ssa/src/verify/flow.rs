//! Checks the shape of blocks, the edges of phis, and dominance.

use std::cell::LazyCell;

use crate::error::Result;
use crate::{Block, Body, Dominators, Error, FlowGraph, GlobalData, Inst, Op, Value};

pub(super) fn check(function: &GlobalData, body: &Body) -> Result<()> {
    let Some(entry) = body.entry() else {
        return Err(Error::new(function.span, "this function has no code"));
    };
    let mut positions = body.inst_table::<u32>();
    for block in body.blocks() {
        if body.terminator(block).is_none() {
            let last = body.insts(block).last();
            let span = last.map_or(function.span, |inst| body[inst].span);
            return Err(Error::new(
                span,
                "a block has no end, such as `br` or `ret`",
            ));
        }
        for (position, inst) in (0..).zip(body.insts(block)) {
            positions[inst] = position;
            check_place(body, entry, inst).map_err(|it| Error::new(body[inst].span, it))?;
        }
        check_phis(body, block)?;
    }
    // A function of one block seldom needs them.
    let dominators = LazyCell::new(|| Dominators::new(&FlowGraph::new(body)));
    for (block, user) in body
        .blocks()
        .flat_map(|it| body.insts(it).map(move |inst| (it, inst)))
    {
        let instruction = &body[user];
        let is_in_reach = |value: Value, at_end_of: Option<Block>| {
            let Value::Inst(inst) = value else {
                return true;
            };
            body.block_of(inst).is_some_and(|home| match at_end_of {
                None if home == block => {
                    positions[inst] < positions[user] || !dominators.is_reachable(block)
                }
                _ => dominators.dominates(home, at_end_of.unwrap_or(block)),
            })
        };
        let is_sound = match instruction.op {
            Op::Phi => instruction.pairs().all(|it| is_in_reach(it.0, Some(it.1))),
            // Debug information may describe a value that is not computed yet.
            Op::DebugRecord(..) => true,
            _ => instruction
                .operands()
                .iter()
                .all(|&it| is_in_reach(it, None)),
        };
        if !is_sound {
            let message = "this uses a value that is not computed on every path to here";
            return Err(Error::new(instruction.span, message));
        }
    }
    Ok(())
}

fn check_place(body: &Body, entry: Block, inst: Inst) -> std::result::Result<(), &'static str> {
    let instruction = &body[inst];
    let previous = body.previous(inst).map(|it| body[it].op);
    if instruction.op == Op::Phi && previous.is_some_and(|op| op != Op::Phi) {
        return Err("a `phi` must come before the other instructions of its block");
    }
    if previous.is_some_and(Op::is_terminator) {
        return Err("this comes after the end of its block");
    }
    if instruction.successors().any(|to| to == entry) {
        return Err("nothing may branch to the first block of a function");
    }
    if instruction.successors().any(|to| !body.has_block(to)) {
        return Err("this branches to a block that is not in the function");
    }
    Ok(())
}

fn check_phis(body: &Body, block: Block) -> Result<()> {
    let mut predecessors = None;
    for phi in body.phis(block) {
        let predecessors = predecessors.get_or_insert_with(|| {
            let mut blocks = body.predecessors(block);
            blocks.sort_unstable();
            blocks
        });
        let mut pairs: Vec<_> = body[phi]
            .pairs()
            .map(|(value, from)| (from, value))
            .collect();
        pairs.sort_unstable();
        let message = if !pairs.iter().map(|it| &it.0).eq(&*predecessors) {
            "a `phi` needs exactly one value for each branch to its block"
        } else if pairs
            .windows(2)
            .any(|it| it[0].0 == it[1].0 && it[0].1 != it[1].1)
        {
            "this `phi` has two different values for one block"
        } else {
            continue;
        };
        return Err(Error::new(body[phi].span, message));
    }
    Ok(())
}
