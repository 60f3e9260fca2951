//! Replaces the instructions and operands that DXIL lacks.

use tdrs_ssa::{
    Access, BinaryOp, Body, Constant, ConstantKind, Cursor, Module, Op, Ordering, RmwOp, Value,
};

/// Replaces `fneg`, `freeze` and `unreachable`, and gives atomic operations DXIL's one form.
pub(super) fn replace_newer(module: &mut Module, body: &mut Body) {
    let atomic = Access {
        ordering: Some(Ordering::SeqCst),
        ..Access::default()
    };
    for inst in body.all_insts().collect::<Vec<_>>() {
        let ty = body[inst].ty;
        match (body[inst].op, body[inst].operands()) {
            (Op::FNeg, &[value]) => {
                body[inst].op = Op::Binary(BinaryOp::FSub);
                body.set_operands(inst, &[module.float(ty, -0.0).into(), value]);
            }
            // DXIL has no poison for it to stop.
            (Op::Freeze, &[value]) => body.replace(inst, defined(module, value)),
            (Op::Unreachable, _) => body[inst].op = Op::Ret,
            (Op::AtomicRmw(RmwOp::Sub, _), &[_, value]) => {
                let mut cursor = Cursor::before(module, body, inst);
                let zero = cursor.int(ty, 0);
                let negated = cursor.binary(BinaryOp::Sub, zero, value);
                body.set_operand(inst, 1, negated);
                body[inst].op = Op::AtomicRmw(RmwOp::Add, atomic);
            }
            (Op::AtomicRmw(operator, _), _) => body[inst].op = Op::AtomicRmw(operator, atomic),
            (Op::CmpXchg(..), _) => body[inst].op = Op::CmpXchg(atomic, Ordering::SeqCst),
            _ => {}
        }
    }
}

/// Replaces `poison` by `undef` where DXIL allows that, and either by zero elsewhere. A division by
/// a literal zero, which may be in code that never runs, gives what Direct3D gives.
pub(super) fn define_operands(module: &mut Module, body: &mut Body) {
    for inst in body.all_insts().collect::<Vec<_>>() {
        let op = body[inst].op;
        for index in 0..body[inst].operands().len() {
            let Value::Constant(constant) = body[inst].operands()[index] else {
                continue;
            };
            let may_be_undefined = matches!(
                (op, index),
                (Op::Call(_) | Op::Phi, _) | (Op::Store(_) | Op::InsertElement, 0)
            );
            let new = match module.is_undefined(constant) {
                true if may_be_undefined => module.undef(module.constant_type(constant)),
                _ => without_undefined(module, constant),
            };
            body.set_operand(inst, index, new);
        }
        if let (Op::Binary(BinaryOp::UDiv | BinaryOp::SDiv), &[_, divisor]) =
            (op, body[inst].operands())
            && module.is_zero(divisor)
        {
            body.replace(inst, module.int(body[inst].ty, -1));
        }
    }
}

fn defined(module: &mut Module, value: Value) -> Value {
    value
        .as_constant()
        .map_or(value, |it| without_undefined(module, it).into())
}

fn without_undefined(module: &mut Module, constant: Constant) -> Constant {
    let ty = module.constant_type(constant);
    match &module[constant] {
        ConstantKind::Undef | ConstantKind::Poison => module.zero(ty),
        ConstantKind::Aggregate(parts) if parts.iter().any(|&it| module.is_undefined(it)) => {
            let parts = parts.clone().into_iter();
            let parts: Vec<_> = parts.map(|it| without_undefined(module, it)).collect();
            module.aggregate(ty, &parts)
        }
        _ => constant,
    }
}
