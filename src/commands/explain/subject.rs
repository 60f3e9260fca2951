//! What the user asks about: a name, then perhaps a path through fields and a range of bits.

use itertools::Itertools;
use tdparse::{Field, Record, Records, Value, ValueKind};

use super::written_out;
use crate::failure::Failure;

const MOST_SUGGESTIONS: usize = 8;

/// A name, and what follows it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'s> {
    pub(super) name: &'s str,
    /// Such as `.Operands[0].Size{3-0}`.
    pub(super) field_path: &'s str,
}

/// Where a subject's field path leads.
pub(super) struct Destination<'a> {
    /// Each field on the path, with its record.
    pub(super) stops: Vec<(Record<'a>, Field<'a>)>,
    pub(super) value: Value<'a>,
    /// The positions of the bits that are asked for, as written.
    pub(super) bits: Option<Vec<u32>>,
}

impl<'s> Subject<'s> {
    /// Every reading of `text`, longest name first: a def's name may hold a dot.
    pub(super) fn readings(text: &'s str) -> impl Iterator<Item = Self> {
        let ends = text.rmatch_indices('.').map(|(dot, _)| dot);
        [text.len()].into_iter().chain(ends).map(|end| {
            let (name, field_path) = text.split_at(end);
            Self { name, field_path }
        })
    }

    /// The reading of `text` whose name `records` have.
    pub(super) fn find(text: &'s str, records: &Records) -> Option<Self> {
        Self::readings(text).find(|it| {
            let is_multiclass = it.field_path.is_empty() && records.multiclass(it.name).is_some();
            is_multiclass || record(records, it.name).is_some()
        })
    }

    /// Follows the field path, which is not empty.
    pub(super) fn follow<'a>(self, records: &'a Records) -> Result<Destination<'a>, Failure> {
        let (field_path, bits) = self.field_path.split_once('{').unzip();
        let mut holder = record(records, self.name).ok_or_else(|| unknown(self.name, records))?;
        let (mut stops, mut value) = (Vec::new(), None);
        let mut gone = self.name.to_owned();
        for step in field_path.unwrap_or(self.field_path).split('.').skip(1) {
            if let Some(value) = value {
                holder = Value::get(value).ok_or_else(|| astray(&gone, value, "fields"))?;
            }
            let mut parts = step.split('[');
            let field = field(holder, parts.next().unwrap_or_default(), &gone)?;
            gone = format!("{gone}.{}", field.name());
            let mut reached = field.value();
            for index in parts {
                let missing = || astray(&gone, reached, &format!("element `[{index}`"));
                reached = element(reached, index).ok_or_else(missing)?;
                gone = format!("{gone}[{index}");
            }
            stops.push((holder, field));
            value = Some(reached);
        }
        let value = value.ok_or_else(|| unknown(self.name, records))?;
        let bits = bits.map(|range| {
            let missing = || astray(&gone, value, &format!("bits `{{{range}`"));
            positions(value, range).ok_or_else(missing)
        });
        let bits = bits.transpose()?;
        Ok(Destination { stops, value, bits })
    }
}

fn record<'a>(records: &'a Records, name: &str) -> Option<Record<'a>> {
    records.def(name).or_else(|| records.class(name))
}

fn field<'a>(holder: Record<'a>, name: &str, gone: &str) -> Result<Field<'a>, Failure> {
    holder.field(name).ok_or_else(|| {
        let help = suggest(name, &holder.fields().map(Field::name).collect_vec())
            .unwrap_or_else(|| format!("explain `{gone}` alone to see its fields"));
        let message = format!("`{gone}` has no field `{name}`");
        Failure::new("tdrs::unknown_field", message, help)
    })
}

/// The element of a list, or the argument of a dag, that `2]` picks.
fn element<'a>(value: Value<'a>, index: &str) -> Option<Value<'a>> {
    let index = index.strip_suffix(']')?.parse().ok()?;
    match value.kind() {
        ValueKind::List(list) => list.get(index),
        ValueKind::Dag(dag) => dag.args().nth(index).map(|(argument, _)| argument),
        _ => None,
    }
}

/// The positions that `6-0}`, `6...0}` or `7, 3-0}` pick, if `value` has them all.
fn positions(value: Value<'_>, ranges: &str) -> Option<Vec<u32>> {
    let width = match value.kind() {
        ValueKind::Bits(bits) => bits.width(),
        ValueKind::Int(_) => i64::BITS,
        _ => return None,
    };
    let position = |text: &str| text.trim().parse().ok().filter(|&it| it < width);
    let mut positions = Vec::new();
    for range in ranges.strip_suffix('}')?.split(',') {
        let ends = range.split_once("...").or(range.split_once('-'));
        let (first, last) = ends.unwrap_or((range, range));
        let (first, last): (u32, u32) = (position(first)?, position(last)?);
        if first < last {
            positions.extend(first..=last);
        } else {
            positions.extend((last..=first).rev());
        }
    }
    Some(positions)
}

/// The failure where the value at the path `gone` has no such part.
fn astray(gone: &str, value: Value<'_>, part: &str) -> Failure {
    let what = match value.kind() {
        ValueKind::Bits(bits) => format!("it has {} bits", bits.width()),
        ValueKind::List(list) => format!("its length is {}", list.len()),
        _ => format!("it is {}", written_out::brief(value)),
    };
    Failure::new(
        "tdrs::unknown_field",
        format!("`{gone}` has no {part}: {what}"),
        "a path into a record is written as `NAME.Field[2].Other{6-0}`, and counts from 0",
    )
}

/// No reading of `text` names a record.
pub(super) fn unknown(text: &str, records: &Records) -> Failure {
    let name = text.split('.').next().unwrap_or(text);
    let all = records.defs().into_iter().chain(records.classes());
    let multiclasses = records.multiclasses().into_iter().map(|it| it.name());
    let help = suggest(
        name,
        &all.map(Record::name).chain(multiclasses).collect_vec(),
    )
    .unwrap_or_else(|| "`tdrs emit --format records=-` lists them all".to_owned());
    let message = format!("`{}` has no record `{name}`", records.input().display());
    Failure::new("tdrs::unknown_record", message, help)
}

/// Suggests the closest name, and the shortest that contain `name`, as a `defm`'s defs do.
fn suggest(name: &str, names: &[&str]) -> Option<String> {
    let part = name.to_lowercase();
    let longer = (names.iter().copied())
        .filter(|candidate| candidate.to_lowercase().contains(&part))
        .sorted_by_key(|candidate| candidate.len());
    let closest = tdparse::closest_name(name, names.iter().copied());
    let likely = closest.into_iter().chain(longer).unique();
    let listed = likely.take(MOST_SUGGESTIONS).join("`, `");
    (!listed.is_empty()).then(|| format!("did you mean `{listed}`?"))
}
