//! A diff as JSON. `docs/review.md` describes the fields, which only ever grow.

use serde_json::{Value, json};

use super::group::{Entry, Grouped};
use super::model::Change;

pub(super) fn write(sections: &[Grouped]) -> String {
    let document = json!({
        "breaking": sections.iter().any(|section| section.breaking > 0),
        "different": !sections.is_empty(),
        "sections": sections.iter().map(section).collect::<Value>(),
        "version": 1,
    });
    format!("{document:#}\n")
}

fn section(section: &Grouped) -> Value {
    json!({
        "counts": section.counts.iter().map(|&(status, count)| (status.name(), count)).collect::<Value>(),
        "entries": section.entries.iter().map(entry).collect::<Value>(),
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
