//! What changed, in terms that suit operations, table rows and plain records alike.
//! Every string is plain text: the writers escape it.

use std::fmt::Display;
use std::hash::Hash;

use itertools::Itertools;
use similar::{Algorithm, DiffTag};

/// How a change's property ends where a field's type changed.
pub(super) const TYPE: &str = " (type)";

/// The differences among things of one kind.
#[derive(Debug)]
pub(crate) struct Section {
    /// What the things are, in the singular.
    pub(super) noun: &'static str,
    /// What holds them, such as a table.
    pub(super) within: Option<String>,
    pub(super) heading: Heading,
    pub(super) items: Vec<Item>,
}

/// How people are shown a section.
#[derive(Debug, Default)]
pub(super) struct Heading {
    /// In place of the noun's plural.
    pub(super) title: Option<&'static str>,
    /// A few words after the counts.
    pub(super) remark: Option<String>,
    /// How many entries follow, if not all.
    pub(super) most_entries: Option<usize>,
}

impl Section {
    pub(crate) fn new(noun: &'static str) -> Self {
        Self {
            noun,
            within: None,
            heading: Heading::default(),
            items: Vec::new(),
        }
    }

    pub(crate) fn within(self, name: impl Display) -> Self {
        Self {
            within: Some(name.to_string()),
            ..self
        }
    }

    pub(crate) fn titled(mut self, title: &'static str) -> Self {
        self.heading.title = Some(title);
        self
    }

    pub(crate) fn with_remark(mut self, remark: impl Display) -> Self {
        self.heading.remark = Some(remark.to_string());
        self
    }

    pub(super) fn showing(mut self, most_entries: usize) -> Self {
        self.heading.most_entries = Some(most_entries);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub(super) fn extend(&mut self, items: Vec<Item>) {
        items.into_iter().for_each(|item| self.push(item));
    }

    /// Adds `item`, unless it is a changed item with no changes.
    pub(crate) fn push(&mut self, item: Item) {
        if item.status != Status::Changed || !item.changes.is_empty() {
            self.items.push(item);
        }
    }
}

/// One thing that differs.
#[derive(Debug)]
pub(crate) struct Item {
    pub(super) status: Status,
    /// The new name, where there is one.
    pub(super) name: String,
    pub(super) old_name: Option<String>,
    /// The records that it speaks of, by which a filter finds it too.
    other_names: Vec<String>,
    pub(super) detail: Option<String>,
    /// Whether the status itself can break users, whatever the changes do.
    pub(super) breaking: bool,
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Status {
    Added,
    Removed,
    Renamed,
    Changed,
    Moved,
}

impl Status {
    pub(super) const ALL: [Self; 5] = [
        Self::Added,
        Self::Removed,
        Self::Renamed,
        Self::Changed,
        Self::Moved,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Renamed => "renamed",
            Self::Changed => "changed",
            Self::Moved => "moved",
        }
    }
}

impl Item {
    fn new(status: Status, name: impl Display) -> Self {
        let name = name.to_string();
        Self {
            status,
            name,
            old_name: None,
            other_names: Vec::new(),
            detail: None,
            breaking: false,
            changes: Vec::new(),
        }
    }

    pub(crate) fn added(name: impl Display) -> Self {
        Self::new(Status::Added, name)
    }

    pub(crate) fn removed(name: impl Display) -> Self {
        Self::new(Status::Removed, name)
    }

    pub(crate) fn renamed(old: impl Display, new: impl Display, changes: Vec<Change>) -> Self {
        Self {
            old_name: Some(old.to_string()),
            changes,
            ..Self::new(Status::Renamed, new)
        }
    }

    pub(crate) fn changed(name: impl Display, changes: Vec<Change>) -> Self {
        Self {
            changes,
            ..Self::new(Status::Changed, name)
        }
    }

    pub(super) fn moved(name: impl Display) -> Self {
        Self::new(Status::Moved, name)
    }

    pub(crate) fn also_named(mut self, name: impl Display) -> Self {
        self.other_names.push(name.to_string());
        self
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let others = self.old_name.iter().chain(&self.other_names);
        others.chain([&self.name]).map(String::as_str)
    }

    /// A few words beside the name.
    pub(crate) fn with_detail(self, detail: impl Display) -> Self {
        Self {
            detail: Some(detail.to_string()),
            ..self
        }
    }

    pub(crate) fn with_changes(mut self, changes: impl IntoIterator<Item = Change>) -> Self {
        self.changes.extend(changes);
        self
    }

    pub(crate) fn breaking(self, breaking: bool) -> Self {
        Self { breaking, ..self }
    }

    pub(super) fn is_breaking(&self) -> bool {
        self.breaking || self.changes.iter().any(|change| change.breaking)
    }
}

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

    pub(crate) fn breaking(self, breaking: bool) -> Self {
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

    /// The fields on the way to the value, outermost first: `Inputs` and `Size` for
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
