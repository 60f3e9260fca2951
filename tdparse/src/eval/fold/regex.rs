//! POSIX extended regular expressions, for `!match` and `!instances`.

use std::collections::hash_map::Entry;
use std::iter::Peekable;
use std::str::Chars;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::diagnostic::Fault;
use crate::store::{Store, Value};

/// POSIX's names for the characters that are not letters, as in `[[.hyphen.]]`.
#[rustfmt::skip]
const CHARACTER_NAMES: &[(char, &str)] = &[
    ('\0', "NUL"), ('\x07', "alert"), ('\x08', "backspace"), ('\t', "tab"), ('\n', "newline"),
    ('\x0b', "vertical-tab"), ('\x0c', "form-feed"), ('\r', "carriage-return"), (' ', "space"),
    ('!', "exclamation-mark"), ('"', "quotation-mark"), ('#', "number-sign"), ('$', "dollar-sign"),
    ('%', "percent-sign"), ('&', "ampersand"), ('\'', "apostrophe"), ('(', "left-parenthesis"),
    (')', "right-parenthesis"), ('*', "asterisk"), ('+', "plus-sign"), (',', "comma"),
    ('-', "hyphen hyphen-minus"), ('.', "period full-stop"), ('/', "slash solidus"), ('0', "zero"),
    ('1', "one"), ('2', "two"), ('3', "three"), ('4', "four"), ('5', "five"), ('6', "six"),
    ('7', "seven"), ('8', "eight"), ('9', "nine"), (':', "colon"), (';', "semicolon"),
    ('<', "less-than-sign"), ('=', "equals-sign"), ('>', "greater-than-sign"), ('?', "question-mark"),
    ('@', "commercial-at"), ('[', "left-square-bracket"), ('\\', "backslash reverse-solidus"),
    (']', "right-square-bracket"), ('^', "circumflex circumflex-accent"), ('_', "underscore low-line"),
    ('`', "grave-accent"), ('{', "left-brace left-curly-bracket"), ('|', "vertical-line"),
    ('}', "right-brace right-curly-bracket"), ('~', "tilde"),
];

#[derive(Default)]
pub(in crate::eval) struct Regexes(FxHashMap<Value, Regex>);

pub(super) struct Regex {
    compiled: regex_lite::Regex,
    /// What every match starts with. `!instances` tries whole targets, and this rejects most names.
    prefix: Vec<u8>,
}

impl Regexes {
    pub(super) fn get(&mut self, store: &Store, pattern: Value) -> Result<&Regex, Fault> {
        Ok(match self.0.entry(pattern) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let translated = translate(&as_chars(store.text(pattern)));
                let compiled = translated.and_then(|text| regex_lite::Regex::new(&text).ok());
                let prefix = literal_prefix(store.text(pattern)).to_vec();
                let with_prefix = |compiled| Regex { compiled, prefix };
                new.insert(compiled.map(with_prefix).ok_or_else(|| {
                    let pattern = store.show(pattern);
                    Fault::in_value(format!(
                        "{pattern} is not a POSIX extended regular expression"
                    ))
                })?)
            }
        })
    }
}

impl Regex {
    pub(super) fn is_match(&self, text: &[u8]) -> bool {
        text.starts_with(&self.prefix) && self.compiled.is_match(&as_chars(text))
    }
}

/// The plain characters after a leading `^`, less the last, which may be optional.
fn literal_prefix(pattern: &[u8]) -> &[u8] {
    let rest = pattern
        .strip_prefix(b"^")
        .filter(|_| !has_outer_choice(pattern));
    let rest = rest.unwrap_or_default();
    let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    &rest[..rest.iter().take_while(is_plain).count().saturating_sub(1)]
}

