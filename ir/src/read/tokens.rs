//! A cursor over tokens that steps over a bracketed group as it does over one token.

use super::lexer::{Kind, Token};
use super::name::{Name, escape};
use super::{Span, SyntaxError};

/// A run of tokens whose brackets are balanced. Reading takes from its front.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    text: &'a [u8],
    tokens: &'a [Token],
    /// Where the last token that was read ends.
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a [u8], tokens: &'a [Token]) -> Self {
        Self {
            text,
            tokens,
            offset: 0,
        }
    }

    pub(super) fn kind(self) -> Option<Kind> {
        self.tokens.first().map(|token| token.kind)
    }

    /// The text of the next token.
    pub(super) fn text(self) -> &'a [u8] {
        &self.text[self.next_span()]
    }

    /// The next token, if it is a word.
    pub(super) fn word(self) -> Option<&'a str> {
        let word = (self.kind() == Some(Kind::Word)).then(|| self.text());
        str::from_utf8(word?).ok()
    }

    /// What the next token names, if it is a local, a global or a label.
    pub(super) fn name(self) -> Option<Name> {
        match (self.kind()?, self.text()) {
            (Kind::Local | Kind::Global, [_, name @ ..]) | (Kind::Label, [name @ .., _]) => {
                Some(Name::read(name))
            }
            _ => None,
        }
    }

    /// The tokens after the next one or its group.
    pub(super) fn rest(mut self) -> Self {
        self.bump();
        self
    }

    /// Reads the next token or its group, and gives that.
    pub(super) fn bump(&mut self) -> Self {
        let count = self.tokens.first().map_or(0, |token| token.extent);
        let (tokens, rest) = self.tokens.split_at(count);
        let taken = Self { tokens, ..*self };
        self.tokens = rest;
        self.offset = taken.span().end;
        taken
    }

    pub(super) fn eat(&mut self, kind: Kind) -> Option<Self> {
        (self.kind() == Some(kind)).then(|| self.bump())
    }

    pub(super) fn eat_word(&mut self, words: &[&str]) -> bool {
        let found = self.word().is_some_and(|word| words.contains(&word));
        if found {
            self.bump();
        }
        found
    }

    /// Reads a group that opens with `bracket`, and gives what is inside it.
    pub(super) fn eat_group(&mut self, bracket: u8) -> Option<Self> {
        let group = self.eat(Kind::Open(bracket))?;
        let [open, tokens @ .., _] = group.tokens else {
            return None;
        };
        Some(Self {
            text: self.text,
            tokens,
            offset: open.span.end,
        })
    }

    /// Reads tokens for as long as `wanted` holds of what is left, and gives them.
    pub(super) fn eat_while(&mut self, wanted: impl Fn(Self) -> bool) -> Self {
        let start = *self;
        while self.kind().is_some() && wanted(*self) {
            self.bump();
        }
        start.until(*self)
    }

    /// What has been read between this cursor and `later`.
    pub(super) fn until(self, later: Self) -> Self {
        let tokens = &self.tokens[..self.tokens.len() - later.tokens.len()];
        Self { tokens, ..self }
    }

    /// The runs between commas.
    pub(super) fn split(mut self) -> impl Iterator<Item = Self> {
        const COMMA: Kind = Kind::Punctuation(b',');
        std::iter::from_fn(move || {
            self.kind()?;
            let item = self.eat_while(|rest| rest.kind() != Some(COMMA));
            self.eat(COMMA);
            Some(item)
        })
    }

    /// Each token of the kinds `wanted` by itself, at any depth.
    pub(super) fn all(self, wanted: &[Kind]) -> impl Iterator<Item = Self> {
        let tokens = self
            .tokens
            .chunks(1)
            .filter(|one| wanted.contains(&one[0].kind));
        tokens.map(move |tokens| Self { tokens, ..self })
    }

    pub(super) fn span(self) -> Span {
        let end = self.tokens.last().map_or(self.offset, |last| last.span.end);
        self.next_span().start..end
    }

    /// The whitespace and comments before the next token.
    pub(super) fn gap(self) -> Span {
        self.offset..self.next_span().start
    }

    fn next_span(self) -> Span {
        let next = self.tokens.first();
        next.map_or(self.offset..self.offset, |token| token.span.clone())
    }

    /// The same tokens in ASCII, on one line and with no comments.
    pub(super) fn spelling(self) -> String {
        let mut spelling = String::new();
        let mut end = self.next_span().start;
        for Token { span, .. } in self.tokens {
            if span.start > end {
                spelling.push(' ');
            }
            escape(&self.text[span.clone()], b"", &mut spelling);
            end = span.end;
        }
        spelling
    }

    pub(super) fn error(self, message: &'static str) -> SyntaxError {
        let span = self.next_span();
        SyntaxError { message, span }
    }
}
