//! A program's text, with the stretches of it that can be cut or simplified.

use std::cmp::Reverse;
use std::mem;
use std::ops::Range;

/// A TableGen program that knows enough of its own structure to be shrunk.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(crate) text: String,
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) range: Range<usize>,
    pub(crate) role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    /// Text that the grammar lets go: a statement, a parent, a list element.
    Optional,
    /// An expression, with the plainest literal of its type.
    Value { plainest: String },
}

impl Program {
    /// Any source, which shrinks by lines, by bracketed groups and by words.
    pub fn from_text(text: String) -> Self {
        let mut ranges = Vec::new();
        let (mut line_start, mut word_start, mut brackets) = (0, 0, Vec::new());
        for (start, character) in text.char_indices() {
            let end = start + character.len_utf8();
            if !character.is_alphanumeric() {
                ranges.extend([word_start..start, start..end]);
                word_start = end;
            }
            match character {
                '\n' => ranges.push(mem::replace(&mut line_start, end)..end),
                '(' | '[' | '{' | '<' => brackets.push(start),
                ')' | ']' | '}' | '>' => ranges.extend(brackets.pop().map(|open| open..end)),
                _ => {}
            }
        }
        let role = Role::Optional;
        let pieces = ranges
            .into_iter()
            .map(|range| Piece {
                range,
                role: role.clone(),
            })
            .collect();
        Self { text, pieces }
    }

    /// The TableGen source.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Cuts and simplifies the program for as long as `keep` holds of its text.
    pub fn shrink(mut self, mut keep: impl FnMut(&str) -> bool) -> Self {
        loop {
            let length = self.text.len();
            // Last first, so that uses go before their definitions; outer before inner.
            self.pieces
                .sort_by_key(|piece| (Reverse(piece.range.end), piece.range.start));
            let mut index = 0;
            while index < self.pieces.len() {
                let smaller = self.without(index).find(|smaller| keep(&smaller.text));
                match smaller {
                    Some(smaller) => self = smaller,
                    None => index += 1,
                }
            }
            if self.text.len() == length {
                return self;
            }
        }
    }

    /// The shorter programs in which one piece gives way to a literal or to a piece inside it.
    fn without(&self, index: usize) -> impl Iterator<Item = Self> {
        let outer = &self.pieces[index];
        let plainest = match &outer.role {
            Role::Optional => "",
            Role::Value { plainest } => plainest,
        };
        let hoisted = self
            .pieces
            .iter()
            .filter(|inner| contains(&outer.range, &inner.range))
            .filter(|inner| (inner.role == Role::Optional) == (outer.role == Role::Optional))
            .map(|inner| {
                self.clone()
                    .replace(inner.range.end..outer.range.end, "")
                    .replace(outer.range.start..inner.range.start, "")
            });
        std::iter::once(self.clone().replace(outer.range.clone(), plainest))
            .chain(hoisted)
            .filter(|program| program.text.len() < self.text.len())
    }

    /// Replaces a stretch of the text, and forgets the pieces that lay within it.
    pub(crate) fn replace(mut self, range: Range<usize>, text: &str) -> Self {
        self.text.replace_range(range.clone(), text);
        self.pieces.retain(|piece| !contains(&range, &piece.range));
        let moved = |offset: usize| {
            if offset < range.end {
                offset.min(range.start)
            } else {
                offset - range.len() + text.len()
            }
        };
        for piece in &mut self.pieces {
            piece.range = moved(piece.range.start)..moved(piece.range.end);
        }
        self
    }
}

fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
