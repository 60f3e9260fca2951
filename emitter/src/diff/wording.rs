//! What the text and Markdown writers both say, and what they both leave out.

use std::path::Path;

use itertools::Itertools;

use super::group::{Entry, Member, gather};
use super::model::{Section, Status};
use super::{Change, Detail, Diff, brief};

/// A group of changed items that is larger than this names only its first few.
const NAMES_SHOWN: usize = 12;
const SAMPLE_NAMES: usize = 5;
/// How many lines describe an item that was added or removed.
const DESCRIPTION_LINES: usize = 12;
/// The same, and the number of a table's rows, where only a sample is shown.
const SAMPLE_LINES: usize = 3;
/// How many fields a section's counts name.
const FIELDS_COUNTED: usize = 20;
/// An aside that has more items than this is only counted.
const MOST_IN_ASIDE: usize = 12;
/// Lists are wrapped to this width, and a table that would be wider is written as a list.
pub(super) const WIDTH: usize = 120;
/// A longer list of roots leaves out their folders.
const MOST_PATHS: usize = 3;

/// Changes to one property that fit on one line. A side that is empty is absent.
pub(super) struct Line<'a> {
    pub(super) property: &'a str,
    pub(super) old: Vec<&'a str>,
    pub(super) new: Vec<&'a str>,
    pub(super) breaking: bool,
}

/// What a section lists.
pub(super) enum Body {
    /// Each field, with how many items changed in it.
    Fields(Vec<(String, usize)>),
    Entries(Vec<Entry>),
}

/// How the members of an entry are laid out.
pub(super) enum Members<'a> {
    /// The names of the columns, and then a row for each member.
    Table(Vec<Vec<&'a str>>),
    /// Each member's name and lines, and how many lines are left out.
    List(Vec<(Option<&'a str>, Vec<Line<'a>>, usize)>),
}

impl Diff {
    /// `roots` as a heading lists them.
    pub(super) fn short_names<'a>(&self, roots: &'a [String]) -> Vec<&'a str> {
        let file_name = |path: &'a str| Path::new(path).file_name()?.to_str();
        let is_unique = |name: &&str| {
            let mut namesakes = self
                .roots
                .iter()
                .filter(|it| Path::new(&it.0).ends_with(name));
            namesakes.nth(1).is_none()
        };
        let shorten = |root: &'a String| {
            let name = file_name(root).filter(|it| roots.len() > MOST_PATHS && is_unique(it));
            name.unwrap_or(root)
        };
        roots.iter().map(shorten).collect()
    }

    /// The files that were not compared, under each reason.
    pub(super) fn skipped_files(&self) -> Vec<(&str, Vec<String>)> {
        gather((self.not_compared.iter()).map(|it| (it.reason.as_str(), it.file.clone())))
    }

    /// The roots with no difference, where the report has anything else to say.
    pub(super) fn same_roots(&self) -> Vec<String> {
        let same = self.roots.iter().filter(|(_, differs)| !differs);
        let same = same.filter(|_| self.names_roots && !self.is_empty());
        same.map(|(root, _)| root.clone()).collect()
    }
}

impl Section {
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
        let counts = self.counts().filter(|&(_, count)| count > 0);
        let counts = counts.map(|(status, count)| format!("{count} {}", status.name()));
        let breaking = self.items.iter().filter(|it| it.is_breaking()).count();
        let breaking = (breaking > 0).then(|| format!("{breaking} breaking"));
        let asides = breaking.iter().chain(&self.heading.remark);
        let asides: String = asides.map(|it| format!(" ({it})")).collect();
        format!("{}{asides}", counts.format(", "))
    }

    /// What follows the heading, and the line that counts the rest, if any is left out.
    pub(super) fn body(&self, detail: Detail) -> (Body, Option<String>) {
        let rest =
            |count: usize, noun: &str| (count > 0).then(|| format!("and {count} more {noun}"));
        if self.heading.is_aside && self.items.len() > MOST_IN_ASIDE {
            return (Body::Entries(Vec::new()), None);
        }
        match detail {
            Detail::Counts => {
                let (fields, more) = first(self.counts_by_field(), FIELDS_COUNTED);
                (Body::Fields(fields), rest(more, "fields"))
            }
            Detail::Changes => {
                let most = self.heading.most_entries.unwrap_or(usize::MAX);
                let (entries, more) = first(brief::entries(self), most);
                (Body::Entries(entries), rest(more, "entries"))
            }
        }
    }

    /// Whether `entry` has its fields side by side. Those of a row are short, and often many.
    pub(super) fn is_inline(&self, entry: &Entry) -> bool {
        self.within.is_some() && entry.status.describes()
    }
}

pub(super) fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('s') { "es" } else { "s" })
}

/// The first `most` items, and how many more there were.
fn first<T>(mut items: Vec<T>, most: usize) -> (Vec<T>, usize) {
    let more = items.len().saturating_sub(most);
    items.truncate(most);
    (items, more)
}

