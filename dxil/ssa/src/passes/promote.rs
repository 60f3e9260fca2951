//! Turns locals that are only loaded and stored whole into values, with phis where paths join.

use cranelift_entity::SecondaryMap;

use crate::{
    Block, Body, Cursor, Dominators, Flags, FlowGraph, Inst, Module, Op, Position, Type, Value,
};

struct Local {
    alloca: Inst,
    ty: Type,
    /// The blocks that store to it.
    writers: Vec<Block>,
    /// The blocks that load it before they store to it.
    readers: Vec<Block>,
}

/// For each `alloca` that is promoted, its position among the locals.
type Positions = SecondaryMap<Inst, Option<u32>>;

/// Promotes each `alloca` whose address goes only to loads and stores of its own type.
pub fn promote_locals(module: &mut Module, body: &mut Body) -> bool {
    let mut positions = Positions::new();
    let mut locals = Vec::new();
    for alloca in body.all_insts() {
        if let Some(ty) = promotable_type(module, body, alloca) {
            positions[alloca] = Some(locals.len() as u32);
            locals.push(Local {
                alloca,
                ty,
                writers: Vec::new(),
                readers: Vec::new(),
            });
        }
    }
    if locals.is_empty() {
        return false;
    }
    let graph = FlowGraph::new(body);
    for block in body
        .blocks()
        .filter(|&it| !graph.is_reachable(it))
        .collect::<Vec<_>>()
    {
        body.remove_block(block);
    }
    for &block in graph.reverse_postorder() {
        for inst in body.insts(block) {
            if let Some(local) = accessed(body, &positions, inst).map(|it| &mut locals[it])
                && local.writers.last() != Some(&block)
            {
                match body[inst].op {
                    Op::Store(_) => local.writers.push(block),
                    _ => local.readers.push(block),
                }
            }
        }
    }
    let dominators = Dominators::new(&graph);
    let phis = place_phis(module, body, &locals, &graph, dominators.frontiers(&graph));
    rename(module, body, &locals, &positions, &phis, &dominators);
    locals.iter().for_each(|local| body.remove(local.alloca));
    true
}

fn promotable_type(module: &Module, body: &Body, alloca: Inst) -> Option<Type> {
    let (Op::Alloca(ty, _), []) = (body[alloca].op, body[alloca].operands()) else {
        return None;
    };
    let is_whole_access = |it: &crate::Use| {
        let user = &body[it.user];
        !user.flags.contains(Flags::VOLATILE)
            && match user.op {
                Op::Load(_) => user.ty == ty,
                Op::Store(_) => it.index == 1 && body.type_of(module, user.operands()[0]) == ty,
                _ => false,
            }
    };
    body.uses(alloca).iter().all(is_whole_access).then_some(ty)
}

/// The position of the local that `inst` loads or stores.
fn accessed(body: &Body, positions: &Positions, inst: Inst) -> Option<usize> {
    let address = body[inst].operands()[body[inst].address_index()?];
    Some(positions[address.as_inst()?]? as usize)
}

/// The new phis of each block, each with the position of its local.
type Phis = SecondaryMap<Block, Vec<(usize, Inst)>>;

fn place_phis(
    module: &mut Module,
    body: &mut Body,
    locals: &[Local],
    graph: &FlowGraph,
    frontiers: SecondaryMap<Block, Vec<Block>>,
) -> Phis {
    let mut phis = Phis::new();
    // For each block, the last local that it was found to store, and to need at its start.
    let mut stores = SecondaryMap::<Block, Option<usize>>::new();
    let mut needs = stores.clone();
    for (position, local) in locals.iter().enumerate() {
        if local.writers.iter().all(|&it| frontiers[it].is_empty()) {
            continue;
        }
        let this = Some(position);
        local.writers.iter().for_each(|&block| stores[block] = this);
        let mut pending = local.readers.clone();
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut needs[block], this) != this {
                pending.extend(
                    graph
                        .predecessors(block)
                        .iter()
                        .filter(|&&it| stores[it] != this),
                );
            }
        }
        pending.extend(&local.writers);
        while let Some(block) = pending.pop() {
            for &join in &frontiers[block] {
                if needs[join] == this && phis[join].last().is_none_or(|it| it.0 != position) {
                    let mut cursor = Cursor::new(module, body, Position::End(join));
                    cursor.span = cursor.body[local.alloca].span;
                    let phi = cursor.phi(join, local.ty, &[]);
                    body[phi].name = body[local.alloca].name;
                    phis[join].push((position, phi));
                    pending.push(join);
                }
            }
        }
    }
    phis
}

/// Walks the dominator tree with the value that each local has, and gives that to loads and phis.
fn rename(
    module: &mut Module,
    body: &mut Body,
    locals: &[Local],
    positions: &Positions,
    phis: &Phis,
    dominators: &Dominators,
) {
    let mut values: Vec<Value> = locals.iter().map(|it| module.undef(it.ty).into()).collect();
    // Each change to `values`, with its block and the value before it.
    let mut changes: Vec<(Block, usize, Value)> = Vec::new();
    for &block in dominators.preorder() {
        while let Some((_, local, old)) = changes.pop_if(|it| !dominators.dominates(it.0, block)) {
            values[local] = old;
        }
        for &(local, phi) in &phis[block] {
            changes.push((
                block,
                local,
                std::mem::replace(&mut values[local], phi.into()),
            ));
        }
        for inst in body.insts(block).collect::<Vec<_>>() {
            let Some(local) = accessed(body, positions, inst) else {
                continue;
            };
            if let Op::Store(_) = body[inst].op {
                let stored = body[inst].operands()[0];
                changes.push((block, local, std::mem::replace(&mut values[local], stored)));
            } else {
                body.replace_uses(inst, values[local]);
            }
            body.remove(inst);
        }
        for next in body.successors(block).collect::<Vec<_>>() {
            for &(local, phi) in &phis[next] {
                body.push_operand(phi, values[local]);
                body.push_operand(phi, block);
            }
        }
    }
}
