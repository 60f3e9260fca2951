//! One round of layout, which gives every piece a column.

use std::ops::Range;

use super::indentation::Indenter;
use super::outline::Outline;
use super::pieces::Pieces;
use super::{alignment, spacing};

pub(super) struct Layout<'a> {
    pieces: &'a Pieces,
    outline: &'a Outline,
    editable: &'a [bool],
    /// The columns before this round.
    old: &'a [usize],
    /// The columns of the pieces that have been placed so far.
    new: Vec<usize>,
    /// For each piece that does not start a line, the spaces that the rules give it.
    gaps: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// Returns the new column of each piece.
    pub(super) fn run(
        pieces: &'a Pieces,
        outline: &'a Outline,
        editable: &'a [bool],
        old: &'a [usize],
    ) -> Vec<usize> {
        let mut layout = Self {
            pieces,
            outline,
            editable,
            old,
            new: Vec::with_capacity(pieces.len()),
            gaps: Vec::new(),
        };
        layout.gaps = (0..pieces.len()).map(|it| layout.wanted_gap(it)).collect();
        let is_padded = |piece: usize| pieces.gap(piece, old) > layout.gaps[piece];
        let is_aligned = alignment::find(pieces, old, is_padded);
        let mut indenter = Indenter::new(pieces, outline, old);
        for line in pieces.lines() {
            let first = line.start;
            let indentation = indenter.indentation(first, &layout.new);
            layout.new.push(match layout.may_move(first) {
                true => indentation,
                false => old[first],
            });
            layout.place_line(first + 1..line.end, &is_aligned);
        }
        layout.new
    }

    fn may_move(&self, piece: usize) -> bool {
        self.editable[piece] && self.outline.contexts[piece].is_owned
    }

    fn wanted_gap(&self, piece: usize) -> usize {
        if self.pieces.starts_line(piece) {
            return 0;
        }
        let written = self.pieces.gap(piece, self.old);
        if !self.may_move(piece) {
            return written;
        }
        let allowed = spacing::before(piece, self.pieces, self.outline);
        written.clamp(*allowed.start(), *allowed.end())
    }

    /// Places the pieces of a line after its first. An aligned piece keeps its distance from the
    /// start of the line. If the spaces that the rules add before it do not fit, they are not added.
    fn place_line(&mut self, line: Range<usize>, is_aligned: &[bool]) {
        // The last piece whose place is settled.
        let mut settled = line.start - 1;
        for piece in line {
            if !is_aligned[piece] || !self.may_move(piece) {
                self.place(piece, self.gaps[piece]);
                continue;
            }
            let is_moved = !self.pieces[settled..piece].iter().any(|it| it.is_multiline);
            let column = match is_moved {
                true => self.new[settled] + (self.old[piece] - self.old[settled]),
                false => self.old[piece],
            };
            let least = self.gaps[piece].min(self.pieces.gap(piece, self.old));
            if self.pieces[piece - 1].end(self.new[piece - 1]) + least <= column {
                self.new.push(column);
            } else {
                self.new.truncate(settled + 1);
                for piece in settled + 1..=piece {
                    self.place(piece, self.pieces.gap(piece, self.old));
                }
            }
            settled = piece;
        }
    }

    fn place(&mut self, piece: usize, gap: usize) {
        let end = self.pieces[piece - 1].end(self.new[piece - 1]);
        self.new.push(end + gap);
    }
}