/// A section's heading and lines. A change often touches many tables, so their sections save the
/// blank line.
pub(super) fn block(section: &Section, heading: &str, lines: &[String]) -> String {
    let gap = (!lines.is_empty() && section.within.is_none()).then_some("");
    let lines = gap.into_iter().chain(lines.iter().map(String::as_str));
    let lines = [heading].into_iter().chain(lines);
    lines.map(|line| format!("{line}\n")).collect()
}

impl Entry {
    /// The names to list, each once, and how many more there are.
    pub(super) fn shown_names(&self) -> (Vec<&str>, usize) {
        let names = self.names.iter().filter(|_| self.lists_names);
        let mut names = names.map(String::as_str).unique().collect_vec();
        let most = match self.is_sample {
            true => SAMPLE_NAMES,
            false if self.status.describes() => usize::MAX,
            false => NAMES_SHOWN,
        };
        if names.len() <= most {
            return (names, 0);
        }
        names.truncate(SAMPLE_NAMES);
        (names, self.names.len() - SAMPLE_NAMES)
    }

    /// The lines to show, and how many more there are.
    pub(super) fn shown_lines(&self, is_inline: bool) -> (Vec<Line<'_>>, usize) {
        match is_inline {
            true => (Line::all(&self.changes), 0),
            false => self.shorten(Line::all(&self.changes)),
        }
    }

    fn shorten<'a>(&self, lines: Vec<Line<'a>>) -> (Vec<Line<'a>>, usize) {
        let most = match self.is_sample {
            true => SAMPLE_LINES,
            false => DESCRIPTION_LINES,
        };
        // The line that counts the rest must save more than itself.
        match self.status.describes() && lines.len() > most + 1 {
            true => first(lines, most),
            false => (lines, 0),
        }
    }

    /// What a list calls the member at `position`, which has no name of its own.
    pub(super) fn nameless(&self, noun: &str, position: usize) -> String {
        match self.is_sample {
            true => "for example".to_owned(),
            false => format!("{noun} {}", position + 1),
        }
    }

    /// The members to show, and how many more there are.
    pub(super) fn shown_members<'a>(&'a self) -> (Members<'a>, usize) {
        let sample = |most: usize| match self.is_sample {
            true => self.members.split_at(most.min(self.members.len())),
            false => (&self.members[..], &[][..]),
        };
        let (shown, rest) = sample(SAMPLE_LINES);
        let rows = table(shown);
        let widths = column_widths(&rows);
        if !shown.is_empty() && widths.iter().map(|it| it + 2).sum::<usize>() <= WIDTH {
            return (Members::Table(rows), rest.len());
        }
        let (shown, rest) = sample(1);
        let listed = shown.iter().map(|member: &'a Member| {
            let (lines, more) = self.shorten(Line::all(&member.changes));
            (member.name.as_deref(), lines, more)
        });
        (Members::List(listed.collect()), rest.len())
    }
}

/// A cell is empty where a member has its class's default.
fn table<'a>(members: &'a [Member]) -> Vec<Vec<&'a str>> {
    let changes = members.iter().flat_map(|it| &it.changes);
    let columns = changes.map(Change::property).unique().collect_vec();
    let row = |member: &'a Member| {
        let cell = |column: &&str| {
            let change = member.changes.iter().find(|it| it.property == *column);
            change.map_or("", Change::held)
        };
        let name = member.name.as_deref().into_iter();
        name.chain(columns.iter().map(cell)).collect_vec()
    };
    let rows = members.iter().map(row).collect_vec();
    let has_names = members.iter().any(|it| it.name.is_some());
    let header = has_names.then_some("").into_iter().chain(columns);
    [header.collect()].into_iter().chain(rows).collect()
}

pub(super) fn column_widths(rows: &[Vec<&str>]) -> Vec<usize> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    (0..rows[0].len()).filter_map(width).collect()
}

impl<'a> Line<'a> {
    /// The elements that a set gained share a line, and so do those that it lost.
    fn all(changes: &'a [Change]) -> Vec<Self> {
        let line = |changes: &'a [Change]| Self {
            property: &changes[0].property,
            old: changes.iter().filter_map(Change::old).collect(),
            new: changes.iter().filter_map(Change::new_value).collect(),
            breaking: changes[0].breaking,
        };
        changes.chunk_by(share_a_line).map(line).collect()
    }
}

fn share_a_line(first: &Change, second: &Change) -> bool {
    let are_gains = first.old.is_none() && second.old.is_none();
    let are_losses = first.new.is_none() && second.new.is_none();
    (are_gains || are_losses)
        && first.property == second.property
        && first.breaking == second.breaking
}

impl Status {
    /// Whether the changes of such an item say what it holds, rather than how it changed.
    pub(super) fn describes(self) -> bool {
        matches!(self, Self::Added | Self::Removed)
    }
}
