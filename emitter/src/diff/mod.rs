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
use crate::{Error, dxil, tables};

/// The differences between two versions of a TableGen file.
#[derive(Debug)]
pub struct Diff {
    /// None is empty.
    sections: Vec<Grouped>,
}

impl Diff {
    /// Compares DXIL definitions by operation, searchable tables by row, and the rest by record.
    ///
    /// # Errors
    /// Where a side's operations cannot be read.
    pub fn between(old: &Records, new: &Records) -> Result<Self, Error> {
        compare(old, new).map(Self::new)
    }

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

fn compare(old: &Records, new: &Records) -> Result<Vec<Section>, Error> {
    // A file that is yet to be written, or has been deleted, is a table with no operations.
    let is_blank = |records: &Records| records.classes().is_empty() && records.defs().is_empty();
    let sides = [old, new];
    if sides.into_iter().any(dxil::applies)
        && sides
            .into_iter()
            .all(|side| dxil::applies(side) || is_blank(side))
    {
        return Ok(vec![dxil::compare(old, new)?]);
    }
    // A table that cannot be read still has records, so the change that mends it can be reviewed.
    let (mut sections, covered) = tables::compare(old, new).unwrap_or_default();
    sections.push(records::compare(old, new, None, &covered));
    Ok(sections)
}
