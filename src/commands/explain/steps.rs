//! Events as numbered steps, each with its place and its source line.

use itertools::Itertools;
use tdparse::{Event, EventKind, Location, ValueKind};

use super::written_out::{brief, shortened};

const INDENT: &str = "      ";

/// A sentence, and the lines below it.
pub(super) struct Step {
    what: String,
    lines: Vec<String>,
}

/// Whether a field had a value before an event. Only then is inheriting it shown as a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Earlier {
    Nothing,
    Value,
}

impl Step {
    pub(super) fn at(what: impl Into<String>, at: &Location) -> Self {
        let line = format!("| {}", shortened(at.line_text().trim()));
        Self::with_lines(what, vec![at.to_string(), line])
    }

    pub(super) fn with_lines(what: impl Into<String>, lines: Vec<String>) -> Self {
        let what = what.into();
        Self { what, lines }
    }

    /// `None` for an event that a reader need not see.
    pub(super) fn of(event: &Event<'_>, earlier: Earlier) -> Option<Self> {
        let replaces = earlier == Earlier::Value;
        let what = match event.kind {
            EventKind::Declared(value) if replaces => {
                format!("declared again, as {}", brief(value))
            }
            EventKind::Declared(value) => format!("declared as {}", brief(value)),
            EventKind::Let(value) => format!("a `let` makes it {}", brief(value)),
            EventKind::EnclosingLet(value) => {
                format!("an enclosing `let` makes it {}", brief(value))
            }
            EventKind::Inherited(class) if replaces => format!("the parent `{class}` overrides it"),
            EventKind::Argument(name, value) => format!("the argument {name} is {}", brief(value)),
            EventKind::Default(name, value) => {
                format!("the argument {name} keeps its default, {}", brief(value))
            }
            EventKind::Iteration(name, value) => {
                format!("the `foreach` variable {name} is {}", brief(value))
            }
            EventKind::Read(field) => {
                format!("the field {} is {}", field.name(), brief(field.value()))
            }
            EventKind::Chose {
                operator,
                arm,
                condition,
                value,
                ..
            } => {
                let taken = match (operator, arm) {
                    ("!if", 0) => "an `!if` takes its first arm".to_owned(),
                    ("!if", _) => "an `!if` takes its second arm".to_owned(),
                    _ => format!("a `{operator}` takes arm {}", arm + 1),
                };
                let truth = operator != "!if" || arm == 0;
                let reason = match condition.kind() {
                    ValueKind::Unresolved(_) => format!(", as {} is {truth}", brief(condition)),
                    _ => String::new(),
                };
                format!("{taken}, {}{reason}", brief(value))
            }
            EventKind::Defm(multiclass) => format!("a `defm` expands the multiclass {multiclass}"),
            EventKind::ParentMulticlass(parent) => format!("a multiclass inherits from {parent}"),
            _ => return None,
        };
        Some(Self::at(what, &event.location))
    }
}

pub(super) fn numbered(steps: impl IntoIterator<Item = Step>) -> String {
    let write = |(number, Step { what, lines }): (usize, _)| {
        let lines = lines
            .iter()
            .format_with("", |it, f| f(&format_args!("{INDENT}{it}\n")));
        format!("{number:>2}. {what}\n{lines}")
    };
    (1..).zip(steps).map(write).collect()
}
