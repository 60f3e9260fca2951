//! The text of an explanation.

use std::collections::HashSet;

use itertools::Itertools;
use tdparse::{Event, EventKind, Field, Location, Record, Value};

use super::written_out;

/// A step shows this much of a value or a source line. The final value is never cut.
const SHOWN_CHARS: usize = 160;

/// The field's value and its history, then the same for each field that it reads.
pub(super) fn of_field(record: Record<'_>, field: Field<'_>) -> String {
    let mut sections = Vec::new();
    let mut fields = vec![field];
    let mut seen = HashSet::from([field.name()]);
    while let Some(&field) = fields.get(sections.len()) {
        let history = field.history();
        fields.extend(history.iter().filter_map(|event| match event.kind {
            EventKind::Read(other) if seen.insert(other.name()) => Some(other),
            _ => None,
        }));
        let value = written_out::value(field.value());
        let steps = numbered(steps(&history));
        sections.push(format!("{record}.{} = {value}\n\n{steps}", field.name()));
    }
    sections.join("\n")
}

/// The record's fields, and the chain of statements that made it.
pub(super) fn of_record(record: Record<'_>) -> String {
    let keyword = if record.is_class() { "class" } else { "def" };
    let classes = record.superclasses().join(" ");
    let comment = if classes.is_empty() { "" } else { " // " };
    let written = ("written here".to_owned(), record.location());
    let chain = numbered(std::iter::once(written).chain(steps(&record.expansions())));
    let fields = written_out::fields(record);
    format!("{keyword} {record} {{{comment}{classes}\n{fields}}}\n\n{chain}")
}

fn numbered(steps: impl Iterator<Item = (String, Location)>) -> String {
    let lines = (1..).zip(steps).map(|(number, (what, at)): (usize, _)| {
        let line = shortened(at.line_text().trim());
        format!("{number:>2}. {what}\n      {at}\n      | {line}\n")
    });
    lines.collect()
}

/// Inheriting a field is a step of its own only where it replaces a value.
fn steps(events: &[Event<'_>]) -> impl Iterator<Item = (String, Location)> {
    let mut has_value = false;
    events.iter().filter_map(move |event| {
        let is_parent = matches!(event.kind, EventKind::Inherited(_));
        let replaces = std::mem::replace(&mut has_value, !is_parent);
        Some((describe(event.kind, replaces)?, event.location.clone()))
    })
}

fn describe(event: EventKind<'_>, replaces: bool) -> Option<String> {
    let show = |value: Value<'_>| shortened(&value.to_string());
    Some(match event {
        EventKind::Declared(value) if replaces => format!("declared again, as {}", show(value)),
        EventKind::Declared(value) => format!("declared as {}", show(value)),
        EventKind::Let(value) => format!("a `let` makes it {}", show(value)),
        EventKind::EnclosingLet(value) => format!("an enclosing `let` makes it {}", show(value)),
        EventKind::Inherited(class) if replaces => format!("the parent `{class}` overrides it"),
        EventKind::Argument(name, value) => format!("the argument {name} is {}", show(value)),
        EventKind::Default(name, value) => {
            format!("the argument {name} keeps its default, {}", show(value))
        }
        EventKind::Iteration(name, value) => {
            format!("the `foreach` variable {name} is {}", show(value))
        }
        EventKind::Read(field) => {
            format!("the field {} is {}", field.name(), show(field.value()))
        }
        EventKind::Defm(multiclass) => format!("a `defm` expands the multiclass {multiclass}"),
        EventKind::ParentMulticlass(parent) => format!("a multiclass inherits from {parent}"),
        _ => return None,
    })
}

/// One line of limited length.
fn shortened(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(SHOWN_CHARS).collect();
    start + if chars.next().is_some() { "..." } else { "" }
}
