//! Lanes and fields, which go straight from where they are made to where they are used.
//!
//! An aggregate is put together whenever the dispatcher asks, and its parts are remembered. If all
//! its users take their parts from there, the instructions that joined them are dead code.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tdrs_ssa::{Block, ConstantKind, Cursor, Op, Type, Value};

use super::SsaBuilder;

/// How many `insertelement`s and shuffles are looked through for one lane.
const LONGEST_SEARCH: usize = 64;

#[derive(Default)]
pub(super) struct Parts {
    of_joined: FxHashMap<Value, Range<usize>>,
    /// The parts that those ranges point at.
    joined: Vec<Value>,
    /// The lanes that have been extracted, by their block, their vector and their index.
    extracted: FxHashMap<(Block, Value, u32), Value>,
}

/// Where a lane of a vector comes from.
enum Source {
    Scalar(Value),
    Lane(Value, u32),
}

impl SsaBuilder<'_> {
    /// The vector or aggregate of the type `ty` that has these parts.
    pub(crate) fn join(&mut self, ty: Type, parts: &[Value]) -> Value {
        let (op, index_type) = match self.cursor.module.lanes(ty) {
            Some(_) => (Op::InsertElement, Type::I64),
            None => (Op::InsertValue, Type::I32),
        };
        let mut whole = self.cursor.module.constant(ty, ConstantKind::Poison).into();
        for (position, &part) in (0u32..).zip(parts) {
            let index = self.cursor.int(index_type, position);
            whole = self.cursor.insert(op, ty, &[whole, part, index]).into();
            self.label(whole, self.style.name, "upto", Some(position));
        }
        let Parts {
            of_joined, joined, ..
        } = &mut self.state.parts;
        of_joined.insert(whole, joined.len()..joined.len() + parts.len());
        joined.extend_from_slice(parts);
        whole
    }

    /// A part of a value that [`Self::join`] gave.
    pub(crate) fn joined_part(&self, whole: Value, index: u64) -> Option<Value> {
        let Parts {
            of_joined, joined, ..
        } = &self.state.parts;
        let parts = &joined[of_joined.get(&whole)?.clone()];
        parts.get(usize::try_from(index).ok()?).copied()
    }

    /// The part of `whole` at `index`, if the code that made `whole` shows it.
    pub(crate) fn known_part(&mut self, whole: Value, index: u32) -> Option<Value> {
        match self.trace_part(whole, index) {
            Source::Scalar(part) => Some(part),
            Source::Lane(..) => None,
        }
    }

    fn trace_part(&mut self, mut whole: Value, mut index: u32) -> Source {
        for _ in 0..LONGEST_SEARCH {
            if let Some(part) = self.joined_part(whole, index.into()) {
                return Source::Scalar(part);
            }
            match self.source_of_lane(whole, index) {
                Some(Source::Lane(vector, lane)) => (whole, index) = (vector, lane),
                Some(scalar) => return scalar,
                None => break,
            }
        }
        Source::Lane(whole, index)
    }

    /// The lane, field or element at `index`.
    pub(crate) fn part(&mut self, whole: Value, index: u32) -> Value {
        let (whole, index) = match self.trace_part(whole, index) {
            Source::Scalar(part) => return part,
            Source::Lane(whole, index) => (whole, index),
        };
        let constant = whole.as_constant();
        match constant.and_then(|it| self.cursor.module.part(it, index.into())) {
            Some(part) => part.into(),
            None if self
                .cursor
                .module
                .lanes(self.cursor.type_of(whole))
                .is_some() =>
            {
                self.extract_lane(whole, index)
            }
            None => {
                let field = self.cursor.extract(whole, index);
                self.label(field, self.name_of(whole), "elem", Some(index))
            }
        }
    }

    fn source_of_lane(&mut self, vector: Value, index: u32) -> Option<Source> {
        let Cursor { module, body, .. } = &mut self.cursor;
        let producer = body.producer(vector)?;
        match (producer.op, producer.operands()) {
            (Op::InsertElement, &[before, lane, position]) => {
                Some(match module.unsigned(position)? == u64::from(index) {
                    true => Source::Scalar(lane),
                    false => Source::Lane(before, index),
                })
            }
            (Op::ShuffleVector, &[first, second, mask]) => {
                let chosen = module.part(mask.as_constant()?, index.into())?;
                let chosen = u32::try_from(module.unsigned(chosen)?).ok()?;
                let length = module.lanes(body.type_of(module, first))?;
                Some(match chosen.checked_sub(length) {
                    Some(within) => Source::Lane(second, within),
                    None => Source::Lane(first, chosen),
                })
            }
            _ => None,
        }
    }

    fn extract_lane(&mut self, vector: Value, index: u32) -> Value {
        let key = (self.block(), vector, index);
        if let Some(&lane) = self.state.parts.extracted.get(&key) {
            return lane;
        }
        let position = self.cursor.int(Type::I64, index);
        let lane = self.cursor.compute(Op::ExtractElement, &[vector, position]);
        self.state.parts.extracted.insert(key, lane);
        self.label(lane, self.name_of(vector), "i", Some(index))
    }

    fn name_of(&self, value: Value) -> Option<tdrs_ssa::Name> {
        match value {
            Value::Inst(inst) => self.cursor.body[inst].name,
            Value::Argument(index) => self.cursor.body.arguments()[index as usize].name,
            _ => None,
        }
    }
}
