//! A file as a list of *pieces*: tokens, comments and preprocessor lines. The formatter changes
//! only the whitespace between pieces.

use std::ops::{Deref, Range};

use itertools::Itertools;
use memchr::{memchr2_iter, memrchr2};

use crate::syntax::tolerant::{Lexed, TokenKind};

const TAB_WIDTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Token(TokenKind),
    Comment,
    Directive,
}

pub(super) struct Piece {
    pub(super) kind: Kind,
    pub(super) bytes: Range<usize>,
    /// The line on which it starts, counted from zero.
    pub(super) line: usize,
    /// Where it starts in the input, in characters.
    pub(super) column: usize,
    /// The first piece of its line. A line break inside a piece does not start a new line here.
    pub(super) line_start: usize,
    pub(super) is_multiline: bool,
    /// Whether it has text on both its first line and later ones, which may be lined up.
    pub(super) is_hanging: bool,
    /// The width of its last line.
    width: usize,
}

impl Piece {
    /// The column after it, if it starts at `column`.
    pub(super) fn end(&self, column: usize) -> usize {
        self.width + if self.is_multiline { 0 } else { column }
    }

    pub(super) fn is(&self, punctuation: u8) -> bool {
        self.kind == Kind::Token(TokenKind::Punct(punctuation))
    }
}

pub(super) struct Pieces(Vec<Piece>);

impl Pieces {
    pub(super) fn new(text: &[u8], lexed: &Lexed) -> Self {
        let comments = lexed.comments.iter().map(|it| (Kind::Comment, it.clone()));
        let directives = (lexed.directives.iter()).map(|it| (Kind::Directive, it.bytes.clone()));
        let others = Vec::from_iter(comments.merge_by(directives, |a, b| a.1.start < b.1.start));
        let (mut tokens, mut others) = (lexed.tokens.iter(), others.iter());
        let mut next_piece = || match (tokens.as_slice(), others.as_slice()) {
            ([token, ..], [(_, other), ..]) if other.start < token.bytes.start => {
                others.next().cloned()
            }
            ([], _) => others.next().cloned(),
            _ => (tokens.next()).map(|it| (Kind::Token(it.kind), it.bytes.clone())),
        };

        let mut pieces =
            Vec::with_capacity(lexed.tokens.len() + lexed.comments.len() + lexed.directives.len());
        let (mut at, mut line, mut column, mut line_start) = (0, 0, 0_usize, 0);
        while let Some((kind, bytes)) = next_piece() {
            for &blank in &text[at..bytes.start] {
                match blank {
                    b'\n' | b'\r' => (line, column, line_start) = (line + 1, 0, pieces.len()),
                    b'\t' => column = (column + 1).next_multiple_of(TAB_WIDTH),
                    _ => column += 1,
                }
            }
            at = bytes.end;
            let (breaks, width) = measure(kind, &text[bytes.clone()]);
            let first_line = || {
                text[bytes.start + 2..]
                    .split(|it| matches!(it, b'\n' | b'\r'))
                    .next()
            };
            let piece = Piece {
                is_hanging: breaks > 0
                    && first_line().is_some_and(|it| !it.trim_ascii().is_empty()),
                kind,
                bytes,
                line,
                column,
                line_start,
                is_multiline: breaks > 0,
                width,
            };
            (line, column) = (line + breaks, piece.end(column));
            pieces.push(piece);
        }
        Self(pieces)
    }

    pub(super) fn starts_line(&self, piece: usize) -> bool {
        self[piece].line_start == piece
    }

    /// The number of blanks between `piece` and the one before it on its line.
    pub(super) fn gap(&self, piece: usize, columns: &[usize]) -> usize {
        columns[piece] - self[piece - 1].end(columns[piece - 1])
    }

    /// The pieces of each line that has any.
    pub(super) fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..self.len()).filter(|&piece| self.starts_line(piece));
        starts.map(|start| start..self.line_end(start))
    }

    /// The piece after the last one on the line of `piece`.
    pub(super) fn line_end(&self, piece: usize) -> usize {
        let next = (piece + 1..self.len()).find(|&next| self.starts_line(next));
        next.unwrap_or(self.len())
    }
}

impl Deref for Pieces {
    type Target = [Piece];

    fn deref(&self) -> &[Piece] {
        &self.0
    }
}

/// The number of line breaks in a piece, and the number of characters after the last one.
fn measure(kind: Kind, text: &[u8]) -> (usize, usize) {
    if !matches!(
        kind,
        Kind::Comment | Kind::Token(TokenKind::String | TokenKind::Code)
    ) {
        return (0, text.len());
    }
    let last_line = &text[memrchr2(b'\n', b'\r', text).map_or(0, |at| at + 1)..];
    let width = match str::from_utf8(last_line) {
        Ok(text) => text.chars().count(),
        Err(_) => last_line.len(),
    };
    (memchr2_iter(b'\n', b'\r', text).count(), width)
}
