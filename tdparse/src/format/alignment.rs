//! Finds the pieces that an author has lined up in columns.

use super::pieces::{Kind, Pieces};
use crate::syntax::tolerant::TokenKind::{Keyword, Number, Punct};

/// The rows of a table may be this many lines apart, with comments or continuation lines between.
const MOST_LINES_APART: usize = 8;
/// Nothing further right than this counts as aligned.
const MOST_COLUMNS: usize = 1_000;

/// Two pieces line up only if they are of the same class. This rules out most coincidences.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// The start of a value, with the separator or opening bracket before it, if there is one.
    Value(Option<u8>),
    /// The end of a number, in a column that is aligned to the right.
    NumberEnd,
    Punctuation(u8),
    Comment,
}

/// Pieces of nearby lines that have the same column and class.
#[derive(Clone, Copy)]
struct Run {
    last_line: usize,
    /// The number of spaces before the first piece.
    gap: usize,
    /// Whether a second piece has joined it.
    is_column: bool,
    /// Whether any has more spaces before it than the rules allow.
    is_padded: bool,
}

/// For each piece, whether it is in a column that its author made with extra spaces.
///
/// `is_padded` says whether a piece has more spaces before it than the rules allow.
pub(super) fn find(
    pieces: &Pieces,
    columns: &[usize],
    is_padded: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let mut runs: Vec<Run> = Vec::new();
    let mut members = Vec::with_capacity(pieces.len());
    // For each column, the runs there that a piece can still join.
    let mut latest: Vec<Vec<(Class, usize)>> = vec![Vec::new(); MOST_COLUMNS];
    for (index, piece) in pieces.iter().enumerate() {
        let (gap, is_padded) = match pieces.starts_line(index) {
            true => (columns[index], false),
            false => (pieces.gap(index, columns), is_padded(index)),
        };
        for (column, class) in edges(index, pieces, columns[index]) {
            let Some(latest) = latest.get_mut(column) else {
                continue;
            };
            latest.retain(|&(_, run)| piece.line - runs[run].last_line <= MOST_LINES_APART);
            let near = latest
                .iter()
                .find(|&&(other, _)| other == class)
                .map(|&(_, run)| run);
            let id = near.unwrap_or(runs.len());
            if near.is_none() {
                latest.push((class, id));
                runs.push(Run {
                    last_line: piece.line,
                    gap,
                    is_column: false,
                    is_padded,
                });
            }
            let run = &mut runs[id];
            run.last_line = piece.line;
            run.is_padded |= is_padded;
            // The same surplus after each `def` or `let` lines nothing up.
            let follows_keyword = matches!(
                pieces[index.saturating_sub(1)].kind,
                Kind::Token(Keyword(_))
            );
            run.is_column |= near.is_some() && (gap != run.gap || !follows_keyword);
            members.push((index, id));
        }
    }
    let mut is_aligned = pieces.iter().map(|it| it.is_hanging).collect::<Vec<_>>();
    for (piece, run) in members {
        is_aligned[piece] |= runs[run].is_padded && runs[run].is_column;
    }
    is_aligned
}

/// The columns by which a piece that starts at `column` can line up with others.
fn edges(index: usize, pieces: &Pieces, column: usize) -> impl Iterator<Item = (usize, Class)> {
    let piece = &pieces[index];
    let separator = match pieces[index.saturating_sub(1)].kind {
        Kind::Token(Punct(byte @ (b',' | b':' | b'=' | b'(' | b'[' | b'<' | b'{'))) => Some(byte),
        _ => None,
    };
    let class = match piece.kind {
        Kind::Comment => Class::Comment,
        Kind::Token(Punct(byte)) if !b"([?".contains(&byte) => Class::Punctuation(byte),
        _ => Class::Value(separator),
    };
    let end = (piece.kind == Kind::Token(Number)).then(|| (piece.end(column), Class::NumberEnd));
    std::iter::once((column, class)).chain(end)
}
