//! How a field, or some of its bits, came by its value.

use std::collections::{BTreeMap, HashSet, VecDeque};

use itertools::Itertools;
use tdparse::{Event, EventKind, Field, Record, Value, ValueKind};

use super::steps::{Earlier, Step, numbered};
use super::subject::Destination;
use super::written_out;

/// The fields that a value reads are explained in turn, unless it reads more than this.
const MOST_FOLLOWED: usize = 6;
/// What is assigned is padded to at most this width, so that one long value moves no other row.
const WIDEST_COLUMN: usize = 24;

/// The subject's value, and the history of each field on its path.
pub(super) fn of_field_path(subject: &str, destination: &Destination<'_>) -> String {
    let Destination { stops, value, bits } = destination;
    let (&(record, field), earlier) = stops.split_last().expect("a path has a field");
    let bits = bits.as_deref();
    // The bits of a list's element are no bits of the field.
    let own_bits = bits.filter(|_| *value == field.value());
    let last = of_field(record, field, own_bits);
    if earlier.is_empty() && *value == field.value() {
        return last;
    }
    let earlier = earlier
        .iter()
        .map(|&(record, field)| of_field(record, field, None));
    let answer = format!("{subject} = {}\n", final_value(*value, bits));
    [answer].into_iter().chain(earlier).chain([last]).join("\n")
}

/// The field's value and its history, then the same for each field that it reads.
fn of_field<'a>(record: Record<'a>, field: Field<'a>, bits: Option<&[u32]>) -> String {
    let mut sections = Vec::new();
    let mut pending = VecDeque::from([(field, bits)]);
    let mut seen = HashSet::from([field.name()]);
    while let Some((field, bits)) = pending.pop_front() {
        let mut history = field.history();
        if let (Some(bits), ValueKind::Bits(_)) = (bits, field.value().kind()) {
            history = concerning(history, bits);
        }
        let read = history.iter().filter_map(field_read).collect_vec();
        let is_followed = read.len() <= MOST_FOLLOWED;
        if is_followed {
            pending.extend(
                read.iter()
                    .filter(|it| seen.insert(it.name()))
                    .map(|&it| (it, None)),
            );
        } else if history.iter().any(assigns_bits) {
            // The rows of bits already give these fields' values.
            history.retain(|event| field_read(event).is_none());
        }

        let name = format!(
            "{record}.{}{}",
            field.name(),
            bits.map(ranges).unwrap_or_default()
        );
        let value = final_value(field.value(), bits);
        let steps = numbered(steps(&history, field));
        sections.push(format!("{name} = {value}\n\n{steps}"));
        if !is_followed {
            let count = read.len();
            sections.push(format!(
                "It reads {count} fields. Ask for one of them, or for a range of bits, to follow it.\n"
            ));
        }
    }
    sections.join("\n")
}

fn field_read<'a>(event: &Event<'a>) -> Option<Field<'a>> {
    match event.kind {
        EventKind::Read(field) => Some(field),
        _ => None,
    }
}

fn assigns_bits(event: &Event<'_>) -> bool {
    !event.bits.is_empty()
}

/// The positions that a `let` names, as written.
fn assigned_bits(event: &Event<'_>) -> Vec<u32> {
    event
        .bits
        .iter()
        .flat_map(|range| range.clone().rev())
        .collect()
}

/// The whole value that an event left in the field, if it gave it one.
fn value_left<'a>(event: &Event<'a>) -> Option<Value<'a>> {
    match event.kind {
        EventKind::Declared(value) | EventKind::Let(value) | EventKind::EnclosingLet(value) => {
            Some(value)
        }
        _ => None,
    }
}

