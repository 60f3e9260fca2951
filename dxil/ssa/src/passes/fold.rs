//! Replaces an instruction by a constant, or by a value that is at hand.

use super::evaluate::evaluate;
use super::in_flow_order;
use super::memory::read_constant;
use crate::{
    BinaryOp, Body, CastOp, Constant, Cursor, Flags, GlobalKind, Inst, IntPredicate, Layout,
    Module, Op, Type, Value,
};

/// How many `insertelement`s or `insertvalue`s are searched for a part, to keep the time linear.
const LONGEST_CHAIN: usize = 256;

/// Folds arithmetic on constants, identities such as `x + 0`, and parts of values just put together.
pub fn fold_constants(module: &mut Module, body: &mut Body) -> bool {
    let layout = Layout::of(module);
    let mut has_changed = false;
    let mut pending = in_flow_order(body);
    let mut is_reachable = body.inst_table::<bool>();
    pending.iter().for_each(|&inst| is_reachable[inst] = true);
    let mut is_pending = is_reachable.clone();
    pending.reverse();
    while let Some(inst) = pending.pop() {
        is_pending[inst] = false;
        if body.block_of(inst).is_none() {
            continue;
        }
        if let Some(value) = fold(&mut Cursor::before(module, body, inst), &layout, inst) {
            for user in body.users(inst).into_iter().filter(|&it| is_reachable[it]) {
                if !std::mem::replace(&mut is_pending[user], true) {
                    pending.push(user);
                }
            }
            body.replace(inst, value);
            has_changed = true;
        }
    }
    has_changed
}

fn fold(cursor: &mut Cursor<'_>, layout: &Layout, inst: Inst) -> Option<Value> {
    let (module, body) = (&mut *cursor.module, &*cursor.body);
    let (op, ty, operands) = (body[inst].op, body[inst].ty, body[inst].operands());
    if let Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::FNeg = op
        && let Some(constants) = as_constants(operands)
        && let Some(result) = evaluate(module, op, ty, &constants)
    {
        return Some(result.into());
    }
    match (op, operands) {
        (Op::Binary(op), &[left, right]) => identity(module, op, left, right)
            .or_else(|| identity(module, op, right, left).filter(|_| op.is_commutative())),
        (Op::Cast(op), &[value]) => cast_of_cast(cursor, op, value, ty),
        (Op::ICmp(IntPredicate::Ne), &[left, right]) if module.is_zero(right) => {
            let (_, condition) = extension(body, left)?;
            (body.type_of(module, condition) == ty).then_some(condition)
        }
        (Op::Select, &[condition, if_true, if_false]) => match module.unsigned(condition) {
            Some(0) => Some(if_false),
            Some(_) => Some(if_true),
            None if if_true == if_false || module.is_undefined(if_false) => Some(if_true),
            None => module.is_undefined(if_true).then_some(if_false),
        },
        (Op::Phi, _) => only_value(module, body, inst),
        (Op::Gep(_), &[pointer, ref indices @ ..]) => {
            let stays = indices.iter().all(|&it| module.is_zero(it));
            (stays && body.type_of(module, pointer) == ty).then_some(pointer)
        }
        (Op::ExtractElement | Op::ExtractValue, &[whole, ref indices @ ..]) => {
            let path: Option<Vec<_>> = indices.iter().map(|&it| module.unsigned(it)).collect();
            known_part(module, body, whole, &mut path?)
        }
        (Op::InsertElement, &[Value::Constant(vector), Value::Constant(lane), index]) => {
            let index = module.unsigned(index)?;
            let lanes = 0..module.lanes(ty)?.into();
            let part = |it| {
                if it == index {
                    Some(lane)
                } else {
                    module.part(vector, it)
                }
            };
            let lanes: Vec<_> = lanes.map(part).collect::<Option<_>>()?;
            Some(module.aggregate(ty, &lanes).into())
        }
        (Op::Load(_), &[pointer]) if !body[inst].flags.contains(Flags::VOLATILE) => {
            let (base, offset) = layout.constant_base(module, body, pointer);
            let GlobalKind::Variable {
                is_constant: true,
                initializer,
            } = module[module.as_global(base)?].kind
            else {
                return None;
            };
            read_constant(module, layout, initializer?, offset.try_into().ok()?, ty)
                .map(Value::from)
        }
        _ => None,
    }
}

