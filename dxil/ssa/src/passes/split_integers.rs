//! Computes with integers of more than 64 bits as words of 32, the lowest first.
//!
//! The spare bits of the highest word are always clear.

use super::parts::{self, Parts, Rewriter};
use crate::error::Result;
use crate::{BinaryOp, Body, CastOp, Cursor, Error, Inst, IntPredicate, Module, Op, Type, Value};

/// Multiplying takes code that grows with the square of the width.
const MOST_BITS: u32 = 1024;

/// Splits all arithmetic on integers of more than 64 bits. Dividing them is an error.
pub fn split_wide_integers(module: &mut Module, body: &mut Body) -> Result<bool> {
    parts::rewrite(module, body, Splitter)
}

struct Splitter;

impl Rewriter for Splitter {
    fn replaces(&self, module: &Module, ty: Type) -> bool {
        module.int_bits(ty).is_some_and(|bits| bits > 64)
    }

    fn rewrites(&self, _: &Module, _: &Body, _: Inst) -> bool {
        true
    }

    fn take_apart(&mut self, cursor: &mut Cursor<'_>, value: Value) -> Vec<Value> {
        let bits = cursor.module.bits(cursor.type_of(value)).unwrap_or(0);
        let mut words = Words { cursor, bits };
        let literal = value
            .as_constant()
            .map(|it| words.cursor.module.wide_signed(it).unwrap_or(0));
        match literal {
            Some(literal) => words.literal(literal),
            None => words.resized(&[value]),
        }
    }

    fn put_together(&mut self, cursor: &mut Cursor<'_>, ty: Type, parts: &[Value]) -> Value {
        cursor.repack(parts, &[ty])[0]
    }

    fn rewrite(
        &mut self,
        cursor: &mut Cursor<'_>,
        inst: Inst,
        operands: &[Parts],
    ) -> Result<Vec<Value>> {
        use BinaryOp::{AShr, Add, And, LShr, Mul, Or, Shl, Sub, Xor};
        let (op, ty) = (cursor.body[inst].op, cursor.body[inst].ty);
        let first = cursor.body[inst].operands().first();
        let first_bits = first
            .and_then(|&it| cursor.module.bits(cursor.type_of(it)))
            .unwrap_or(0);
        let bits = cursor.module.int_bits(ty).unwrap_or(0).max(first_bits);
        let mut words = Words { cursor, bits };
        Ok(match (op, operands) {
            (Op::Binary(op @ (And | Or | Xor)), [left, right]) => words.each(op, left, right),
            (Op::Binary(Add), [left, right]) => words.add(left, right, false),
            (Op::Binary(Sub), [left, right]) => words.add(left, right, true),
            (Op::Binary(Mul), [left, right]) if bits <= MOST_BITS => words.multiply(left, right),
            (Op::Binary(op @ (Shl | LShr | AShr)), [value, count]) => {
                words.shift(op, value, count[0])
            }
            (Op::ICmp(predicate), [left, right]) => vec![words.compare(predicate, left, right)],
            (Op::Select, [condition, if_true, if_false]) => {
                words.select(condition[0], if_true, if_false)
            }
            (Op::Freeze, [value]) => value.to_vec(),
            (Op::Cast(CastOp::ZExt), [value]) => words.resized(value),
            (Op::Cast(CastOp::SExt), [value]) => {
                let value = words.resized(value);
                let raised = words.shift_by(Shl, &value, bits - first_bits);
                words.shift_by(AShr, &raised, bits - first_bits)
            }
            (Op::Cast(CastOp::Trunc), [value]) => match words.cursor.module.int_bits(ty) {
                Some(bits @ 65..) => Words { bits, ..words }.resized(value),
                _ => words.cursor.repack(value, &[ty]),
            },
            _ => {
                let message = format!(
                    "`{}` is not supported for integers of {bits} bits",
                    op.keyword()
                );
                return Err(Error::new(words.cursor.span, message));
            }
        })
    }
}

/// Builds arithmetic on the words of integers of one width.
struct Words<'c, 'm> {
    cursor: &'c mut Cursor<'m>,
    bits: u32,
}

impl Words<'_, '_> {
    fn count(&self) -> u32 {
        self.bits.div_ceil(32)
    }

    fn spare_bits(&self) -> u32 {
        self.count() * 32 - self.bits
    }

    fn literal(&mut self, value: i128) -> Vec<Value> {
        let (last, mask) = (self.count() - 1, u32::MAX >> self.spare_bits());
        let word = |index: u32| {
            (value >> (32 * index).min(127)) as u32 & if index == last { mask } else { u32::MAX }
        };
        (0..=last)
            .map(|index| self.cursor.int(Type::I32, word(index)))
            .collect()
    }

    /// The low bits of `parts`, with zeros above them.
    fn resized(&mut self, parts: &[Value]) -> Vec<Value> {
        let words = self
            .cursor
            .repack(parts, &vec![Type::I32; self.count() as usize]);
        self.with_spare_bits_clear(words)
    }

    fn with_spare_bits_clear(&mut self, mut words: Vec<Value>) -> Vec<Value> {
        if let Some(last) = words.last_mut() {
            *last = self
                .cursor
                .binary_literal(BinaryOp::And, *last, u32::MAX >> self.spare_bits());
        }
        words
    }

    fn each(&mut self, op: BinaryOp, left: &[Value], right: &[Value]) -> Vec<Value> {
        left.iter()
            .zip(right)
            .map(|(&left, &right)| self.cursor.binary(op, left, right))
            .collect()
    }

