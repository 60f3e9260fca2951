//! Compares what two sets of records mean.
//!
//! `records` finds every def that differs. Each backend then describes its own differences as
//! sections of items, and claims the defs and fields that those account for, so what is left is
//! never lost. Like changes are grouped, and the groups written as text, Markdown or JSON.
//!
//! ```
//! use tdrs_emitter::diff::Diff;
//!
//! let load = |source| tdparse::Loader::new().load_bytes("ops.td", source);
//! let (old, new) = (load("def Add { int Size = 2; }")?, load("def Add { int Size = 4; }")?);
//! let diff = Diff::between(&old, &new)?;
//! assert_eq!(diff.text(false), "Records: 1 changed\n\nchanged Add\n    Size: 2 -> 4\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comparison;
mod group;
mod json;
mod markdown;
mod model;
mod options;
mod records;
mod text;
mod wording;

pub(crate) use self::comparison::{Comparison, paired};
use self::group::Grouped;
pub(crate) use self::model::{Change, Item, Section};
pub use self::options::{Options, Order};

/// The differences between two versions of a TableGen file.
#[derive(Debug)]
pub struct Diff {
    /// None is empty.
    sections: Vec<Grouped>,
    /// The defs that have moved, if any have.
    moves: Option<Grouped>,
    counts_moves: bool,
    detail: Detail,
    remarks: Vec<String>,
}

/// How much is written of each section.
#[derive(Clone, Copy, Debug)]
enum Detail {
    /// How many items changed, and in which fields.
    Counts,
    Changes,
}

impl Diff {
    /// Whether both sides mean the same.
    pub fn is_empty(&self) -> bool {
        self.sections.is_empty() && !(self.counts_moves && self.moves.is_some())
    }

    /// What a reviewer should know, though it is no difference.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// Text for a terminal, with ANSI colours if `color`. It is empty where nothing differs, and
    /// no def is [noted](Order::Noted) as moved.
    pub fn text(&self, color: bool) -> String {
        text::write(self, color)
    }

    /// Markdown for a pull request. It is empty where the text is.
    pub fn markdown(&self) -> String {
        markdown::write(self)
    }

    /// A JSON document, which leaves out no name or change.
    pub fn json(&self) -> String {
        json::write(self)
    }

    fn shown(&self) -> impl Iterator<Item = &Grouped> {
        self.sections.iter().chain(&self.moves)
    }
}
