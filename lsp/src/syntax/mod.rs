//! The shape of a file as it is being typed.
//!
//! tdparse reads only what is well formed, and the cursor is nearly always in something that is
//! not. This knows where statements and brackets start and end, and nothing of what they mean.

mod lexer;
mod outline;

use std::borrow::Cow;
use std::ops::Range;

use tdparse::Source;

pub use self::lexer::first_edit;
pub(crate) use self::lexer::{Keyword, Token, TokenKind, is_word_part};
pub(crate) use self::outline::{Node, NodeKind};

pub(crate) struct Syntax {
    pub(crate) source: Source,
    pub(crate) tokens: Vec<Token>,
    pub(crate) file: Node,
    comments: Vec<Range<usize>>,
}

/// A bracket that is open at some token. Its fields are indices of tokens, or count arguments.
#[derive(Clone, Copy)]
pub(crate) struct Bracket {
    pub(crate) opening: usize,
    /// How many commas of its own precede the token.
    pub(crate) argument: usize,
    /// The first token after the last of those commas.
    pub(crate) argument_start: usize,
}

impl Syntax {
    pub(crate) fn new(source: Source) -> Self {
        let (tokens, comments) = lexer::lex(source.bytes());
        Self {
            file: outline::parse(&tokens, source.bytes()),
            source,
            tokens,
            comments,
        }
    }

    pub(crate) fn kind(&self, token: usize) -> TokenKind {
        self.tokens.get(token).map_or(TokenKind::End, |it| it.kind)
    }

    /// The kind of the token before `token`.
    pub(crate) fn kind_before(&self, token: usize) -> TokenKind {
        (token.checked_sub(1)).map_or(TokenKind::End, |previous| self.kind(previous))
    }

    pub(crate) fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        match self.tokens.get(tokens).unwrap_or_default() {
            [] => 0..0,
            tokens => tokens[0].bytes.start..tokens[tokens.len() - 1].bytes.end,
        }
    }

    pub(crate) fn text(&self, tokens: Range<usize>) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.source.bytes()[self.bytes(tokens)])
    }

    pub(crate) fn word(&self, token: usize) -> Cow<'_, str> {
        self.text(token..token + 1)
    }

    /// The first token that starts at `offset` or later.
    pub(crate) fn token_from(&self, offset: usize) -> usize {
        (self.tokens).partition_point(|token| token.bytes.start < offset)
    }

    /// The word, operator or string that the cursor is in or at the end of.
    pub(crate) fn token_at(&self, offset: usize) -> Option<usize> {
        let last = self.token_from(offset + 1).checked_sub(1)?;
        (last.saturating_sub(1)..=last).rev().find(|&index| {
            let token = &self.tokens[index];
            !matches!(token.kind, TokenKind::Punct(_)) && offset <= token.bytes.end
        })
    }

    pub(crate) fn is_in_comment(&self, offset: usize) -> bool {
        let after = self.comments.partition_point(|it| it.start < offset);
        self.comments[..after].last().is_some_and(|comment| {
            let is_closed = self.source.bytes()[comment.clone()].ends_with(b"*/");
            offset < comment.end + usize::from(!is_closed)
        })
    }

    /// The nodes that hold what is typed before `token`, from the file inwards.
    pub(crate) fn nodes_around(&self, token: usize) -> Vec<&Node> {
        let nodes = std::iter::successors(Some(&self.file), |node| {
            let started = node.children.partition_point(|it| it.tokens.start < token);
            let child = node.children[..started].last()?;
            (token + usize::from(child.is_closed) <= child.tokens.end).then_some(child)
        });
        nodes.collect()
    }

    /// The brackets that open from `start` on and are still open before `token`, innermost first.
    pub(crate) fn brackets_around(&self, token: usize, start: usize) -> Vec<Bracket> {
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
    pub(crate) fn opening_of(&self, closing: usize) -> Option<usize> {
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

    /// The commas of the bracket that the token `opening` opens, and perhaps some past its end.
    pub(crate) fn commas_in(&self, opening: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0_isize;
        (opening..self.tokens.len()).filter(move |&index| {
            match self.kind(index) {
                TokenKind::Punct(b'(' | b'[' | b'{' | b'<') => depth += 1,
                TokenKind::Punct(b')' | b']' | b'}' | b'>') => depth -= 1,
                _ => {}
            }
            depth == 1 && self.kind(index) == TokenKind::Punct(b',')
        })
    }

    /// The name in `name = value`, where an argument that starts at `token` has that form.
    pub(crate) fn argument_name(&self, token: usize) -> Option<Cow<'_, str>> {
        let is_named =
            self.kind(token) == TokenKind::Word && self.kind(token + 1) == TokenKind::Punct(b'=');
        is_named.then(|| self.word(token))
    }
}
