//! Atomic operations on resources and group-shared memory, and the counters of buffers.

use tdrs_dispatch::{Argument, AtomicUpdate};
use tdrs_ssa::{Access, Op, Ordering, RmwOp};

use super::places::{Root, Storage};
use super::{Code, Operand, Place, Resource, Result, Type, U32, Value, mistake, refused};
use crate::dispatcher;

const ATOMIC: Access = Access {
    alignment: None,
    ordering: Some(Ordering::SeqCst),
    scope: None,
};

/// Declares a method for each update, by its names for signed and for unsigned integers.
macro_rules! updates {
    ($($(#[$doc:meta])* $name:ident => $signed:ident, $unsigned:ident;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $name(&mut self, place: Place, value: impl Into<Operand>) -> Result<Value> {
            let updates = [AtomicUpdate::$signed, AtomicUpdate::$unsigned];
            self.adding(stringify!($name), |f| f.update(place, value.into(), updates))
        }
    )*};
}

/// Atomic operations on an integer in a writable resource or in group-shared memory. Each gives what
/// the place held before.
impl Code<'_> {
    updates! {
        /// `InterlockedAdd`
        interlocked_add => Add, Add;
        /// `InterlockedAnd`
        interlocked_and => And, And;
        /// `InterlockedOr`
        interlocked_or => Or, Or;
        /// `InterlockedXor`
        interlocked_xor => Xor, Xor;
        /// `InterlockedMin`
        interlocked_min => SignedMin, UnsignedMin;
        /// `InterlockedMax`
        interlocked_max => SignedMax, UnsignedMax;
        /// `InterlockedExchange`
        interlocked_exchange => Exchange, Exchange;
    }

    /// `InterlockedCompareExchange`: writes `new` if the place holds `expected`.
    #[track_caller]
    pub fn interlocked_compare_exchange(
        &mut self,
        place: Place,
        expected: impl Into<Operand>,
        new: impl Into<Operand>,
    ) -> Result<Value> {
        let (expected, new) = (expected.into(), new.into());
        self.adding("interlocked_compare_exchange", |f| {
            let ty = atomic_type(place, if new.is_literal() { expected } else { new })?;
            let (expected, new) = (f.value_as(expected, ty)?.ir, f.value_as(new, ty)?.ir);
            let old = if let Root::Resource(resource) = place.root {
                let (located, target) = (f.locate(resource, place, ty)?, f.target());
                dispatcher()
                    .compare_exchange_at(&mut f.builder(), target, &located, &expected, &new)
                    .map_err(refused)?
            } else {
                let pointer = f.shared_pointer(place)?;
                let mut cursor = f.cursor();
                let pair = cursor.compute(
                    Op::CmpXchg(ATOMIC, Ordering::SeqCst),
                    &[pointer, expected, new],
                );
                cursor.extract(pair, 0)
            };
            Ok(f.result(old, ty))
        })
    }

    /// `IncrementCounter`, which gives the count before. Appending is a store at that index.
    #[track_caller]
    pub fn increment_counter(&mut self, buffer: Resource) -> Result<Value> {
        self.adding("increment_counter", |f| f.step_counter(buffer, 1))
    }

    /// `DecrementCounter`, which gives the count after. Consuming is a load at that index.
    #[track_caller]
    pub fn decrement_counter(&mut self, buffer: Resource) -> Result<Value> {
        self.adding("decrement_counter", |f| f.step_counter(buffer, -1))
    }

    fn step_counter(&mut self, buffer: Resource, step: i64) -> Result<Value> {
        if !buffer.ty.described.has_counter {
            return mistake("needs a structured buffer that was declared `with_counter`");
        }
        let handle = self.handle(buffer)?;
        let count = self.build(
            "BufferUpdateCounter",
            None,
            &[Argument::Handle(&handle), Argument::Literal(step)],
        )?;
        Ok(self.result(count, U32))
    }

    fn update(
        &mut self,
        place: Place,
        value: Operand,
        [signed, unsigned]: [AtomicUpdate; 2],
    ) -> Result<Value> {
        let ty = atomic_type(place, value)?;
        let (value, update) = (
            self.value_as(value, ty)?.ir,
            if ty.is_signed() { signed } else { unsigned },
        );
        let old = if let Root::Resource(resource) = place.root {
            let (located, target) = (self.locate(resource, place, ty)?, self.target());
            dispatcher()
                .update_at(&mut self.builder(), target, &located, update, &value)
                .map_err(refused)?
        } else {
            let pointer = self.shared_pointer(place)?;
            self.cursor()
                .compute(Op::AtomicRmw(operator(update), ATOMIC), &[pointer, value])
        };
        Ok(self.result(old, ty))
    }

    fn shared_pointer(&mut self, place: Place) -> Result<tdrs_ssa::Value> {
        match place.root {
            Root::Memory(memory) if memory.storage == Storage::GroupShared => {
                self.pointer(memory, place)
            }
            _ => mistake("needs a place in a writable resource or in group-shared memory"),
        }
    }
}

/// In a buffer of bytes the operand decides, and a literal is unsigned unless it is negative.
fn atomic_type(place: Place, operand: Operand) -> Result<Type> {
    let own = match operand.integer() {
        Some(0..) if operand.ty().bits() == 32 => U32,
        _ => operand.ty(),
    };
    match place.ty().unwrap_or(own) {
        ty if ty.is_integer() && ty.bits() >= 32 && ty.lanes() == 1 => Ok(ty),
        ty => mistake(format!("needs one integer of 32 or 64 bits, not `{ty}`")),
    }
}

fn operator(update: AtomicUpdate) -> RmwOp {
    match update {
        AtomicUpdate::Add => RmwOp::Add,
        AtomicUpdate::And => RmwOp::And,
        AtomicUpdate::Or => RmwOp::Or,
        AtomicUpdate::Xor => RmwOp::Xor,
        AtomicUpdate::SignedMin => RmwOp::Min,
        AtomicUpdate::SignedMax => RmwOp::Max,
        AtomicUpdate::UnsignedMin => RmwOp::UMin,
        AtomicUpdate::UnsignedMax => RmwOp::UMax,
        _ => RmwOp::Xchg,
    }
}