/// Whether a `|` may stand outside all parentheses.
fn has_outer_choice(pattern: &[u8]) -> bool {
    let (mut depth, mut is_sure) = (0_isize, true);
    pattern.iter().any(|&byte| {
        depth += isize::from(byte == b'(') - isize::from(byte == b')');
        is_sure &= !matches!(byte, b'\\' | b'[');
        byte == b'|' && (depth <= 0 || !is_sure)
    })
}

/// One character for each byte, since patterns match bytes.
fn as_chars(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// The same pattern in the `regex` crates' syntax, where `\` and `[` mean more.
/// Back-references, which are an extension of POSIX, are refused.
fn translate(pattern: &str) -> Option<String> {
    let mut out = String::from("(?s)");
    let mut chars = pattern.chars().peekable();
    // Neither an empty alternative nor a repeat of nothing, or of a repeat, is allowed.
    let (mut is_branch_empty, mut can_repeat) = (true, false);
    while let Some(c) = chars.next() {
        let is_bound = c == '{' && chars.peek().is_some_and(char::is_ascii_digit);
        let is_repeat = is_bound || matches!(c, '*' | '+' | '?');
        match c {
            _ if is_repeat && !can_repeat => return None,
            '{' if is_bound => out.extend(['{'].into_iter().chain(until(&mut chars, '}')?.chars())),
            '|' if is_branch_empty => return None,
            ')' if is_branch_empty && !out.ends_with('(') => return None,
            '\\' => push_literal(&mut out, chars.next().filter(|c| !matches!(c, '1'..='9'))?),
            '[' if eat(&mut chars, "[:<:]]") => out.push_str(r"\b{start}"),
            '[' if eat(&mut chars, "[:>:]]") => out.push_str(r"\b{end}"),
            '[' => bracket(&mut chars, &mut out)?,
            '(' | ')' | '|' | '*' | '+' | '?' | '.' | '^' | '$' => out.push(c),
            _ => push_literal(&mut out, c),
        }
        is_branch_empty = matches!(c, '(' | '|');
        can_repeat = !is_repeat && !is_branch_empty && c != '^';
    }
    (!is_branch_empty).then_some(out)
}

fn bracket(chars: &mut Peekable<Chars<'_>>, out: &mut String) -> Option<()> {
    out.push('[');
    out.extend(chars.next_if_eq(&'^'));
    let mut is_first = true;
    loop {
        match chars.next()? {
            ']' if !is_first => break,
            '[' if chars.peek() == Some(&':') => out.extend(["[", &until(chars, ']')?]),
            // In the C locale, a collating element or an equivalence class is its one character.
            '[' if matches!(chars.peek(), Some('.' | '=')) => push_literal(out, element(chars)?),
            '-' if !is_first && chars.peek() != Some(&']') => out.push('-'),
            c => push_literal(out, c),
        }
        is_first = false;
    }
    out.push(']');
    Some(())
}

/// The character of `[.x.]` or `[=x=]`, whose `[` has been read.
fn element(chars: &mut Peekable<Chars<'_>>) -> Option<char> {
    let closing = format!("{}]", chars.next()?);
    let mut name = String::from(chars.next()?);
    while !eat(chars, &closing) {
        name.push(chars.next()?);
    }
    let named = CHARACTER_NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|it| it == name));
    named.map(|&(c, _)| c).or(name.chars().exactly_one().ok())
}

/// Passes `text` if it comes next.
fn eat(chars: &mut Peekable<Chars<'_>>, text: &str) -> bool {
    let mut ahead = chars.clone();
    let is_next = text.chars().all(|c| ahead.next() == Some(c));
    if is_next {
        *chars = ahead;
    }
    is_next
}

/// The characters up to and with `end`.
fn until(chars: &mut Peekable<Chars<'_>>, end: char) -> Option<String> {
    let mut text = String::new();
    while !text.ends_with(end) {
        text.push(chars.next()?);
    }
    Some(text)
}

fn push_literal(out: &mut String, c: char) {
    out.push_str(&format!("\\x{:02X}", u32::from(c)));
}
