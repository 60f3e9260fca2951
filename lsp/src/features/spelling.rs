//! Values and comments as short text.

use itertools::Itertools;
use tdparse::{Location, Value, ValueKind};

/// The most lines of a comment that are shown.
const COMMENT_LINES: usize = 30;

/// TableGen's spelling, cut after about `most` bytes.
pub(super) fn value(value: Value<'_>, most: usize) -> String {
    let mut text = Vec::new();
    write(value, most, &mut text);
    cut(&String::from_utf8_lossy(&text), most)
}

pub(super) fn on_one_line(of: Value<'_>, most: usize) -> String {
    value(of, most).lines().map(str::trim).join(" ")
}

pub(super) fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// An anonymous def is written out, since its number says nothing. What lies past the cut is left
/// unwritten, since a value can hold millions of parts.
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

/// The comment on the lines above a declaration, or else after it on its line, as it is written.
pub(super) fn comment(declaration: &Location) -> Option<String> {
    let source = declaration.source();
    let above = &source.bytes()[..source.line_start(declaration.line() - 1)];
    let above = above.rsplit(|&byte| byte == b'\n').skip(1);
    let mut is_in_block = false;
    let lines = above.map(String::from_utf8_lossy).take_while(|line| {
        let line = line.trim();
        let ends_block = line.ends_with("*/") && (line.starts_with("/*") || !line.contains("/*"));
        // A banner heads a section, and not the declaration that happens to follow it.
        let is_remark = line.starts_with("//") && !line.starts_with("//===");
        let is_comment = is_in_block || ends_block || is_remark;
        is_in_block = (is_in_block || ends_block) && !line.contains("/*");
        is_comment
    });
    let mut lines = lines.map(|line| line.trim().to_owned()).collect_vec();
    lines.reverse();
    if lines.len() > COMMENT_LINES {
        lines.truncate(COMMENT_LINES);
        lines.push("// …".to_owned());
    }
    let trailing = || {
        let line = declaration.line_text();
        let (code, remark) = line.rsplit_once("// ")?;
        let is_outside_string = code.matches('"').count() % 2 == 0;
        is_outside_string.then(|| format!("// {remark}"))
    };
    Some(lines.join("\n"))
        .filter(|it| !it.is_empty())
        .or_else(trailing)
}
