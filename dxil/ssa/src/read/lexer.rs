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
    /// A `/*` with no `*/`, and all that follows it.
    OpenComment,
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
            self.skip_to(*b"{}\";/");
            match self.peek() {
                None => return,
                Some(b'/') if !self.is_at_block_comment() => self.position += 1,
                Some(b';' | b'/') => match self.comment_length() {
                    Some(length) => self.position += length,
                    None => return,
                },
                Some(b'"') => _ = self.string(),
                Some(brace) => {
                    depth += if brace == b'{' { 1 } else { -1 };
                    self.position += 1;
                }
            }
        }
    }

    /// Goes to the next of the `wanted` bytes. The compiler can test a whole chunk at once.
    #[inline(always)]
    fn skip_to<const N: usize>(&mut self, wanted: [u8; N]) {
        const CHUNK: usize = 16;
        let is_wanted = |byte: u8| wanted.iter().fold(0, |any, &it| any | u8::from(it == byte));
        let has_none =
            |chunk: &&[u8; CHUNK]| chunk.iter().fold(0, |any, &it| any | is_wanted(it)) == 0;
        let (chunks, _) = self.text[self.position..].as_chunks();
        self.position += CHUNK * chunks.iter().take_while(has_none).count();
        self.take_while(|byte| is_wanted(byte) == 0);
    }

    fn scan(&mut self) -> (Kind, &'t [u8], bool) {
        match self.peek() {
            Some(first) if is_name_byte(first) && first != b'$' => self.bare(),
            Some(sigil @ (b'%' | b'@' | b'$' | b'!' | b'#')) => self.after_sigil(sigil),
            Some(b'"') => match self.string() {
                Some(text) if self.eat(b':') => (Kind::Label, text, true),
                Some(text) => (Kind::String, text, true),
                None => (Kind::OpenString, b"", true),
            },
            Some(b'+') => self.bare(),
            Some(b'/') if self.is_at_block_comment() => {
                self.position = self.text.len();
                (Kind::OpenComment, b"", false)
            }
            Some(symbol) => self.symbol(symbol),
            None => (Kind::End, b"", false),
        }
    }

    fn symbol(&mut self, symbol: u8) -> (Kind, &'t [u8], bool) {
        self.position += 1;
        (Kind::Symbol(symbol), b"", false)
    }

    fn after_sigil(&mut self, sigil: u8) -> (Kind, &'t [u8], bool) {
        let second = self.text.get(self.position + 1).copied().unwrap_or(0);
        let has_name = is_name_byte(second);
        let kind = match sigil {
            b'%' if has_name || second == b'"' => Kind::Local,
            b'@' if has_name || second == b'"' => Kind::Global,
            b'$' if has_name || second == b'"' => Kind::Comdat,
            b'$' => return self.bare(),
            b'!' if second.is_ascii_digit() => Kind::Node,
            b'!' if has_name => Kind::MetadataName,
            b'#' if second.is_ascii_digit() => Kind::AttributeGroup,
            b'#' if has_name => Kind::DebugRecord,
            _ => return self.symbol(sigil),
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
    #[inline(always)]
    fn bare(&mut self) -> (Kind, &'t [u8], bool) {
        let start = self.position;
        self.position += 1;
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
        while let Some(byte) = self.peek() {
            self.position += match byte {
                _ if byte.is_ascii_whitespace() => 1,
                b';' | b'/' => match self.comment_length() {
                    Some(length) => length,
                    None => return,
                },
                _ => return,
            };
        }
    }

    fn is_at_block_comment(&self) -> bool {
        self.text[self.position..].starts_with(b"/*")
    }

    /// The bytes of the comment that starts here, if one does and it ends.
    #[cold]
    fn comment_length(&self) -> Option<usize> {
        match &self.text[self.position..] {
            all @ [b';', ..] => Some(memchr::memchr2(b'\n', b'\r', all).unwrap_or(all.len())),
            [b'/', b'*', rest @ ..] => Some(memchr::memmem::find(rest, b"*/")? + 4),
            _ => None,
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
