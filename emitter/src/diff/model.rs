//! What changed, in terms that suit operations, table rows and plain records alike.
//! Every string is plain text: the writers escape it.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use itertools::Itertools;
use tdparse::{EventKind, Record};

use super::Change;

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
#[derive(Clone, Debug, Default)]
pub(super) struct Heading {
    /// In place of the noun's plural.
    pub(super) title: Option<&'static str>,
    /// A few words after the counts.
    pub(super) remark: Option<String>,
    /// How many entries follow, if not all.
    pub(super) most_entries: Option<usize>,
    /// Whether the items matter little to this root, so that many of them are only counted.
    pub(super) is_aside: bool,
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

    pub(super) fn without_items(&self) -> Self {
        Self {
            noun: self.noun,
            within: self.within.clone(),
            heading: self.heading.clone(),
            items: Vec::new(),
        }
    }

    /// How many items have each status.
    pub(super) fn counts(&self) -> impl Iterator<Item = (Status, usize)> {
        let count = |status| self.items.iter().filter(|it| it.status == status).count();
        Status::ALL.into_iter().map(move |it| (it, count(it)))
    }

    /// How many items changed in each field, most first.
    pub(super) fn counts_by_field(&self) -> Vec<(String, usize)> {
        let edited = self.items.iter().filter(|it| !it.status.describes());
        let fields = edited.flat_map(|item| {
            let changes = item.changes.iter();
            changes.filter_map(|it| it.fields().next()).unique()
        });
        let counts = fields.counts().into_iter();
        let sorted = counts.sorted_unstable_by_key(|&(field, count)| (Reverse(count), field));
        (sorted.map(|(field, count)| (field.to_owned(), count))).collect()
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

/// The outermost `def` or `defm` that made a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Statement {
    /// The file's name, without its folder.
    pub(super) file: String,
    pub(super) line: usize,
    /// What a `defm` expands.
    pub(super) multiclass: Option<String>,
}

impl Statement {
    pub(super) fn of(def: Record<'_>) -> Self {
        let defm = (def.expansions().into_iter().rev()).find_map(|step| match step.kind {
            EventKind::Defm(multiclass) => Some((step.location, Some(multiclass.to_owned()))),
            _ => None,
        });
        let (at, multiclass) = defm.unwrap_or_else(|| (def.location(), None));
        let file = at.path().file_name().unwrap_or_default();
        Self {
            file: file.display().to_string(),
            line: at.line(),
            multiclass,
        }
    }

    pub(super) fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(multiclass) = &self.multiclass {
            write!(f, "by the defm of {multiclass} ")?;
        }
        write!(f, "at {}", self.place())
    }
}

/// One thing that differs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub(super) status: Status,
    /// The new name, where there is one.
    pub(super) name: String,
    pub(super) old_name: Option<String>,
    /// The records that it speaks of, by which a filter finds it too.
    pub(super) other_names: Vec<String>,
    /// For a record or a row that only one side has.
    pub(super) statement: Option<Statement>,
    /// For such a row, the fields that its name is made of.
    pub(super) key: Vec<Change>,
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
            statement: None,
            key: Vec::new(),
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

    /// Notes the statement that made `def`, which only one side has.
    pub(crate) fn made_by(self, def: Record<'_>) -> Self {
        Self {
            statement: Some(Statement::of(def)),
            ..self
        }
    }

    pub(crate) fn with_key(self, key: Vec<Change>) -> Self {
        Self { key, ..self }
    }

    /// The fields of its key, and then the others.
    pub(super) fn cells(&self) -> impl Iterator<Item = &Change> {
        self.key.iter().chain(&self.changes)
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