/// Neighbouring `let`s of bits make one step, with a row each.
fn steps(history: &[Event<'_>], field: Field<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    let (mut at, mut earlier) = (0, Earlier::Nothing);
    let (overwritten, value) = (overwritten(history), Split::of(field.value()));
    for run in history.chunk_by(|first, second| assigns_bits(first) && assigns_bits(second)) {
        if assigns_bits(&run[0]) {
            let rows = (at..at + run.len()).map(|at| {
                let outcome = (!overwritten[at]).then_some(&value);
                row(&history[at], outcome)
            });
            let what = if run.len() == 1 {
                "a `let` assigns bits"
            } else {
                "`let`s assign bits"
            };
            steps.push(Step::with_lines(what, aligned(&rows.collect_vec())));
        } else {
            steps.extend(Step::of(&run[0], earlier));
        }
        earlier = match run[0].kind {
            EventKind::Chose { .. } => earlier,
            EventKind::Inherited(_) => Earlier::Nothing,
            _ => Earlier::Value,
        };
        at += run.len();
    }
    steps
}

/// For each event, whether a later one assigns the whole field or any of the same bits.
fn overwritten(history: &[Event<'_>]) -> Vec<bool> {
    let (mut is_replaced, mut assigned) = (false, HashSet::new());
    let mut verdicts = vec![false; history.len()];
    for (event, verdict) in history.iter().zip(&mut verdicts).rev() {
        let positions = assigned_bits(event);
        *verdict = is_replaced || positions.iter().any(|at| assigned.contains(at));
        if value_left(event).is_some() {
            is_replaced |= positions.is_empty();
            assigned.extend(positions);
        }
    }
    verdicts
}

/// The bits of a `let`, what it assigned, what they came to, and its place. `outcome` is the
/// field's final value, unless the bits were overwritten.
fn row(event: &Event<'_>, outcome: Option<&Split<'_>>) -> [String; 4] {
    let positions = assigned_bits(event);
    let outcome = match outcome {
        Some(value) => format!("is {}", value.pick(&positions)),
        None => "(overwritten)".to_owned(),
    };
    let assigned = event.assigned.map(written_out::brief).unwrap_or_default();
    [
        ranges(&positions),
        format!("= {assigned}"),
        outcome,
        event.location.to_string(),
    ]
}

fn aligned(rows: &[[String; 4]]) -> Vec<String> {
    let width = |column: usize| {
        let widths = rows.iter().map(|row| row[column].chars().count());
        widths
            .filter(|&it| it <= WIDEST_COLUMN)
            .max()
            .unwrap_or_default()
    };
    let (first, second, third) = (width(0), width(1), width(2));
    let write = |[bits, assigned, outcome, at]: &[String; 4]| {
        format!("{bits:first$} {assigned:second$}  {outcome:third$}  {at}")
    };
    rows.iter().map(write).collect()
}

/// The events that bear on some bits: the `let`s that assign them, and the arguments, fields and
/// choices that those use.
fn concerning<'a>(history: Vec<Event<'a>>, positions: &[u32]) -> Vec<Event<'a>> {
    let wanted: HashSet<u32> = positions.iter().copied().collect();
    // Splitting the latest value into bits is deferred until an argument or a field needs it.
    let (mut latest, mut needed) = (None, HashSet::new());
    let bears = |event: &Event<'a>| {
        let (name, value) = match event.kind {
            EventKind::Argument(name, value)
            | EventKind::Default(name, value)
            | EventKind::Iteration(name, value) => (name, Some(value)),
            EventKind::Read(field) => (field.name(), None),
            _ => {
                latest = value_left(event).or(latest);
                let assigned = assigned_bits(event);
                return assigned.is_empty() || assigned.iter().any(|at| wanted.contains(at));
            }
        };
        if let Some(latest) = latest.take() {
            let bits = Split::of(latest).at(positions);
            needed = bits.into_iter().flat_map(variables).collect();
        }
        let is_needed = needed.contains(name);
        needed.extend(value.filter(|_| is_needed).into_iter().flat_map(variables));
        is_needed
    };
    let judged = history.iter().zip(history.iter().map(bears)).collect_vec();

    // A choice goes with the `let` or argument in whose text it stands: the last before it.
    let texts: BTreeMap<_, bool> = (judged.iter())
        .filter(|(it, _)| !matches!(it.kind, EventKind::Chose { .. } | EventKind::Read(_)))
        .map(|(it, is_kept)| ((it.location.path(), it.location.range().start), *is_kept))
        .collect();
    let is_in_kept_text = |choice: &Event<'a>| {
        let (file, start) = (choice.location.path(), choice.location.range().start);
        let last = texts.range((file, 0)..=(file, start)).next_back();
        last.is_none_or(|(_, &is_kept)| is_kept)
    };
    let kept = judged.iter().filter(|&&(event, bears)| match event.kind {
        EventKind::Chose { .. } => is_in_kept_text(event),
        _ => bears,
    });
    kept.map(|&(event, _)| event.clone()).collect()
}

/// The names of the fields and arguments that `value` still waits for.
fn variables(value: Value<'_>) -> Vec<String> {
    let mut names = Vec::new();
    value.write_with(&mut Vec::new(), &mut |part, _| {
        if let ValueKind::Unresolved(unresolved) = part.kind() {
            names.extend(
                unresolved
                    .variable()
                    .map(|it| it.to_string_lossy().into_owned()),
            );
        }
        false
    });
    names
}

/// A value with its bits, which are split off only once.
struct Split<'a> {
    value: Value<'a>,
    bits: Option<Vec<Value<'a>>>,
}

impl<'a> Split<'a> {
    fn of(value: Value<'a>) -> Self {
        let bits = match value.kind() {
            ValueKind::Bits(bits) => Some(bits.iter().collect()),
            _ => None,
        };
        Self { value, bits }
    }

    /// Those bits, or the whole value where it has none yet.
    fn at(&self, positions: &[u32]) -> Vec<Value<'a>> {
        let Some(bits) = &self.bits else {
            return vec![self.value];
        };
        let found = positions.iter().filter_map(|&at| bits.get(at as usize));
        found.copied().collect()
    }

    fn pick(&self, positions: &[u32]) -> String {
        match self.value.kind() {
            ValueKind::Int(number) => {
                let digits = positions.iter().map(|at| (number >> at) & 1).join("");
                format!("0b{digits}")
            }
            _ => written_out::bits(&self.at(positions)),
        }
    }
}

/// A number in binary is also given in decimal.
fn final_value(value: Value<'_>, positions: Option<&[u32]>) -> String {
    let text = positions.map_or_else(|| written_out::value(value), |at| Split::of(value).pick(at));
    match text
        .strip_prefix("0b")
        .map(|digits| u64::from_str_radix(digits, 2))
    {
        Some(Ok(number)) => format!("{text} ({number})"),
        _ => text,
    }
}

/// Such as `{7, 3-0}`.
fn ranges(positions: &[u32]) -> String {
    let runs = positions.chunk_by(|high, low| *high == low + 1);
    let runs = runs.map(|run| written_out::range(run[0], run[run.len() - 1]));
    runs.collect::<String>().replace("}{", ", ")
}
