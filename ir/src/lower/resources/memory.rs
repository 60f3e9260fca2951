//! Loads and stores through pointers into resources.
//!
//! The dispatcher reads and writes lanes of 16, 32 and 64 bits. A struct or an array is taken apart
//! into those, and any other type is cut from the words that hold it.

use itertools::Itertools;
use tdrs_emitter::dispatch::{self, ArithmeticBuilder, BinaryOp, Cast, Place, VectorBuilder};

use super::origins::is_handle_load;
use super::references::{Reference, power_of_two_in};
use super::types::handle_type;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value};
use crate::read::{Instruction, Layout, Type};

/// The size of the largest constant buffer. No one access is larger.
pub(super) const MOST_BYTES: u32 = 1 << 16;

/// How deep the structs and arrays of one value may nest.
pub(super) const DEEPEST_AGGREGATE: u32 = 64;

/// The fields or elements of `ty`, each after its offset, if it is an aggregate.
pub(super) fn parts<'t>(ty: &'t Type, layout: &'t Layout) -> Option<Vec<(u32, &'t Type)>> {
    match layout.resolve(ty) {
        Type::Array(length, element) => {
            let size = layout.size(element)?;
            let offsets = (0..*length as u32).map(|index| index * size);
            Some(offsets.map(|offset| (offset, &**element)).collect())
        }
        _ => layout.fields(ty),
    }
}

/// Whether the dispatcher can read and write `ty` itself.
pub(super) fn has_lanes(ty: &Type) -> bool {
    match ty {
        Type::Vector(1.., element) => !matches!(**element, Type::Vector(..)) && has_lanes(element),
        _ => matches!(
            ty,
            Type::Integer(16 | 32 | 64) | Type::Half | Type::Float | Type::Double
        ),
    }
}

