//! One value that came, went or changed.

use std::fmt::Display;
use std::hash::Hash;

use itertools::Itertools;
use similar::{Algorithm, DiffTag};

/// How a change's property ends where a field's type changed.
pub(super) const TYPE: &str = " (type)";

/// A property, or an element of one, that came, went or took another value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Change {
    pub(super) property: String,
    /// The field that a backend read the property from, where that has another name.
    pub(super) field: Option<&'static str>,
    pub(super) old: Option<String>,
    pub(super) new: Option<String>,
    pub(super) breaking: bool,
    /// The change without what is particular to one item, such as a place in a list. Items whose
    /// changes agree in this form have changed in the same way.
    pub(super) general: Option<Box<Change>>,
}

impl Change {
    pub(crate) fn new(property: impl Display, old: Option<String>, new: Option<String>) -> Self {
        Self {
            property: property.to_string(),
            field: None,
            old,
            new,
            breaking: false,
            general: None,
        }
    }

    pub(crate) fn added(property: impl Display, value: impl Display) -> Self {
        Self::new(property, None, Some(value.to_string()))
    }

    pub(crate) fn removed(property: impl Display, value: impl Display) -> Self {
        Self::new(property, Some(value.to_string()), None)
    }

    pub(crate) fn replaced(property: impl Display, old: impl Display, new: impl Display) -> Self {
        Self::new(property, Some(old.to_string()), Some(new.to_string()))
    }

    /// The change from `old` to `new`, if they read differently.
    pub(crate) fn between(
        property: impl Display,
        old: impl Display,
        new: impl Display,
    ) -> Option<Self> {
        Some(Self::replaced(property, old, new)).filter(|change| change.old != change.new)
    }

    /// The changes to an ordered list, element by element.
    pub(crate) fn sequence(property: impl Display, old: &[String], new: &[String]) -> Vec<Self> {
        let edits = align(old, new).into_iter().map(|(before, after)| {
            let property = format!("{property}[{}]", after.or(before).unwrap_or_default());
            Self::new(
                property,
                before.map(|at| old[at].clone()),
                after.map(|at| new[at].clone()),
            )
        });
        edits.collect()
    }

    /// The elements that a set lost, then those that it gained.
    pub(crate) fn set(property: impl Display, old: &[String], new: &[String]) -> Vec<Self> {
        let lost = old.iter().filter(|element| !new.contains(element));
        let gained = new.iter().filter(|element| !old.contains(element));
        let lost = lost.map(|element| Self::removed(&property, element));
        lost.chain(gained.map(|element| Self::added(&property, element)))
            .collect()
    }

    pub(crate) fn breaking(mut self, breaking: bool) -> Self {
        self.general = (self.general).map(|it| Box::new(it.breaking(breaking)));
        Self { breaking, ..self }
    }

    pub(crate) fn read_from(self, field: &'static str) -> Self {
        Self {
            field: Some(field),
            ..self
        }
    }

    /// The same change, seen from what holds the changed record. `kind` stands for any `holder`.
    pub(crate) fn under(self, holder: &str, kind: &str) -> Self {
        let general = self.general.as_deref().unwrap_or(&self);
        let general = Self {
            property: format!("{kind}.{}", general.property),
            ..general.clone()
        };
        Self {
            property: format!("{holder}.{}", self.property),
            general: Some(Box::new(general)),
            ..self
        }
    }

    /// The fields on the path to the value, outermost first: `Inputs` and `Size` for
    /// `Inputs[1].Size`.
    pub(super) fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        let steps = self.property.split('.');
        let names = steps.filter_map(|step| step.split(['[', '{', ' ']).next());
        self.field.into_iter().chain(names)
    }

    /// The outermost field whose value changed. `None` where a type did.
    pub(crate) fn value_of(&self) -> Option<&str> {
        self.fields()
            .next()
            .filter(|_| !self.property.ends_with(TYPE))
    }

    pub(crate) fn property(&self) -> &str {
        &self.property
    }

    /// The value, for an item that only one side has.
    pub(super) fn held(&self) -> &str {
        self.new_value().or(self.old()).unwrap_or_default()
    }

    pub(crate) fn old(&self) -> Option<&str> {
        self.old.as_deref()
    }

    pub(crate) fn new_value(&self) -> Option<&str> {
        self.new.as_deref()
    }
}

/// The positions at which two lists differ: in both for an element that was replaced, and in one
/// for an element that was removed or added.
pub(super) fn align<T: Ord + Hash>(old: &[T], new: &[T]) -> Vec<(Option<usize>, Option<usize>)> {
    let edits = similar::capture_diff_slices(Algorithm::Myers, old, new);
    let edits = edits.iter().filter(|edit| edit.tag() != DiffTag::Equal);
    let pairs = edits.flat_map(|edit| edit.old_range().zip_longest(edit.new_range()));
    pairs.map(|pair| pair.left_and_right()).collect()
}
