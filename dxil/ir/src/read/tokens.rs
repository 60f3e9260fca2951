//! A cursor over tokens that steps over a bracketed group as it does over one token.

use std::fmt;

use super::lexer::{Kind, Lexed, Token};
use super::name::{Name, Names, escape};
use super::{Span, SyntaxError};

pub(super) const COMMA: Kind = Kind::Punctuation(b',');
pub(super) const EQUALS: Kind = Kind::Punctuation(b'=');

/// A run of tokens whose brackets are balanced. Reading takes from its front.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'a> {
    lexed: &'a Lexed<'a>,
    start: u32,
    end: u32,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(lexed: &'a Lexed<'a>) -> Self {
        let (start, end) = (0, lexed.tokens.len() as u32);
        Self { lexed, start, end }
    }

    pub(super) fn names(self) -> &'a Names<'a> {
        &self.lexed.names
    }

    fn tokens(self) -> &'a [Token] {
        &self.lexed.tokens[self.start as usize..self.end as usize]
    }

    fn first(self) -> Option<Token> {
        (self.start < self.end).then(|| self.lexed.tokens[self.start as usize])
    }

    pub(crate) fn kind(self) -> Option<Kind> {
        self.first().map(|token| token.kind)
    }

    pub(super) fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The text of the next token if it is a word, and otherwise nothing.
    pub(crate) fn word(self) -> &'a [u8] {
        match self.first() {
            Some(token) if token.kind == Kind::Word => &self.lexed.text[token.span()],
            _ => &[],
        }
    }

    /// The next token as a number of the type `T`.
    pub(super) fn number<T: std::str::FromStr>(self) -> Option<T> {
        str::from_utf8(self.word()).ok()?.parse().ok()
    }

    /// What is between the quotes of the next token, if it is a string.
    pub(super) fn string(self) -> Option<&'a str> {
        let token = self.first().filter(|token| token.kind == Kind::String)?;
        let text = str::from_utf8(&self.lexed.text[token.span()]).ok()?;
        Some(text.trim_matches('"'))
    }

    /// What the next token names, if it is of the kind `kind`.
    pub(crate) fn name(self, kind: Kind) -> Option<Name> {
        self.first().filter(|token| token.kind == kind)?.name()
    }

    /// The tokens after the next one or its group.
    pub(super) fn rest(mut self) -> Self {
        self.bump();
        self
    }

    /// Reads the next token or its group, and gives that.
    pub(super) fn bump(&mut self) -> Self {
        let start = *self;
        self.start += self.first().map_or(0, Token::extent);
        start.until(*self)
    }

    pub(super) fn eat(&mut self, kind: Kind) -> Option<Self> {
        (self.kind() == Some(kind)).then(|| self.bump())
    }

    pub(super) fn eat_word(&mut self, words: &[&str]) -> bool {
        let found = self.is_word(words);
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn is_word(self, words: &[&str]) -> bool {
        let next = self.word();
        words.iter().any(|word| word.as_bytes() == next)
    }

    /// Reads a group that opens with `bracket`, and gives what is inside it.
    pub(super) fn eat_group(&mut self, bracket: u8) -> Option<Self> {
        let group = self.eat(Kind::Open(bracket))?;
        let (start, end) = (group.start + 1, group.end - 1);
        Some(Self {
            start,
            end,
            ..group
        })
    }

    /// Reads tokens for as long as `wanted` holds of what is left, and gives them.
    pub(super) fn eat_while(&mut self, wanted: impl Fn(Self) -> bool) -> Self {
        let start = *self;
        while !self.is_empty() && wanted(*self) {
            self.bump();
        }
        start.until(*self)
    }

    /// What has been read between this cursor and `later`.
    pub(super) fn until(self, later: Self) -> Self {
        let end = later.start;
        Self { end, ..self }
    }

    /// The runs between commas.
    pub(super) fn split(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            self.kind()?;
            let item = self.eat_while(|rest| rest.kind() != Some(COMMA));
            self.eat(COMMA);
            Some(item)
        })
    }

    /// The cursor before each token or group.
    pub(super) fn steps(self) -> impl Iterator<Item = Self> {
        let steps = std::iter::successors(Some(self), |tokens| Some(tokens.rest()));
        steps.take_while(|tokens| !tokens.is_empty())
    }

    /// The cursor before each token, at any depth.
    pub(crate) fn all(self) -> impl Iterator<Item = Self> {
        (self.start..self.end).map(move |start| Self { start, ..self })
    }

    /// Each name of the kind `kind`, at any depth.
    pub(crate) fn mentions(self, kind: Kind) -> impl Iterator<Item = Name> {
        let tokens = self.tokens().iter();
        tokens.filter_map(move |token| token.name().filter(|_| token.kind == kind))
    }

    pub(crate) fn span(self) -> Span {
        let start = self.next_span().start;
        start..self.tokens().last().map_or(start, |last| last.span().end)
    }

    /// The whitespace and comments before the next token.
    pub(crate) fn gap(self) -> Span {
        self.previous_end()..self.next_span().start
    }

    fn previous_end(self) -> usize {
        let before = &self.lexed.tokens[..self.start as usize];
        before.last().map_or(0, |token| token.span().end)
    }

    pub(crate) fn next_span(self) -> Span {
        let at_end = || self.previous_end()..self.previous_end();
        self.first().map_or_else(at_end, Token::span)
    }

    pub(crate) fn error(self, message: &'static str) -> SyntaxError {
        let span = self.next_span();
        SyntaxError { message, span }
    }
}

/// Two runs are equal when they are spelt alike.
impl PartialEq for Tokens<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.lexed.text[self.span()] == other.lexed.text[other.span()]
    }
}

/// The same tokens in ASCII, on one line and with no comments.
impl fmt::Display for Tokens<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut end = self.next_span().start;
        for span in self.tokens().iter().map(|token| token.span()) {
            if span.start > end {
                f.write_str(" ")?;
            }
            end = span.end;
            escape(&self.lexed.text[span], b"", f)?;
        }
        Ok(())
    }
}
