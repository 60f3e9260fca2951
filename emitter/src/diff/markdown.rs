//! A diff as Markdown for a pull request. Users' text goes in code spans, where it stays text.

use itertools::Itertools;

use super::group::Entry;
use super::wording::{Body, Line, Members, block, plural};
use super::{Detail, Diff, Section};
use crate::writers::markdown::{code, prose};

pub(super) fn write(diff: &Diff) -> String {
    let roots = |roots: &[String]| codes(&diff.short_names(roots));
    let mut blocks = Vec::new();
    for part in &diff.parts {
        blocks.extend((diff.names_roots).then(|| format!("## {}\n", roots(&part.roots))));
        blocks.extend(part.sections.iter().map(|it| section(it, diff.detail)));
    }
    blocks.extend(diff.moves.iter().map(|it| section(it, diff.detail)));
    let same = diff.same_roots();
    blocks.extend((!same.is_empty()).then(|| format!("No difference in {}\n", roots(&same))));
    if !diff.not_compared.is_empty() {
        let skipped = diff.skipped_files().into_iter();
        let lines =
            skipped.map(|(reason, files)| format!("- {}: {}\n", roots(&files), prose(reason)));
        blocks.push(format!("## Not compared\n\n{}", lines.format("")));
    }
    blocks.join("\n")
}

fn section(section: &Section, detail: Detail) -> String {
    let within = (section.within.as_ref()).map(|name| format!(" of {}", code(name)));
    let (body, rest) = section.body(detail);
    let mut lines = match body {
        Body::Fields(fields) => {
            let line = |(field, count): &(String, _)| format!("- {}: {count}", code(field));
            fields.iter().map(line).collect_vec()
        }
        Body::Entries(entries) => entries.iter().flat_map(|it| entry(it, section)).collect(),
    };
    lines.extend(rest.map(|rest| format!("- {rest}")));
    let (title, within) = (section.title(), within.unwrap_or_default());
    let heading = format!("### {title}{within}: {}", section.tally());
    block(section, &heading, &lines)
}

fn entry(entry: &Entry, section: &Section) -> Vec<String> {
    let (names, more_names) = entry.shown_names();
    let (names, nouns) = (codes(&names), plural(section.noun));
    let subject = match (entry.names.len(), &entry.old_name) {
        (1, Some(old)) => format!("{} → {names}", code(old)),
        (1, None) => names,
        (count, _) if names.is_empty() => format!("{count} {nouns}"),
        (count, _) if more_names > 0 => format!("{count} {nouns} ({names} and {more_names} more)"),
        (count, _) => format!("{count} {nouns} ({names})"),
    };
    let details = entry.detail.iter().chain(&entry.origin);
    let details = match details.map(|it| code(it)).join(" ") {
        details if details.is_empty() => details,
        details => format!(": {details}"),
    };
    let (status, mark) = (entry.status.name(), mark(entry.breaking));
    let mut lines = vec![format!("- **{status}** {subject}{details}{mark}")];

    let is_inline = section.is_inline(entry);
    let (shown, more_lines) = entry.shown_lines(is_inline);
    let mut shown = shown.iter().map(|it| line(it, entry.status.describes()));
    match is_inline {
        true if shown.len() > 0 => lines[0] += &format!(" with {}", shown.join(", ")),
        _ => lines.extend(shown.map(|it| format!("  - {it}"))),
    }
    lines.extend(more("  ", more_lines));
    lines.extend(members(entry, section.noun));
    lines
}

fn members(entry: &Entry, noun: &str) -> Vec<String> {
    let (members, more_members) = entry.shown_members();
    let mut lines = Vec::new();
    match members {
        Members::Table(rows) => {
            let cell = |text: &&str| match *text {
                "" => String::new(),
                text => code(text).replace('|', "\\|"),
            };
            let row = |cells: &Vec<&str>| format!("  | {} |", cells.iter().map(cell).join(" | "));
            let rule = format!("  |{}", " --- |".repeat(rows[0].len()));
            lines.extend([String::new(), row(&rows[0]), rule]);
            lines.extend(rows[1..].iter().map(row));
        }
        Members::List(members) => {
            for (at, (name, own, more_lines)) in members.into_iter().enumerate() {
                let name = name.map_or_else(|| entry.nameless(noun, at), code);
                lines.push(format!("  - {name}"));
                lines.extend(own.iter().map(|it| format!("    - {}", line(it, true))));
                lines.extend(more("    ", more_lines));
            }
        }
    }
    lines.extend(more("  ", more_members));
    lines
}

fn more(indent: &str, count: usize) -> Option<String> {
    (count > 0).then(|| format!("{indent}- and {count} more"))
}

fn line(line: &Line<'_>, describes: bool) -> String {
    let (old, new) = (codes(&line.old), codes(&line.new));
    let values = match (old.is_empty(), new.is_empty()) {
        (false, false) => format!("{old} → {new}"),
        _ if describes => old + &new,
        (true, _) => format!("gains {new}"),
        (_, true) => format!("loses {old}"),
    };
    format!("{}: {values}{}", code(line.property), mark(line.breaking))
}

fn mark(breaking: bool) -> &'static str {
    if breaking { " **(breaking)**" } else { "" }
}

fn codes(texts: &[&str]) -> String {
    texts.iter().map(|text| code(text)).join(", ")
}
