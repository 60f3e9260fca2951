//! Arithmetic and comparison.

use std::cmp::Ordering;

use super::Folded;
use crate::diagnostic::Fault;
use crate::eval::Evaluator;
use crate::operator::Op;
use crate::store::Value;

impl Evaluator {
    #[inline(always)]
    pub(super) fn arithmetic(&mut self, op: Op, a: Value, b: Value) -> Folded {
        let (Some(a), Some(b)) = (self.store.to_int(a), self.store.to_int(b)) else {
            return Ok(None);
        };
        let result = calculate(op, a, b).map_err(|why| undefined(op, a, b, why))?;
        Ok(Some(self.store.int(result)))
    }

    pub(super) fn log_two(&mut self, a: Value) -> Folded {
        let Some(int) = self.store.to_int(a) else {
            return Ok(None);
        };
        match int.checked_ilog2() {
            Some(log) => Ok(Some(self.store.int(log.into()))),
            None => Err(Fault::in_value(format!(
                "`!logtwo({int})` needs a number above zero"
            ))),
        }
    }

    #[inline(always)]
    pub(super) fn compare(&self, op: Op, a: Value, b: Value) -> Option<bool> {
        if let (Op::Eq | Op::Ne, Some(is_equal)) = (op, a.equals(b)) {
            return Some(is_equal == (op == Op::Eq));
        }
        let order = self.order(a, b)?;
        Some(match op {
            Op::Eq => order.is_eq(),
            Op::Ne => order.is_ne(),
            Op::Lt => order.is_lt(),
            Op::Le => order.is_le(),
            Op::Gt => order.is_gt(),
            _ => order.is_ge(),
        })
    }

    /// The order of two known numbers or two known strings.
    #[inline(always)]
    pub(super) fn order(&self, a: Value, b: Value) -> Option<Ordering> {
        let store = &self.store;
        match store.to_int(a) {
            Some(int) => Some(int.cmp(&store.to_int(b)?)),
            None => Some(store.as_text(a)?.cmp(store.as_text(b)?)),
        }
    }
}

/// The result, or why there is none.
#[inline(always)]
pub(super) fn calculate(op: Op, a: i64, b: i64) -> Result<i64, &'static str> {
    Ok(match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::Div if b == 0 => return Err("divides by zero"),
        Op::Div => a.checked_div(b).ok_or("does not fit in 64 bits")?,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        _ if !(0..64).contains(&b) => return Err("needs a shift of 0 to 63 bits"),
        Op::Shl => a << b,
        Op::Sra => a >> b,
        _ => (a.cast_unsigned() >> b).cast_signed(),
    })
}

#[cold]
#[inline(never)]
fn undefined(op: Op, a: i64, b: i64, why: &str) -> Fault {
    Fault::in_value(format!("`{op}({a}, {b})` {why}"))
}
