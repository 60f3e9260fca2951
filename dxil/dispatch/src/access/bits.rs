//! Viewing the same bytes as lanes of another type.

use alloc::vec;
use alloc::vec::Vec;

use super::super::{
    Argument, ArithmeticBuilder, BinaryOp, Cast, Fact, LowerError, Predicate, Type,
};
use super::{Access, unsupported_access};

/// The size of one lane of `ty`, where a resource can hold such lanes.
pub(super) fn lane_bytes(operation: &str, ty: &Type) -> Result<u32, LowerError> {
    match (ty.element().bits(), ty.lanes()) {
        (Some(bits @ (16 | 32 | 64)), None | Some(1..=MOST_ACCESSED_LANES)) => Ok(bits / 8),
        _ => Err(unsupported_access(operation, format_args!("on {ty}"))),
    }
}

/// As many 16-bit lanes as fill the largest constant buffer.
const MOST_ACCESSED_LANES: u32 = 32_768;

fn integer_of_bits(bits: u32) -> Type {
    match bits {
        16 => Type::I16,
        32 => Type::I32,
        _ => Type::I64,
    }
}

impl<B: ArithmeticBuilder + ?Sized> Access<'_, B> {
    /// A scalar has one lane: itself.
    pub(super) fn lanes_of(&mut self, value: &B::Value) -> Vec<B::Value> {
        match self.builder.type_of(value).lanes() {
            Some(count) => self.first_parts(value, count.min(MOST_ACCESSED_LANES)),
            None => vec![value.clone()],
        }
    }

    pub(super) fn first_parts(&mut self, whole: &B::Value, count: u32) -> Vec<B::Value> {
        let parts = (0..count).map(|index| self.builder.extract(whole, index));
        parts.collect()
    }

    pub(super) fn value_of_lanes(&mut self, ty: &Type, mut lanes: Vec<B::Value>) -> B::Value {
        match ty {
            Type::Vector(..) => self.builder.compose(ty, &lanes),
            _ => lanes.swap_remove(0),
        }
    }

    /// The bytes of `lanes` as lanes of the type `to`, the least significant first.
    pub(super) fn reinterpret(
        &mut self,
        mut lanes: Vec<B::Value>,
        to: &Type,
    ) -> Result<Vec<B::Value>, LowerError> {
        while let Some(from) = lanes.first().map(|lane| self.builder.type_of(lane)) {
            let mut changed = Vec::new();
            match from.bits().cmp(&to.bits()) {
                core::cmp::Ordering::Equal => {
                    return Ok(lanes.iter().map(|lane| self.bit_cast(lane, to)).collect());
                }
                core::cmp::Ordering::Less => {
                    for pair in lanes.chunks_exact(2) {
                        changed.push(self.join(&pair[0], &pair[1], to)?);
                    }
                }
                core::cmp::Ordering::Greater => {
                    for lane in &lanes {
                        changed.extend(self.split(lane)?);
                    }
                }
            }
            lanes = changed;
        }
        Ok(lanes)
    }

    fn bit_cast(&mut self, value: &B::Value, to: &Type) -> B::Value {
        if self.builder.type_of(value) == *to {
            value.clone()
        } else {
            self.builder.cast(Cast::BitCast, value, to)
        }
    }

    /// One lane of twice the width, on the way to lanes of the type `goal`.
    fn join(
        &mut self,
        low: &B::Value,
        high: &B::Value,
        goal: &Type,
    ) -> Result<B::Value, LowerError> {
        let bits = self.builder.type_of(low).bits().unwrap_or_default();
        let (narrow, wide) = (integer_of_bits(bits), integer_of_bits(2 * bits));
        let halves = [low, high].map(|half| self.bit_cast(half, &narrow));
        // A shader may have doubles without 64-bit integers.
        if (bits, goal) == (32, &Type::Double) {
            let halves = halves.each_ref().map(Argument::Value);
            return self.call("MakeDouble", Some(goal), &halves);
        }
        let [low, high] = halves.map(|half| self.builder.cast(Cast::ZExt, &half, &wide));
        let shift = self.builder.constant(&wide, bits.into());
        let high = self.builder.binary(BinaryOp::Shl, &high, &shift);
        Ok(self.builder.binary(BinaryOp::Or, &low, &high))
    }

    /// The low half of `lane` and its high half, as integers.
    fn split(&mut self, lane: &B::Value) -> Result<Vec<B::Value>, LowerError> {
        let ty = self.builder.type_of(lane);
        if ty == Type::Double {
            let halves = self.call("SplitDouble", None, &[Argument::Value(lane)])?;
            return Ok(self.first_parts(&halves, 2));
        }
        let bits = ty.bits().unwrap_or_default() / 2;
        let (narrow, wide) = (integer_of_bits(bits), integer_of_bits(2 * bits));
        let whole = self.bit_cast(lane, &wide);
        let shift = self.builder.constant(&wide, bits.into());
        let high = self.builder.binary(BinaryOp::LShr, &whole, &shift);
        let halves = [whole, high].map(|half| self.builder.cast(Cast::Trunc, &half, &narrow));
        Ok(halves.into())
    }

    /// For each number below `count`, whether the `i32` `position` is that number.
    pub(super) fn is_each(&mut self, position: &B::Value, count: usize) -> Vec<B::Value> {
        let tests = (0..count as u32).map(|number| {
            let number = self.word(number);
            self.builder.compare(Predicate::Eq, position, &number)
        });
        tests.collect()
    }

    /// The first of `choices`, unless the test of another holds. DXIL cannot index a vector.
    pub(super) fn choose(&mut self, tests: &[B::Value], choices: &[B::Value]) -> B::Value {
        let others = tests.iter().zip(choices).skip(1);
        others.fold(choices[0].clone(), |chosen, (test, choice)| {
            self.builder.select(test, choice, &chosen)
        })
    }

    /// `value / divisor`, for a power of two.
    pub(super) fn divide(&mut self, value: &B::Value, divisor: u32) -> B::Value {
        if let Fact::Integer(known) = self.builder.fact(value) {
            return self.word(known as u32 / divisor);
        }
        let shift = self.word(divisor.ilog2());
        self.builder.binary(BinaryOp::LShr, value, &shift)
    }
}
