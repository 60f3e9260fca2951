//! Types that DXIL cannot read or write, such as `i8` or `<64 x i1>`, to which an optimiser has
//! narrowed an access. They are cut from the words that hold them.

use tdrs_emitter::dispatch::{
    self, ArithmeticBuilder, BinaryOp, Cast, Precision, ResourceKind, Version,
};

use super::references::{Reference, power_of_two_in};
use crate::lower::function::FunctionPass;
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value};
use crate::read::Type;

/// Before this, no type has exactly 16 bits.
const NATIVE_16_BITS: Version = Version::new(1, 2);

/// The type of `count` integers of `size` bytes.
pub(super) fn words(size: u32, count: u32) -> Type {
    match count {
        1 => Type::Integer(8 * size),
        _ => Type::Vector(count, Type::Integer(8 * size).into()),
    }
}

impl<'a> FunctionPass<'_, 'a> {
    /// The size of the words to use at `reference`: 4 bytes if its elements, the computed part of
    /// its offset and `bytes` are all multiples of that, and otherwise 2.
    pub(super) fn word_size(&self, reference: &Reference<'a>, bytes: u32) -> u32 {
        let resource = self.resource(reference);
        let element = match resource.component.and_then(|it| it.scalar().bits()) {
            Some(bits) => bits / 8,
            None if resource.kind == ResourceKind::StructuredBuffer => resource.size,
            None => 0,
        };
        // A computed offset of unknown alignment is as aligned as the element.
        let varied = Some(reference.offset.multiple).filter(|&multiple| multiple > 1);
        power_of_two_in(element | varied.unwrap_or(0) | bytes).clamp(2, 4)
    }

    /// Whether `ty` has `i16` lanes in a shader that has no such type, as a bit-field gives.
    pub(super) fn is_part_of_word(&self, reference: &Reference<'a>, ty: &Type) -> bool {
        let lane = match ty {
            Type::Vector(_, lane) => lane,
            _ => ty,
        };
        *lane == Type::Integer(16)
            && (self.target.version < NATIVE_16_BITS || self.target.precision == Precision::Minimum)
            && self.word_size(reference, 0) == 4
    }

    /// How many bytes lie before the place `offset` beyond `reference`, in its word of `size` bytes.
    fn bytes_before(
        &self,
        reference: &Reference<'a>,
        offset: u32,
        bits: u32,
        size: u32,
    ) -> Result<u32, Fault> {
        let known = &reference.offset;
        if known.variable.is_some() && known.multiple == 1 && bits < 8 * size {
            return Err(Fault::new(
                "DXIL cannot reach part of a word at a computed offset",
            ));
        }
        let start = match self.resource(reference).kind {
            ResourceKind::RawBuffer | ResourceKind::CBuffer => reference.element.as_ref(),
            _ => None,
        };
        let start = start.and_then(Value::literal).unwrap_or(0);
        Ok(start.wrapping_add(known.constant).wrapping_add(offset) % size)
    }

    pub(super) fn read_bits(
        &mut self,
        from: &Reference<'a>,
        offset: u32,
        ty: &Type,
    ) -> Result<Value<'a>, Fault> {
        let program = self.program;
        let (bits, size) = (
            program.layout.bits(ty).unwrap_or(0),
            self.word_size(from, 0),
        );
        let before = self.bytes_before(from, offset, bits, size)?;
        let count = (before + bits.div_ceil(8)).div_ceil(size);
        let mut value = self.read(from, offset.wrapping_sub(before), &words(size, count), 1)?;
        if 8 * size * count != bits {
            let wide = program.ty(&Type::Integer(8 * size * count));
            value = self.bit_cast(value, wide);
            value = self.shifted(BinaryOp::LShr, value, before);
            value = (self.builder).cast(Cast::Trunc, &value, &program.ty(&Type::Integer(bits)));
        }
        Ok(self.bit_cast(value, program.ty(ty)))
    }

    /// Part of a word is written as a bit-field is: the word is read, and written back.
    pub(super) fn write_bits(
        &mut self,
        to: &Reference<'a>,
        offset: u32,
        ty: &Type,
        value: &Value<'a>,
    ) -> Result<(), Fault> {
        let program = self.program;
        let (bits, size) = (program.layout.bits(ty).unwrap_or(0), self.word_size(to, 0));
        let before = self.bytes_before(to, offset, bits, size)?;
        let fits = |size: &u32| bits.is_multiple_of(8 * size) && before.is_multiple_of(*size);
        let narrowest = if self.is_part_of_word(to, ty) { 4 } else { 2 };
        if let Some(size) = [size, narrowest].into_iter().find(fits) {
            let words = words(size, bits / 8 / size);
            let value = self.bit_cast(value.clone(), program.ty(&words));
            return self.write(to, offset, &words, &value, 1);
        }
        if before + bits.div_ceil(8) > size {
            return Err(Fault::new(
                "DXIL cannot write parts of two words to a resource",
            ));
        }
        let (word, start) = (words(size, 1), offset.wrapping_sub(before));
        let old = self.read(to, start, &word, 1)?;
        let mask = (u32::MAX >> (32 - bits.next_multiple_of(8))) << (8 * before);
        let mask = Value::new(old.ty.clone(), Form::Integer(signed(!mask, size)));
        let kept = self.builder.binary(BinaryOp::And, &old, &mask);
        let new = self.bit_cast(value.clone(), program.ty(&Type::Integer(bits)));
        let new = self.builder.cast(Cast::ZExt, &new, &old.ty);
        let new = self.shifted(BinaryOp::Shl, new, before);
        let new = self.builder.binary(BinaryOp::Or, &kept, &new);
        self.write(to, start, &word, &new, 1)
    }

    fn shifted(&mut self, shift: BinaryOp, value: Value<'a>, bytes: u32) -> Value<'a> {
        if bytes == 0 {
            return value;
        }
        let distance = Value::new(value.ty.clone(), Form::Integer((8 * bytes).into()));
        self.builder.binary(shift, &value, &distance)
    }

    fn bit_cast(&mut self, value: Value<'a>, ty: dispatch::Type) -> Value<'a> {
        match value.ty == ty {
            true => value,
            false => self.builder.cast(Cast::BitCast, &value, &ty),
        }
    }
}

/// A word of `size` bytes as IR spells it.
fn signed(word: u32, size: u32) -> i64 {
    match size {
        2 => (word as i16).into(),
        _ => (word as i32).into(),
    }
}
