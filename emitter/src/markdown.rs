//! A user's text in Markdown, where it stays text.

use itertools::Itertools;

/// `text` on one line, in which nothing becomes a link, a list, a table cell, code or HTML.
pub(crate) fn text(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    let mut line = String::new();
    for (at, c) in text.char_indices() {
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