impl<'a> FunctionPass<'_, 'a> {
    pub(in crate::lower) fn load(&mut self, position: usize) -> Result<Outcome<'a>, Fault> {
        let instruction = &self.body.instructions[position];
        if is_handle_load(instruction) {
            return self.load_handle(position);
        } else if !self.has_reference(instruction) {
            return Ok(Outcome::Kept);
        }
        let [pointer] = instruction.typed_operands()?;
        let from = self.reference(pointer.operand)?;
        let Some((mut from, ty)) = from.zip(instruction.first_type()) else {
            return Ok(Outcome::Kept);
        };
        self.heed_alignment(&mut from, &ty, instruction);
        (self.read(&from, 0, &ty, DEEPEST_AGGREGATE)).map(Outcome::Value)
    }

    pub(in crate::lower) fn store(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        if instruction.has_target_type()
            && (instruction.first_type()).is_some_and(|ty| handle_type(&ty).is_some())
        {
            return self.store_handle(instruction);
        } else if !self.has_reference(instruction) {
            return Ok(Outcome::Kept);
        }
        let [stored, pointer] = instruction.typed_operands()?;
        let Some(mut to) = self.reference(pointer.operand)? else {
            return Ok(Outcome::Kept);
        };
        self.heed_alignment(&mut to, &stored.ty, instruction);
        let value = self.builder.value(&stored);
        self.write(&to, 0, &stored.ty, &value, DEEPEST_AGGREGATE)?;
        Ok(Outcome::Done)
    }

    /// A computed offset of unknown alignment is taken to suit the lanes there, unless `access` says
    /// that it may not. Only a row or a typed element is then reached in halves of words.
    fn heed_alignment(&self, reference: &mut Reference<'a>, ty: &Type, access: &Instruction<'a>) {
        use dispatch::ResourceKind::{RawBuffer, StructuredBuffer};
        if reference.offset.variable.is_some()
            && reference.offset.multiple == 1
            && !matches!(self.resource(reference).kind, RawBuffer | StructuredBuffer)
            && self.program.layout.size(ty).is_some_and(|size| size >= 4)
            && access.alignment().is_some_and(|bytes| bytes < 4)
        {
            reference.offset.multiple = 2;
        }
    }

    fn resource(&self, reference: &Reference<'a>) -> dispatch::Resource {
        let bindings = &self.program.bindings;
        bindings.get(reference.resource.binding).resource
    }

    /// The place `further` bytes beyond `reference`, as the dispatcher takes it.
    pub(super) fn place(
        &mut self,
        reference: &Reference<'a>,
        further: u32,
    ) -> Result<Place<Value<'a>>, Fault> {
        let handle = self.handle(&reference.resource)?;
        let resource = self.resource(reference);
        let mut offset = reference.offset.clone();
        offset.constant = offset.constant.wrapping_add(further);
        Ok(Place::new(
            handle,
            resource,
            reference.element.clone(),
            offset,
        ))
    }

    /// Whether `ty` holds anything but padding. Fails where it is no type for a resource.
    fn has_data(&self, ty: &Type, depth: u32) -> Result<bool, Fault> {
        let unsuited = |why| {
            let ty = ty.spelling(self.program.module.names);
            Err(Fault::new(format!("`{ty}` {why}")))
        };
        match (ty, self.program.layout.size(ty)) {
            (Type::Target(target), _) if target.padding().is_some() => Ok(false),
            (Type::Target(_) | Type::Pointer(_) | Type::PointerTo(..), _) | (_, None) => {
                unsuited("cannot be kept in a resource")
            }
            (_, Some(size)) if size > MOST_BYTES => {
                unsuited("is larger than one access can be, 64 KiB")
            }
            _ if depth == 0 => unsuited("is nested too deeply"),
            (_, Some(size)) => Ok(size > 0),
        }
    }

    pub(super) fn read(
        &mut self,
        from: &Reference<'a>,
        offset: u32,
        ty: &Type,
        depth: u32,
    ) -> Result<Value<'a>, Fault> {
        let (program, whole) = (self.program, self.program.ty(ty));
        if !self.has_data(ty, depth)? {
            Ok(Value::new(whole, Form::Poison))
        } else if has_lanes(ty) {
            let (place, options) = (self.place(from, offset)?, program.options);
            let (builder, vectors) = (&mut self.builder, options.vectors());
            Ok((options.dispatcher).load_from(builder, self.target, &place, &whole, vectors)?)
        } else if let Some(parts) = parts(ty, &program.layout) {
            let parts =
                (parts.into_iter()).map(|(at, ty)| self.read(from, offset + at, ty, depth - 1));
            let parts: Vec<_> = parts.try_collect()?;
            Ok(self.builder.compose(&whole, &parts))
        } else {
            self.read_bits(from, offset, ty)
        }
    }

    pub(super) fn write(
        &mut self,
        to: &Reference<'a>,
        offset: u32,
        ty: &Type,
        value: &Value<'a>,
        depth: u32,
    ) -> Result<(), Fault> {
        let program = self.program;
        if !self.has_data(ty, depth)? || value.is_undefined() {
            Ok(())
        } else if has_lanes(ty) {
            let (place, options) = (self.place(to, offset)?, program.options);
            let (builder, vectors) = (&mut self.builder, options.vectors());
            Ok((options.dispatcher).store_to(builder, self.target, &place, value, vectors)?)
        } else if let Some(parts) = parts(ty, &program.layout) {
            parts
                .into_iter()
                .zip(0..)
                .try_for_each(|((at, ty), index)| {
                    let part = self.builder.part(value, index, program.ty(ty));
                    self.write(to, offset + at, ty, &part, depth - 1)
                })
        } else {
            let bits = program.layout.bits(ty).unwrap_or(0);
            let start = to.offset.constant.wrapping_add(offset);
            let unit = self.word_size(to, (bits / 8) | start);
            if !bits.is_multiple_of(8 * unit) || !start.is_multiple_of(unit) {
                return Err(Fault::new(
                    "DXIL cannot write single bytes or bits to a resource",
                ));
            }
            let words = words(unit, bits / 8 / unit);
            let value = self.builder.cast(Cast::BitCast, value, &program.ty(&words));
            self.write(to, offset, &words, &value, depth)
        }
    }

    /// The size of the words to use at `reference`: 4 bytes if its elements, the computed part of
    /// its offset and `bytes` are all multiples of that, and otherwise 2.
    pub(super) fn word_size(&self, reference: &Reference<'a>, bytes: u32) -> u32 {
        let resource = self.resource(reference);
        let element = match resource.component.and_then(|it| it.scalar().bits()) {
            Some(bits) => bits / 8,
            None if resource.kind == dispatch::ResourceKind::StructuredBuffer => resource.size,
            None => 0,
        };
        // A computed offset of unknown alignment is as aligned as the element.
        let varied = Some(reference.offset.multiple).filter(|&multiple| multiple > 1);
        power_of_two_in(element | varied.unwrap_or(0) | bytes).clamp(2, 4)
    }

    /// Reads a type such as `i8` or `<64 x i1>`, to which an optimiser has narrowed a load.
    fn read_bits(
        &mut self,
        from: &Reference<'a>,
        offset: u32,
        ty: &Type,
    ) -> Result<Value<'a>, Fault> {
        let program = self.program;
        let bits = program.layout.bits(ty).unwrap_or(0);
        if from.offset.variable.is_some() && from.offset.multiple == 1 && bits < 16 {
            return Err(Fault::new(
                "DXIL cannot read a single byte at a computed offset",
            ));
        }
        let unit = self.word_size(from, 0);
        let before = from.offset.constant.wrapping_add(offset) % unit;
        let count = (before + bits.div_ceil(8)).div_ceil(unit);
        let words = words(unit, count);
        let mut value = self.read(from, offset.wrapping_sub(before), &words, 1)?;
        if 8 * unit * count != bits {
            let wide = program.ty(&Type::Integer(8 * unit * count));
            value = self.bit_cast(value, wide.clone());
            if before > 0 {
                let shift = Value::new(wide, Form::Integer((8 * before).into()));
                value = self.builder.binary(BinaryOp::LShr, &value, &shift);
            }
            value = (self.builder).cast(Cast::Trunc, &value, &program.ty(&Type::Integer(bits)));
        }
        Ok(self.bit_cast(value, program.ty(ty)))
    }

    fn bit_cast(&mut self, value: Value<'a>, ty: dispatch::Type) -> Value<'a> {
        match value.ty == ty {
            true => value,
            false => self.builder.cast(Cast::BitCast, &value, &ty),
        }
    }
}

/// The type of `count` integers of `size` bytes.
pub(super) fn words(size: u32, count: u32) -> Type {
    match count {
        1 => Type::Integer(8 * size),
        _ => Type::Vector(count, Type::Integer(8 * size).into()),
    }
}
