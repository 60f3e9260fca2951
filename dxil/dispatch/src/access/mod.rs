//! Reading and writing resources: which calls reach a place, in each version of DXIL.

mod bits;
mod buffers;
mod elements;
mod forms;
mod intrinsics;
mod place;

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use self::intrinsics::AccessIntrinsic;
pub use self::place::{AtomicUpdate, ByteOffset, Place};
use super::{
    Argument, ArithmeticBuilder, BinaryOp, Dispatcher, Fact, LowerError, Refusal, ResourceKind,
    Target, Type, Vectors,
};

// An access may take several calls. Where one is refused, those before it have been built.
impl Dispatcher {
    /// Reads a scalar or a vector of 16-, 32- or 64-bit lanes, of any length, from `place`. The
    /// bytes there need not have been declared with that type.
    ///
    /// # Errors
    ///
    /// Where the target or the resource does not allow the access.
    pub fn load_from<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        place: &Place<B::Value>,
        ty: &Type,
        vectors: Vectors,
    ) -> Result<B::Value, LowerError> {
        let mut access = Access::new(self, builder, target, vectors);
        let lanes = match place.resource.kind {
            ResourceKind::CBuffer => access.load_constants(place, ty)?,
            ResourceKind::RawBuffer | ResourceKind::StructuredBuffer => {
                let widest = access.widest_lane("RawBufferLoad", place, ty)?;
                return Ok(access.load_bytes(place, ty, widest)?.0);
            }
            _ => access.load_part(place, ty)?,
        };
        Ok(access.value_of_lanes(ty, lanes))
    }

    /// Writes `value` at `place`, as [`load_from`](Self::load_from) would read it. To write part
    /// of a typed element, it reads the whole and writes that back.
    ///
    /// # Errors
    ///
    /// Where the target or the resource does not allow the access.
    pub fn store_to<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        place: &Place<B::Value>,
        value: &B::Value,
        vectors: Vectors,
    ) -> Result<(), LowerError> {
        let mut access = Access::new(self, builder, target, vectors);
        match place.resource.kind {
            ResourceKind::CBuffer => Err(unsupported_access("BufferStore", "to a constant buffer")),
            ResourceKind::RawBuffer | ResourceKind::StructuredBuffer => {
                let ty = access.builder.type_of(value);
                let widest = access.widest_lane("RawBufferStore", place, &ty)?;
                access.store_bytes(place, value, widest)
            }
            _ => access.store_part(place, value),
        }
    }

    /// Changes the integer at `place` atomically, and gives what it was.
    ///
    /// # Errors
    ///
    /// Where the target or the resource does not allow the access.
    pub fn update_at<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        place: &Place<B::Value>,
        update: AtomicUpdate,
        value: &B::Value,
    ) -> Result<B::Value, LowerError> {
        let mut access = Access::new(self, builder, target, Vectors::Split);
        access.atomic("AtomicBinOp", place, Some(update), &[value])
    }

    /// Atomically replaces the integer at `place` by `new` if it is `expected`, and gives what it
    /// was.
    ///
    /// # Errors
    ///
    /// Where the target or the resource does not allow the access.
    pub fn compare_exchange_at<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        place: &Place<B::Value>,
        expected: &B::Value,
        new: &B::Value,
    ) -> Result<B::Value, LowerError> {
        let mut access = Access::new(self, builder, target, Vectors::Split);
        access.atomic("AtomicCompareExchange", place, None, &[expected, new])
    }
}

/// A refusal that reads "`operation` cannot be used `how`".
fn unsupported_access(operation: &str, how: impl fmt::Display) -> LowerError {
    let why = format!("cannot be used {how}");
    LowerError::new(operation, Refusal::Unsupported { why })
}

/// The calls of one access, as they are built.
struct Access<'a, B: ?Sized> {
    dispatcher: &'a Dispatcher,
    builder: &'a mut B,
    target: Target,
    vectors: Vectors,
}

