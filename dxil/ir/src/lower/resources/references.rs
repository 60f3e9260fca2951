//! What stands for a handle or a pointer into a resource, and the arithmetic on such pointers.

use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{ArithmeticBuilder, BinaryOp, ByteOffset, Cast, Type};

use super::handles::{Choice, Handles};
use super::joins::Phi;
use super::origins::Lost;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Added, Value};
use crate::read::{Call, ElementAddress, Instruction, Kind, Name, Operand};

/// How deep constant expressions may nest.
const DEEPEST_EXPRESSION: u32 = 32;

/// A place in a resource. A handle is the place at the start of its own.
#[derive(Clone)]
pub(in crate::lower) struct Reference<'a> {
    pub(super) resource: Choice<'a>,
    /// The index of the element, or its coordinates.
    pub(super) element: Option<Value<'a>>,
    pub(super) offset: ByteOffset<Value<'a>>,
    /// The offset as one value, which a `phi` can take.
    pub(super) total: Value<'a>,
}

impl<'a> Reference<'a> {
    pub(super) fn start_of(resource: Choice<'a>) -> Self {
        Self {
            resource,
            element: None,
            offset: ByteOffset::constant(0),
            total: Value::word(0),
        }
    }

    /// The greatest power of two that the offset is known to be a multiple of.
    pub(super) fn alignment(&self) -> u32 {
        let ByteOffset {
            variable,
            multiple,
            constant,
        } = &self.offset;
        power_of_two_in(variable.as_ref().map_or(0, |_| *multiple) | constant)
    }
}

/// The greatest power of two that divides `number`.
pub(super) fn power_of_two_in(number: u32) -> u32 {
    1 << number.trailing_zeros().min(31)
}

/// Those of one function.
#[derive(Default)]
pub(in crate::lower) struct References<'a> {
    by_name: FxHashMap<Name, Reference<'a>>,
    pub(super) handles: Handles<'a>,
    pub(super) phis: Vec<Phi>,
}

impl<'a> References<'a> {
    /// Makes `reference` stand for `name`, and gives the line that may take over that name.
    pub(in crate::lower) fn define(
        &mut self,
        name: Option<Name>,
        reference: Reference<'a>,
    ) -> Option<Added> {
        let handle = reference.resource.handle.as_ref().and_then(Value::added);
        let heir = handle.filter(|_| reference.element.is_none());
        self.by_name.insert(name?, reference);
        heir
    }

    pub(in crate::lower) fn has(&self, name: Name) -> bool {
        self.by_name.contains_key(&name)
    }
}

