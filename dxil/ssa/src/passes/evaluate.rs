//! Arithmetic on constants. Where LLVM leaves a result undefined, it is left for the target.

use crate::{BinaryOp, CastOp, Constant, ConstantKind, IntPredicate, Module, Op, Type, TypeKind};

/// The result of an operator, a comparison or a cast of the type `ty`.
pub(super) fn evaluate(
    module: &mut Module,
    op: Op,
    ty: Type,
    operands: &[Constant],
) -> Option<Constant> {
    if let Some(lanes) = module.lanes(ty) {
        if operands
            .iter()
            .any(|&it| module.lanes(module.constant_type(it)) != Some(lanes))
        {
            return None;
        }
        let lane = |index| {
            let operands: Option<Vec<_>> =
                operands.iter().map(|&it| module.part(it, index)).collect();
            evaluate(module, op, module.scalar(ty), &operands?)
        };
        let lanes: Vec<_> = (0..lanes.into()).map(lane).collect::<Option<_>>()?;
        return Some(module.aggregate(ty, &lanes));
    }
    match (op, operands) {
        (Op::Cast(op), &[value]) => cast(module, op, ty, value),
        (Op::FNeg, &[value]) => number(module, ty, -module.number(value)?),
        (Op::Binary(op), &[left, right]) if op.is_float() => {
            let (left, right) = (module.number(left)?, module.number(right)?);
            // A `double` has enough digits that rounding twice gives a narrower type's own result.
            let result = match op {
                BinaryOp::FAdd => left + right,
                BinaryOp::FSub => left - right,
                BinaryOp::FMul => left * right,
                BinaryOp::FDiv => left / right,
                _ => left % right,
            };
            number(module, ty, result)
        }
        (Op::Binary(op), &[left, right]) => {
            let result = binary(op, Integer::of(module, left)?, Integer::of(module, right)?)?;
            Some(module.int(ty, result))
        }
        (Op::ICmp(predicate), &[left, right]) => {
            let holds = compare(
                predicate,
                Integer::of(module, left)?,
                Integer::of(module, right)?,
            );
            Some(module.int(ty, holds))
        }
        (Op::FCmp(predicate), &[left, right]) => {
            let relation = match module.number(left)?.partial_cmp(&module.number(right)?) {
                Some(std::cmp::Ordering::Equal) => 1,
                Some(std::cmp::Ordering::Greater) => 2,
                Some(std::cmp::Ordering::Less) => 4,
                None => 8,
            };
            Some(module.int(ty, predicate as u8 & relation != 0))
        }
        _ => None,
    }
}

/// A NaN is not folded, because its bits would depend on the machine that runs the compiler.
fn number(module: &mut Module, ty: Type, value: f64) -> Option<Constant> {
    (!value.is_nan() && module.bits(ty)? <= 64).then(|| module.float(ty, value))
}

#[derive(Clone, Copy)]
struct Integer {
    unsigned: u128,
    signed: i128,
    bits: u32,
}

impl Integer {
    fn of(module: &Module, constant: Constant) -> Option<Self> {
        let ConstantKind::Int(unsigned) = module[constant] else {
            return None;
        };
        Some(Self {
            unsigned,
            signed: module.wide_signed(constant)?,
            bits: module
                .bits(module.constant_type(constant))
                .filter(|&it| it <= 128)?,
        })
    }
}

fn binary(op: BinaryOp, left: Integer, right: Integer) -> Option<i128> {
    let shift = || {
        u32::try_from(right.unsigned)
            .ok()
            .filter(|&it| it < left.bits)
    };
    Some(match op {
        BinaryOp::Add => left.signed.wrapping_add(right.signed),
        BinaryOp::Sub => left.signed.wrapping_sub(right.signed),
        BinaryOp::Mul => left.signed.wrapping_mul(right.signed),
        BinaryOp::UDiv => left.unsigned.checked_div(right.unsigned)? as i128,
        BinaryOp::URem => left.unsigned.checked_rem(right.unsigned)? as i128,
        BinaryOp::SDiv => left.signed.checked_div(right.signed)?,
        BinaryOp::SRem => left.signed.checked_rem(right.signed)?,
        BinaryOp::Shl => left.signed << shift()?,
        BinaryOp::LShr => (left.unsigned >> shift()?) as i128,
        BinaryOp::AShr => left.signed >> shift()?,
        BinaryOp::And => left.signed & right.signed,
        BinaryOp::Or => left.signed | right.signed,
        BinaryOp::Xor => left.signed ^ right.signed,
        _ => return None,
    })
}

fn compare(predicate: IntPredicate, left: Integer, right: Integer) -> bool {
    use IntPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
    let order = match predicate.is_signed() {
        true => left.signed.cmp(&right.signed),
        false => left.unsigned.cmp(&right.unsigned),
    };
    match predicate {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
    }
}

fn cast(module: &mut Module, op: CastOp, ty: Type, value: Constant) -> Option<Constant> {
    if module.is_undefined(value) && matches!(op, CastOp::Bitcast | CastOp::Trunc) {
        return Some(module.undef(ty));
    }
    if module.is_undefined(value) && matches!(op, CastOp::ZExt | CastOp::SExt) {
        return Some(module.zero(ty));
    }
    let bits = module.bits(ty).filter(|&it| it <= 128)?;
    let integer = Integer::of(module, value);
    // Up to here, a `double` holds every integer, so the result is rounded only once.
    let exact = |value: i128| (value.unsigned_abs() <= 1 << 53).then_some(value as f64);
    match op {
        CastOp::Trunc | CastOp::SExt => Some(module.int(ty, integer?.signed)),
        CastOp::ZExt => Some(module.int(ty, integer?.unsigned as i128)),
        CastOp::SiToFp => number(module, ty, exact(integer?.signed)?),
        CastOp::UiToFp => number(module, ty, exact(integer?.unsigned.try_into().ok()?)?),
        CastOp::FpTrunc | CastOp::FpExt => number(module, ty, module.number(value)?),
        CastOp::FpToUi | CastOp::FpToSi => {
            let whole = module.number(value)?.trunc();
            let end = 2f64.powi(bits.min(127) as i32);
            let range = if op == CastOp::FpToUi {
                0.0..end
            } else {
                -end / 2.0..end / 2.0
            };
            range
                .contains(&whole)
                .then(|| module.int(ty, whole as i128))
        }
        CastOp::Bitcast => match module[value] {
            ConstantKind::Int(bits) | ConstantKind::Float(bits) => module.with_bits(ty, bits),
            _ => None,
        },
        _ => None,
    }
}

impl Module {
    /// The number of the type `ty` that has these low bits.
    pub(super) fn with_bits(&mut self, ty: Type, bits: u128) -> Option<Constant> {
        match self[ty] {
            TypeKind::Int(_) => Some(self.int(ty, bits as i128)),
            TypeKind::Float(_) => Some(self.constant(ty, ConstantKind::Float(bits))),
            _ => None,
        }
    }
}