fn as_constants(operands: &[Value]) -> Option<smallvec::SmallVec<[Constant; 2]>> {
    operands.iter().map(|it| it.as_constant()).collect()
}

/// Folds an integer operator whose right operand is 0, 1 or -1.
fn identity(module: &Module, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    use BinaryOp::{AShr, Add, And, LShr, Mul, Or, SDiv, Shl, Sub, UDiv, Xor};
    match (op, module.signed(right)?) {
        (Add | Sub | Or | Xor | Shl | LShr | AShr, 0) | (Mul | UDiv | SDiv, 1) | (And, -1) => {
            Some(left)
        }
        (Mul | And, 0) | (Or, -1) => Some(right),
        _ => None,
    }
}

/// How `value` was extended, and from what.
fn extension(body: &Body, value: Value) -> Option<(CastOp, Value)> {
    let producer = body.producer(value)?;
    match producer.op {
        Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)) => Some((op, producer.operands()[0])),
        _ => None,
    }
}

fn cast_of_cast(cursor: &mut Cursor<'_>, outer: CastOp, value: Value, ty: Type) -> Option<Value> {
    use CastOp::{Bitcast, SExt, Trunc, ZExt};
    if cursor.type_of(value) == ty {
        return Some(value);
    }
    let producer = cursor.body.producer(value)?;
    let (Op::Cast(inner), &[source]) = (producer.op, producer.operands()) else {
        return None;
    };
    match (inner, outer) {
        (Bitcast, Bitcast) => Some(cursor.cast(Bitcast, source, ty)),
        (ZExt, ZExt | SExt | Trunc) | (SExt, SExt | Trunc) | (Trunc, Trunc) => {
            Some(cursor.resize(inner, source, ty))
        }
        _ => None,
    }
}

/// The value of a phi that can have only one.
fn only_value(module: &mut Module, body: &Body, phi: Inst) -> Option<Value> {
    let values = || {
        body[phi]
            .pairs()
            .map(|it| it.0)
            .filter(|&it| it != phi.into())
    };
    let Some(first) = values().find(|&it| !module.is_undefined(it)) else {
        return Some(module.undef(body[phi].ty).into());
    };
    // An undefined value may be taken as any that is computed before the phi on every path.
    let is_everywhere = first
        .as_inst()
        .is_none_or(|it| body.block_of(it) == body.entry());
    values()
        .all(|it| it == first || is_everywhere && module.is_undefined(it))
        .then_some(first)
}

/// The part of `whole` that the indices of `path` lead to, if it is a value already.
fn known_part(
    module: &mut Module,
    body: &Body,
    mut whole: Value,
    path: &mut Vec<u64>,
) -> Option<Value> {
    for _ in 0..LONGEST_CHAIN {
        let Some(&first) = path.first() else {
            return Some(whole);
        };
        if let Value::Constant(constant) = whole {
            return path
                .iter()
                .try_fold(constant, |it, &index| module.part(it, index))
                .map(Value::from);
        }
        let producer = body.producer(whole)?;
        match (producer.op, producer.operands()) {
            (Op::InsertElement | Op::InsertValue, &[rest, part, ref indices @ ..]) => {
                let place: Vec<_> = indices
                    .iter()
                    .map(|&it| module.unsigned(it))
                    .collect::<Option<_>>()?;
                whole = if path.starts_with(&place) {
                    path.drain(..place.len());
                    part
                } else {
                    (!place.starts_with(path)).then_some(rest)?
                };
            }
            (Op::ShuffleVector, &[left, right, Value::Constant(mask)]) => {
                let lanes = u64::from(module.lanes(body.type_of(module, left))?);
                let chosen = module.part(mask, first)?;
                let chosen = module.unsigned(chosen)?;
                (whole, path[0]) = (if chosen < lanes { left } else { right }, chosen % lanes);
            }
            (Op::ExtractValue, &[outer, ref indices @ ..]) => {
                let place: Vec<_> = indices
                    .iter()
                    .map(|&it| module.unsigned(it))
                    .collect::<Option<_>>()?;
                path.splice(..0, place);
                whole = outer;
            }
            _ => return None,
        }
    }
    None
}
