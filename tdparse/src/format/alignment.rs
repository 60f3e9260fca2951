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
struct Run {
    last_line: usize,
    /// The number of spaces before the first piece.
    gap: usize,
    /// Whether a second piece has joined it.
    is_column: bool,
    /// Whether any piece has more spaces before it than the rules allow.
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
    let is_padded = |piece: usize| !pieces.starts_line(piece) && is_padded(piece);
    // For each column, the classes that are padded there anywhere, each with its latest run. No
    // other run can matter, so most pieces are dismissed by one look at this table.
    let mut latest: Vec<Vec<(Class, Option<usize>)>> = vec![Vec::new(); MOST_COLUMNS];
    for piece in (0..pieces.len()).filter(|&piece| is_padded(piece)) {
        for_each_edge(piece, pieces, columns, |column, class| {
            if !latest[column].contains(&(class, None)) {
                latest[column].push((class, None));
            }
        });
    }

    let (mut runs, mut members) = (Vec::<Run>::new(), Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        if latest.get(columns[index]).is_none_or(Vec::is_empty) && piece.kind != Kind::Token(Number)
        {
            continue;
        }
        for_each_edge(index, pieces, columns, |column, class| {
            let Some((_, latest)) = latest[column].iter_mut().find(|it| it.0 == class) else {
                return;
            };
            let gap = match pieces.starts_line(index) {
                true => columns[index],
                false => pieces.gap(index, columns),
            };
            let near = latest.filter(|&run| piece.line - runs[run].last_line <= MOST_LINES_APART);
            let id = *latest.insert(near.unwrap_or(runs.len()));
            if near.is_none() {
                runs.push(Run {
                    last_line: piece.line,
                    gap,
                    is_column: false,
                    is_padded: false,
                });
            }
            let run = &mut runs[id];
            run.last_line = piece.line;
            run.is_padded |= is_padded(index);
            // The same surplus after each `def` or `let` lines nothing up.
            let follows_keyword = matches!(kind_before(index, pieces), Kind::Token(Keyword(_)));
            run.is_column |= near.is_some() && (gap != run.gap || !follows_keyword);
            members.push((index, id));
        });
    }
    let mut is_aligned = Vec::from_iter(pieces.iter().map(|it| it.is_hanging));
    for (piece, run) in members {
        is_aligned[piece] |= runs[run].is_padded && runs[run].is_column;
    }
    is_aligned
}

/// Visits the columns by which a piece can line up with others.
fn for_each_edge(
    index: usize,
    pieces: &Pieces,
    columns: &[usize],
    mut visit: impl FnMut(usize, Class),
) {
    let (piece, start) = (&pieces[index], columns[index]);
    let class = match (kind_before(index, pieces), piece.kind) {
        (_, Kind::Comment) => Class::Comment,
        (_, Kind::Token(Punct(byte))) if !matches!(byte, b'(' | b'[' | b'?') => {
            Class::Punctuation(byte)
        }
        (Kind::Token(Punct(byte @ (b',' | b':' | b'=' | b'(' | b'[' | b'<' | b'{'))), _) => {
            Class::Value(Some(byte))
        }
        _ => Class::Value(None),
    };
    if start < MOST_COLUMNS {
        visit(start, class);
    }
    if piece.kind == Kind::Token(Number) && piece.end(start) < MOST_COLUMNS {
        visit(piece.end(start), Class::NumberEnd);
    }
}

fn kind_before(piece: usize, pieces: &Pieces) -> Kind {
    pieces[piece.saturating_sub(1)].kind
}
