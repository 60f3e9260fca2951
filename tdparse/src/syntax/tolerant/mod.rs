//! A parser that accepts any text, for the formatter and the language server.
//!
//! The evaluator's parser reads only well-formed input, follows includes and drops comments. This one
//! reads a single file as it is being typed, with both arms of each `#ifdef`. It finds where
//! statements and brackets start and end, and knows nothing of what they mean.

mod parser;
mod tokens;

use std::borrow::Cow;
use std::ops::Range;

pub use self::parser::{Node, NodeKind, parse};
pub(crate) use self::tokens::Lexed;
pub use self::tokens::{Directive, Token, TokenKind, first_edit};
pub use super::directive::Word as DirectiveKind;
pub use super::lexer::is_word_part;
pub use super::token::Keyword;
use crate::source::Source;

/// The tokens and statements of one file. Methods take and return indices into `tokens`.
pub struct Syntax {
    /// The file.
    pub source: Source,
    /// Its tokens.
    pub tokens: Vec<Token>,
    /// The offsets of its comments.
    pub comments: Vec<Range<usize>>,
    /// Its preprocessor lines.
    pub directives: Vec<Directive>,
    /// The root of its tree of statements.
    pub file: Node,
}

/// A bracket that is open at some token.
#[derive(Clone, Copy)]
pub struct Bracket {
    /// The token that opens it.
    pub opening: usize,
    /// Which of its comma-separated arguments that token is in, counted from zero.
    pub argument: usize,
    /// The first token of that argument.
    pub argument_start: usize,
}

impl Syntax {
    /// Parses `source`, whatever it contains.
    pub fn new(source: Source) -> Self {
        let Lexed {
            tokens,
            comments,
            directives,
            ..
        } = Lexed::new(source.bytes());
        Self {
            file: parse(&tokens, source.bytes()),
            source,
            tokens,
            comments,
            directives,
        }
    }

    /// The kind of a token, or `End` past the last one.
    pub fn kind(&self, token: usize) -> TokenKind {
        self.tokens.get(token).map_or(TokenKind::End, |it| it.kind)
    }

    /// The kind of the token before `token`.
    pub fn kind_before(&self, token: usize) -> TokenKind {
        (token.checked_sub(1)).map_or(TokenKind::End, |previous| self.kind(previous))
    }

    /// The offsets of a range of tokens.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        match self.tokens.get(tokens).unwrap_or_default() {
            [] => 0..0,
            tokens => tokens[0].bytes.start..tokens[tokens.len() - 1].bytes.end,
        }
    }

    /// The text of a range of tokens.
    pub fn text(&self, tokens: Range<usize>) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.source.bytes()[self.bytes(tokens)])
    }

    /// The text of one token.
    pub fn word(&self, token: usize) -> Cow<'_, str> {
        self.text(token..token + 1)
    }

    /// The first token that starts at `offset` or later.
    pub fn token_from(&self, offset: usize) -> usize {
        (self.tokens).partition_point(|token| token.bytes.start < offset)
    }

    /// The token that `offset` is in or at the end of, ignoring punctuation.
    pub fn token_at(&self, offset: usize) -> Option<usize> {
        let last = self.token_from(offset + 1).checked_sub(1)?;
        (last.saturating_sub(1)..=last).rev().find(|&index| {
            let token = &self.tokens[index];
            !matches!(token.kind, TokenKind::Punct(_) | TokenKind::Invalid)
                && offset <= token.bytes.end
        })
    }

    /// Whether text typed at `offset` would be part of a comment or a preprocessor line.
    pub fn is_in_comment(&self, offset: usize) -> bool {
        let after = self
            .directives
            .partition_point(|it| it.bytes.start < offset);
        if self.directives[..after]
            .last()
            .is_some_and(|it| offset <= it.bytes.end)
        {
            return true;
        }
        let after = self.comments.partition_point(|it| it.start < offset);
        self.comments[..after].last().is_some_and(|comment| {
            let is_closed = self.source.bytes()[comment.clone()].ends_with(b"*/");
            offset < comment.end + usize::from(!is_closed)
        })
    }

    /// The nodes that text typed just before `token` would belong to, outermost first.
    pub fn nodes_around(&self, token: usize) -> Vec<&Node> {
        let nodes = std::iter::successors(Some(&self.file), |node| {
            let started = node.children.partition_point(|it| it.tokens.start < token);
            let child = node.children[..started].last()?;
            (token + usize::from(child.is_closed) <= child.tokens.end).then_some(child)
        });
        nodes.collect()
    }

    /// The brackets that open from `start` on and are still open before `token`, innermost first.
    pub fn brackets_around(&self, token: usize, start: usize) -> Vec<Bracket> {
        let mut brackets = Vec::new();
        let (mut closed, mut commas, mut last_comma) = (0_usize, 0, None);
        for index in (start..token).rev() {
            match self.kind(index) {
                TokenKind::Punct(b')' | b']' | b'}' | b'>') => closed += 1,
                TokenKind::Punct(b'(' | b'[' | b'{' | b'<') if closed > 0 => closed -= 1,
                TokenKind::Punct(b'(' | b'[' | b'{' | b'<') => brackets.push(Bracket {
                    opening: index,
                    argument: std::mem::take(&mut commas),
                    argument_start: last_comma.take().unwrap_or(index) + 1,
                }),
                TokenKind::Punct(b',') if closed == 0 => {
                    commas += 1;
                    last_comma.get_or_insert(index);
                }
                _ => {}
            }
        }
        brackets
    }

    /// The bracket that the token `closing` closes.
    pub fn opening_of(&self, closing: usize) -> Option<usize> {
        let mut depth = 0_isize;
        (0..=closing).rev().find(|&index| {
            match self.kind(index) {
                TokenKind::Punct(b')' | b']' | b'}' | b'>') => depth += 1,
                TokenKind::Punct(b'(' | b'[' | b'{' | b'<') => depth -= 1,
                _ => {}
            }
            depth == 0
        })
    }

    /// The commas that separate the arguments of the bracket at `opening`.
    pub fn commas_in(&self, opening: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0_isize;
        let inside = (opening..self.tokens.len()).map_while(move |index| {
            match self.kind(index) {
                TokenKind::Punct(b'(' | b'[' | b'{' | b'<') => depth += 1,
                TokenKind::Punct(b')' | b']' | b'}' | b'>') => depth -= 1,
                _ => {}
            }
            (depth > 0).then_some((index, depth))
        });
        inside
            .filter(|&(index, depth)| depth == 1 && self.kind(index) == TokenKind::Punct(b','))
            .map(|(index, _)| index)
    }

    /// The name in `name = value`, where an argument that starts at `token` has that form.
    pub fn argument_name(&self, token: usize) -> Option<Cow<'_, str>> {
        let is_named =
            self.kind(token) == TokenKind::Word && self.kind(token + 1) == TokenKind::Punct(b'=');
        is_named.then(|| self.word(token))
    }
}
