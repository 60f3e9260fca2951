//! A template's tokens, with as much of their structure as placing guards needs.

use std::iter::{from_fn, successors};
use std::ops::Range;

use minijinja::machinery::{Token, parse, tokenize};

use crate::template::environment::syntax;

/// The words after which an operand starts.
const KEYWORDS: [&str; 12] = [
    "and", "do", "elif", "else", "extends", "for", "from", "if", "in", "include", "not", "or",
];

/// The words that bind less tightly than a comparison, or as tightly.
const LOOSE: [&str; 6] = ["and", "else", "if", "in", "not", "or"];
/// The words that can follow the expression of a statement, and elsewhere are variables.
const CLAUSES: [&str; 6] = ["as", "ignore", "import", "recursive", "with", "without"];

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

    /// Whether it is the word that starts a statement of this kind.
    pub(super) fn is_statement(&self, at: usize, kind: &str) -> bool {
        self.is_word(at, &[kind]) && matches!(self.get(at - 1), Some(Token::BlockStart))
    }

    /// Whether it is one of `words`, and not a part of `is not name`.
    fn is_bare_word(&self, at: usize, words: &[&str]) -> bool {
        self.is_word(at, words) && {
            let before = at - 1 - usize::from(self.is_word(at - 1, &["not"]));
            !self.is_word(before, &["is"])
        }
    }

    /// Whether it is a comparison's operator, or either word of `not in`.
    pub(super) fn is_comparison(&self, at: usize) -> bool {
        use Token::{Eq, Gt, Gte, Lt, Lte, Ne};
        matches!(self.get(at), Some(Eq | Ne | Lt | Lte | Gt | Gte))
            || self.is_bare_word(at, &["in"])
            || self.is_bare_word(at, &["not"]) && self.is_word(at + 1, &["in"])
    }

    /// Whether the square bracket at `at` starts a slice.
    pub(super) fn is_slice(&self, at: usize) -> bool {
        (self.level_from(at + 1)).any(|inner| matches!(self.get(inner), Some(Token::Colon)))
    }

    /// Whether they are one string, number or truth value, or `none`.
    pub(super) fn is_literal(&self, tokens: &Range<usize>) -> bool {
        use Token::{Float, Ident, Int, Minus, Str, String};
        let first = tokens.start + usize::from(matches!(self.get(tokens.start), Some(Minus)));
        first + 1 == tokens.end
            && matches!(
                self.get(first),
                Some(Str(_) | String(_) | Int(_) | Float(_) | Ident("true" | "false" | "none"))
            )
    }

    /// Whether the value `none` is among them.
    pub(super) fn has_none(&self, mut tokens: Range<usize>) -> bool {
        tokens.any(|at| self.is_bare_word(at, &["none", "None"]))
    }

    /// The arguments or bounds from `from` to the end of the bracket or tag around it.
    pub(super) fn items_from(&self, from: usize) -> impl Iterator<Item = Range<usize>> {
        let is_separator = |at: &usize| matches!(self.get(*at), Some(Token::Comma | Token::Colon));
        let mut level = self.level_from(from);
        from_fn(move || {
            let first = level.find(|at| !is_separator(at))?;
            let last = level.by_ref().take_while(|at| !is_separator(at)).last();
            Some(first..self.after(last.unwrap_or(first)))
        })
    }

    /// The right side of a comparison, which starts at `start`.
    pub(super) fn side_from(&self, start: usize) -> Range<usize> {
        let level = self.level_from(start);
        let last = level.take_while(|&at| !self.bounds_side(at)).last();
        start..self.after(last.unwrap_or(start))
    }

    /// The left side of the comparison whose operator is at `end`.
    pub(super) fn side_before(&self, end: usize) -> Range<usize> {
        let mut start = self.partners[end - 1];
        while !opens(&self.tokens[start - 1].0) && !self.bounds_side(start - 1) {
            start = self.partners[start - 1];
        }
        start..end
    }

    fn bounds_side(&self, at: usize) -> bool {
        use Token::{Assign, BlockStart, Colon, Comma, VariableEnd, VariableStart};
        matches!(
            self.get(at),
            Some(Assign | BlockStart | Colon | Comma | VariableEnd | VariableStart)
        ) || matches!(self.get(at - 1), Some(BlockStart))
            || self.is_comparison(at)
            || self.is_bare_word(at, &LOOSE)
            || self.is_word(at, &CLAUSES) && self.follows_operand(at)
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
