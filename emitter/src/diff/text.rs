//! A diff as text for a terminal.

use itertools::Itertools;

use super::group::Entry;
use super::model::{Section, Status};
use super::wording::{Body, Line, Members, WIDTH, block, column_widths, plural};
use super::{Detail, Diff};
use crate::writers::markdown::printable;

/// A longer change has its old and its new value on lines of their own.
const CHANGE_WIDTH: usize = 100;
const INDENT: &str = "    ";

// ANSI colour codes.
const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const BOLD_RED: &str = "1;31";
const BOLD_CYAN: &str = "1;36";

pub(super) fn write(diff: &Diff, color: bool) -> String {
    let painter = Painter { color };
    let roots = |start: &str, roots: &[String], color| {
        let rows = wrap(start, "   ", diff.short_names(roots), "").into_iter();
        rows.map(|row| painter.paint(color, &row) + "\n").collect()
    };
    let mut blocks: Vec<String> = Vec::new();
    for part in &diff.parts {
        blocks.extend((diff.names_roots).then(|| roots("== ", &part.roots, BOLD_CYAN)));
        blocks.extend((part.sections.iter()).map(|it| painter.section(it, diff.detail)));
    }
    blocks.extend((diff.moves.iter()).map(|it| painter.section(it, diff.detail)));
    let same = diff.same_roots();
    blocks.extend((!same.is_empty()).then(|| roots("No difference in ", &same, DIM)));
    for (reason, files) in diff.skipped_files() {
        let reason = printable(reason);
        blocks.push(roots("Not compared: ", &files, BOLD_RED) + &format!("{INDENT}{reason}\n"));
    }
    blocks.join("\n")
}

#[derive(Clone, Copy)]
struct Painter {
    color: bool,
}

impl Painter {
    fn section(self, section: &Section, detail: Detail) -> String {
        let within = section.within.as_ref().map(|name| format!(" of {name}"));
        let (title, within) = (section.title(), within.unwrap_or_default());
        let heading = self.paint(BOLD, &format!("{title}{within}: {}", section.tally()));
        let (body, rest) = section.body(detail);
        let mut lines = match body {
            Body::Fields(fields) => {
                let line =
                    |(field, count): &(String, _)| format!("{count:>8}  {}", printable(field));
                fields.iter().map(line).collect_vec()
            }
            Body::Entries(entries) => {
                let lines = entries.iter().flat_map(|it| self.entry(it, section));
                lines.collect()
            }
        };
        lines.extend(rest.map(|rest| self.paint(DIM, &rest)));
        block(section, &heading, &lines)
    }

    fn entry(self, entry: &Entry, section: &Section) -> Vec<String> {
        let mut lines = vec![self.headline(entry, section.noun)];
        let (names, more) = entry.shown_names();
        if entry.names.len() > 1 && !names.is_empty() {
            let end = match more {
                0 => ")".to_owned(),
                more => format!(" and {more} more)"),
            };
            let rows = wrap("  (", "   ", names, &end);
            lines.extend(rows.iter().map(|row| self.paint(DIM, row)));
        }

        let (is_inline, describes) = (section.is_inline(entry), entry.status.describes());
        let (shown, more) = entry.shown_lines(is_inline);
        if is_inline {
            let fields = shown.iter().map(|it| self.line(it, "", describes));
            let fields = fields.collect_vec();
            let width = Self { color: false }.headline(entry, section.noun).len();
            match fields.join(", ") {
                all if all.is_empty() => {}
                all if entry.detail.is_none() && width + all.len() < WIDTH => {
                    lines[0] += &format!("  {all}")
                }
                _ => lines.extend(wrap(INDENT, INDENT, fields, "")),
            }
        } else {
            lines.extend(shown.iter().map(|it| self.line(it, INDENT, describes)));
        }
        lines.extend(self.more(INDENT, more, "field"));
        lines.extend(self.members(entry, section.noun));
        lines
    }

    fn headline(self, entry: &Entry, noun: &str) -> String {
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
        let details = entry.detail.iter().chain(&entry.origin);
        let details: String = details.map(|it| format!("  {}", printable(it))).collect();
        let (subject, mark) = (self.paint(BOLD, &subject), self.mark(entry.breaking));
        format!("{status} {subject}{details}{mark}")
    }

    fn members(self, entry: &Entry, noun: &str) -> Vec<String> {
        let (members, more) = entry.shown_members();
        let mut lines = Vec::new();
        match members {
            Members::Table(rows) => {
                let widths = column_widths(&rows);
                for (at, row) in rows.iter().enumerate() {
                    let cells = row.iter().zip(&widths);
                    let cells = cells.map(|(cell, &width)| format!("{:width$}", printable(cell)));
                    let row = format!("{INDENT}{}", cells.format("  "));
                    lines.push(match at {
                        0 => self.paint(DIM, row.trim_end()),
                        _ => row.trim_end().to_owned(),
                    });
                }
            }
            Members::List(members) => {
                let indent = INDENT.repeat(2);
                for (at, (name, own, more)) in members.into_iter().enumerate() {
                    let name = name.map_or_else(|| entry.nameless(noun, at), printable);
                    lines.push(format!("{INDENT}{}", self.paint(BOLD, &name)));
                    lines.extend(own.iter().map(|it| self.line(it, &indent, true)));
                    lines.extend(self.more(&indent, more, "field"));
                }
            }
        }
        lines.extend(self.more(INDENT, more, noun));
        lines
    }

    fn more(self, indent: &str, count: usize, noun: &str) -> Option<String> {
        let text = match count {
            0 => return None,
            1 => format!("and 1 more {noun}"),
            _ => format!("and {count} more {}", plural(noun)),
        };
        Some(format!("{indent}{}", self.paint(DIM, &text)))
    }

    fn line(self, line: &Line<'_>, indent: &str, describes: bool) -> String {
        let (old, new) = (line.old.join(", "), line.new.join(", "));
        let start = format!("{indent}{}:", printable(line.property));
        let mark = self.mark(line.breaking);
        let lost = || self.paint(RED, &format!("- {old}"));
        let gained = || self.paint(GREEN, &format!("+ {new}"));
        match (line.old.is_empty(), line.new.is_empty()) {
            (true, _) if describes => format!("{start} {}{mark}", printable(&new)),
            (_, true) if describes => format!("{start} {}{mark}", printable(&old)),
            (true, _) => format!("{start} {}{mark}", gained()),
            (_, true) => format!("{start} {}{mark}", lost()),
            // Long values are easier to compare one above the other.
            _ if start.len() + old.len() + new.len() > CHANGE_WIDTH => {
                let (lost, gained) = (lost(), gained());
                format!("{start}{mark}\n{indent}  {lost}\n{indent}  {gained}")
            }
            _ => {
                let (old, new) = (self.paint(RED, &old), self.paint(GREEN, &new));
                format!("{start} {old} -> {new}{mark}")
            }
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

/// `words` with commas between them, after `start` and before `end`. Later rows begin with `indent`.
fn wrap(start: &str, indent: &str, words: Vec<impl AsRef<str>>, end: &str) -> Vec<String> {
    let (mut rows, mut row) = (Vec::new(), start.to_owned());
    for (at, word) in words.iter().enumerate() {
        let (word, after) = (word.as_ref(), if at + 1 == words.len() { end } else { "," });
        if at > 0 && row.len() + word.len() + after.len() >= WIDTH {
            rows.push(std::mem::replace(&mut row, indent.to_owned()));
        } else if at > 0 {
            row.push(' ');
        }
        row.extend([word, after]);
    }
    rows.push(row);
    rows
}
