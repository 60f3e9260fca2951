//! Cuts one file into tokens, dispatching on the first byte of each.

use std::ops::Range;

use memchr::{memchr_iter, memchr2};
use wide::u8x16;

use super::directive;
use super::token::{Interner, Kind, NoSymbols, Token};
use crate::diagnostic::{Fault, Sequel};
use crate::operator::{OPERATORS, Op};
use crate::span::Span;

/// A position in a file.
pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    /// The offset of the file among all files.
    pub(super) base: u32,
}

/// What a token is, as far as its first byte tells.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Word,
    Punct,
    Other,
}

const STARTS: [Start; 256] = {
    let mut table = [Start::Other; 256];
    let mut byte: u8 = 0;
    while byte < 128 {
        table[byte as usize] = match byte {
            b']' | b'{' | b'}' | b'(' | b')' | b'<' | b'>' => Start::Punct,
            b':' | b';' | b',' | b'=' | b'?' => Start::Punct,
            _ if is_word_start(byte) => Start::Word,
            _ => Start::Other,
        };
        byte += 1;
    }
    table
};

/// For each length, the mask of that many bytes.
const LOW_BYTES: [u128; 16] = {
    let (mut masks, mut length) = ([0; 16], 0);
    while length < masks.len() {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

pub(super) const fn is_word_start(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// Whether a name can contain `byte`.
#[inline]
pub fn is_word_part(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte: u8 = 0;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// How many of the first bytes a name can contain.
#[inline(always)]
fn word_len(chunk: [u8; 16]) -> usize {
    let is_within = |bytes: u8x16, first: u8, last: u8| {
        let offsets = bytes - u8x16::splat(first);
        offsets.min(u8x16::splat(last - first)).cmp_eq(offsets)
    };
    let bytes = u8x16::new(chunk);
    let letters = is_within(bytes | u8x16::splat(0x20), b'a', b'z');
    let parts = letters | is_within(bytes, b'0', b'9') | bytes.cmp_eq(u8x16::splat(b'_'));
    parts.move_mask().trailing_ones() as usize
}

/// The length of the blanks and comments that a file starts with.
pub(crate) fn heading_len(text: &[u8]) -> usize {
    let mut lexer = Lexer::new(text);
    lexer.skip_trivia().map_or(0, |_| lexer.at)
}

/// How many more `{` than `}` a file has, outside comments and strings.
#[cold]
pub(super) fn unclosed_braces(text: &[u8]) -> isize {
    let (mut lexer, mut count) = (Lexer::new(text), 0);
    loop {
        match lexer.token(&mut NoSymbols).map(|token| token.kind) {
            Ok(Kind::End) => return count,
            Ok(Kind::Punct(b'{')) => count += 1,
            Ok(Kind::Punct(b'}')) => count -= 1,
            Err(fault) if fault.is_followed_by(Sequel::Halt) => return 0,
            _ => {}
        }
    }
}

impl<'a> Lexer<'a> {
    /// At the start of a file that is read on its own.
    pub(super) fn new(text: &'a [u8]) -> Self {
        let (at, base) = (0, 0);
        Self { text, at, base }
    }

    /// Passes one space if there is one, and tells what follows, with its first byte.
    #[inline(always)]
    pub(super) fn start_after_space(&mut self) -> (Start, u8) {
        let mut first = self.peek(0);
        if first == b' ' {
            self.at += 1;
            first = self.peek(0);
        }
        (STARTS[usize::from(first)], first)
    }

    /// Passes spaces and line feeds.
    #[inline(always)]
    pub(super) fn skip_blanks(&mut self) {
        while let b' ' | b'\n' = self.peek(0) {
            self.at += 1;
            self.skip_spaces();
        }
    }

    /// Passes up to 16 bytes of a word. If it is shorter, gives its bytes with zeros after them.
    #[inline(always)]
    pub(super) fn short_word(&mut self) -> Option<u128> {
        let &chunk = self.rest().first_chunk()?;
        let length = word_len(chunk);
        self.at += length;
        Some(u128::from_le_bytes(chunk) & LOW_BYTES.get(length)?)
    }

    #[inline]
    pub(super) fn token(&mut self, symbols: &mut impl Interner) -> Result<Token, Fault> {
        let starts_line = self.skip_trivia()?;
        self.token_after_trivia(starts_line, symbols)
    }

    #[inline(always)]
    pub(super) fn token_after_trivia(
        &mut self,
        starts_line: bool,
        symbols: &mut impl Interner,
    ) -> Result<Token, Fault> {
        let start = self.at;
        let Some(&first) = self.text.get(start) else {
            return Ok(Token {
                kind: Kind::End,
                span: self.span_from(start),
            });
        };
        self.at += 1;
        let kind = match first {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => symbols.word(self.word(start)),
            b'0'..=b'9' if self.is_word_after_digits(start) => symbols.word(self.word(start)),
            b'0'..=b'9' => self.number(start)?,
            b'-' | b'+' if self.peek(0).is_ascii_digit() => self.number(start)?,
            b'"' => self.string(start, symbols)?,
            b'[' if self.peek(0) == b'{' => self.code(start, symbols)?,
            b'!' => self.operator(start)?,
            b'$' if is_word_start(self.peek(0)) => Kind::Label(symbols.intern(self.word(self.at))),
            b'#' if starts_line && directive::starts(&self.text[self.at..]) => Kind::Directive,
            b'.' if self.peek(0) == b'.' => self.ellipsis(start)?,
            b'-' | b'+' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'<' | b'>' | b':' | b';'
            | b',' | b'.' | b'=' | b'?' | b'#' => Kind::Punct(first),
            _ => return Err(self.stray(start)),
        };
        Ok(Token {
            kind,
            span: self.span_from(start),
        })
    }

    /// Passes blanks and comments, and tells whether only those precede the next token on its line.
    #[inline]
    pub(super) fn skip_trivia(&mut self) -> Result<bool, Fault> {
        self.skip_trivia_with(drop)
    }

    /// The same, but shows each comment to `on_comment`.
    #[inline(always)]
    pub(super) fn skip_trivia_with(
        &mut self,
        mut on_comment: impl FnMut(Range<usize>),
    ) -> Result<bool, Fault> {
        let mut starts_line = self.at == 0;
        loop {
            let start = self.at;
            match self.peek(0) {
                b' ' | b'\t' | b'\x0c' => {
                    self.at += 1;
                    self.skip_spaces();
                }
                b'\n' | b'\r' => {
                    starts_line = true;
                    self.at += 1;
                }
                b'/' if self.peek(1) == b'/' => {
                    self.skip_line();
                    on_comment(start..self.at);
                }
                b'/' if self.peek(1) == b'*' => {
                    self.skip_block_comment()?;
                    on_comment(start..self.at);
                }
                _ => return Ok(starts_line),
            }
        }
    }

    /// Moves to the line break.
    #[inline]
    pub(super) fn skip_line(&mut self) {
        self.skip_to([b'\n', b'\r']);
    }

    /// Moves to the next of some bytes, or to the end. For what fits on a line, this beats `memchr`.
    #[inline(always)]
    fn skip_to<const N: usize>(&mut self, ends: [u8; N]) {
        let (chunks, _) = self.rest().as_chunks();
        for &chunk in chunks {
            let is_end = |end: u8| u8x16::new(chunk).cmp_eq(u8x16::splat(end));
            let found = ends.iter().fold(u8x16::ZERO, |all, &end| all | is_end(end));
            if found.any() {
                self.at += found.move_mask().trailing_zeros() as usize;
                return;
            }
            self.at += chunk.len();
        }
        self.skip_while(|byte| !ends.contains(&byte));
    }

    pub(super) fn skip_block_comment(&mut self) -> Result<(), Fault> {
        self.at += 2;
        let opening = self.span_from(self.at - 2);
        let mut depth = 1_usize;
        while depth > 0 {
            let Some(distance) = memchr2(b'*', b'/', self.rest()) else {
                let fault = Fault::new("this comment is never closed").at(opening);
                let fault = fault.help("comments nest, so each `/*` needs a `*/` of its own");
                return Err(fault.sequel(Sequel::Halt));
            };
            self.at += distance;
            match [self.peek(0), self.peek(1)] {
                [b'*', b'/'] => (depth, self.at) = (depth - 1, self.at + 2),
                [b'/', b'*'] => (depth, self.at) = (depth + 1, self.at + 2),
                _ => self.at += 1,
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// A byte ahead, or zero past the end.
    #[inline]
    pub(super) fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn span_from(&self, start: usize) -> Span {
        Span {
            start: self.base + start as u32,
            end: self.base + self.at as u32,
        }
    }

    #[inline]
    fn skip_while(&mut self, is_part: impl Fn(u8) -> bool) {
        let rest = self.rest();
        self.at += rest
            .iter()
            .position(|&byte| !is_part(byte))
            .unwrap_or(rest.len());
    }

    /// Passes eight at a time. It may leave the last few of a file.
    #[inline(always)]
    fn skip_spaces(&mut self) {
        while let Some(&chunk) = self.rest().first_chunk() {
            let others = u64::from_le_bytes(chunk) ^ u64::from_le_bytes([b' '; 8]);
            if others != 0 {
                self.at += others.trailing_zeros() as usize / 8;
                return;
            }
            self.at += 8;
        }
    }

    #[inline(always)]
    pub(super) fn word(&mut self, start: usize) -> &'a [u8] {
        while let Some(&chunk) = self.rest().first_chunk() {
            let length = word_len(chunk);
            self.at += length;
            if length < chunk.len() {
                return &self.text[start..self.at];
            }
        }
        self.skip_while(is_word_part);
        &self.text[start..self.at]
    }

    /// A name may start with digits, unless it looks like a `0x` or `0b` literal.
    fn is_word_after_digits(&self, start: usize) -> bool {
        let rest = &self.text[start..];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match rest[digits..] {
            [b'x', next, ..] if next.is_ascii_hexdigit() => false,
            [b'b', b'0' | b'1', ..] => false,
            [next, ..] => is_word_start(next),
            [] => false,
        }
    }

    fn number(&mut self, start: usize) -> Result<Kind, Fault> {
        let first = self.text[start];
        let (radix, prefix) = match (first, self.peek(0)) {
            (b'0', b'x') => (16, 2),
            (b'0', b'b') => (2, 2),
            (b'-' | b'+', _) => (10, 1),
            _ => (10, 0),
        };
        self.at = start + prefix;
        let mut magnitude = Some(0_u64);
        while let Some(digit) = char::from(self.peek(0)).to_digit(radix) {
            magnitude =
                magnitude.and_then(|m| m.checked_mul(radix.into())?.checked_add(digit.into()));
            self.at += 1;
        }
        let width = (self.at - start - prefix) as u32;
        let kind = magnitude.and_then(|value| match (first, radix) {
            (b'-', _) => 0_i64.checked_sub_unsigned(value).map(Kind::Int),
            (_, 2) => Some(Kind::Binary { value, width }),
            _ => Some(Kind::Int(value.cast_signed())),
        });
        kind.ok_or_else(|| self.fault(start, "this number does not fit in 64 bits"))
    }

    /// Reads the rest of a string whose quote has been passed.
    pub(super) fn string(
        &mut self,
        start: usize,
        symbols: &mut impl Interner,
    ) -> Result<Kind, Fault> {
        let mut unescaped = Vec::new();
        loop {
            let from = self.at;
            self.skip_to([b'"', b'\\', b'\n']);
            let piece = &self.text[from..self.at];
            match self.peek(0) {
                b'"' if unescaped.is_empty() => {
                    self.at += 1;
                    return Ok(Kind::String(symbols.literal(piece)));
                }
                b'"' => {
                    self.at += 1;
                    unescaped.extend_from_slice(piece);
                    return Ok(Kind::String(symbols.literal(&unescaped)));
                }
                b'\\' => {
                    unescaped.extend_from_slice(piece);
                    unescaped.push(self.escape()?);
                }
                _ => {
                    let fault = self.fault(start, "this string is not closed on its line");
                    return Err(fault.help("text of several lines goes between `[{` and `}]`"));
                }
            }
        }
    }

    fn escape(&mut self) -> Result<u8, Fault> {
        let (start, letter) = (self.at, self.peek(1));
        self.at = (self.at + 2).min(self.text.len());
        match letter {
            b'\\' | b'\'' | b'"' => Ok(letter),
            b't' => Ok(b'\t'),
            b'n' => Ok(b'\n'),
            _ => {
                let fault = self.fault(start, "unknown escape in a string");
                self.at = start;
                self.skip_rest_of_string();
                Err(fault.help(r#"the escapes are `\\`, `\'`, `\"`, `\t` and `\n`"#))
            }
        }
    }

    #[cold]
    fn skip_rest_of_string(&mut self) {
        loop {
            match self.rest() {
                [] | [b'\n', ..] => return,
                [b'"', ..] => return self.at += 1,
                [b'\\', b'\\' | b'"', ..] => self.at += 2,
                _ => self.at += 1,
            }
        }
    }

    fn code(&mut self, start: usize, symbols: &mut impl Interner) -> Result<Kind, Fault> {
        self.at += 1;
        let rest = self.rest();
        let Some(length) = (memchr_iter(b']', rest).filter_map(|at| at.checked_sub(1)))
            .find(|&at| rest[at] == b'}')
        else {
            let fault = self.fault(start, "this code block has no closing `}]`");
            return Err(fault.sequel(Sequel::Halt));
        };
        self.at += length + 2;
        Ok(Kind::Code(symbols.literal(&rest[..length])))
    }

    fn operator(&mut self, start: usize) -> Result<Kind, Fault> {
        self.skip_while(|byte| byte.is_ascii_alphabetic());
        let spelling = str::from_utf8(&self.text[start..self.at]).unwrap_or_default();
        Op::from_spelling(spelling)
            .map(Kind::Operator)
            .ok_or_else(|| unknown_operator(spelling).at(self.span_from(start)))
    }

    fn ellipsis(&mut self, start: usize) -> Result<Kind, Fault> {
        self.at += 1;
        if self.peek(0) != b'.' {
            return Err(self.fault(start, "a range is written with three dots"));
        }
        self.at += 1;
        Ok(Kind::Ellipsis)
    }

    #[cold]
    pub(super) fn stray(&mut self, start: usize) -> Fault {
        let chunk = self.text[start..].utf8_chunks().next();
        match chunk.and_then(|chunk| chunk.valid().chars().next()) {
            Some('\0') => self
                .fault(start, "unexpected NUL byte")
                .help("if this file is UTF-16, save it with a byte-order mark or as UTF-8"),
            Some('\u{a0}') => {
                self.at = start + '\u{a0}'.len_utf8();
                self.fault(start, "unexpected no-break space (U+00A0)")
                    .help("type an ordinary space in its place")
            }
            Some('$') => self.fault(start, "expected a name after `$`"),
            Some(other) => {
                self.at = start + other.len_utf8();
                let code = u32::from(other);
                self.fault(
                    start,
                    format!("unexpected character {other:?} (U+{code:04X})"),
                )
            }
            None => self.fault(start, format!("unexpected byte 0x{:02X}", self.text[start])),
        }
    }

    #[cold]
    pub(super) fn fault(&self, start: usize, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.span_from(start))
    }
}

#[cold]
fn unknown_operator(spelling: &str) -> Fault {
    match spelling {
        "!getop" => Fault::outdated("`!getop`", spelling, Op::GetDagOp.spelling()),
        "!setop" => Fault::outdated("`!setop`", spelling, Op::SetDagOp.spelling()),
        _ => Fault::new(format!("there is no operator `{spelling}`"))
            .suggest(spelling, OPERATORS.iter().copied()),
    }
}
