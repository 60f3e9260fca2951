//! The names of values, types, functions and metadata.

use std::borrow::Cow;
use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::lexer::is_name_byte;

/// A name without its `%`, `@` or `!`. Two spellings of one name are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(u32);

impl Name {
    /// Set in a number, such as that of `%5`, which is not `%"5"`. Other names index [`Names`].
    const NUMBER: u32 = 1 << 31;

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(super) fn bits(self) -> u32 {
        self.0
    }

    pub(crate) fn from_number(number: u32) -> Self {
        Self(number | Self::NUMBER)
    }

    pub(crate) fn number(self) -> Option<u32> {
        (self.0 & Self::NUMBER != 0).then_some(self.0 & !Self::NUMBER)
    }
}

/// The text of each name: what would stand between its quotes, with only the escapes it needs.
#[derive(Default)]
pub(crate) struct Names<'a> {
    texts: Vec<Cow<'a, str>>,
    by_text: FxHashMap<Cow<'a, str>, Name>,
}

impl<'a> Names<'a> {
    pub(super) fn intern(&mut self, token: &'a [u8]) -> Name {
        let text = match token {
            [b'"', quoted @ .., b'"'] => Cow::Owned(escaped(&unescape(quoted))),
            _ => String::from_utf8_lossy(token),
        };
        if token.first().is_some_and(u8::is_ascii_digit)
            && let Ok(number @ ..Name::NUMBER) = text.parse()
        {
            return Name::from_number(number);
        }
        self.find(&text).unwrap_or_else(|| {
            let name = Name(self.texts.len() as u32);
            self.texts.push(text.clone());
            self.by_text.insert(text, name);
            name
        })
    }

    /// The name with this text, if the module has it anywhere.
    pub(crate) fn find(&self, text: &str) -> Option<Name> {
        self.by_text.get(text).copied()
    }

    /// Empty for a number.
    pub(crate) fn text(&self, name: Name) -> &str {
        self.texts.get(name.0 as usize).map_or("", |text| text)
    }

    pub(crate) fn spelling(&self, name: Name) -> Spelling<'_> {
        match name.number() {
            Some(number) => Spelling::Number(number),
            None => Spelling::Text(self.text(name)),
        }
    }
}

/// A name as it follows `%` or `@`, in quotes only where it must be.
#[derive(Clone, Copy)]
pub(crate) enum Spelling<'a> {
    Number(u32),
    Text(&'a str),
}

impl fmt::Display for Spelling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = |text: &str| {
            text.starts_with(|c: char| !c.is_ascii_digit()) && text.bytes().all(is_name_byte)
        };
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) if is_bare(text) => f.write_str(text),
            Self::Text(text) => write!(f, "\"{text}\""),
        }
    }
}

/// The text of the name that is exactly `bytes`.
pub(crate) fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    let _ = escape(bytes, b"\"\\", &mut text);
    text
}

/// Writes `bytes`, with `\XX` for those in `special` and all that are not printable ASCII.
pub(super) fn escape(bytes: &[u8], special: &[u8], out: &mut impl Write) -> fmt::Result {
    bytes.iter().try_for_each(|&byte| match byte {
        b' '..=b'~' if !special.contains(&byte) => out.write_char(byte.into()),
        _ => write!(out, "\\{byte:02X}"),
    })
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16).map(|value| value as u8);
    let mut bytes = Vec::with_capacity(text.len());
    while let [first, rest @ ..] = text {
        let escaped = match (first, rest) {
            (b'\\', [b'\\', rest @ ..]) => Some((b'\\', rest)),
            (b'\\', [high, low, rest @ ..]) => {
                let digits = digit(high).zip(digit(low));
                digits.map(|(high, low)| (high << 4 | low, rest))
            }
            _ => None,
        };
        let (byte, rest) = escaped.unwrap_or((*first, rest));
        bytes.push(byte);
        text = rest;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_spelling() {
        for (written, shown) in [
            ("a.b", "a.b"),
            (r#""a.b""#, "a.b"),
            (r#""\61 b""#, r#""a b""#),
            ("5", "5"),
            (r#""5""#, r#""5""#),
            (r#""é\\\22\x""#, r#""\C3\A9\5C\22\5Cx""#),
        ] {
            let mut names = Names::default();
            let name = names.intern(written.as_bytes());
            assert_eq!(names.spelling(name).to_string(), shown);
        }
    }
}
