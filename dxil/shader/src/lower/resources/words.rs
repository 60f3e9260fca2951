//! Types that DXIL cannot read or write, such as `i8` or `<64 x i1>`, to which an optimiser has
//! narrowed an access. They are cut from the words that hold them.

use tdrs_dispatch::{Precision, ResourceKind};
use tdrs_ssa::{BinaryOp, CastOp, Op, Type, Value};

use super::references::{Reference, power_of_two_in};
use crate::lower::function::FunctionPass;
use crate::lower::problem::Problem;

impl FunctionPass<'_> {
    /// The type of `count` integers of `size` bytes.
    pub(super) fn words(&mut self, size: u32, count: u32) -> Type {
        let word = self.int_type(8 * size);
        self.lanes_of(word, count)
    }

    /// A vector of `count` lanes, or a scalar for one.
    pub(super) fn lanes_of(&mut self, lane: Type, count: u32) -> Type {
        match count {
            1 => lane,
            _ => self.builder.cursor.module.vector_type(lane, count),
        }
    }

    pub(super) fn int_type(&mut self, bits: u32) -> Type {
        self.builder.cursor.module.int_type(bits)
    }

    /// The size of the words to use at `reference`: 4 bytes if its elements, the computed part of
    /// its offset and `bytes` are all multiples of that, and otherwise 2.
    pub(super) fn word_size(&self, reference: &Reference, bytes: u32) -> u32 {
        let resource = self.resource(reference);
        let element = match resource.component.and_then(|it| it.scalar().bits()) {
            Some(bits) => bits / 8,
            None if resource.kind == ResourceKind::StructuredBuffer => resource.size,
            None => 0,
        };
        // A computed offset of unknown alignment is as aligned as the element.
        let varied = Some(reference.multiple).filter(|&multiple| multiple > 1);
        power_of_two_in(element | varied.unwrap_or(0) | bytes).clamp(2, 4)
    }

    /// Whether `ty` has `i16` lanes in a shader that has no such type, as a bit-field gives.
    pub(super) fn is_part_of_word(&self, reference: &Reference, ty: Type) -> bool {
        self.module().scalar(ty) == Type::I16
            && (self.target.version < crate::NATIVE_16_BITS_SINCE
                || self.target.precision == Precision::Minimum)
            && self.word_size(reference, 0) == 4
    }

    /// How many bytes lie before the place `offset` beyond `reference`, in its word of `size` bytes.
    fn bytes_before(
        &self,
        reference: &Reference,
        offset: u32,
        bits: u32,
        size: u32,
    ) -> Result<u32, Problem> {
        if reference.variable.is_some() && reference.multiple == 1 && bits < 8 * size {
            return Err(Problem::curable(
                "DXIL cannot reach part of a word at a computed offset",
            ));
        }
        let start = match self.resource(reference).kind {
            ResourceKind::RawBuffer | ResourceKind::CBuffer => reference.element,
            _ => None,
        };
        let start = start.and_then(|it| self.builder.literal(it)).unwrap_or(0);
        Ok(start.wrapping_add(reference.constant).wrapping_add(offset) % size)
    }

    /// For one byte at a computed address in a byte-address buffer: the word that holds it, and how
    /// many bits lie before it there. A wider access is aligned, as HLSL demands.
    fn word_of_byte(
        &mut self,
        place: &Reference,
        offset: u32,
        bits: u32,
    ) -> Option<(Reference, Value)> {
        let start = place
            .element
            .filter(|&it| self.builder.literal(it).is_none())?;
        if bits > 8 || self.resource(place).kind != ResourceKind::RawBuffer {
            return None;
        }
        let builder = &mut self.builder;
        let constant = builder.word(place.constant.wrapping_add(offset));
        let parts = place.variable.into_iter().chain([constant]);
        let address = parts.fold(start, |sum, part| builder.add(sum, part));
        let within = builder.with_literal(BinaryOp::And, address, 3);
        let word = Reference {
            element: Some(builder.compute(Op::Binary(BinaryOp::Sub), &[address, within])),
            ..Reference::start_of(place.resource)
        };
        Some((word, builder.with_literal(BinaryOp::Shl, within, 3)))
    }

    fn bits_of(&self, ty: Type) -> Result<u32, Problem> {
        let module = self.module();
        module.bits(ty).ok_or_else(|| {
            Problem::new(format!(
                "`{}` cannot be kept in a resource",
                module.display_type(ty)
            ))
        })
    }

    pub(super) fn read_bits(
        &mut self,
        from: &Reference,
        offset: u32,
        ty: Type,
    ) -> Result<Value, Problem> {
        let (bits, size) = (self.bits_of(ty)?, self.word_size(from, 0));
        if let Some((word, shift)) = self.word_of_byte(from, offset, bits) {
            let (word, narrow) = (self.read(&word, 0, Type::I32)?, self.int_type(bits));
            let low = self
                .builder
                .compute(Op::Binary(BinaryOp::LShr), &[word, shift]);
            let byte = self.builder.convert(CastOp::Trunc, low, narrow);
            return Ok(self.builder.convert(CastOp::Bitcast, byte, ty));
        }
        let before = self.bytes_before(from, offset, bits, size)?;
        let count = (before + bits.div_ceil(8)).div_ceil(size);
        let words = self.words(size, count);
        let mut value = self.read(from, offset.wrapping_sub(before), words)?;
        if 8 * size * count != bits {
            let (wide, narrow) = (self.int_type(8 * size * count), self.int_type(bits));
            value = self.builder.convert(CastOp::Bitcast, value, wide);
            value = self.builder.shifted(BinaryOp::LShr, value, 8 * before);
            value = self.builder.convert(CastOp::Trunc, value, narrow);
        }
        Ok(self.builder.convert(CastOp::Bitcast, value, ty))
    }

    /// Part of a word is written as a bit-field is: the word is read, and written back.
    pub(super) fn write_bits(
        &mut self,
        to: &Reference,
        offset: u32,
        value: Value,
    ) -> Result<(), Problem> {
        let ty = self.type_of(value);
        let (bits, size) = (self.bits_of(ty)?, self.word_size(to, 0));
        if let Some((word, shift)) = self.word_of_byte(to, offset, bits) {
            let (old, narrow) = (self.read(&word, 0, Type::I32)?, self.int_type(bits));
            let cursor = &mut self.builder.cursor;
            let new = cursor.cast(CastOp::Bitcast, value, narrow);
            let [mask, new] = [
                cursor.int(Type::I32, 0xff),
                cursor.cast(CastOp::ZExt, new, Type::I32),
            ]
            .map(|it| cursor.binary(BinaryOp::Shl, it, shift));
            let others = cursor.binary_literal(BinaryOp::Xor, mask, -1);
            let kept = cursor.binary(BinaryOp::And, old, others);
            let new = cursor.binary(BinaryOp::Or, kept, new);
            return self.write(&word, 0, new);
        }
        let before = self.bytes_before(to, offset, bits, size)?;
        let fits = |size: &u32| bits.is_multiple_of(8 * size) && before.is_multiple_of(*size);
        let has_halves = !self.is_part_of_word(to, Type::I16);
        if let Some(size) = [size].into_iter().chain(has_halves.then_some(2)).find(fits) {
            let words = self.words(size, bits / 8 / size);
            let value = self.builder.convert(CastOp::Bitcast, value, words);
            return self.write(to, offset, value);
        }
        if before + bits.div_ceil(8) > size {
            return Err(Problem::new(
                "DXIL cannot write parts of two words to a resource",
            ));
        }
        let (word, narrow, start) = (
            self.words(size, 1),
            self.int_type(bits),
            offset.wrapping_sub(before),
        );
        let old = self.read(to, start, word)?;
        let mask = (u32::MAX >> (32 - bits.next_multiple_of(8))) << (8 * before);
        let kept = self
            .builder
            .with_literal(BinaryOp::And, old, (!mask).into());
        let new = self.builder.convert(CastOp::Bitcast, value, narrow);
        let new = self.builder.convert(CastOp::ZExt, new, word);
        let new = self.builder.shifted(BinaryOp::Shl, new, 8 * before);
        let new = self.builder.compute(Op::Binary(BinaryOp::Or), &[kept, new]);
        self.write(to, start, new)
    }
}
