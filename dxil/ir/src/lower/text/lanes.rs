//! Lanes and fields, which go straight from where they are made to where they are used.
//!
//! An aggregate is put together whenever the dispatcher asks, and its parts are remembered. If all
//! its users take their parts from there, it is never written.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{Fact, Type, VectorBuilder};

use super::value::{Form, Value, Variable};
use super::{Added, Suffix, TextBuilder};
use crate::read::Opcode;
use crate::shader::is_status;

/// How many `insertelement`s and shuffles are looked through for one lane.
const LONGEST_SEARCH: usize = 64;

#[derive(Default)]
pub(super) struct Lanes<'a> {
    parts: FxHashMap<Added, Vec<Value<'a>>>,
    /// For a struct that only copies the fields of another, that other.
    copied: FxHashMap<Added, Value<'a>>,
    /// The lanes that have been extracted, each with the block that can use it.
    extracted: FxHashMap<(Variable, u32), (Value<'a>, u32)>,
}

impl<'a> TextBuilder<'_, 'a> {
    /// A struct of the type `ty` that has the fields of `value`.
    pub(in crate::lower) fn copy_fields(&mut self, value: Value<'a>, ty: &Type) -> Value<'a> {
        let indices = 0..ty.fields().len() as u32;
        let fields = indices.map(|index| self.extract(&value, index));
        let fields = fields.collect_vec();
        let copy = self.compose(ty, &fields);
        (self.lanes.copied).extend(copy.added().map(|added| (added, value)));
        copy
    }

    /// The part at `index` of an aggregate that lowering has put together.
    pub(in crate::lower) fn known_part(
        &mut self,
        whole: &Value<'a>,
        index: u32,
    ) -> Option<Value<'a>> {
        let added = whole.added()?;
        let part = self.lanes.parts.get(&added)?.get(index as usize)?;
        Some(match self.lanes.copied.get(&added) {
            Some(original) => self.extract(&original.clone(), index),
            None => part.clone(),
        })
    }

    /// The lane, field or element at `index`, which has the type `ty`.
    pub(in crate::lower) fn part(&mut self, whole: &Value<'a>, index: u32, ty: Type) -> Value<'a> {
        let (mut whole, mut index) = (whole.clone(), index);
        for _ in 0..LONGEST_SEARCH {
            if let Some(part) = self.known_part(&whole, index) {
                return part;
            }
            match self.look_through(&whole, index) {
                Some((inner, Some(within))) => (whole, index) = (inner, within),
                Some((part, None)) if part.ty == ty => return part,
                _ => break,
            }
        }
        match whole.form {
            Form::Undef | Form::Poison => Value::new(ty, whole.form),
            Form::Written(constant) => match constant.part(index) {
                Some(part) => Value::constant(ty, part),
                None => self.read_part(&whole, index, ty),
            },
            _ => self.read_part(&whole, index, ty),
        }
    }

    /// Where the input got the lane at `index` of `vector`: a scalar, or a lane of another vector.
    fn look_through(&self, vector: &Value<'a>, index: u32) -> Option<(Value<'a>, Option<u32>)> {
        let (Variable::Original(name), Type::Vector(_, element)) = (vector.variable()?, &vector.ty)
        else {
            return None;
        };
        let definition = &self.body.instructions[self.body.position(name)?];
        matches!(definition.opcode, Opcode::Insert | Opcode::Shuffle).then_some(())?;
        let [first, second, selector] = definition.typed_operands().ok()?;
        let first = Some(self.value(&first)).filter(|first| first.ty.element() == &**element)?;
        if definition.opcode == Opcode::Insert {
            return Some(match selector.operand.integer()? == i64::from(index) {
                true => (self.value(&second), None),
                false => (first, Some(index)),
            });
        }
        let chosen = selector.operand.part(index)?.integer()? as u32;
        Some(match chosen.checked_sub(first.ty.lanes()?) {
            Some(within) => (self.value(&second), Some(within)),
            None => (first, Some(chosen)),
        })
    }

    fn read_part(&mut self, whole: &Value<'a>, index: u32, ty: Type) -> Value<'a> {
        let origin = whole.variable();
        if whole.ty.lanes().is_none() {
            (self.code.word("extractvalue ").typed(whole).word(", ")).put(index);
            if is_status(&whole.ty, index) {
                self.facts.insert(self.code.next(), Fact::Status);
            }
            return self.end(ty, origin, Suffix::Field(index), false);
        }
        let (key, block) = (origin.map(|vector| (vector, index)), self.site.block);
        match key.and_then(|key| self.lanes.extracted.get(&key)) {
            Some((lane, usable_in)) if *usable_in == block => lane.clone(),
            _ => {
                (self
                    .code
                    .word("extractelement ")
                    .typed(whole)
                    .word(", i64 "))
                .put(index);
                let lane = self.end(ty, origin, Suffix::Lane(index), false);
                (self.lanes.extracted).extend(key.map(|key| (key, (lane.clone(), block))));
                lane
            }
        }
    }
}

impl<'a> VectorBuilder for TextBuilder<'_, 'a> {
    fn extract(&mut self, value: &Value<'a>, index: u32) -> Value<'a> {
        let field = value.ty.fields().get(index as usize);
        self.part(value, index, field.unwrap_or(value.ty.element()).clone())
    }

    fn compose(&mut self, ty: &Type, parts: &[Value<'a>]) -> Value<'a> {
        let (opcode, separator) = match ty {
            Type::Vector(..) => ("insertelement ", ", i64 "),
            _ => ("insertvalue ", ", "),
        };
        let mut whole = Value::new(ty.clone(), Form::Poison);
        for (part, index) in parts.iter().zip(0..) {
            self.code.word(opcode).typed(&whole).word(", ").typed(part);
            self.code.word(separator).put(index);
            whole = self.end(whole.ty, self.origin(), Suffix::UpTo(index), false);
        }
        (self.lanes.parts).extend(whole.added().map(|added| (added, parts.to_vec())));
        whole
    }
}
