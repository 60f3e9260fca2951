//! Values as short text.

use itertools::Itertools;
use tdparse::{Value, ValueKind};

/// The value as TableGen, cut after `most` characters.
pub(crate) fn value(value: Value<'_>, most: usize) -> String {
    let mut text = Vec::new();
    write(value, most, &mut text);
    cut(&String::from_utf8_lossy(&text), most)
}

pub(crate) fn on_one_line(of: Value<'_>, most: usize) -> String {
    value(of, most).lines().map(str::trim).join(" ")
}

pub(crate) fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Writes an anonymous def as its fields, since its number says nothing. Stops soon after `most`
/// characters, since a value can have millions of parts.
fn write(value: Value<'_>, most: usize, out: &mut Vec<u8>) {
    value.write_with(out, &mut |part, out| match part.kind() {
        _ if out.len() > most * char::MAX.len_utf8() => true,
        ValueKind::Def(def) if def.is_anonymous() => {
            out.extend(def.parents().join(", ").bytes().chain(*b" {"));
            for field in def.fields() {
                out.extend(format!(" {} = ", field.name()).bytes());
                write(field.value(), most, out);
                out.push(b';');
            }
            out.extend(b" }");
            true
        }
        _ => false,
    });
}
