//! What can be told about a value from the instructions that compute it.

use crate::{BinaryOp, Body, CastOp, Layout, Module, Op, Value};

/// How many instructions back each search goes, to keep the time linear.
const LONGEST_PATH: usize = 64;
const DEEPEST_TREE: u32 = 6;

impl Body {
    /// The pointer that the `getelementptr`s behind `pointer` start from.
    pub fn base_of(&self, pointer: Value) -> Value {
        let base = |&it: &Value| match self.producer(it) {
            Some(gep) if matches!(gep.op, Op::Gep(_)) => gep.operands().first().copied(),
            _ => None,
        };
        std::iter::successors(Some(pointer), base)
            .take(LONGEST_PATH)
            .last()
            .unwrap_or(pointer)
    }

    /// A power of two that the integer `value` is always a multiple of.
    pub fn known_multiple(&self, module: &Module, value: Value) -> u64 {
        1 << self.trailing_zeros(module, value, DEEPEST_TREE).min(32)
    }

    fn trailing_zeros(&self, module: &Module, value: Value, depth: u32) -> u32 {
        if let Some(literal) = module.unsigned(value) {
            return literal.trailing_zeros();
        }
        let Some(producer) = self.producer(value).filter(|_| depth > 0) else {
            return 0;
        };
        let zeros = |value| self.trailing_zeros(module, value, depth - 1);
        match (producer.op, producer.operands()) {
            (Op::Binary(BinaryOp::Shl), &[left, right]) => {
                zeros(left) + module.unsigned(right).unwrap_or(0).min(64) as u32
            }
            (Op::Binary(BinaryOp::Mul), &[left, right]) => zeros(left) + zeros(right),
            (Op::Binary(BinaryOp::And), &[left, right]) => zeros(left).max(zeros(right)),
            (
                Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or | BinaryOp::Xor),
                &[left, right],
            )
            | (Op::Select, &[_, left, right]) => zeros(left).min(zeros(right)),
            (Op::Cast(CastOp::ZExt | CastOp::SExt | CastOp::Trunc), &[source]) => zeros(source),
            _ => 0,
        }
    }
}

impl Layout {
    /// A pointer that `pointer` is a constant number of bytes past, and that number.
    pub fn constant_base(&self, module: &Module, body: &Body, pointer: Value) -> (Value, i64) {
        let step = |&(pointer, offset): &(Value, i64)| {
            let gep = body.producer(pointer)?;
            let Op::Gep(source) = gep.op else {
                return None;
            };
            let added = self.offset(module, source, &gep.operands()[1..])?;
            added
                .scaled
                .is_empty()
                .then_some((gep.operands()[0], offset.checked_add(added.constant)?))
        };
        let path = std::iter::successors(Some((pointer, 0)), step);
        path.take(LONGEST_PATH).last().unwrap_or((pointer, 0))
    }
}
