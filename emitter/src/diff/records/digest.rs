//! Hashes of content, by which the values of two evaluations are compared.
//!
//! Handles are equal only within one evaluation, so each is hashed by what it holds: a named def
//! by its name, and an anonymous one by its classes and fields, in any order.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::{Field, Record, Text, Type, Value, ValueKind};

use super::anonymous::{WrittenNumbers, is_anonymous, unnumbered};
use super::spelling;
use crate::stack::with_room;

pub(super) type Digest = u64;

/// The commonest values have fixed digests. These are as unlikely to collide as any others.
const UNSET: Digest = 2;
const BITS: [Digest; 2] = [0, 1];

/// The digests of one evaluation's values.
#[derive(Default)]
pub(super) struct Digests<'a> {
    pub(super) written: WrittenNumbers,
    values: FxHashMap<Value<'a>, Digest>,
    anonymous: FxHashMap<Record<'a>, Digest>,
    class_names: FxHashMap<Record<'a>, Digest>,
    /// The anonymous defs that some other def's field refers to.
    held: FxHashSet<Record<'a>>,
    declarations: FxHashMap<(&'a str, Type<'a>, bool), Digest>,
    /// The digests of the latest def's fields. Neighbouring defs share most of theirs.
    fields: Vec<Digest>,
    /// That def, if its digests are final.
    latest: Option<Record<'a>>,
    /// How often a value has referred to an anonymous def that had no digest yet.
    cycles: usize,
}

impl<'a> Digests<'a> {
    pub(super) fn new(written: WrittenNumbers) -> Self {
        Self {
            written,
            ..Self::default()
        }
    }

    /// Digests an anonymous def for the values that refer to it. Defs must come in the order in
    /// which they were finished: then only a cycle refers to one that has not come yet, and a long
    /// chain of them needs no recursion.
    pub(super) fn remember(&mut self, def: Record<'a>) -> Digest {
        let digest = self.record(def).wrapping_add(hash(unnumbered(def.name())));
        self.anonymous.insert(def, digest);
        digest
    }

    pub(super) fn is_held(&self, def: Record<'a>) -> bool {
        self.held.contains(&def)
    }

    /// The digest of a def's classes and fields.
    pub(super) fn record(&mut self, def: Record<'a>) -> Digest {
        let classes = self.classes(def);
        (self.fields(def).iter().copied()).fold(classes, Digest::wrapping_add)
    }

    /// The digest of the set of a def's superclasses.
    pub(super) fn classes(&mut self, def: Record<'a>) -> Digest {
        let digest = |class: Record<'a>| {
            *self
                .class_names
                .entry(class)
                .or_insert_with(|| hash(class.name()))
        };
        def.superclasses().map(digest).fold(0, Digest::wrapping_add)
    }

    /// The digest of each field's name, type and value.
    pub(super) fn fields(&mut self, def: Record<'a>) -> &[Digest] {
        let cycles = self.cycles;
        self.fields.resize(def.fields().count(), 0);
        let latest = self.latest.take();
        let digest = |(at, field)| self.fields[at] = self.field(field);
        match latest {
            Some(latest) => def.fields_unlike(latest).for_each(digest),
            None => def.fields().enumerate().for_each(digest),
        }
        self.latest = (self.cycles == cycles).then_some(def);
        &self.fields
    }

    fn field(&mut self, field: Field<'a>) -> Digest {
        hash((self.declaration(field), self.value(field.value())))
    }

    /// The digest of a field's name and type.
    pub(super) fn declaration(&mut self, field: Field<'a>) -> Digest {
        let key = (field.name(), field.ty(), field.has_field_keyword());
        let digest = || hash((field.name(), spelling::ty(field)));
        *self.declarations.entry(key).or_insert_with(digest)
    }

    pub(super) fn value(&mut self, value: Value<'a>) -> Digest {
        match value.kind() {
            ValueKind::Unset => return UNSET,
            ValueKind::Bit(is_set) => return BITS[usize::from(is_set)],
            _ => {}
        }
        if let Some(&digest) = self.values.get(&value) {
            return digest;
        }
        let cycles = self.cycles;
        let digest = with_room(|| self.content(value));
        if self.cycles == cycles {
            self.values.insert(value, digest);
        }
        digest
    }

    fn content(&mut self, value: Value<'a>) -> Digest {
        let kind = value.kind();
        let mut state = DefaultHasher::new();
        std::mem::discriminant(&kind).hash(&mut state);
        match kind {
            ValueKind::Int(number) => number.hash(&mut state),
            ValueKind::Bits(bits) => match bits.to_u64() {
                Some(number) => (bits.width(), number).hash(&mut state),
                None => bits.iter().for_each(|bit| self.value(bit).hash(&mut state)),
            },
            ValueKind::String(string) => (string.is_code(), self.text(string)).hash(&mut state),
            ValueKind::List(list) => list
                .iter()
                .for_each(|element| self.value(element).hash(&mut state)),
            ValueKind::Dag(dag) => {
                for (part, name) in [(dag.operator(), dag.name())].into_iter().chain(dag.args()) {
                    (self.value(part), name.map(|it| self.text(it))).hash(&mut state);
                }
            }
            ValueKind::Def(def) => self.reference(def).hash(&mut state),
            _ => unnumbered(&value.to_string()).hash(&mut state),
        }
        state.finish()
    }

    fn reference(&mut self, def: Record<'a>) -> Option<Digest> {
        if !is_anonymous(def) {
            return Some(hash(def.name()));
        }
        let digest = self.anonymous.get(&def).copied();
        if digest.is_some() {
            self.held.insert(def);
        } else {
            self.cycles += 1;
        }
        digest
    }

    /// The digest of a string, which may have been made from an anonymous def's name.
    pub(super) fn text(&self, text: Text<'_>) -> Digest {
        match str::from_utf8(text.as_bytes()) {
            Ok(text) => hash(self.written.comparable(text)),
            Err(_) => hash(text.as_bytes()),
        }
    }
}

pub(super) fn hash(content: impl Hash) -> Digest {
    let mut state = DefaultHasher::new();
    content.hash(&mut state);
    state.finish()
}
