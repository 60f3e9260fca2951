//! A `phi` or a `select` of handles or pointers, which becomes one for each part that differs: the
//! index in the binding, the element and the offset.

use itertools::Itertools;
use tdrs_emitter::dispatch::{ArithmeticBuilder, ByteOffset, Type};

use super::bindings::BindingId;
use super::handles::Choice;
use super::origins::Lost;
use super::references::Reference;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Added, Form, Value};
use crate::read::{Instruction, Operand};

#[derive(Clone, Copy)]
enum Part {
    Index,
    Element,
    Offset,
}

impl Part {
    fn of<'a>(self, reference: &Reference<'a>) -> Value<'a> {
        match self {
            Self::Index => reference.resource.index.clone(),
            Self::Element => reference.element.clone().unwrap_or(Value::word(0)),
            Self::Offset => reference.total.clone(),
        }
    }
}

/// A `phi` whose operands are filled in last, since those from the end of a loop come after it.
pub(super) struct Phi {
    position: usize,
    binding: BindingId,
    lines: Vec<(Part, Type, Added)>,
}

impl<'a> FunctionPass<'_, 'a> {
    pub(in crate::lower) fn select(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        if !self.has_reference(instruction) {
            return Ok(Outcome::Kept);
        }
        let [condition, a, b] = instruction.typed_operands()?;
        let condition = self.builder.value(&condition);
        let sides = [self.side(a.operand)?, self.side(b.operand)?];
        let joined = match sides {
            [Some(a), Some(b)] => self.join(&[a.clone(), b.clone()], true, |pass, part, _| {
                pass.builder.select(&condition, &part.of(&a), &part.of(&b))
            })?,
            [Some(only), None] | [None, Some(only)] => only,
            [None, None] => return Ok(Outcome::Kept),
        };
        Ok(joined.into())
    }

    /// What one operand of a join stands for, unless it is undefined.
    fn side(&mut self, operand: Operand<'a>) -> Result<Option<Reference<'a>>, Fault> {
        match self.reference(operand)? {
            None if !operand.is_undefined() && operand.0.word() != b"null" => {
                Err(Fault::with_help(
                    "this may belong to a resource or to something else",
                    "keep the two accesses apart, as by reading both and choosing between the values",
                ))
            }
            reference => Ok(reference),
        }
    }

    pub(in crate::lower) fn phi(&mut self, position: usize) -> Result<Outcome<'a>, Fault> {
        let instruction = &self.body.instructions[position];
        let (mut known, mut is_complete) = (Vec::new(), false);
        if self.has_reference(instruction) {
            let incoming = instruction.incoming()?;
            for (operand, _) in &incoming {
                known.extend(self.reference(*operand)?);
            }
            is_complete = known.len() == incoming.len();
        } else if instruction.has_target_type()
            && let Ok(origin) = self.program.origin_of_result(self.function, position)
        {
            // Its only handles come from the end of a loop.
            let choice = Choice::new(origin.binding, Value::word(0), true);
            known.push(Reference::start_of(choice));
        }
        let Some(binding) = known.first().map(|first| first.resource.binding) else {
            return Ok(Outcome::Kept);
        };
        let mut lines = Vec::new();
        let joined = self.join(&known, is_complete, |pass, part, ty| {
            lines.push((part, ty.clone(), pass.builder.code.next()));
            pass.builder.code.word("phi");
            pass.builder.end_pure(ty)
        })?;
        self.references.phis.push(Phi {
            position,
            binding,
            lines,
        });
        Ok(joined.into())
    }

    /// The reference that is one of `sides`, which are all there are if `is_complete`. `choose`
    /// builds the choice of a part that has a given type.
    fn join(
        &mut self,
        sides: &[Reference<'a>],
        is_complete: bool,
        mut choose: impl FnMut(&mut Self, Part, Type) -> Value<'a>,
    ) -> Result<Reference<'a>, Fault> {
        let mut joined = sides[0].clone();
        let binding = joined.resource.binding;
        sides
            .iter()
            .try_for_each(|side| self.expect_binding(binding, side))?;
        let differs = |part: Part| !is_complete || !sides.iter().map(|it| part.of(it)).all_equal();

        if differs(Part::Index) && self.program.bindings.get(binding).count() != 1 {
            // The lanes of a wave may have come by different ways.
            joined.resource = Choice::new(binding, choose(self, Part::Index, Type::I32), false);
        } else if !is_complete || !sides.iter().map(|it| &it.resource.handle).all_equal() {
            joined.resource.handle = None;
        }
        if differs(Part::Element) {
            joined.element = Some(choose(self, Part::Element, Part::Element.of(&joined).ty));
        }
        if differs(Part::Offset) {
            let alignments = sides.iter().map(Reference::alignment);
            joined.total = choose(self, Part::Offset, Type::I32);
            joined.offset = ByteOffset {
                variable: Some(joined.total.clone()),
                multiple: alignments.min().filter(|_| is_complete).unwrap_or(1),
                constant: 0,
            };
        }
        Ok(joined)
    }

    fn expect_binding(&self, binding: BindingId, side: &Reference<'a>) -> Result<(), Fault> {
        match side.resource.binding {
            other if other == binding => Ok(()),
            other => Err(self.program.lost(Lost::Either(binding, other))),
        }
    }

    /// Fills in the operands of the new `phi`s, and gives the faults of those that cannot have them.
    pub(in crate::lower) fn finish_phis(&mut self) -> Vec<(usize, Fault)> {
        let phis = std::mem::take(&mut self.references.phis).into_iter();
        phis.filter_map(|phi| Some((phi.position, self.finish_phi(&phi).err()?)))
            .collect()
    }

    fn finish_phi(&mut self, phi: &Phi) -> Result<(), Fault> {
        let mut incoming = Vec::new();
        for (operand, label) in self.body.instructions[phi.position].incoming()? {
            let side = self.side(operand)?;
            side.iter()
                .try_for_each(|side| self.expect_binding(phi.binding, side))?;
            incoming.push((side, self.program.module.names.spelling(label)));
        }
        for (part, ty, line) in &phi.lines {
            let code = self.builder.code.word("phi ").put(ty);
            for ((side, label), index) in incoming.iter().zip(0..) {
                let undefined = Value::new(ty.clone(), Form::Undef);
                let value = side.as_ref().map_or(undefined, |side| part.of(side));
                code.word(if index == 0 { " [ " } else { ", [ " });
                code.value(&value).put(format_args!(", %{label} ]"));
            }
            code.rewrite(*line);
        }
        Ok(())
    }
}
