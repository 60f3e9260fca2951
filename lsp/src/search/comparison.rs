//! Compares the records of a root before and after a rename.

use std::cell::RefCell;
use std::collections::HashSet;

use itertools::{EitherOrBoth, Itertools};
use tdparse::tolerant::is_word_part;
use tdparse::{Field, Record, Records, Value, ValueId, ValueKind};

/// The longest value that a message shows, in characters.
const VALUE_LENGTH: usize = 100;

/// What is being renamed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Class,
    Def,
    Field,
    Parameter,
    Other,
}

pub(super) struct Renaming<'a> {
    kind: Kind,
    old: &'a str,
    new: &'a str,
    /// Pairs of values that are known to be the same. Most fields of a target repeat a few values.
    same_values: RefCell<HashSet<(ValueId, ValueId)>>,
}

impl<'a> Renaming<'a> {
    pub(super) fn new(kind: Kind, old: &'a str, new: &'a str) -> Self {
        let same_values = RefCell::default();
        Self {
            kind,
            old,
            new,
            same_values,
        }
    }

    /// Fails with the first difference that is not just the new name in place of the old one.
    pub(super) fn compare(&self, before: &Records, after: &Records) -> Result<(), String> {
        for pair in before.defs_in_order().zip_longest(after.defs_in_order()) {
            match pair {
                EitherOrBoth::Both(old, new) if self.is_same(Kind::Def, old.name(), new.name()) => {
                    self.compare_records(old, new)?;
                }
                EitherOrBoth::Both(old, new) => {
                    return Err(format!("the def `{old}` would become `{new}`"));
                }
                EitherOrBoth::Left(old) => return Err(format!("the def `{old}` would be lost")),
                EitherOrBoth::Right(new) => return Err(format!("a def `{new}` would be added")),
            }
        }
        let is_renamed = |class: Record<'_>| self.kind == Kind::Class && class.name() == self.old;
        before.classes().into_iter().try_for_each(|old| {
            let renamed = after.class(self.new).filter(|_| is_renamed(old));
            match after.class(old.name()).or(renamed) {
                Some(_) if is_renamed(old) && before.class(self.new).is_some() => {
                    Err(format!("there is already a class `{}`", self.new))
                }
                Some(new) => self.compare_records(old, new),
                None => Err(format!("the class `{old}` would be lost")),
            }
        })
    }

    fn compare_records(&self, old: Record<'_>, new: Record<'_>) -> Result<(), String> {
        let is_same_class =
            |old: Record<'_>, new: Record<'_>| self.is_same(Kind::Class, old.name(), new.name());
        if !are_pairwise(old.parents(), new.parents(), is_same_class) {
            return Err(format!("`{old}` would have other parents"));
        }
        let is_same_field =
            |old: Field<'_>, new: Field<'_>| self.is_same(Kind::Field, old.name(), new.name());
        if !are_pairwise(old.fields(), new.fields(), is_same_field) {
            return Err(format!("`{old}` already has a field `{}`", self.new));
        }
        let mut fields = old.fields().zip(new.fields());
        match fields.find(|(old, new)| !self.is_same_value(old.value(), new.value())) {
            None => Ok(()),
            Some((before, after)) => Err(format!(
                "`{old}.{}` would change from `{}` to `{}`",
                before.name(),
                crate::spelling::on_one_line(before.value(), VALUE_LENGTH),
                crate::spelling::on_one_line(after.value(), VALUE_LENGTH),
            )),
        }
    }

    fn is_same(&self, kind: Kind, old: &str, new: &str) -> bool {
        old == new || (kind == self.kind && (old, new) == (self.old, self.new))
    }

    fn is_same_value(&self, old: Value<'_>, new: Value<'_>) -> bool {
        match (old.kind(), new.kind()) {
            (ValueKind::Unset, ValueKind::Unset) => true,
            (ValueKind::Bit(old), ValueKind::Bit(new)) => old == new,
            (ValueKind::Int(old), ValueKind::Int(new)) => old == new,
            (ValueKind::String(old), ValueKind::String(new)) => old.as_bytes() == new.as_bytes(),
            (ValueKind::Def(old), ValueKind::Def(new)) => {
                self.is_same(Kind::Def, old.name(), new.name())
            }
            // The first difference ends the comparison, so a pair that is met again is the same.
            _ if !self.same_values.borrow_mut().insert((old.id(), new.id())) => true,
            _ => {
                let [(old_text, old_names), (new_text, new_names)] = [split(old), split(new)];
                old_text == new_text && self.has_same_words(&old_names, &new_names)
            }
        }
    }

    fn has_same_words(&self, old: &[u8], new: &[u8]) -> bool {
        let joins = |a: &u8, b: &u8| is_word_part(*a) && is_word_part(*b);
        let is_same = |old: &[u8], new: &[u8]| {
            old == new || (old, new) == (self.old.as_bytes(), self.new.as_bytes())
        };
        old == new || are_pairwise(old.chunk_by(joins), new.chunk_by(joins), is_same)
    }
}

/// Prints a value in two parts: its strings, which must not change, and the rest, in which the
/// name may.
fn split(value: Value<'_>) -> (Vec<Vec<u8>>, Vec<u8>) {
    let (mut strings, mut rest) = (Vec::new(), Vec::new());
    value.write_with(&mut rest, &mut |part, out| match part.kind() {
        ValueKind::String(text) => {
            strings.push(text.as_bytes().to_vec());
            out.push(b'"');
            true
        }
        _ => false,
    });
    (strings, rest)
}

fn are_pairwise<A, B>(
    old: impl Iterator<Item = A>,
    new: impl Iterator<Item = B>,
    is_same: impl Fn(A, B) -> bool,
) -> bool {
    let mut pairs = old.zip_longest(new);
    pairs.all(|pair| pair.both().is_some_and(|(old, new)| is_same(old, new)))
}
