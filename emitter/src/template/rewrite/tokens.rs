//! A template's tokens, with as much of their structure as placing guards needs.

use std::iter::successors;
use std::ops::Range;

use minijinja::machinery::{Token, parse, tokenize};

use crate::template::environment::syntax;

/// The words after which an operand starts.
const KEYWORDS: [&str; 12] = [
    "and", "do", "elif", "else", "extends", "for", "from", "if", "in", "include", "not", "or",
];

/// Its methods take and give positions of tokens.
pub(super) struct Tokens<'s> {
    source: &'s str,
    tokens: Vec<(Token<'s>, Range<usize>)>,
    /// For a bracket, its other half. Any other token has itself.
    partners: Vec<usize>,
}

impl<'s> Tokens<'s> {
    /// Nothing, unless the syntax is right.
    pub(super) fn of(source: &'s str) -> Option<Self> {
        parse(source, "", syntax()).ok()?;
        let (mut tokens, mut partners, mut open) = (Vec::new(), Vec::new(), Vec::new());
        for (at, token) in tokenize(source, false, syntax()).enumerate() {
            let (token, span) = token.ok()?;
            partners.push(at);
            if opens(&token) {
                open.push(at);
            } else if closes(&token) {
                partners.swap(open.pop()?, at);
            }
            tokens.push((token, span.start_offset as usize..span.end_offset as usize));
        }
        Some(Self {
            source,
            tokens,
            partners,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn get(&self, at: usize) -> Option<&Token<'s>> {
        self.tokens.get(at).map(|(token, _)| token)
    }

    /// The bytes that some tokens cover.
    pub(super) fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].1.start..self.tokens[tokens.end - 1].1.end
    }

    pub(super) fn text(&self, tokens: Range<usize>) -> &'s str {
        &self.source[self.span(tokens)]
    }

    /// Whether it is one of `words`, and not a member or a filter of that name.
    pub(super) fn is_word(&self, at: usize, words: &[&str]) -> bool {
        matches!(self.get(at), Some(Token::Ident(word)) if words.contains(word))
            && !self.is_name(at)
    }

    fn is_name(&self, at: usize) -> bool {
        matches!(self.get(at - 1), Some(Token::Dot | Token::Pipe))
    }

    /// The next token, or the one after its other half if it opens a bracket.
    pub(super) fn after(&self, at: usize) -> usize {
        self.partners[at].max(at) + 1
    }

    /// The tokens from `from` to the end of the bracket or tag around it, less those in inner brackets.
    pub(super) fn level_from(&self, from: usize) -> impl Iterator<Item = usize> {
        let is_inside = |&at: &usize| {
            let is_end = |token| closes(token) || matches!(token, Token::BlockEnd);
            self.get(at).is_some_and(|token| !is_end(token))
        };
        let first = Some(from).filter(is_inside);
        successors(first, move |&at| Some(self.after(at)).filter(is_inside))
    }

    /// The token that ends that bracket or tag.
    pub(super) fn level_end(&self, from: usize) -> usize {
        let last = self.level_from(from).last();
        last.map_or(from, |last| self.after(last))
    }

    /// Whether the token before it ends an operand.
    pub(super) fn follows_operand(&self, at: usize) -> bool {
        match &self.tokens[at - 1].0 {
            Token::Ident(_) => !self.is_word(at - 1, &KEYWORDS),
            Token::Str(_) | Token::String(_) => true,
            Token::Int(_) | Token::Int128(_) | Token::Float(_) => true,
            token => closes(token),
        }
    }

    /// The operand that starts at `start`, with its members, subscripts, arguments and filters.
    pub(super) fn operand_from(&self, start: usize) -> Range<usize> {
        let is_minus = |at: &usize| matches!(self.get(*at), Some(Token::Minus));
        let mut end = self.after(start + (start..).take_while(is_minus).count());
        loop {
            end = match self.get(end) {
                Some(Token::Dot | Token::Pipe) => end + 2,
                Some(Token::BracketOpen | Token::ParenOpen) => self.after(end),
                // Strings side by side are one.
                Some(Token::Str(_) | Token::String(_)) => end + 1,
                _ => return start..end,
            };
        }
    }

    /// The same for the operand that ends before `end`.
    pub(super) fn operand_before(&self, end: usize) -> Range<usize> {
        let mut start = self.partners[end - 1];
        loop {
            start = if self.is_name(start) {
                self.partners[start - 2]
            } else if opens(&self.tokens[start].0) && self.follows_operand(start) {
                self.partners[start - 1]
            } else {
                return start..end;
            };
        }
    }
}

fn opens(token: &Token<'_>) -> bool {
    matches!(
        token,
        Token::BracketOpen | Token::ParenOpen | Token::BraceOpen
    )
}

fn closes(token: &Token<'_>) -> bool {
    matches!(
        token,
        Token::BracketClose | Token::ParenClose | Token::BraceClose
    )
}
