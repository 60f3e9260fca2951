//! What the text and Markdown writers both say, and what they both leave out.

use itertools::Itertools;

use super::Detail;
use super::group::{Entry, Grouped};
use super::model::{Change, Status};

/// A group of changed items that is larger than this names only its first few.
const NAMES_SHOWN: usize = 12;
const SAMPLE_NAMES: usize = 5;
/// How many lines describe an item that was added or removed.
const DESCRIPTION_LINES: usize = 12;
/// How many fields a section's counts name.
const FIELDS_COUNTED: usize = 20;

/// Changes to one property that fit on one line. A side that is empty is absent.
pub(super) struct Line<'a> {
    pub(super) property: &'a str,
    pub(super) old: Vec<&'a str>,
    pub(super) new: Vec<&'a str>,
    pub(super) breaking: bool,
}

/// What a section lists.
pub(super) enum Body<'a> {
    /// Each field, with how many items changed in it.
    Fields(&'a [(String, usize)]),
    Entries(&'a [Entry]),
}

impl Grouped {
    /// Such as `Operations`.
    pub(super) fn title(&self) -> String {
        if let Some(title) = self.heading.title {
            return title.to_owned();
        }
        let nouns = plural(self.noun);
        let mut letters = nouns.chars();
        let first = letters.next().unwrap_or_default().to_uppercase();
        format!("{first}{}", letters.as_str())
    }

    /// Such as `7 added, 3 changed (1 breaking)`.
    pub(super) fn tally(&self) -> String {
        let counts = self.counts.iter().filter(|&&(_, count)| count > 0);
        let counts = counts
            .map(|(status, count)| format!("{count} {}", status.name()))
            .join(", ");
        let breaking = (self.breaking > 0).then(|| format!(" ({} breaking)", self.breaking));
        let remark = self.heading.remark.as_ref().map(|it| format!(" ({it})"));
        counts + &breaking.unwrap_or_default() + &remark.unwrap_or_default()
    }

    /// What follows the heading, and the line that counts the rest, if any is left out.
    pub(super) fn body(&self, detail: Detail) -> (Body<'_>, Option<String>) {
        let rest =
            |count: usize, noun: &str| (count > 0).then(|| format!("and {count} more {noun}"));
        match (self.heading.most_entries, detail) {
            // A summary is its heading alone.
            (Some(0), _) => (Body::Entries(&[]), None),
            (_, Detail::Counts) => {
                let (fields, more) = first(&self.fields, FIELDS_COUNTED);
                (Body::Fields(fields), rest(more, "fields"))
            }
            (most, Detail::Changes) => {
                let (entries, more) = first(&self.entries, most.unwrap_or(usize::MAX));
                (Body::Entries(entries), rest(more, "entries"))
            }
        }
    }
}

pub(super) fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('s') { "es" } else { "s" })
}

fn first<T>(items: &[T], most: usize) -> (&[T], usize) {
    let (shown, rest) = items.split_at(most.min(items.len()));
    (shown, rest.len())
}

/// A heading, and after a blank line its lines, if it has any.
pub(super) fn block(heading: &str, lines: &[String]) -> String {
    let gap = if lines.is_empty() { "" } else { "\n" };
    let lines = lines
        .iter()
        .format_with("", |line, f| f(&format_args!("{line}\n")));
    format!("{heading}\n{gap}{lines}")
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
