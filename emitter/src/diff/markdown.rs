//! A diff as Markdown for a pull request. Users' text goes in code spans, where it stays text.

use itertools::Itertools;

use super::group::{Entry, Grouped};
use super::wording::{Body, Line, block, plural};
use super::{Detail, Diff};
use crate::writers::markdown::code;

pub(super) fn write(diff: &Diff) -> String {
    diff.shown().map(|it| section(it, diff.detail)).join("\n")
}

fn section(section: &Grouped, detail: Detail) -> String {
    let within = section
        .within
        .as_ref()
        .map(|name| format!(" of {}", code(name)));
    let (body, rest) = section.body(detail);
    let mut lines = match body {
        Body::Fields(fields) => {
            let line = |(field, count): &(String, _)| format!("- {}: {count}", code(field));
            fields.iter().map(line).collect_vec()
        }
        Body::Entries(entries) => {
            let lines = entries.iter().flat_map(|it| entry(it, section.noun));
            lines.collect()
        }
    };
    lines.extend(rest.map(|rest| format!("- {rest}")));
    let (title, within) = (section.title(), within.unwrap_or_default());
    block(&format!("### {title}{within}: {}", section.tally()), &lines)
}

fn entry(entry: &Entry, noun: &str) -> Vec<String> {
    let (names, more) = entry.shown_names();
    let (names, nouns) = (codes(&names), plural(noun));
    let subject = match (entry.names.len(), &entry.old_name) {
        (1, Some(old)) => format!("{} → {names}", code(old)),
        (1, None) => names,
        (count, _) if more > 0 => format!("{count} {nouns} ({names} and {more} more)"),
        (count, _) => format!("{count} {nouns} ({names})"),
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
