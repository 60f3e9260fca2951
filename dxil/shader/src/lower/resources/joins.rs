//! A `phi` or a `select` of handles or pointers of one binding. It becomes one for each part that
//! differs: the index in the binding, the element and the offset.

use tdrs_dispatch::ResourceKind;
use tdrs_ssa::{Inst, Op, Type, Value};

use super::handles::Choice;
use super::origins::{Lost, Origin, Owner};
use super::references::{Reference, power_of_two_in};
use super::types::is_handle;
use super::variables::is_absent;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;

#[derive(Clone, Copy)]
enum Part {
    Index,
    Element,
    Offset,
}

impl Part {
    /// `None` stands for zero.
    fn of(self, reference: &Reference) -> Option<Value> {
        match self {
            Self::Index => Some(reference.resource.index),
            Self::Element => reference.element,
            Self::Offset => reference.total,
        }
    }
}

/// A new `phi`. It gets its operands last, since those from the end of a loop come after it.
pub(super) struct Phi {
    original: Inst,
    part: Part,
    new: Inst,
}

impl FunctionPass<'_> {
    pub(in crate::lower) fn select(&mut self, inst: Inst) -> Result<Outcome, Problem> {
        if self.origin(inst)?.is_none() {
            return Ok(Outcome::Kept);
        }
        let [condition, a, b] = [0, 1, 2].map(|index| self.operand(inst, index));
        let (a, b) = match [self.side(a)?, self.side(b)?] {
            [Some(a), Some(b)] => (a, b),
            [a, b] => return Ok(a.or(b).map_or(Outcome::Kept, Outcome::Reference)),
        };
        let differs = |part: Part| part.of(&a) != part.of(&b);
        let multiple = a.alignment().min(b.alignment());
        let mut joined = self.join(a, differs, multiple, |pass, part, ty| {
            let operands = [
                condition,
                pass.part_value(part, &a, ty)?,
                pass.part_value(part, &b, ty)?,
            ];
            Ok(pass.builder.compute(Op::Select, &operands))
        })?;
        joined.resource.handle = joined
            .resource
            .handle
            .filter(|&it| Some(it) == b.resource.handle);
        Ok(Outcome::Reference(joined))
    }

    pub(in crate::lower) fn phi(&mut self, original: Inst) -> Result<Outcome, Problem> {
        let Some(Origin {
            owner: Owner::Resource(binding),
            index,
            offset_bits,
        }) = self.origin(original)?
        else {
            return Ok(Outcome::Kept);
        };
        let incoming: Vec<Value> = self.body()[original].pairs().map(|it| it.0).collect();
        let (mut sides, mut is_complete) = (Vec::new(), true);
        for &value in &incoming {
            let side = self.reference(value)?;
            is_complete &= side.is_some() || is_absent(self.module(), value);
            sides.extend(side);
        }
        // A value from one side only need not be available here, unless it is a constant.
        let has_all = sides.len() == incoming.len();
        let is_common = |values: &dyn Fn(&Reference) -> Option<Value>| {
            is_complete
                && sides.iter().map(values).all(|it| {
                    it == values(&sides[0])
                        && (has_all || it.is_none_or(|it| it.as_constant().is_some()))
                })
        };
        let is_pointer = !is_handle(self.module(), self.body()[original].ty);
        let differs = |part: Part| match part {
            Part::Index if index.is_some() => false,
            Part::Element | Part::Offset if !is_pointer => false,
            Part::Offset if offset_bits == 0 => false,
            _ => !is_common(&|it| part.of(it)),
        };
        let alignment = sides
            .iter()
            .map(Reference::alignment)
            .min()
            .filter(|_| is_complete);

        let mut first = Reference::start_of(Choice::new(
            binding,
            self.builder.word(index.unwrap_or(0)),
            true,
        ));
        if let Some(side) = sides.first() {
            first.element = side.element;
            if is_common(&|it| it.total) && (has_all || side.variable.is_none()) {
                first = Reference {
                    resource: first.resource,
                    ..*side
                };
            }
            if index.is_none() {
                first.resource = Choice {
                    handle: None,
                    ..side.resource
                };
                first.resource.is_uniform = sides.iter().all(|it| it.resource.is_uniform);
            }
            first.resource.handle = side
                .resource
                .handle
                .filter(|_| is_common(&|it| it.resource.handle));
        }
        let multiple = alignment.unwrap_or(power_of_two_in(offset_bits));
        let joined = self.join(first, differs, multiple, |pass, part, ty| {
            let new = pass.builder.insert(Op::Phi, ty, &[]);
            pass.references.phis.extend(new.as_inst().map(|new| Phi {
                original,
                part,
                new,
            }));
            Ok(new)
        })?;
        Ok(Outcome::Reference(joined))
    }

    /// The one binding that the result of `inst` belongs to, if it is a handle or points into one.
    fn origin(&self, inst: Inst) -> Result<Option<Origin>, Problem> {
        let origins = self.program.origins.of(
            self.module(),
            self.function,
            inst.into(),
            self.body()[inst].ty,
        )?;
        Ok(origins
            .first()
            .copied()
            .filter(|origin| origin.owner != Owner::Memory))
    }

    /// What one operand of a join stands for, unless it is undefined.
    fn side(&mut self, value: Value) -> Result<Option<Reference>, Problem> {
        let (side, ty) = (self.reference(value)?, self.type_of(value));
        let origins = self
            .program
            .origins
            .of(self.module(), self.function, value, ty)?;
        match side {
            None if !origins.is_empty() => Err(Lost::Untraceable.into()),
            _ => Ok(side),
        }
    }

    /// `first`, with what `choose` builds in place of each part that `differs`.
    fn join(
        &mut self,
        first: Reference,
        differs: impl Fn(Part) -> bool,
        multiple: u32,
        mut choose: impl FnMut(&mut Self, Part, Type) -> Result<Value, Problem>,
    ) -> Result<Reference, Problem> {
        let mut joined = first;
        if differs(Part::Index) {
            // The lanes of a wave may have come by different ways.
            joined.resource = Choice::new(
                first.resource.binding,
                choose(self, Part::Index, Type::I32)?,
                false,
            );
        }
        if differs(Part::Element) {
            let ty = match first.element {
                Some(element) => self.type_of(element),
                None => self.coordinates_type(&first),
            };
            joined.element = Some(choose(self, Part::Element, ty)?);
        }
        if differs(Part::Offset) {
            let total = Some(choose(self, Part::Offset, Type::I32)?);
            joined = Reference {
                variable: total,
                multiple,
                constant: 0,
                total,
                ..joined
            };
        }
        Ok(joined)
    }

    /// The type that names an element of the resource of `reference`.
    fn coordinates_type(&mut self, reference: &Reference) -> Type {
        use ResourceKind::{
            Texture1DArray, Texture2D, Texture2DArray, Texture2DMS, Texture2DMSArray, Texture3D,
        };
        let lanes = match self.resource(reference).kind {
            Texture1DArray | Texture2D | Texture2DMS => 2,
            Texture2DArray | Texture2DMSArray | Texture3D => 3,
            _ => return Type::I32,
        };
        self.builder.cursor.module.vector_type(Type::I32, lanes)
    }

    fn part_value(
        &mut self,
        part: Part,
        reference: &Reference,
        ty: Type,
    ) -> Result<Value, Problem> {
        match part.of(reference) {
            None => Ok(self.builder.cursor.module.zero(ty).into()),
            Some(value) if self.type_of(value) == ty => Ok(value),
            Some(_) => Err(Problem::new(
                "these pointers name their elements by different types",
            )),
        }
    }

    /// Fills in the operands of the new phis, and gives the originals of those that cannot have them.
    pub(in crate::lower) fn finish_phis(&mut self) -> Vec<(Inst, Problem)> {
        let phis = std::mem::take(&mut self.references.phis).into_iter();
        phis.filter_map(|phi| Some((phi.original, self.finish_phi(&phi).err()?)))
            .collect()
    }

    fn finish_phi(&mut self, phi: &Phi) -> Result<(), Problem> {
        let (ty, mut operands) = (self.body()[phi.new].ty, Vec::new());
        for (value, from) in self.body()[phi.original].pairs().collect::<Vec<_>>() {
            let value = match self.side(value)? {
                Some(side) => self.part_value(phi.part, &side, ty)?,
                None => self.builder.cursor.undef(ty),
            };
            operands.extend([value, from.into()]);
        }
        self.builder.cursor.body.set_operands(phi.new, &operands);
        Ok(())
    }
}
