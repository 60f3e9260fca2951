//! Hashes of content, by which the values of two evaluations are compared.
//!
//! Handles are equal only within one evaluation, so each is hashed by what it holds: a named def
//! by its name, and an anonymous one by its classes and fields, in any order.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::{Field, Record, Text, Type, Value, ValueKind};

use super::anonymous::{is_anonymous, unnumbered};
use super::spelling;

pub(super) type Digest = u64;

/// The digests of one evaluation's values.
#[derive(Default)]
pub(super) struct Digests<'a> {
    values: FxHashMap<Value<'a>, Digest>,
    anonymous: FxHashMap<Record<'a>, Digest>,
    class_names: FxHashMap<Record<'a>, Digest>,
    /// The anonymous defs that some other def's field refers to.
    held: FxHashSet<Record<'a>>,
    /// The field last seen at each position. Neighbouring defs share most of theirs.
    recent: Vec<Recent<'a>>,
    /// How often a value has referred to an anonymous def that had no digest yet.
    cycles: usize,
}

#[derive(Clone, Copy)]
struct Recent<'a> {
    declaration: (&'a str, Type<'a>, bool),
    declaration_digest: Digest,
    /// Only a value whose digest is final.
    value: Option<Value<'a>>,
    digest: Digest,
}

impl<'a> Digests<'a> {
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
        self.fields(def).fold(classes, Digest::wrapping_add)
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
    pub(super) fn fields(&mut self, def: Record<'a>) -> impl Iterator<Item = Digest> {
        def.fields()
            .enumerate()
            .map(|(position, field)| self.field(position, field))
    }

    fn field(&mut self, position: usize, field: Field<'a>) -> Digest {
        let declaration = (field.name(), field.ty(), field.has_field_keyword());
        let declaration_digest = match self.recent.get(position) {
            Some(recent) if recent.declaration == declaration => {
                if recent.value == Some(field.value()) {
                    return recent.digest;
                }
                recent.declaration_digest
            }
            _ => hash((field.name(), spelling::ty(field))),
        };
        let cycles = self.cycles;
        let digest = hash((declaration_digest, self.value(field.value())));
        let value = (self.cycles == cycles).then(|| field.value());
        let recent = Recent {
            declaration,
            declaration_digest,
            value,
            digest,
        };
        match self.recent.get_mut(position) {
            Some(slot) => *slot = recent,
            None => self.recent.push(recent),
        }
        digest
    }

    pub(super) fn value(&mut self, value: Value<'a>) -> Digest {
        if let Some(&digest) = self.values.get(&value) {
            return digest;
        }
        let cycles = self.cycles;
        let digest = self.content(value);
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
            ValueKind::String(string) => (string.is_code(), text(string)).hash(&mut state),
            ValueKind::List(list) => list
                .iter()
                .for_each(|element| self.value(element).hash(&mut state)),
            ValueKind::Dag(dag) => {
                for (part, name) in [(dag.operator(), dag.name())].into_iter().chain(dag.args()) {
                    (self.value(part), name.map(text)).hash(&mut state);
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
}

/// The digest of a string, which may have been made from an anonymous def's name.
pub(super) fn text(text: Text<'_>) -> Digest {
    match str::from_utf8(text.as_bytes()) {
        Ok(text) => hash(unnumbered(text)),
        Err(_) => hash(text.as_bytes()),
    }
}

pub(super) fn hash(content: impl Hash) -> Digest {
    let mut state = DefaultHasher::new();
    content.hash(&mut state);
    state.finish()
}
