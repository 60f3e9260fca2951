//! Declares the resources that the finished code uses.
//!
//! As in Microsoft's compiler, one that is bound but never used is left out, so that an application's
//! root signature need not cover it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tdrs_dispatch::{Binding, Fact, Resource, ResourceClass};
use tdrs_ssa::{Instruction, Module, Type};

use crate::lower::Bound;
use crate::ssa_builder::constant_fact;
use crate::{DeclaredResource, Description, Fault};

/// Which operand of `dx.op.createHandle` is the range id.
const RANGE_OPERAND: usize = 3;

/// How a call names a range of registers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Range {
    /// By its class and its id, before DXIL 1.6.
    Numbered(u32, u32),
    /// By the fields of its `ResBind`.
    Registers([u32; 4]),
}

pub(super) fn declare(
    module: &mut Module,
    bound: &[Bound],
    description: &mut Description,
) -> Result<(), Fault> {
    if bound.is_empty() {
        return Ok(());
    }
    let mut by_range: FxHashMap<Range, (&Bound, Binding)> = FxHashMap::default();
    for bound in bound {
        if let (Some(binding), Some(fields)) = (bound.resource.binding, bound.resource.bind()) {
            for range in [
                Range::Numbered(bound.resource.class.value(), binding.range_id),
                Range::Registers(fields),
            ] {
                // Two types of handle may name one resource, and only one of them use its counter.
                let known = by_range.entry(range).or_insert((bound, binding));
                check_same(known.0, bound)?;
                if bound.resource.has_counter {
                    known.0 = bound;
                }
            }
        }
    }
    let calls = module
        .bodies()
        .flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
    let used = calls.filter_map(|call| by_range.get(&range(module, call)?));
    let used: BTreeMap<(ResourceClass, u32), _> = used
        .map(|it| ((it.0.resource.class, it.1.range_id), it))
        .collect();

    let (mut new_ids, mut counts) = (FxHashMap::default(), FxHashMap::default());
    for ((class, old_id), (bound, binding)) in used {
        let id = counts
            .entry(class)
            .or_insert_with(|| description.resources_of(class).count() as u32);
        description.resources.push(DeclaredResource::new(
            &bound.name,
            bound.resource,
            binding.with_range_id(*id),
        ));
        new_ids.insert(Range::Numbered(class.value(), old_id), *id);
        *id += 1;
    }
    module.edit_all(|module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            if let Some(&id) = range(module, &body[inst]).and_then(|range| new_ids.get(&range)) {
                body.set_operand(inst, RANGE_OPERAND, module.int(Type::I32, id));
            }
        }
    });
    Ok(())
}

/// A container declares a range of registers once, so it cannot hold two different resources.
fn check_same(first: &Bound, second: &Bound) -> Result<(), Fault> {
    let shape = |it: Resource| (it.kind, it.size, it.component, it.components);
    if shape(first.resource) == shape(second.resource) {
        return Ok(());
    }
    let message = "this binds another kind of resource to registers that are taken";
    let fault = Fault::new(second.span, message).with_note(first.span, "they are first bound here");
    Err(fault.with_rule(crate::check::rules::RESOURCE_RANGE_OVERLAP))
}

/// The range that `call` makes a handle in.
fn range(module: &Module, call: &Instruction) -> Option<Range> {
    let number = |value| module.unsigned(value).map(|it| it as u32);
    match (module.callee_name(call)?, call.arguments()) {
        ("dx.op.createHandle", &[_, class, id, ..]) => {
            Some(Range::Numbered(number(class)?, number(id)?))
        }
        ("dx.op.createHandleFromBinding", &[_, bind, ..]) => {
            match constant_fact(module, bind.as_constant()?) {
                Fact::Constant(fields) => Some(Range::Registers(
                    <[i64; 4]>::try_from(fields).ok()?.map(|it| it as u32),
                )),
                _ => None,
            }
        }
        _ => None,
    }
}
