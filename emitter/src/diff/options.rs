//! What to compare, and how much of it to show.

use tdparse::{Record, Records};
use wildmatch::WildMatch;

use super::Change;
use super::model::{Item, Section, Status};
use crate::Error;

/// What a [`Diff`](super::Diff) takes in. In a pattern, `*` is any text and `?` any one character.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Compare only the defs of this class, and only as records.
    pub class: Option<String>,
    /// Patterns for the records, operations and tables to keep. None keeps all.
    pub records: Vec<String>,
    /// Patterns for the fields to keep. None keeps all.
    pub fields: Vec<String>,
    /// Patterns for the fields to leave out.
    pub ignored_fields: Vec<String>,
    /// What becomes of defs that have moved.
    pub order: Order,
    /// Write how many things changed, and in which fields, in place of the changes.
    pub stat: bool,
}

/// What becomes of defs that have changed places with others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Nothing is said of them.
    #[default]
    Ignored,
    /// They are shown, but are no difference.
    Noted,
    /// They are a difference.
    Counted,
}

/// One of the [`Options`] that choose what is kept.
#[derive(Debug)]
pub(super) enum Filter {
    /// With the error that says what the root has instead.
    Class(Error),
    Record(String),
    Field(String),
}

impl Filter {
    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Class(_), Self::Class(_)) => true,
            (Self::Record(a), Self::Record(b)) | (Self::Field(a), Self::Field(b)) => a == b,
            _ => false,
        }
    }

    /// The error for a filter that matches nothing.
    pub(super) fn error(&self) -> Error {
        let (subject, pattern) = match self {
            Self::Class(error) => return error.clone(),
            Self::Record(pattern) => ("record", pattern.clone()),
            Self::Field(pattern) => ("field", pattern.clone()),
        };
        Error::UnmatchedPattern { subject, pattern }
    }
}

impl Options {
    /// Whether no filter is set.
    pub fn keeps_all(&self) -> bool {
        !self.selects() && self.ignored_fields.is_empty()
    }

    /// Whether it keeps only what it names.
    pub(super) fn selects(&self) -> bool {
        self.class.is_some() || !self.records.is_empty() || !self.fields.is_empty()
    }

    pub(super) fn keeps_record(&self, name: &str) -> bool {
        self.records.is_empty() || any_matches(&self.records, name)
    }

    pub(super) fn keeps_field(&self, name: &str) -> bool {
        self.keeps_path([name].into_iter())
    }

    fn keeps_path<'n>(&self, fields: impl Iterator<Item = &'n str> + Clone) -> bool {
        let has = |patterns| fields.clone().any(|field| any_matches(patterns, field));
        (self.fields.is_empty() || has(&self.fields)) && !has(&self.ignored_fields)
    }

    /// Drops the items and changes that are not asked for.
    pub(super) fn narrow(&self, section: &mut Section) {
        let keeps_whole = (section.within.as_deref()).is_some_and(|name| self.keeps_record(name));
        section.items.retain_mut(|item| {
            let is_named = keeps_whole || item.names().any(|name| self.keeps_record(name));
            // Those of anonymous records would make equal items of two roots differ.
            item.other_names.clear();
            item.changes.retain(|it| self.keeps_path(it.fields()));
            is_named
                && match item.status {
                    Status::Changed => !item.changes.is_empty(),
                    Status::Renamed => self.fields.is_empty() || !item.changes.is_empty(),
                    Status::Added | Status::Removed | Status::Moved => true,
                }
        });
    }

    /// The filters that nothing on either side matches.
    pub(super) fn unmatched(&self, sides: [&Records; 2], sections: &[Section]) -> Vec<Filter> {
        let defs = || sides.into_iter().flat_map(Records::defs_in_order);
        let items = || sections.iter().flat_map(|section| &section.items);
        let class = (self.class.iter())
            .filter(|class| sides.iter().all(|side| side.class(class).is_none()))
            .map(|class| Filter::Class(Error::unknown_class(class, sides[1])));
        let records = self.records.iter().filter(|pattern| {
            let tables = sections.iter().filter_map(|it| it.within.as_deref());
            let shown = items().flat_map(Item::names).chain(tables);
            let mut names = shown.chain(defs().map(Record::name));
            let wanted = WildMatch::new(pattern);
            // An anonymous def is shown under another name than its own.
            !pattern.starts_with("anonymous") && !names.any(|name| wanted.matches(name))
        });
        let fields = self.fields.iter().filter(|pattern| {
            let shown = items().flat_map(|it| &it.changes).flat_map(Change::fields);
            let declared = defs().flat_map(Record::fields).map(|field| field.name());
            let wanted = WildMatch::new(pattern);
            !shown.chain(declared).any(|name| wanted.matches(name))
        });
        (class.chain(records.cloned().map(Filter::Record)))
            .chain(fields.cloned().map(Filter::Field))
            .collect()
    }
}

fn any_matches(patterns: &[String], name: &str) -> bool {
    (patterns.iter()).any(|pattern| WildMatch::new(pattern).matches(name))
}
