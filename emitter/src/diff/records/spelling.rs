//! How defs and values read in a diff: as in TableGen, but with `Class<arguments>` or
//! the fields in place of an anonymous def's name.

use itertools::Itertools;
use tdparse::{Field, Record, Text, Value, ValueKind};

use super::anonymous::{WrittenNumbers, is_anonymous, unnumbered};
use crate::diff::model::Statement;

/// A list, dag or def is cut short after this many characters. That also ends cycles.
const BUDGET: usize = 300;

/// A def's name. An anonymous one goes by the place of the statement that made it.
pub(in crate::diff) fn name(def: Record<'_>) -> String {
    if !is_anonymous(def) {
        return def.name().to_owned();
    }
    let place = Statement::of(def).place();
    format!("{} at {place}", unnumbered(def.name()))
}

/// What pairs two anonymous defs: the first class, or the name that a `defm` gave.
pub(super) fn kind(def: Record<'_>) -> String {
    let name = unnumbered(def.name());
    match def.parents().next() {
        Some(class) if def.is_anonymous() => class.name().to_owned(),
        _ => name.into_owned(),
    }
}

/// The fields that tell `def` from others of its classes: all but those left as a class has them.
pub(super) fn telling_fields(def: Record<'_>) -> Vec<Field<'_>> {
    let parents = def.parents().collect_vec();
    let is_default = |field: &Field<'_>| {
        let inherited = parents
            .iter()
            .rev()
            .find_map(|class| class.field(field.name()));
        inherited.is_some_and(|inherited| inherited.value() == field.value())
    };
    def.fields().filter(|field| !is_default(field)).collect()
}

pub(super) fn ty(field: Field<'_>) -> String {
    format!(
        "{}{}",
        if field.has_field_keyword() {
            "field "
        } else {
            ""
        },
        field.ty()
    )
}

/// A field's type and value, as in `int = 4`.
pub(super) fn declaration(field: Field<'_>) -> String {
    format!("{} = {}", ty(field), value(field.value()))
}

pub(super) fn value(value: Value<'_>) -> String {
    argument((value, None))
}

pub(super) fn argument((value, name): (Value<'_>, Option<Text<'_>>)) -> String {
    let mut out = Vec::new();
    value.write_with(&mut out, &mut write_part);
    let mut text = unnumbered(&escape_invalid(&out)).into_owned();
    if matches!(
        value.kind(),
        ValueKind::List(_) | ValueKind::Dag(_) | ValueKind::Def(_)
    ) && let Some((end, _)) = text.char_indices().nth(BUDGET)
    {
        text.replace_range(end.., "...");
    }
    if let Some(name) = name {
        text += &format!(":${}", unnumbered(&escape(name.as_bytes())));
    }
    text
}

/// Bits, given with the least significant first.
pub(super) fn bits(bits: &[Value<'_>]) -> String {
    let spelt = bits
        .iter()
        .rev()
        .map(|bit| unnumbered(&bit.to_string()).into_owned())
        .collect_vec();
    match &spelt[..] {
        [bit] => bit.clone(),
        _ if bits
            .iter()
            .all(|bit| matches!(bit.kind(), ValueKind::Bit(_))) =>
        {
            format!("0b{}", spelt.concat())
        }
        _ => format!("{{ {} }}", spelt.join(", ")),
    }
}

/// A string as it is compared, with the numbers that a user has written after `anonymous_`.
pub(super) fn text(text: Text<'_>, written: &WrittenNumbers) -> String {
    written.comparable(&literal(text)).into_owned()
}

/// A string or code, in which any two different bytes look different.
fn literal(text: Text<'_>) -> String {
    match escape(text.as_bytes()) {
        escaped if text.is_code() => format!("[{{{escaped}}}]"),
        escaped => quoted(&escaped),
    }
}

/// `escaped` already has its backslashes doubled.
pub(super) fn quoted(escaped: &str) -> String {
    format!("\"{}\"", escaped.replace('"', "\\\""))
}

fn escape(bytes: &[u8]) -> String {
    let doubled = bytes
        .split(|&byte| byte == b'\\')
        .collect_vec()
        .join(&b"\\\\"[..]);
    escape_invalid(&doubled)
}

fn escape_invalid(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .map(|it| format!("{}{}", it.valid(), it.invalid().escape_ascii()))
        .collect()
}

/// Writes the parts that read otherwise than in TableGen, and says whether `value` is one.
fn write_part(value: Value<'_>, out: &mut Vec<u8>) -> bool {
    let text = match value.kind() {
        // A character takes up to four bytes, so all of this would be cut.
        _ if out.len() > 4 * BUDGET => String::new(),
        ValueKind::Bits(all) => match all.to_u64() {
            Some(number) if number > 9 => format!("{number:#x}"),
            Some(number) => number.to_string(),
            None => bits(&all.iter().collect_vec()),
        },
        ValueKind::String(text) => literal(text),
        ValueKind::Def(def) if is_anonymous(def) => {
            write_anonymous(def, out);
            return true;
        }
        _ => return false,
    };
    out.extend(text.bytes());
    true
}

/// A def as a value refers to it.
pub(crate) fn reference(def: Record<'_>) -> String {
    if !is_anonymous(def) {
        return def.name().to_owned();
    }
    let mut out = Vec::new();
    write_anonymous(def, &mut out);
    unnumbered(&escape_invalid(&out)).into_owned()
}

fn write_anonymous(def: Record<'_>, out: &mut Vec<u8>) {
    match def.arguments() {
        Some(arguments) => write_call(def, arguments, out),
        None => write_fields(def, out),
    }
}

fn write_call(def: Record<'_>, arguments: Vec<(Option<&str>, Value<'_>)>, out: &mut Vec<u8>) {
    out.extend(format!("{}<", kind(def)).bytes());
    for (index, (name, value)) in arguments.into_iter().enumerate() {
        out.extend(if index > 0 { ", " } else { "" }.bytes());
        out.extend(name.iter().flat_map(|it| it.bytes().chain(*b" = ")));
        value.write_with(out, &mut write_part);
    }
    out.push(b'>');
}

fn write_fields(def: Record<'_>, out: &mut Vec<u8>) {
    out.extend(format!("{}{{", kind(def)).bytes());
    for (index, field) in telling_fields(def).into_iter().enumerate() {
        let comma = if index > 0 { ", " } else { "" };
        out.extend(format!("{comma}{} = ", field.name()).bytes());
        field.value().write_with(out, &mut write_part);
    }
    out.push(b'}');
}
