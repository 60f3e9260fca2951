//! What the text and Markdown writers both say, and what they both leave out.

use itertools::Itertools;

use super::group::{Entry, Grouped};
use super::model::{Change, Status};

/// A group of changed items that is larger than this names only its first few.
const NAMES_SHOWN: usize = 12;
const SAMPLE_NAMES: usize = 5;
/// How many lines describe an item that was added or removed.
const DESCRIPTION_LINES: usize = 12;

/// Changes to one property that fit on one line. A side that is empty is absent.
pub(super) struct Line<'a> {
    pub(super) property: &'a str,
    pub(super) old: Vec<&'a str>,
    pub(super) new: Vec<&'a str>,
    pub(super) breaking: bool,
}

impl Grouped {
    /// Such as `Operations`.
    pub(super) fn title(&self) -> String {
        let mut letters = self.noun.chars();
        let first = letters.next().unwrap_or_default().to_uppercase();
        format!("{first}{}s", letters.as_str())
    }

    /// Such as `7 added, 3 changed (1 breaking)`.
    pub(super) fn tally(&self) -> String {
        let counts = self.counts.iter().filter(|&&(_, count)| count > 0);
        let counts = counts
            .map(|(status, count)| format!("{count} {}", status.name()))
            .join(", ");
        match self.breaking {
            0 => counts,
            breaking => format!("{counts} ({breaking} breaking)"),
        }
    }
}

impl Entry {
    /// Whether the changes say what an item holds, rather than how it changed.
    pub(super) fn is_description(&self) -> bool {
        matches!(self.status, Status::Added | Status::Removed)
    }

    /// The names to show, each once, and how many more there are.
    pub(super) fn shown_names(&self) -> (Vec<&str>, usize) {
        let mut names = self.names.iter().map(String::as_str).unique().collect_vec();
        if self.is_description() || names.len() <= NAMES_SHOWN {
            return (names, 0);
        }
        names.truncate(SAMPLE_NAMES);
        (names, self.names.len() - SAMPLE_NAMES)
    }

    /// The lines to show, and how many more there are. The elements that a set gained share a
    /// line, and so do those that it lost.
    pub(super) fn shown_lines(&self) -> (Vec<Line<'_>>, usize) {
        let runs = self.changes.chunk_by(share_a_line);
        let mut lines = runs.map(Line::of).collect_vec();
        let count = lines.len();
        if self.is_description() && count > DESCRIPTION_LINES + 1 {
            lines.truncate(DESCRIPTION_LINES);
        }
        let more = count - lines.len();
        (lines, more)
    }
}

impl<'a> Line<'a> {
    fn of(changes: &'a [Change]) -> Self {
        Self {
            property: &changes[0].property,
            old: changes.iter().filter_map(Change::old).collect(),
            new: changes.iter().filter_map(Change::new_value).collect(),
            breaking: changes[0].breaking,
        }
    }
}

fn share_a_line(first: &Change, second: &Change) -> bool {
    let are_gains = first.old.is_none() && second.old.is_none();
    let are_losses = first.new.is_none() && second.new.is_none();
    (are_gains || are_losses)
        && first.property == second.property
        && first.breaking == second.breaking
}

/// `text` on one line, with nothing that a terminal would take as a command.
pub(super) fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for char in text.chars() {
        if char.is_control() {
            printable.extend(char.escape_default());
        } else {
            printable.push(char);
        }
    }
    printable
}
