//! Compares what two sets of records mean.
//!
//! A backend describes its own differences as sections of items, and `records` does so for any
//! file. Like changes are then grouped, and the groups written as text, Markdown or JSON.

mod group;
mod json;
mod markdown;
mod model;
mod records;
mod text;
mod wording;

use tdparse::Records;

use self::group::Grouped;
pub(crate) use self::model::{Change, Item, Section};
pub(crate) use self::records::Covered;

/// Two sets of records, and what the backends have said of their differences so far.
pub(crate) struct Comparison<'a> {
    pub(crate) old: &'a Records,
    pub(crate) new: &'a Records,
    pub(crate) sections: Vec<Section>,
    pub(crate) covered: Covered<'a>,
    pub(crate) is_complete: bool,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(old: &'a Records, new: &'a Records) -> Self {
        Self {
            old,
            new,
            sections: Vec::new(),
            covered: Covered::default(),
            is_complete: false,
        }
    }

    /// Compares as records whatever no backend has accounted for.
    pub(crate) fn finish(mut self) -> Diff {
        if !self.is_complete {
            self.sections
                .push(records::compare(self.old, self.new, None, &self.covered));
        }
        Diff::new(self.sections)
    }
}

/// The differences between two versions of a TableGen file.
#[derive(Debug)]
pub struct Diff {
    /// None is empty.
    sections: Vec<Grouped>,
}

impl Diff {
    /// Compares the records that derive from `class`. `None` where neither side has that class.
    pub fn of_class(old: &Records, new: &Records, class: &str) -> Option<Self> {
        old.class(class).or(new.class(class))?;
        Some(Self::new(vec![records::compare(
            old,
            new,
            Some(class),
            &Covered::default(),
        )]))
    }

    fn new(sections: Vec<Section>) -> Self {
        let sections = sections
            .into_iter()
            .filter(|section| !section.items.is_empty());
        Self {
            sections: sections.map(Grouped::from).collect(),
        }
    }

    /// Whether both sides mean the same.
    pub fn is_empty(&self) -> bool {
        self.sections.is_empty()
    }

    /// Text for a terminal, with ANSI colours if `color`. It is empty where nothing differs.
    pub fn text(&self, color: bool) -> String {
        text::write(&self.sections, color)
    }

    /// Markdown for a pull request. It is empty where nothing differs.
    pub fn markdown(&self) -> String {
        markdown::write(&self.sections)
    }

    /// A JSON document, which leaves out no name or change.
    pub fn json(&self) -> String {
        json::write(&self.sections)
    }
}
