//! A diff as Markdown for a pull request. Users' text goes in code spans, where it stays text.

use itertools::Itertools;

use super::group::{Entry, Grouped};
use super::wording::{Line, printable};

pub(super) fn write(sections: &[Grouped]) -> String {
    sections.iter().map(section).join("\n")
}

fn section(section: &Grouped) -> String {
    let within = section
        .within
        .as_ref()
        .map(|name| format!(" of {}", code(name)));
    let lines = section
        .entries
        .iter()
        .flat_map(|each| entry(each, section.noun))
        .format("\n");
    format!(
        "### {}{}: {}\n\n{lines}\n",
        section.title(),
        within.unwrap_or_default(),
        section.tally()
    )
}

fn entry(entry: &Entry, noun: &str) -> Vec<String> {
    let (names, more) = entry.shown_names();
    let names = codes(&names);
    let subject = match (entry.names.len(), &entry.old_name) {
        (1, Some(old)) => format!("{} → {names}", code(old)),
        (1, None) => names,
        (count, _) if more > 0 => format!("{count} {noun}s ({names} and {more} more)"),
        (count, _) => format!("{count} {noun}s ({names})"),
    };
    let detail = entry
        .detail
        .as_ref()
        .map(|detail| format!(": {}", code(detail)))
        .unwrap_or_default();
    let mut lines = vec![format!(
        "- **{}** {subject}{detail}{}",
        entry.status.name(),
        mark(entry.breaking)
    )];
    let (shown, more) = entry.shown_lines();
    lines.extend(shown.iter().map(|each| line(each, entry.is_description())));
    if more > 0 {
        lines.push(format!("  - and {more} more"));
    }
    lines
}

fn line(line: &Line<'_>, is_description: bool) -> String {
    let (old, new) = (codes(&line.old), codes(&line.new));
    let values = match (old.is_empty(), new.is_empty()) {
        (false, false) => format!("{old} → {new}"),
        _ if is_description => old + &new,
        (true, _) => format!("gains {new}"),
        (_, true) => format!("loses {old}"),
    };
    format!(
        "  - {}: {values}{}",
        code(line.property),
        mark(line.breaking)
    )
}

fn mark(breaking: bool) -> &'static str {
    if breaking { " **(breaking)**" } else { "" }
}

fn codes(texts: &[&str]) -> String {
    texts.iter().map(|text| code(text)).join(", ")
}

/// A code span, fenced with more backticks than `text` has in a row.
fn code(text: &str) -> String {
    let text = printable(text);
    let longest = text
        .split(|char| char != '`')
        .map(str::len)
        .max()
        .unwrap_or_default();
    let fence = "`".repeat(longest + 1);
    let padding = if longest > 0 || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{fence}{padding}{text}{padding}{fence}")
}
