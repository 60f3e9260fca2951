//! A diff as JSON. `docs/review.md` describes the fields, which only ever grow.

use serde_json::{Value, json};

use super::group::{Entry, Grouped};
use super::model::Change;
use super::{Detail, Diff};

pub(super) fn write(diff: &Diff) -> String {
    let section = |it| section(it, diff.detail);
    let document = json!({
        "breaking": diff.sections.iter().any(|section| section.breaking > 0),
        "different": !diff.is_empty(),
        "order": diff.moves.as_ref().map(section),
        "remarks": diff.remarks,
        "sections": diff.sections.iter().map(section).collect::<Value>(),
        "version": 1,
    });
    format!("{document:#}\n")
}

fn section(section: &Grouped, detail: Detail) -> Value {
    let entries = match detail {
        Detail::Counts => &[],
        Detail::Changes => &section.entries[..],
    };
    json!({
        "counts": section.counts.iter().map(|&(status, count)| (status.name(), count)).collect::<Value>(),
        "entries": entries.iter().map(entry).collect::<Value>(),
        "fields": section.fields.iter().cloned().collect::<Value>(),
        "kind": section.noun,
        "within": section.within,
    })
}

fn entry(entry: &Entry) -> Value {
    json!({
        "breaking": entry.breaking || entry.changes.iter().any(|change| change.breaking),
        "changes": entry.changes.iter().map(change).collect::<Value>(),
        "detail": entry.detail,
        "names": entry.names,
        "old_name": entry.old_name,
        "status": entry.status.name(),
    })
}

fn change(change: &Change) -> Value {
    json!({
        "breaking": change.breaking,
        "new": change.new,
        "old": change.old,
        "property": change.property,
    })
}
