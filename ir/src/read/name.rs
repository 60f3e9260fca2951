//! The names of values, types and functions.

use std::fmt;

use super::lexer::is_name_byte;

/// A name without its `%` or `@`. Two spellings of one name are equal, and `Display` quotes it only
/// where it must.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Name {
    /// The digits of `%5`, which is not `%"5"`.
    Number(String),
    /// As between quotes, with only the escapes that are needed.
    Text(String),
}

impl Name {
    pub(super) fn read(token: &[u8]) -> Self {
        let mut text = String::new();
        match token {
            [b'"', quoted @ .., b'"'] => escape(&unescape(quoted), b"\"\\", &mut text),
            _ => escape(token, b"", &mut text),
        }
        if token.iter().all(u8::is_ascii_digit) {
            Self::Number(text)
        } else {
            Self::Text(text)
        }
    }

    /// `name` exactly, whatever it holds.
    pub(crate) fn new(name: &str) -> Self {
        let mut text = String::new();
        escape(name.as_bytes(), b"\"\\", &mut text);
        Self::Text(text)
    }

    /// Empty for a number.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Number(_) => "",
            Self::Text(text) => text,
        }
    }

    pub(crate) fn is_intrinsic(&self) -> bool {
        self.text().starts_with("llvm.")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = |text: &str| {
            text.starts_with(|c: char| !c.is_ascii_digit()) && text.bytes().all(is_name_byte)
        };
        match self {
            Self::Text(text) if !is_bare(text) => write!(f, "\"{text}\""),
            Self::Text(text) | Self::Number(text) => f.write_str(text),
        }
    }
}

/// Appends `bytes`, with `\XX` for those in `special` and all that are not printable ASCII.
pub(super) fn escape(bytes: &[u8], special: &[u8], out: &mut String) {
    for &byte in bytes {
        if matches!(byte, b' '..=b'~') && !special.contains(&byte) {
            out.push(byte.into());
        } else {
            out.push_str(&format!("\\{byte:02X}"));
        }
    }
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
            assert_eq!(Name::read(written.as_bytes()).to_string(), shown);
        }
    }
}
