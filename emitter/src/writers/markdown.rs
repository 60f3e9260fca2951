//! A user's text in Markdown, where it stays text. The `tdrs` binary shares this, and it is no
//! part of the crate's stable interface.

use itertools::Itertools;

/// `text` on one line, in which nothing becomes a link, a list, a table cell, code or HTML.
pub(crate) fn text(text: &str) -> String {
    let text = text.split_whitespace().collect_vec().join(" ");
    let mut line = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if c.is_ascii_alphanumeric() || c == ' ' {
            line.push(c);
            continue;
        }
        let (before, after) = text.split_at(at);
        let opens_block = before.bytes().all(|byte| byte.is_ascii_digit()) && "#+-=.)".contains(c);
        let in_word = c == '_' && before.ends_with(char::is_alphanumeric);
        if opens_block || after.starts_with("://") || ("\\`*_[]<>&~|$".contains(c) && !in_word) {
            line.extend(['\\', c]);
        } else if c.is_ascii_graphic() {
            line.push(c);
        } else {
            // Invisible characters are spelt out: rustc rejects some of them even in comments.
            line.extend(c.escape_debug());
        }
    }
    line
}

/// A code span, fenced with more backticks than `text` has in a row.
pub fn code(text: &str) -> String {
    let text = printable(text);
    let longest = text
        .split(|char| char != '`')
        .map(str::len)
        .max()
        .unwrap_or_default();
    let fence = "`".repeat(longest + 1);
    let padding = if longest > 0 || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// `text` on one line, with nothing that a terminal would take as a command.
pub(crate) fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for char in text.chars() {
        if char.is_control() {
            printable.extend(char.escape_default());
        } else {
            printable.push(char);
        }
    }
    printable
}

/// A message, in which names stand between backticks. Those become code spans, and the rest text.
pub fn prose(message: &str) -> String {
    let pieces = message.split('`').enumerate().map(|(index, piece)| {
        if index % 2 == 1 {
            return code(piece);
        }
        let gap = |is_there| if is_there { " " } else { "" };
        let is_space = char::is_whitespace;
        let before = gap(piece.starts_with(is_space) && !piece.trim().is_empty());
        // Two spans that touch would be read as one.
        let after = gap(piece.ends_with(is_space) || (piece.is_empty() && index > 0));
        format!("{before}{}{after}", text(piece))
    });
    pieces.collect::<String>().trim().to_owned()
}
