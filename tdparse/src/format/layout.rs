//! Gives every piece a column.

use std::ops::Range;

use itertools::Itertools;

use super::alignment;
use super::indentation::Indenter;
use super::outline::Outline;
use super::pieces::Pieces;
use super::spacing::{self, Spaces};

/// What does not change from one round of layout to the next.
pub(super) struct Layout<'a> {
    pieces: &'a Pieces,
    outline: Outline,
    lines: Vec<Range<usize>>,
    /// The spaces that may precede each piece. `None` for a piece that must not move.
    allowed: Vec<Option<Spaces>>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(pieces: &'a Pieces, outline: Outline, editable: &[bool]) -> Self {
        let allowed = (0..pieces.len()).map(|piece| {
            let may_move = editable[piece] && outline.contexts[piece].is_owned;
            may_move.then(|| spacing::before(piece, pieces, &outline))
        });
        Self {
            pieces,
            lines: pieces.lines().collect_vec(),
            allowed: allowed.collect(),
            outline,
        }
    }

    /// Takes the column of each piece, and returns a better one.
    pub(super) fn round(&self, old: &[usize]) -> Vec<usize> {
        let is_padded = |piece: usize| self.pieces.gap(piece, old) > self.gap(piece, old);
        let is_aligned = alignment::find(self.pieces, old, is_padded);
        let mut indenter = Indenter::new(self.pieces, &self.outline, &self.lines, old);
        let mut new = Vec::with_capacity(old.len());
        for line in &self.lines {
            let indentation = indenter.indentation(line.start, &new);
            new.push(match self.allowed[line.start] {
                Some(_) => indentation,
                None => old[line.start],
            });
            self.place_rest(line, &is_aligned, old, &mut new);
        }
        new
    }

    /// The spaces that the rules put before a piece that does not start its line.
    fn gap(&self, piece: usize, old: &[usize]) -> usize {
        let written = self.pieces.gap(piece, old);
        self.allowed[piece].map_or(written, |allowed| allowed.nearest_to(written))
    }

    /// Places the pieces of a line after its first. An aligned piece keeps its distance from the
    /// start of the line. The rules add spaces before it only if they fit.
    fn place_rest(
        &self,
        line: &Range<usize>,
        is_aligned: &[bool],
        old: &[usize],
        new: &mut Vec<usize>,
    ) {
        let pieces = self.pieces;
        let end_before = |piece: usize, new: &[usize]| pieces[piece - 1].end(new[piece - 1]);
        // The last piece whose place is settled.
        let mut settled = line.start;
        for piece in line.start + 1..line.end {
            let gap = self.gap(piece, old);
            if !is_aligned[piece] || self.allowed[piece].is_none() {
                new.push(end_before(piece, new) + gap);
                continue;
            }
            // What follows the last line of a code block does not move with the line's start.
            let column = match pieces[settled..piece].iter().any(|it| it.is_multiline) {
                true => old[piece],
                false => new[settled] + (old[piece] - old[settled]),
            };
            if end_before(piece, new) + gap.min(pieces.gap(piece, old)) <= column {
                new.push(column);
            } else {
                new.truncate(settled + 1);
                for piece in settled + 1..=piece {
                    new.push(end_before(piece, new) + pieces.gap(piece, old));
                }
            }
            settled = piece;
        }
    }
}
