//! How defs and values read in a diff: as in TableGen, but with anonymous defs written out.

use std::fmt::Write;

use itertools::Itertools;
use tdparse::{Field, Record, Text, Value, ValueKind};

use super::anonymous::{is_anonymous, unnumbered};

/// A list, dag or def is cut short once it has taken this many bytes. That also ends cycles.
const BUDGET: usize = 300;

/// A def's name. An anonymous one goes by the place of the statement that made it.
pub(super) fn name(def: Record<'_>) -> String {
    if !is_anonymous(def) {
        return def.name().to_owned();
    }
    let at = def.locations().pop().unwrap_or_else(|| def.location());
    let file = at.path().file_name().unwrap_or_default();
    format!(
        "{} at {}:{}",
        unnumbered(def.name()),
        file.display(),
        at.line()
    )
}

/// What an edit to an anonymous def leaves alone: the rest of its name, and its first class.
pub(super) fn kind(def: Record<'_>) -> String {
    let name = unnumbered(def.name());
    match parents(def).first() {
        Some(class) if def.is_anonymous() => class.name().to_owned(),
        _ => name.into_owned(),
    }
}

/// The superclasses that are not inherited through another.
pub(super) fn parents(def: Record<'_>) -> Vec<Record<'_>> {
    let mut parents: Vec<Record<'_>> = Vec::new();
    for class in def.superclasses() {
        // Each class comes after its own superclasses.
        parents.retain(|earlier| !class.is_a(earlier.name()));
        parents.push(class);
    }
    parents
}

/// The fields that tell `def` from others of its classes: all but those left as a class has them.
pub(super) fn telling_fields(def: Record<'_>) -> Vec<Field<'_>> {
    let parents = parents(def);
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

pub(super) fn argument(argument: (Value<'_>, Option<Text<'_>>)) -> String {
    let mut out = String::new();
    write_argument(&mut out, argument);
    out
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

/// A quoted string, in which any two different bytes look different.
pub(super) fn string(bytes: &[u8]) -> String {
    format!("\"{}\"", escape(bytes).replace('"', "\\\""))
}

fn escape(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks().map(|chunk| {
        format!(
            "{}{}",
            unnumbered(chunk.valid()).replace('\\', "\\\\"),
            chunk.invalid().escape_ascii()
        )
    });
    chunks.collect()
}

fn write_argument(out: &mut String, (value, name): (Value<'_>, Option<Text<'_>>)) {
    write_value(out, value);
    if let Some(name) = name {
        *out += ":$";
        *out += &escape(name.as_bytes());
    }
}

fn write_value(out: &mut String, value: Value<'_>) {
    match value.kind() {
        ValueKind::Bits(all) => match all.to_u64() {
            Some(number) if number > 9 => _ = write!(out, "{number:#x}"),
            Some(number) => _ = write!(out, "{number}"),
            None => *out += &bits(&all.iter().collect_vec()),
        },
        ValueKind::String(text) if text.is_code() => {
            _ = write!(out, "[{{{}}}]", escape(text.as_bytes()))
        }
        ValueKind::String(text) => *out += &string(text.as_bytes()),
        ValueKind::List(list) => write_all(out, ["[", "]"], list.iter(), write_value),
        ValueKind::Dag(dag) => {
            write_all(
                out,
                ["(", ""],
                [(dag.operator(), dag.name())],
                write_argument,
            );
            write_all(
                out,
                [if dag.args().len() > 0 { " " } else { "" }, ")"],
                dag.args(),
                write_argument,
            );
        }
        ValueKind::Def(def) if is_anonymous(def) => {
            *out += &kind(def);
            write_all(out, ["{", "}"], telling_fields(def), |out, field| {
                *out += field.name();
                *out += " = ";
                write_value(out, field.value());
            });
        }
        _ => *out += &unnumbered(&value.to_string()),
    }
}

fn write_all<T>(
    out: &mut String,
    [open, close]: [&str; 2],
    parts: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T),
) {
    *out += open;
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            *out += ", ";
        }
        if out.len() > BUDGET {
            *out += "...";
            break;
        }
        write(out, part);
    }
    *out += close;
}
