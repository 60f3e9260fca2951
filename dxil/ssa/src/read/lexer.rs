//! The tokens of textual IR.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword or the name of a type.
    Word,
    /// `name:`, `7:` or `"name":`
    Label,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `$name`
    Comdat,
    /// `!name`
    MetadataName,
    /// `!7`
    Node,
    /// `#7`
    AttributeGroup,
    /// `#dbg_value`
    DebugRecord,
    Integer,
    Float,
    String,
    /// `...`
    Ellipsis,
    /// Any other byte.
    Symbol(u8),
    /// A string with no closing quote.
    OpenString,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub(super) kind: Kind,
    /// Its text, without any sigil, quotes or colon.
    pub(super) text: &'t [u8],
    pub(super) is_quoted: bool,
    pub(super) span: Span,
}

#[derive(Clone)]
pub(super) struct Lexer<'t> {
    text: &'t [u8],
    position: usize,
}

/// Whether `byte` may be in a name that has no quotes.
pub(crate) fn is_name_byte(byte: u8) -> bool {
    static IS_NAME_BYTE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
            byte += 1;
        }
        table
    };
    IS_NAME_BYTE[usize::from(byte)]
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t [u8]) -> Self {
        Self { text, position: 0 }
    }

    pub(super) fn next(&mut self) -> Token<'t> {
        self.skip_blanks();
        let start = self.position;
        let (kind, text, is_quoted) = self.scan();
        let span = Span {
            start: start as u32,
            end: self.position as u32,
        };
        Token {
            kind,
            text,
            is_quoted,
            span,
        }
    }

    /// Goes past the `}` that closes the `{` just read, far faster than by reading each token.
    pub(super) fn skip_braces(&mut self) {
        let mut depth = 1;
        while depth > 0 {
            self.take_while(|byte| !matches!(byte, b'{' | b'}' | b'"' | b';'));
            match self.peek() {
                None => return,
                Some(b';') => self.skip_blanks(),
                Some(b'"') => _ = self.string(),
                Some(brace) => {
                    depth += if brace == b'{' { 1 } else { -1 };
                    self.position += 1;
                }
            }
        }
    }

    fn scan(&mut self) -> (Kind, &'t [u8], bool) {
        let Some(first) = self.peek() else {
            return (Kind::End, b"", false);
        };
        let second = self.text.get(self.position + 1).copied().unwrap_or(0);
        let has_name = is_name_byte(second);
        let kind = match first {
            b'%' if has_name || second == b'"' => Kind::Local,
            b'@' if has_name || second == b'"' => Kind::Global,
            b'$' if has_name || second == b'"' => Kind::Comdat,
            b'!' if second.is_ascii_digit() => Kind::Node,
            b'!' if has_name => Kind::MetadataName,
            b'#' if second.is_ascii_digit() => Kind::AttributeGroup,
            b'#' if has_name => Kind::DebugRecord,
            b'"' => {
                return match self.string() {
                    Some(text) if self.eat(b':') => (Kind::Label, text, true),
                    Some(text) => (Kind::String, text, true),
                    None => (Kind::OpenString, b"", true),
                };
            }
            _ if is_name_byte(first) || first == b'+' => return self.bare(),
            _ => {
                self.position += 1;
                return (Kind::Symbol(first), b"", false);
            }
        };
        self.position += 1;
        if has_name {
            return (kind, self.take_while(is_name_byte), false);
        }
        match self.string() {
            Some(text) => (kind, text, true),
            None => (Kind::OpenString, b"", true),
        }
    }

    /// A token that has neither a sigil nor quotes.
    fn bare(&mut self) -> (Kind, &'t [u8], bool) {
        let start = self.position;
        self.eat(b'+');
        self.take_while(is_name_byte);
        let text = &self.text[start..self.position];
        let kind = match text {
            _ if self.eat(b':') => Kind::Label,
            b"..." => Kind::Ellipsis,
            [b's' | b'u', b'0', b'x', ..] => Kind::Integer,
            [b'f', b'0', b'x', ..] => Kind::Float,
            [b'-' | b'0'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => Kind::Integer,
            [b'-' | b'+' | b'0'..=b'9', ..] => {
                // The sign of an exponent is the one `+` that a token can hold.
                if self.eat(b'+') {
                    self.take_while(is_name_byte);
                }
                return (Kind::Float, &self.text[start..self.position], false);
            }
            _ => Kind::Word,
        };
        (kind, text, false)
    }

    fn string(&mut self) -> Option<&'t [u8]> {
        self.position += 1;
        let text = self.take_while(|byte| byte != b'"');
        self.eat(b'"').then_some(text)
    }

    fn skip_blanks(&mut self) {
        loop {
            self.take_while(|byte| byte.is_ascii_whitespace());
            if self.eat(b';') {
                let rest = &self.text[self.position..];
                self.position += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            } else if self.text[self.position..].starts_with(b"/*") {
                let rest = &self.text[self.position + 2..];
                let Some(length) = rest.windows(2).position(|pair| pair == b"*/") else {
                    return;
                };
                self.position += length + 4;
            } else {
                return;
            }
        }
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.position).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.position += usize::from(is_next);
        is_next
    }

    fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'t [u8] {
        let rest = &self.text[self.position..];
        let length = rest.iter().position(|&byte| !belongs(byte));
        let taken = &rest[..length.unwrap_or(rest.len())];
        self.position += taken.len();
        taken
    }
}
