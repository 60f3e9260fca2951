//! The values and blocks that the function being read has defined so far.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::Id;
use crate::{Name, Span, Value};

#[derive(Default)]
pub(super) struct Locals {
    named: SecondaryMap<Name, Option<Value>>,
    /// The entries of `named` that are set.
    names: Vec<Name>,
    /// Numbers rise, but may have gaps.
    numbered: Vec<(u32, Value)>,
    /// What stands in for each name that was used before its definition, with the first use.
    pub(super) awaited: FxHashMap<Id, (Value, Span)>,
}

impl Locals {
    /// Forgets all, for the next function.
    pub(super) fn clear(&mut self) {
        self.names.drain(..).for_each(|it| self.named[it] = None);
        self.numbered.clear();
        self.awaited = FxHashMap::default();
    }

    /// The least number that the next value or block with no name may have.
    pub(super) fn next_number(&self) -> u32 {
        self.numbered.last().map_or(0, |last| last.0 + 1)
    }

    pub(super) fn define(&mut self, id: Id, value: Value) {
        match id {
            Id::Name(name) => {
                self.named[name] = Some(value);
                self.names.push(name);
            }
            Id::Number(number) => self.numbered.push((number, value)),
        }
    }

    pub(super) fn get(&self, id: Id) -> Option<Value> {
        let number = match id {
            Id::Name(name) => return self.named[name],
            Id::Number(number) => number,
        };
        let position = match self.numbered.get(number as usize) {
            Some(entry) if entry.0 == number => number as usize,
            _ => self
                .numbered
                .binary_search_by_key(&number, |it| it.0)
                .ok()?,
        };
        Some(self.numbered[position].1)
    }
}
