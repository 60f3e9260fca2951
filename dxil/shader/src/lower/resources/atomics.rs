//! Atomic operations: DXIL's own on a resource, and LLVM's instruction on group-shared memory.

use tdrs_dispatch::AtomicUpdate;
use tdrs_ssa::{Access, BinaryOp, Inst, IntPredicate, Op, Ordering, RmwOp, Value};

use super::references::Reference;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;

impl FunctionPass<'_> {
    pub(in crate::lower) fn interlocked(
        &mut self,
        call: Inst,
        operator: RmwOp,
    ) -> Result<Outcome, Problem> {
        let [pointer, value] = first_arguments(&self.body()[call])?;
        let module = self.module();
        if module.address_space(self.type_of(pointer)).is_none()
            || module.int_bits(self.type_of(value)).is_none()
        {
            return Err(Problem::new(
                "this intrinsic needs a pointer and an integer",
            ));
        }
        if let Some(reference) = self.reference(pointer)? {
            return self.update(&reference, operator, value);
        }
        let access = Access {
            ordering: Some(Ordering::Monotonic),
            ..Access::default()
        };
        Ok(Outcome::Value(self.builder.compute(
            Op::AtomicRmw(operator, access),
            &[pointer, value],
        )))
    }

    pub(in crate::lower) fn atomic_update(
        &mut self,
        inst: Inst,
        operator: RmwOp,
    ) -> Result<Outcome, Problem> {
        match self.reference(self.operand(inst, 0))? {
            Some(reference) => self.update(&reference, operator, self.operand(inst, 1)),
            None => Ok(Outcome::Kept),
        }
    }

    fn update(
        &mut self,
        reference: &Reference,
        operator: RmwOp,
        mut value: Value,
    ) -> Result<Outcome, Problem> {
        let update = match operator {
            RmwOp::Add => AtomicUpdate::Add,
            RmwOp::Sub => {
                let zero = self.builder.cursor.int(self.type_of(value), 0);
                value = self
                    .builder
                    .compute(Op::Binary(BinaryOp::Sub), &[zero, value]);
                AtomicUpdate::Add
            }
            RmwOp::And => AtomicUpdate::And,
            RmwOp::Or => AtomicUpdate::Or,
            RmwOp::Xor => AtomicUpdate::Xor,
            RmwOp::Min => AtomicUpdate::SignedMin,
            RmwOp::Max => AtomicUpdate::SignedMax,
            RmwOp::UMin => AtomicUpdate::UnsignedMin,
            RmwOp::UMax => AtomicUpdate::UnsignedMax,
            RmwOp::Xchg => AtomicUpdate::Exchange,
            _ => {
                return Err(Problem::new(format!(
                    "DXIL has no atomic `{}` on a resource",
                    operator.keyword()
                )));
            }
        };
        let place = self.place(reference, 0)?;
        Ok(Outcome::Value(self.dispatcher.update_at(
            &mut self.builder,
            self.target,
            &place,
            update,
            &value,
        )?))
    }

    pub(in crate::lower) fn compare_exchange(&mut self, inst: Inst) -> Result<Outcome, Problem> {
        let [pointer, expected, new] = [0, 1, 2].map(|index| self.operand(inst, index));
        let Some(reference) = self.reference(pointer)? else {
            return Ok(Outcome::Kept);
        };
        let place = self.place(&reference, 0)?;
        let old = self.dispatcher.compare_exchange_at(
            &mut self.builder,
            self.target,
            &place,
            &expected,
            &new,
        )?;
        let is_exchanged = self
            .builder
            .compute(Op::ICmp(IntPredicate::Eq), &[old, expected]);
        Ok(Outcome::Value(
            self.builder
                .join(self.body()[inst].ty, &[old, is_exchanged]),
        ))
    }
}
