//! Atomic operations: DXIL's own on a resource, and LLVM's instruction on group-shared memory.

use tdrs_emitter::dispatch::{
    ArithmeticBuilder, AtomicUpdate, BinaryOp, Predicate, Type, VectorBuilder,
};

use super::references::Reference;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value};
use crate::read::{Call, Instruction};

impl<'a> FunctionPass<'_, 'a> {
    pub(in crate::lower) fn interlocked(
        &mut self,
        operation: &str,
        call: &Call<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let [pointer, value] = first_arguments(call)?;
        let value = self.builder.value(value);
        if let Some(reference) = self.reference(pointer.operand)? {
            return self.update(&reference, operation, value);
        }
        let pointer = self.builder.value(pointer);
        let code = self
            .builder
            .code
            .word("atomicrmw ")
            .word(operation)
            .word(" ");
        code.typed(&pointer)
            .word(", ")
            .typed(&value)
            .word(" monotonic");
        Ok(Outcome::Value(self.builder.end_effect(value.ty)))
    }

    pub(in crate::lower) fn atomic_update(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let [pointer, value] = instruction.typed_operands()?;
        let Some(reference) = self.reference(pointer.operand)? else {
            return Ok(Outcome::Kept);
        };
        let (operation, value) = (instruction.last_flag(), self.builder.value(&value));
        self.update(&reference, operation.unwrap_or_default(), value)
    }

    /// `operation` is as an `atomicrmw` spells it.
    fn update(
        &mut self,
        reference: &Reference<'a>,
        operation: &str,
        mut value: Value<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let update = match operation {
            "add" => AtomicUpdate::Add,
            "sub" => {
                let zero = Value::new(value.ty.clone(), Form::Integer(0));
                value = self.builder.binary(BinaryOp::Sub, &zero, &value);
                AtomicUpdate::Add
            }
            "and" => AtomicUpdate::And,
            "or" => AtomicUpdate::Or,
            "xor" => AtomicUpdate::Xor,
            "min" => AtomicUpdate::SignedMin,
            "max" => AtomicUpdate::SignedMax,
            "umin" => AtomicUpdate::UnsignedMin,
            "umax" => AtomicUpdate::UnsignedMax,
            "xchg" => AtomicUpdate::Exchange,
            _ => {
                return Err(Fault::new(format!(
                    "DXIL has no atomic `{operation}` on a resource"
                )));
            }
        };
        let (place, dispatcher) = (self.place(reference, 0)?, self.program.options.dispatcher);
        let old = dispatcher.update_at(&mut self.builder, self.target, &place, update, &value)?;
        Ok(Outcome::Value(old))
    }

    pub(in crate::lower) fn compare_exchange(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let [pointer, expected, new] = instruction.typed_operands()?;
        let Some(reference) = self.reference(pointer.operand)? else {
            return Ok(Outcome::Kept);
        };
        let [expected, new] = [expected, new].map(|operand| self.builder.value(&operand));
        let (place, dispatcher) = (self.place(&reference, 0)?, self.program.options.dispatcher);
        let builder = &mut self.builder;
        let old = dispatcher.compare_exchange_at(builder, self.target, &place, &expected, &new)?;
        let is_exchanged = builder.compare(Predicate::Eq, &old, &expected);
        let pair = Type::Struct(vec![old.ty.clone(), Type::I1]);
        Ok(Outcome::Value(builder.compose(&pair, &[old, is_exchanged])))
    }
}
