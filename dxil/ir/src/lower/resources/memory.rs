//! Loads and stores through pointers into resources.
//!
//! The dispatcher reads and writes lanes of 16, 32 and 64 bits. A struct or an array is taken apart
//! into those, and any other type is left to [`words`](super::words).

use itertools::Itertools;
use tdrs_emitter::dispatch::{
    self, AccessIntrinsic, ArithmeticBuilder, Place, Predicate, VectorBuilder,
};

use super::origins::is_handle_load;
use super::references::Reference;
use super::types::handle_type;
use super::words::words;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value};
use crate::read::{Call, Instruction, Layout, Type};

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

    /// Lowers `load.rawbuffer` of a struct or of Booleans, which the dispatcher does not take. The
    /// status is that of the value's first word.
    pub(in crate::lower) fn load_any_with_status(
        &mut self,
        intrinsic: AccessIntrinsic,
        call: &Call<'a>,
        arguments: &[Value<'a>],
    ) -> Result<Option<Value<'a>>, Fault> {
        let program = self.program;
        let fields = program.layout.fields(&call.result).unwrap_or_default();
        let ([(_, ty), _], [_, element, offset]) = (&fields[..], arguments) else {
            return Ok(None);
        };
        if has_lanes(ty) {
            return Ok(None);
        }
        let mut from = self.handle_reference(call.arguments[0].operand)?;
        from.element = Some(element.clone());
        match offset.literal() {
            Some(constant) => from.offset.constant = constant,
            None => from.offset.variable = Some(offset.clone()).filter(|it| !it.is_undefined()),
        }
        let whole = program.ty(ty);
        let value = if *whole.element() == dispatch::Type::I1 {
            let stored = self.read(&from, 0, &words(4, whole.lanes().unwrap_or(1)), 1)?;
            let zero = Value::new(stored.ty.clone(), Form::Spelt("zeroinitializer".into()));
            self.builder.compare(Predicate::Ne, &stored, &zero)
        } else {
            self.read(&from, 0, ty, DEEPEST_AGGREGATE)?
        };
        let first = program.ty(&words(self.word_size(&from, from.offset.constant), 1));
        let pair = dispatch::Type::Struct(vec![first, dispatch::Type::I1]);
        Ok(self.one_access(intrinsic, arguments, &pair)?.map(|pair| {
            let status = self.builder.part(&pair, 1, dispatch::Type::I1);
            (self.builder).compose(&program.ty(&call.result), &[value, status])
        }))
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

    pub(super) fn resource(&self, reference: &Reference<'a>) -> dispatch::Resource {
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
        } else if has_lanes(ty) && !self.is_part_of_word(from, ty) {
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
        } else if has_lanes(ty) && !self.is_part_of_word(to, ty) {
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
            self.write_bits(to, offset, ty, value)
        }
    }
}