    fn select(&mut self, condition: Value, if_true: &[Value], if_false: &[Value]) -> Vec<Value> {
        let pairs = if_true.iter().zip(if_false);
        pairs
            .map(|(&if_true, &if_false)| self.cursor.select(condition, if_true, if_false))
            .collect()
    }

    fn add(&mut self, left: &[Value], right: &[Value], subtracts: bool) -> Vec<Value> {
        let cursor = &mut *self.cursor;
        // To subtract is to add the complement and 1.
        let mut carry = cursor.int(Type::I32, subtracts);
        let mut sum = Vec::new();
        for (&left, &right) in left.iter().zip(right) {
            let right = cursor.binary_literal(BinaryOp::Xor, right, -i32::from(subtracts));
            let partial = cursor.binary(BinaryOp::Add, left, right);
            let word = cursor.binary(BinaryOp::Add, partial, carry);
            let first_wrapped = cursor.icmp(IntPredicate::Ult, partial, left);
            let second_wrapped = cursor.icmp(IntPredicate::Ult, word, partial);
            let wrapped = cursor.binary(BinaryOp::Or, first_wrapped, second_wrapped);
            carry = cursor.cast(CastOp::ZExt, wrapped, Type::I32);
            sum.push(word);
        }
        self.with_spare_bits_clear(sum)
    }

    fn multiply(&mut self, left: &[Value], right: &[Value]) -> Vec<Value> {
        let mut product = self.literal(0);
        let cursor = &mut *self.cursor;
        for (row, &left) in left.iter().enumerate() {
            let mut carry = cursor.int(Type::I64, 0);
            for (word, &right) in product[row..].iter_mut().zip(right) {
                let [left, right, old] =
                    [left, right, *word].map(|it| cursor.cast(CastOp::ZExt, it, Type::I64));
                let term = cursor.binary(BinaryOp::Mul, left, right);
                let sum = [old, carry]
                    .into_iter()
                    .fold(term, |sum, it| cursor.binary(BinaryOp::Add, sum, it));
                *word = cursor.cast(CastOp::Trunc, sum, Type::I32);
                carry = cursor.binary_literal(BinaryOp::LShr, sum, 32);
            }
        }
        self.with_spare_bits_clear(product)
    }

    fn shift(&mut self, op: BinaryOp, value: &[Value], count: Value) -> Vec<Value> {
        if let Some(count) = self.cursor.module.unsigned(count) {
            return self.shift_by(op, value, count.min(self.bits.into()) as u32);
        }
        (0..=(self.bits - 1).ilog2()).fold(value.to_vec(), |value, bit| {
            let masked = self.cursor.binary_literal(BinaryOp::And, count, 1 << bit);
            let zero = self.cursor.int(Type::I32, 0);
            let is_set = self.cursor.icmp(IntPredicate::Ne, masked, zero);
            let shifted = self.shift_by(op, &value, 1 << bit);
            self.select(is_set, &shifted, &value)
        })
    }

    fn shift_by(&mut self, op: BinaryOp, value: &[Value], count: u32) -> Vec<Value> {
        let mut value = value.to_vec();
        let zero = self.cursor.int(Type::I32, 0);
        let mut above = zero;
        if let (BinaryOp::AShr, Some(last)) = (op, value.last_mut()) {
            *last = self.signed_top(*last);
            above = self.cursor.binary_literal(BinaryOp::AShr, *last, 31);
        }
        let word_at = |index: i64| {
            usize::try_from(index).map_or(zero, |it| value.get(it).copied().unwrap_or(above))
        };
        let first_bit = if op == BinaryOp::Shl {
            -i64::from(count)
        } else {
            count.into()
        };
        let (first, within) = (first_bit.div_euclid(32), first_bit.rem_euclid(32));
        let word = |index: i64| {
            if within == 0 {
                return word_at(index);
            }
            let low = self
                .cursor
                .binary_literal(BinaryOp::LShr, word_at(index), within);
            let high = self
                .cursor
                .binary_literal(BinaryOp::Shl, word_at(index + 1), 32 - within);
            self.cursor.binary(BinaryOp::Or, low, high)
        };
        let words = (first..first + value.len() as i64).map(word).collect();
        self.with_spare_bits_clear(words)
    }

    /// The highest word, with the sign in its spare bits.
    fn signed_top(&mut self, word: Value) -> Value {
        let spare = self.spare_bits();
        let raised = self.cursor.binary_literal(BinaryOp::Shl, word, spare);
        self.cursor.binary_literal(BinaryOp::AShr, raised, spare)
    }

    /// The highest words that differ decide.
    fn compare(&mut self, predicate: IntPredicate, left: &[Value], right: &[Value]) -> Value {
        let mut result = self.cursor.icmp(predicate.unsigned(), left[0], right[0]);
        for (index, (&(mut left), &(mut right))) in (0..).zip(left.iter().zip(right)).skip(1) {
            let is_equal = self.cursor.icmp(IntPredicate::Eq, left, right);
            let mut own = predicate.unsigned();
            if predicate.is_signed() && index == self.count() - 1 {
                (own, left, right) = (predicate, self.signed_top(left), self.signed_top(right));
            }
            let holds = self.cursor.icmp(own, left, right);
            result = self.cursor.select(is_equal, result, holds);
        }
        result
    }
}