impl<'a> FunctionPass<'_, 'a> {
    /// What `operand` stands for, if it is a handle or points into a resource.
    pub(super) fn reference(
        &mut self,
        operand: Operand<'a>,
    ) -> Result<Option<Reference<'a>>, Fault> {
        match operand.local() {
            Some(name) => Ok(self.references.by_name.get(&name).cloned()),
            None => self.constant_reference(operand, DEEPEST_EXPRESSION),
        }
    }

    /// A quick test, which spares an instruction on ordinary memory from being parsed.
    pub(super) fn has_reference(&self, instruction: &Instruction<'a>) -> bool {
        let mut globals = instruction.operands.mentions(Kind::Global);
        (instruction.operands.mentions(Kind::Local)).any(|name| self.references.has(name))
            || globals.any(|global| self.program.constants.is_member(global))
    }

    pub(super) fn handle_reference(&mut self, handle: Operand<'a>) -> Result<Reference<'a>, Fault> {
        let reference = self.reference(handle)?;
        reference.ok_or_else(|| match handle.is_undefined() {
            true => Fault::new("this uses a handle that was never set"),
            false => self.program.lost(Lost::Untraceable),
        })
    }

    fn constant_reference(
        &mut self,
        constant: Operand<'a>,
        depth: u32,
    ) -> Result<Option<Reference<'a>>, Fault> {
        let Some(depth) = depth.checked_sub(1) else {
            return Ok(None);
        };
        if let Some(member) = constant
            .global()
            .and_then(|it| self.program.constants.member(it))
        {
            let unplaced =
                || Fault::new("`!hlsl.cbs` does not give this member's place in a buffer");
            let (holder, offset) = member.place.ok_or_else(unplaced)?;
            let origin = self.program.origin_in_global(holder);
            let origin = origin.map_err(|why| self.program.lost(why))?;
            let index = origin
                .index
                .ok_or_else(|| self.program.lost(Lost::Untraceable))?;
            let start = Reference::start_of(Choice::new(origin.binding, Value::word(index), true));
            Ok(Some(self.moved(start, offset)))
        } else if let Some(address) = constant.element_address() {
            let base = self.constant_reference(address.base, depth)?;
            base.map(|base| self.indexed(base, &address)).transpose()
        } else if let Some(source) = constant.cast_source() {
            self.constant_reference(source, depth)
        } else {
            Ok(None)
        }
    }

    /// A call of `getpointer` or `getbasepointer`.
    pub(in crate::lower) fn pointer(&mut self, call: &Call<'a>) -> Result<Outcome<'a>, Fault> {
        let [handle] = first_arguments(call)?;
        let mut reference = self.handle_reference(handle.operand)?;
        reference.element = call.arguments.get(1).map(|index| {
            let index = self.builder.value(index);
            self.as_word(index)
        });
        Ok(reference.into())
    }

    pub(in crate::lower) fn element_address(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        if !self.has_reference(instruction) {
            return Ok(Outcome::Kept);
        }
        let address = instruction.element_address()?;
        match self.reference(address.base)? {
            Some(base) => Ok(self.indexed(base, &address)?.into()),
            None => Ok(Outcome::Kept),
        }
    }

    pub(in crate::lower) fn cast(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        if !self.has_reference(instruction) {
            return Ok(Outcome::Kept);
        }
        let [source] = instruction.typed_operands()?;
        let source = self.reference(source.operand)?;
        Ok(source.map_or(Outcome::Kept, Outcome::from))
    }

    fn indexed(
        &mut self,
        mut base: Reference<'a>,
        address: &ElementAddress<'a>,
    ) -> Result<Reference<'a>, Fault> {
        let offset = self.program.layout.offset(address);
        let (constant, scaled) =
            offset.ok_or_else(|| Fault::new("this type has no such offset"))?;
        for (index, size) in scaled {
            let index = self.builder.value(index);
            let index = self.as_word(index);
            if index.ty != Type::I32 {
                return Err(Fault::new(
                    "a resource cannot be reached by a vector of pointers",
                ));
            }
            let bytes = match size {
                1 => index,
                _ => (self.builder).binary(BinaryOp::Mul, &index, &Value::word(size)),
            };
            let offset = &mut base.offset;
            (offset.variable, offset.multiple) = match offset.variable.take() {
                Some(earlier) => (
                    Some(self.add(&earlier, &bytes)),
                    power_of_two_in(size | offset.multiple),
                ),
                None => (Some(bytes), power_of_two_in(size)),
            };
        }
        Ok(self.moved(base, constant))
    }

    /// The place `bytes` beyond `reference`.
    pub(super) fn moved(&mut self, mut reference: Reference<'a>, bytes: u32) -> Reference<'a> {
        let offset = &mut reference.offset;
        offset.constant = offset.constant.wrapping_add(bytes);
        let variable = offset.variable.clone().unwrap_or(Value::word(0));
        reference.total = self.add(&variable, &Value::word(offset.constant));
        reference
    }

    /// The sum of two `i32`s, with no instruction where none is needed.
    pub(in crate::lower) fn add(&mut self, a: &Value<'a>, b: &Value<'a>) -> Value<'a> {
        match (a.literal(), b.literal()) {
            (Some(a), Some(b)) => Value::word(a.wrapping_add(b)),
            (Some(0), _) => b.clone(),
            (_, Some(0)) => a.clone(),
            _ => self.builder.binary(BinaryOp::Add, a, b),
        }
    }

    /// An integer index as an `i32`. Any other value stays as it is.
    fn as_word(&mut self, index: Value<'a>) -> Value<'a> {
        match (&index.ty, index.literal()) {
            (_, Some(literal)) => Value::word(literal),
            (Type::I1 | Type::I8 | Type::I16, _) => {
                self.builder.cast(Cast::SExt, &index, &Type::I32)
            }
            (Type::I64, _) => self.builder.cast(Cast::Trunc, &index, &Type::I32),
            _ => index,
        }
    }
}
