//! Steps through the tokens, and turns single ones into names, numbers and strings.

use std::borrow::Cow;
use std::fmt::Display;

use super::lexer::{Kind, Token};
use super::{Id, Reader};
use crate::error::Result;
use crate::{Alignment, Error, Name, Span, limits};

/// The most of a token that a message quotes.
const QUOTED_BYTES: u32 = 60;

impl<'t> Reader<'t> {
    /// Goes past the next token, and gives it.
    #[inline]
    pub(super) fn advance(&mut self) -> Token<'t> {
        self.previous = self.token.span;
        std::mem::replace(&mut self.token, self.lexer.next())
    }

    /// The token after the next.
    pub(super) fn peek(&self) -> Token<'t> {
        self.lexer.clone().next()
    }

    /// The next token if it is a word, or else "".
    #[inline]
    pub(super) fn word(&self) -> &'t str {
        match self.token.kind {
            Kind::Word => (self.utf8.get(self.token.span.range()))
                .unwrap_or_else(|| str::from_utf8(self.token.text).unwrap_or_default()),
            _ => "",
        }
    }

    pub(super) fn is_at(&self, symbol: u8) -> bool {
        self.token.kind == Kind::Symbol(symbol)
    }

    pub(super) fn eat(&mut self, symbol: u8) -> bool {
        self.advance_if(self.is_at(symbol))
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.advance_if(self.token.kind == Kind::Word && self.token.text == word.as_bytes())
    }

    /// Reads the next word if `meaning` knows it.
    pub(super) fn eat_keyword<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let found = meaning(self.word());
        self.advance_if(found.is_some());
        found
    }

    pub(super) fn advance_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    #[inline]
    pub(super) fn expect(&mut self, symbol: u8) -> Result<()> {
        if self.eat(symbol) {
            return Ok(());
        }
        self.expected(format_args!("`{}`", char::from(symbol)))
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) {
            return Ok(());
        }
        self.expected(format_args!("`{word}`"))
    }

    pub(super) fn expect_kind(&mut self, kind: Kind, what: &str) -> Result<Token<'t>> {
        if self.token.kind == kind {
            return Ok(self.advance());
        }
        self.expected(what)
    }

    pub(super) fn expect_keyword<T>(
        &mut self,
        what: &str,
        meaning: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        self.eat_keyword(meaning)
            .map_or_else(|| self.expected(what), Ok)
    }

    /// An error that says what the next token should have been.
    #[cold]
    pub(super) fn expected<T>(&self, what: impl Display) -> Result<T> {
        let span = self.token.span;
        let (span, message) = match self.token.kind {
            Kind::End => (self.previous, format!("the text ends before {what}")),
            Kind::OpenString => {
                let end = span.start + 1;
                (Span { end, ..span }, "this string never ends".to_owned())
            }
            Kind::OpenComment => {
                let end = span.start + 2;
                (Span { end, ..span }, "this comment never ends".to_owned())
            }
            _ => (
                span,
                format!("expected {what}, found {}", self.quoted(span)),
            ),
        };
        Err(Error::new(span, message))
    }

    /// The text of `span`.
    pub(super) fn written(&self, span: Span) -> Cow<'t, str> {
        match self.utf8.get(span.range()) {
            Some(text) => text.into(),
            None => String::from_utf8_lossy(&self.text[span.range()]),
        }
    }

    /// The start of the text of `span`, for a message.
    pub(super) fn quoted(&self, span: Span) -> String {
        let end = span.end.min(span.start + QUOTED_BYTES);
        let rest = if end < span.end { "..." } else { "" };
        format!("`{}{rest}`", self.written(Span { end, ..span }))
    }

    /// The text from the token at `start` up to the next token.
    pub(super) fn written_since(&mut self, start: Span) -> Name {
        self.module.name(&self.written(start.to(self.previous)))
    }

    /// Reads items that commas separate, and then `closer`.
    pub(super) fn list(
        &mut self,
        closer: u8,
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if self.eat(closer) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(closer) {
                return Ok(());
            }
            if !self.eat(b',') {
                return self.expected(format_args!("`,` or `{}`", char::from(closer)));
            }
        }
    }

    /// Runs `read` between round brackets.
    pub(super) fn bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let inside = read(self)?;
        self.expect(b')')?;
        Ok(inside)
    }

    /// Goes past a pair of round brackets, and gives the place of what is between them.
    pub(super) fn skip_brackets(&mut self) -> Result<Span> {
        self.expect(b'(')?;
        let start = self.previous.end;
        let mut depth = 1;
        while depth > 0 {
            match self.token.kind {
                Kind::Symbol(b'(') => depth += 1,
                Kind::Symbol(b')') => depth -= 1,
                Kind::End | Kind::OpenString | Kind::OpenComment => return self.expected("`)`"),
                _ => {}
            }
            self.advance();
        }
        let end = self.previous.start;
        Ok(Span { start, end })
    }

    /// Runs `read` one level deeper.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(too_deep(self.token.span));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// A whole number that is no constant, such as a length.
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let token = self.expect_kind(Kind::Integer, "a number")?;
        self.number_in(token)
    }

    pub(super) fn number_in<T: TryFrom<u64>>(&self, token: Token<'_>) -> Result<T> {
        let number = decimal(token.text).and_then(|it| it.try_into().ok());
        number.ok_or_else(|| {
            let message = format!("{} is out of range here", self.quoted(token.span));
            Error::new(token.span, message)
        })
    }

    /// The number after `align`.
    pub(super) fn alignment(&mut self) -> Result<Alignment> {
        let message = "an alignment must be a power of two, and at most 2^32";
        Alignment::new(self.number()?).ok_or_else(|| Error::new(self.previous, message))
    }

    /// `addrspace(N)`, or else 0.
    pub(super) fn address_space(&mut self) -> Result<u32> {
        if !self.eat_word("addrspace") {
            return Ok(0);
        }
        self.bracketed(Self::number)
    }

    /// A string of any bytes.
    pub(super) fn bytes(&mut self) -> Result<Cow<'t, [u8]>> {
        Ok(unescape(self.expect_kind(Kind::String, "a string")?.text))
    }

    /// A string of text.
    pub(super) fn string(&mut self) -> Result<Name> {
        let token = self.expect_kind(Kind::String, "a string")?;
        self.name_in(token)
    }

    pub(super) fn name_in(&mut self, token: Token<'_>) -> Result<Name> {
        let bytes = match token.is_quoted {
            true => unescape(token.text),
            false => token.text.into(),
        };
        if let Some(known) = self.module.find_name(&bytes) {
            return Ok(known);
        }
        match str::from_utf8(&bytes) {
            Ok(text) => Ok(self.module.name(text)),
            Err(_) => Err(Error::new(token.span, "this name is not UTF-8")),
        }
    }

    pub(super) fn id_in(&mut self, token: Token<'_>) -> Result<Id> {
        if !token.is_quoted && token.text.iter().all(u8::is_ascii_digit) {
            return self.number_in(token).map(Id::Number);
        }
        self.name_in(token).map(Id::Name)
    }

    pub(super) fn defined_twice(&self, span: Span) -> Error {
        Error::new(span, format!("{} is defined twice", self.quoted(span)))
    }

    pub(super) fn undefined(&self, span: Span) -> Error {
        Error::new(span, format!("{} is not defined", self.quoted(span)))
    }
}

pub(super) fn too_deep(span: Span) -> Error {
    let limit = limits::NESTING;
    let message = format!("this nests more than {limit} levels deep, which is the limit");
    Error::new(span, message)
}

/// The number that `digits` spell, if they are all decimal and it fits.
pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, &digit| {
        let digit = char::from(digit).to_digit(10)?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}

/// Replaces `\\` and `\XX`. Any other backslash stands for itself.
fn unescape(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return text.into();
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|it| it as u8);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(&first) = rest.first() {
        let escape = match *rest {
            [b'\\', b'\\', ..] => Some((b'\\', 2)),
            [b'\\', high, low, ..] => digit(high).zip(digit(low)).map(|it| (it.0 << 4 | it.1, 3)),
            _ => None,
        };
        let (byte, length) = escape.unwrap_or((first, 1));
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.into()
}
