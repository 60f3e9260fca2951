//! A diff as JSON. `docs/review.md` describes the fields, which only ever grow.

use itertools::Itertools;
use serde_json::{Value, json};

use super::group::{self, Entry};
use super::model::{Item, Section, Statement};
use super::{Change, Detail, Diff, NotCompared};

pub(super) fn write(diff: &Diff) -> String {
    let parts = diff.parts.iter();
    let sections = parts.flat_map(|part| part.sections.iter().map(|it| (it, &part.roots)));
    let mut items = sections.clone().flat_map(|(section, _)| &section.items);
    let sections = sections.map(|(it, roots)| {
        let mut section = section(it, diff.detail);
        section["roots"] = json!(roots);
        section
    });
    let skipped = |it: &NotCompared| json!({ "file": it.file, "reason": it.reason });
    let document = json!({
        "breaking": items.any(Item::is_breaking),
        "different": !diff.is_empty(),
        "not_compared": diff.not_compared.iter().map(skipped).collect::<Value>(),
        "order": diff.moves.as_ref().map(|it| section(it, diff.detail)),
        "remarks": diff.remarks,
        "roots": diff.roots.iter().map(|(root, _)| root.as_str()).collect::<Value>(),
        "sections": sections.collect::<Value>(),
        "version": 1,
    });
    format!("{document:#}\n")
}

fn section(section: &Section, detail: Detail) -> Value {
    let entries = match detail {
        Detail::Counts => Vec::new(),
        Detail::Changes => group::entries(&section.items.iter().collect_vec()),
    };
    json!({
        "counts": section.counts().map(|(status, count)| (status.name(), count)).collect::<Value>(),
        "entries": entries.iter().map(entry).collect::<Value>(),
        "fields": section.counts_by_field().into_iter().collect::<Value>(),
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
        "statements": entry.statements.iter().map(statement).collect::<Value>(),
        "status": entry.status.name(),
    })
}

fn statement(statement: &Statement) -> Value {
    json!({
        "file": statement.file,
        "line": statement.line,
        "multiclass": statement.multiclass,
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
