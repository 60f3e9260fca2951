//! Compares what two sets of records mean.
//!
//! `records` finds every def that differs. Each backend then describes its own differences as
//! sections of items, and claims the defs and fields that those account for. Whatever is unclaimed
//! is shown as records, so nothing is lost. A [`Review`] merges the results of several roots.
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

mod brief;
mod causes;
mod change;
mod comparison;
mod group;
mod json;
mod markdown;
mod model;
mod options;
mod records;
mod review;
mod text;
mod wording;

pub(crate) use self::causes::{Lines, Words};
pub(crate) use self::change::Change;
pub(crate) use self::comparison::{Comparison, paired};
pub(crate) use self::model::{Item, Section};
pub use self::options::{Options, Order};
pub(crate) use self::records::{described_fields, reference};
pub use self::review::{Review, RootDiff};

/// The differences between two versions of one or more roots.
#[derive(Debug)]
pub struct Diff {
    parts: Vec<Part>,
    /// The defs that have moved, if any have.
    moves: Option<Section>,
    /// Every root that was compared, with whether it differs.
    roots: Vec<(String, bool)>,
    /// Whether the text and the Markdown say which roots each part belongs to.
    names_roots: bool,
    not_compared: Vec<NotCompared>,
    counts_moves: bool,
    detail: Detail,
    remarks: Vec<String>,
}

/// The differences that show in exactly these roots.
#[derive(Debug)]
struct Part {
    roots: Vec<String>,
    /// Each has at least one item.
    sections: Vec<Section>,
}

/// A file that the change may affect, but that could not be compared.
#[derive(Debug)]
struct NotCompared {
    file: String,
    reason: String,
}

/// How much is written of each section.
#[derive(Clone, Copy, Debug)]
enum Detail {
    /// How many items changed, and in which fields.
    Counts,
    Changes,
}

impl Diff {
    /// Whether both sides are known to mean the same: everything was compared, and nothing differs.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
            && self.not_compared.is_empty()
            && !(self.counts_moves && self.moves.is_some())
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
}
