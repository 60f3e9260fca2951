//! A diff as text for a terminal.

use itertools::Itertools;

use super::group::{Entry, Grouped};
use super::model::Status;
use super::wording::{Body, Line, block, plural};
use super::{Detail, Diff};
use crate::writers::markdown::printable;

const WIDTH: usize = 100;
const INDENT: &str = "    ";

// ANSI colour codes.
const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const BOLD_RED: &str = "1;31";

pub(super) fn write(diff: &Diff, color: bool) -> String {
    let write = |section| Painter { color }.section(section, diff.detail);
    diff.shown().map(write).join("\n")
}

#[derive(Clone, Copy)]
struct Painter {
    color: bool,
}

impl Painter {
    fn section(self, section: &Grouped, detail: Detail) -> String {
        let within = section
            .within
            .as_ref()
            .map(|name| format!(" of {name}"))
            .unwrap_or_default();
        let heading = self.paint(
            BOLD,
            &format!("{}{within}: {}", section.title(), section.tally()),
        );
        let (body, rest) = section.body(detail);
        let mut lines = match body {
            Body::Fields(fields) => {
                let line =
                    |(field, count): &(String, _)| format!("{count:>8}  {}", printable(field));
                fields.iter().map(line).collect_vec()
            }
            Body::Entries(entries) => {
                let lines = entries.iter().flat_map(|it| self.entry(it, section.noun));
                lines.collect()
            }
        };
        lines.extend(rest.map(|rest| self.paint(DIM, &rest)));
        block(&heading, &lines)
    }

    fn entry(self, entry: &Entry, noun: &str) -> Vec<String> {
        let subject = match (&entry.names[..], &entry.old_name) {
            ([name], Some(old)) => format!("{old} -> {name}"),
            ([name], None) => name.clone(),
            (names, _) => format!("{} {}", names.len(), plural(noun)),
        };
        let color = match entry.status {
            Status::Added => GREEN,
            Status::Removed => RED,
            Status::Renamed | Status::Changed | Status::Moved => YELLOW,
        };
        let status = self.paint(color, entry.status.name());
        let detail = entry
            .detail
            .as_ref()
            .map(|detail| format!("  {}", printable(detail)));
        let (subject, mark) = (self.paint(BOLD, &subject), self.mark(entry.breaking));
        let mut lines = vec![format!(
            "{status} {subject}{}{mark}",
            detail.unwrap_or_default()
        )];

        if entry.names.len() > 1 {
            lines.extend(
                name_rows(entry)
                    .iter()
                    .map(|row| format!("  {}", self.paint(DIM, row))),
            );
        }
        let (shown, more) = entry.shown_lines();
        lines.extend(
            shown
                .iter()
                .map(|line| self.line(line, entry.is_description())),
        );
        if more > 0 {
            lines.push(format!(
                "{INDENT}{}",
                self.paint(DIM, &format!("and {more} more"))
            ));
        }
        lines
    }

    fn line(self, line: &Line<'_>, is_description: bool) -> String {
        let (old, new) = (line.old.join(", "), line.new.join(", "));
        let start = format!("{INDENT}{}:", printable(line.property));
        let mark = self.mark(line.breaking);
        let lost = || self.paint(RED, &format!("- {old}"));
        let gained = || self.paint(GREEN, &format!("+ {new}"));
        match (line.old.is_empty(), line.new.is_empty()) {
            (true, _) if is_description => format!("{start} {}{mark}", printable(&new)),
            (_, true) if is_description => format!("{start} {}{mark}", printable(&old)),
            (true, _) => format!("{start} {}{mark}", gained()),
            (_, true) => format!("{start} {}{mark}", lost()),
            // Long values are easier to compare one above the other.
            _ if start.len() + old.len() + new.len() > WIDTH => {
                format!(
                    "{start}{mark}\n{INDENT}  {}\n{INDENT}  {}",
                    lost(),
                    gained()
                )
            }
            _ => format!(
                "{start} {} -> {}{mark}",
                self.paint(RED, &old),
                self.paint(GREEN, &new)
            ),
        }
    }

    fn mark(self, breaking: bool) -> String {
        if breaking {
            format!("  {}", self.paint(BOLD_RED, "[breaking]"))
        } else {
            String::new()
        }
    }

    fn paint(self, color: &str, text: &str) -> String {
        let text = printable(text);
        if self.color {
            format!("\x1b[{color}m{text}\x1b[0m")
        } else {
            text
        }
    }
}

/// The names of a group, in brackets, wrapped between names.
fn name_rows(entry: &Entry) -> Vec<String> {
    let (names, more) = entry.shown_names();
    let end = if more > 0 {
        format!(" and {more} more)")
    } else {
        ")".to_owned()
    };
    let words = names.iter().enumerate().map(|(index, name)| {
        let open = if index == 0 { "(" } else { " " };
        format!(
            "{open}{name}{}",
            if index + 1 == names.len() { &end } else { "," }
        )
    });
    let fill = |row: String, word: String| {
        if row.len() + word.len() < WIDTH - 2 {
            Ok(row + &word)
        } else {
            Err((row, word))
        }
    };
    words.coalesce(fill).collect()
}
