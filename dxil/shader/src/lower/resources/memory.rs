//! Loads and stores through pointers into resources.
//!
//! The dispatcher reads and writes lanes of 16, 32 and 64 bits. A struct or an array is taken apart
//! into those, and any other type is left to [`words`](super::words).

use tdrs_dispatch::{self as dx, AccessIntrinsic, ByteOffset, Place, Resource, ResourceKind};
use tdrs_ssa::{ConstantKind, Inst, IntPredicate, Op, Type, TypeKind, Value};

use super::references::Reference;
use super::types::{is_handle, padding};
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;

/// The size of the largest constant buffer. No one access is larger.
pub(super) const MOST_BYTES: u32 = 1 << 16;

impl FunctionPass<'_> {
    /// Whether the dispatcher can read and write `ty` itself.
    pub(in crate::lower) fn has_lanes(&self, ty: Type) -> bool {
        let lane = self.module().scalar(ty);
        matches!(
            lane,
            Type::I16 | Type::I32 | Type::I64 | Type::HALF | Type::FLOAT | Type::DOUBLE
        )
    }

    pub(super) fn size_of(&self, ty: Type) -> Option<u32> {
        self.program.layout.size(self.module(), ty)?.try_into().ok()
    }

    /// The fields or elements of an aggregate of at most [`MOST_BYTES`], each after its offset.
    fn parts(&self, ty: Type) -> Option<Vec<(u32, Type)>> {
        let (module, layout) = (self.module(), &self.program.layout);
        let count = module.part_count(ty).filter(|_| module.is_aggregate(ty))?;
        (0..count)
            .map(|index| {
                Some((
                    layout.part_offset(module, ty, index)? as u32,
                    module.part_type(ty, index)?,
                ))
            })
            .collect()
    }

    pub(in crate::lower) fn load(&mut self, inst: Inst) -> Result<Outcome, Problem> {
        let ty = self.body()[inst].ty;
        if is_handle(self.module(), ty) {
            return self.load_handle(inst);
        }
        match self.reference(self.operand(inst, 0))? {
            Some(from) => self
                .read(&self.aligned_for(from, ty, inst), 0, ty)
                .map(Outcome::Value),
            None => Ok(Outcome::Kept),
        }
    }

    pub(in crate::lower) fn store(&mut self, inst: Inst) -> Result<Outcome, Problem> {
        let value = self.operand(inst, 0);
        let ty = self.type_of(value);
        if is_handle(self.module(), ty) {
            return self.store_handle(inst);
        }
        match self.reference(self.operand(inst, 1))? {
            Some(to) => self
                .write(&self.aligned_for(to, ty, inst), 0, value)
                .map(|()| Outcome::Done),
            None => Ok(Outcome::Kept),
        }
    }

    /// Lowers `load.rawbuffer` of a struct or of Booleans, which the dispatcher does not take. The
    /// status is that of the value's first word.
    pub(in crate::lower) fn load_any_with_status(
        &mut self,
        call: Inst,
        intrinsic: AccessIntrinsic,
        arguments: &[Value],
        [ty, status]: [Type; 2],
    ) -> Result<Option<Value>, Problem> {
        let mut from = self.handle_reference(self.body()[call].arguments()[0])?;
        from.element = Some(arguments[1]);
        match self.builder.literal(arguments[2]) {
            Some(constant) => from.constant = constant,
            None => {
                from.variable = Some(arguments[2]).filter(|&it| !self.module().is_undefined(it))
            }
        }
        let value = if self.module().scalar(ty) == Type::I1 {
            let words = self.builder.cursor.module.shaped_like(ty, Type::I32);
            let operands = [
                self.read(&from, 0, words)?,
                self.builder.cursor.module.zero(words).into(),
            ];
            self.builder.compute(Op::ICmp(IntPredicate::Ne), &operands)
        } else {
            self.read(&from, 0, ty)?
        };
        let first = self.words(self.word_size(&from, from.constant), 1);
        let pair = dx::Type::Struct(vec![self.dispatch_type(first), dx::Type::I1]);
        if status != Type::I1 {
            return Err(Problem::new("the status of a read must be an i1"));
        }
        Ok(self.one_access(intrinsic, arguments, &pair)?.map(|pair| {
            let status = self.builder.part(pair, 1);
            self.builder.join(self.body()[call].ty, &[value, status])
        }))
    }

    /// A computed offset of unknown alignment is taken to suit the lanes there, unless `access` says
    /// that it may not. A constant buffer or a typed element is then reached in halves of words.
    fn aligned_for(&self, mut reference: Reference, ty: Type, access: Inst) -> Reference {
        let alignment = self.body()[access].op.access().and_then(|it| it.alignment);
        if reference.variable.is_some()
            && reference.multiple == 1
            && !matches!(
                self.resource(&reference).kind,
                ResourceKind::RawBuffer | ResourceKind::StructuredBuffer
            )
            && self.size_of(ty).is_some_and(|size| size >= 4)
            && alignment.is_some_and(|it| it.bytes() < 4)
        {
            reference.multiple = 2;
        }
        reference
    }

    pub(super) fn resource(&self, reference: &Reference) -> Resource {
        self.program
            .bindings
            .get(reference.resource.binding)
            .resource
    }

    /// The place `further` bytes beyond `reference`, as the dispatcher takes it.
    pub(super) fn place(
        &mut self,
        reference: &Reference,
        further: u32,
    ) -> Result<Place<Value>, Problem> {
        let Reference {
            variable,
            multiple,
            constant,
            element,
            ..
        } = *reference;
        let offset = ByteOffset {
            variable,
            multiple,
            constant: constant.wrapping_add(further),
        };
        Ok(Place::new(
            self.handle(&reference.resource)?,
            self.resource(reference),
            element,
            offset,
        ))
    }

    /// Whether `ty` holds anything but padding. Fails if a resource cannot hold it.
    fn has_data(&self, ty: Type) -> Result<bool, Problem> {
        let module = self.module();
        let unsuited = |why| Err(Problem::new(format!("`{}` {why}", module.display_type(ty))));
        match (
            &module[module.scalar(ty)],
            self.program.layout.size(module, ty),
        ) {
            _ if padding(module, ty).is_some() => Ok(false),
            (TypeKind::Target { .. } | TypeKind::Pointer { .. }, _) | (_, None) => {
                unsuited("cannot be kept in a resource")
            }
            (_, Some(size)) if size > MOST_BYTES.into() => {
                unsuited("is larger than one access can be, 64 KiB")
            }
            (_, Some(size)) => Ok(size > 0),
        }
    }

    pub(super) fn read(
        &mut self,
        from: &Reference,
        offset: u32,
        ty: Type,
    ) -> Result<Value, Problem> {
        if !self.has_data(ty)? {
            Ok(self
                .builder
                .cursor
                .module
                .constant(ty, ConstantKind::Poison)
                .into())
        } else if self.has_lanes(ty) && !self.is_part_of_word(from, ty) {
            let (place, ty, vectors) = (
                self.place(from, offset)?,
                self.dispatch_type(ty),
                self.program.options.vectors(),
            );
            Ok(self
                .dispatcher
                .load_from(&mut self.builder, self.target, &place, &ty, vectors)?)
        } else if let Some(parts) = self.parts(ty) {
            let parts = parts
                .into_iter()
                .map(|(at, ty)| self.read(from, offset + at, ty));
            let parts = parts.collect::<Result<Vec<_>, _>>()?;
            Ok(self.builder.join(ty, &parts))
        } else {
            self.read_bits(from, offset, ty)
        }
    }

    pub(super) fn write(
        &mut self,
        to: &Reference,
        offset: u32,
        value: Value,
    ) -> Result<(), Problem> {
        let ty = self.type_of(value);
        if !self.has_data(ty)? || self.module().is_undefined(value) {
            Ok(())
        } else if self.has_lanes(ty) && !self.is_part_of_word(to, ty) {
            let (place, vectors) = (self.place(to, offset)?, self.program.options.vectors());
            Ok(self
                .dispatcher
                .store_to(&mut self.builder, self.target, &place, &value, vectors)?)
        } else if let Some(parts) = self.parts(ty) {
            parts.into_iter().zip(0..).try_for_each(|((at, _), index)| {
                let part = self.builder.part(value, index);
                self.write(to, offset + at, part)
            })
        } else {
            self.write_bits(to, offset, value)
        }
    }
}