impl<'a, B: ArithmeticBuilder + ?Sized> Access<'a, B> {
    fn new(
        dispatcher: &'a Dispatcher,
        builder: &'a mut B,
        target: Target,
        vectors: Vectors,
    ) -> Self {
        Self {
            dispatcher,
            builder,
            target,
            vectors,
        }
    }

    fn call(
        &mut self,
        operation: &str,
        overload: Option<&Type>,
        arguments: &[Argument<'_, B::Value>],
    ) -> Result<B::Value, LowerError> {
        (self.dispatcher).build(self.builder, self.target, operation, overload, arguments)
    }

    fn offers(&self, operation: &str, overload: &Type) -> bool {
        (self.dispatcher).offers(self.target, operation, Some(overload))
    }

    fn word(&mut self, value: u32) -> B::Value {
        self.builder.constant(&Type::I32, (value as i32).into())
    }

    /// `variable + constant`, with no instruction where none is needed.
    fn sum(&mut self, variable: Option<&B::Value>, constant: u32) -> B::Value {
        match variable.map(|value| (value, self.builder.fact(value))) {
            None => self.word(constant),
            Some((_, Fact::Integer(known))) => self.word(constant.wrapping_add(known as u32)),
            Some((value, _)) if constant == 0 => value.clone(),
            Some((value, _)) => {
                let constant = self.word(constant);
                self.builder.binary(BinaryOp::Add, value, &constant)
            }
        }
    }

    /// The number of bytes from the start of a resource that has no elements, to `place`.
    fn address(&mut self, place: &Place<B::Value>) -> ByteOffset<B::Value> {
        let mut offset = place.offset.clone();
        match (place.element.as_ref()).map(|element| (element, self.builder.fact(element))) {
            None => {}
            Some((_, Fact::Integer(known))) => {
                offset.constant = offset.constant.wrapping_add(known as u32);
            }
            Some((element, _)) => {
                offset.multiple = 1;
                offset.variable = Some(match &offset.variable {
                    Some(variable) => self.builder.binary(BinaryOp::Add, element, variable),
                    None => element.clone(),
                });
            }
        }
        offset
    }

    /// The operands that name the place `further` bytes beyond `place`. Only a structured buffer's
    /// and a raw one's say how far into an element.
    fn coordinates(&mut self, place: &Place<B::Value>, further: u32) -> Vec<B::Value> {
        let element = match &place.element {
            Some(element) => element.clone(),
            None => self.word(0),
        };
        let beyond = |access: &mut Self, offset: &ByteOffset<B::Value>| {
            access.sum(
                offset.variable.as_ref(),
                offset.constant.wrapping_add(further),
            )
        };
        match place.resource.kind {
            ResourceKind::RawBuffer => {
                let address = self.address(place);
                vec![beyond(self, &address)]
            }
            ResourceKind::StructuredBuffer => vec![element, beyond(self, &place.offset)],
            _ => self.lanes_of(&element),
        }
    }

    fn atomic(
        &mut self,
        operation: &str,
        place: &Place<B::Value>,
        update: Option<AtomicUpdate>,
        values: &[&B::Value],
    ) -> Result<B::Value, LowerError> {
        let is_whole = place.offset.variable.is_none() && place.offset.constant == 0;
        if place.resource.component.is_some() && (place.resource.components != 1 || !is_whole) {
            return Err(unsupported_access(operation, "on part of a typed element"));
        }
        let (handle, coordinates) = (place.described_handle(), self.coordinates(place, 0));
        let mut arguments = vec![Argument::Handle(&handle)];
        arguments.extend(update.map(|update| Argument::Literal(update as i64)));
        arguments.extend(padded_arguments(&coordinates, 3));
        arguments.extend(values.iter().copied().map(Argument::Value));
        self.call(operation, None, &arguments)
    }
}

/// `values`, and then `undef` up to `count` arguments.
fn padded_arguments<V>(values: &[V], count: usize) -> impl Iterator<Item = Argument<'_, V>> {
    let indices = 0..count.max(values.len());
    indices.map(|index| values.get(index).map_or(Argument::Undef, Argument::Value))
}
