//! Ranges of bits, of list elements and of loop counters.

use super::expr::Want;
use super::input::ids;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::operator::Op;
use crate::store::{TypeId, Value};
use crate::syntax::{ExprId, ExprKind, Exprs};

/// `first...last`, which counts down if `first` is the greater.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    first: u64,
    last: u64,
}

impl Piece {
    fn len(self) -> usize {
        usize::try_from(self.first.abs_diff(self.last) + 1).unwrap_or(usize::MAX)
    }
}

/// Bits `start..start + len`.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Evaluator {
    fn piece(&mut self, id: ExprId) -> Eval<Piece> {
        Ok(match self.input.expr(id).kind {
            ExprKind::Range { first, last } => Piece {
                first: self.bound(first)?,
                last: self.bound(last)?,
            },
            _ => {
                let first = self.bound(id)?;
                Piece { first, last: first }
            }
        })
    }

    fn bound(&mut self, id: ExprId) -> Eval<u64> {
        let value = self.value(id, None)?;
        self.known_bound(value, id)
    }

    pub(super) fn known_bound(&self, value: Value, id: ExprId) -> Eval<u64> {
        let Some(int) = self.store.as_int(value) else {
            if self.store.type_of(value) != TypeId::INT {
                return Err(self.mismatch("`int` in a range", value, self.span(id)));
            }
            let message = "the bounds of this range must be known where it is written";
            return Err(Fault::new(message).at(self.span(id)));
        };
        let negative = |_| Fault::new(format!("a range cannot hold the negative number {int}"));
        u64::try_from(int).map_err(negative).at(self.span(id))
    }

    /// The bits that a range names, least significant first, and how many they are.
    pub(super) fn stretches(&mut self, pieces: Exprs) -> Eval<(Vec<Stretch>, u32)> {
        let mut stretches = Vec::with_capacity(pieces.len());
        let mut width = 0_usize;
        for id in ids(pieces) {
            let piece = self.piece(id)?;
            let highest = usize::try_from(piece.first.max(piece.last)).unwrap_or(usize::MAX);
            width = width.saturating_add(piece.len());
            limits::BITS_WIDTH
                .check(highest.max(width))
                .at(self.span(id))?;
            let (first, last) = (piece.first as u32, piece.last as u32);
            if first >= last {
                let len = piece.len() as u32;
                stretches.push(Stretch { start: last, len });
            } else {
                stretches.extend((first..=last).map(|start| Stretch { start, len: 1 }));
            }
        }
        stretches.reverse();
        Ok((stretches, width as u32))
    }

    pub(super) fn bit_range(&mut self, id: ExprId, pieces: Exprs, want: Want) -> Eval<Value> {
        let value = self.expr(id, want)?;
        let (stretches, _) = self.stretches(pieces)?;
        let of_number = self.store.as_int(value).map(|_| i64::BITS);
        let Some(width) = of_number.or(self.store.types.width(self.store.type_of(value))) else {
            return Err(self.mismatch("`bits` or a known number before `{`", value, self.span(id)));
        };
        let mut builder = self.store.bits_builder();
        for Stretch { start, len } in stretches {
            if start + len > width {
                return Err(past_the_end(start + len - 1, &self.quoted_type(value)));
            }
            builder.push_slice(&self.store, value, start, len);
        }
        Ok(self.store.bits(builder))
    }

    /// The list of the numbers in some ranges.
    pub(super) fn counted(&mut self, pieces: Exprs) -> Eval<Value> {
        let base = self.operands.len();
        for id in ids(pieces) {
            let piece = self.piece(id)?;
            let len = piece.len().saturating_add(self.operands.len() - base);
            limits::LIST_LENGTH.check(len).at(self.span(id))?;
            let step = if piece.first <= piece.last { 1 } else { -1 };
            self.push_numbers(piece.first.cast_signed(), step, piece.len());
        }
        let ty = self.store.types.list_of(TypeId::INT);
        Ok(self.build(base, |store, numbers| store.list(numbers, ty)))
    }

    pub(super) fn push_numbers(&mut self, first: i64, step: i64, count: usize) {
        let numbers = std::iter::successors(Some(first), |number| Some(number.wrapping_add(step)));
        (self.operands).extend(numbers.take(count).map(|number| self.store.int(number)));
    }

    pub(super) fn slice(
        &mut self,
        id: ExprId,
        pieces: Exprs,
        single: bool,
        want: Want,
    ) -> Eval<Value> {
        let list = self.expr(id, want)?;
        let list_type = self.store.type_of(list);
        let Some(element) = self.store.types.element(list_type) else {
            return Err(self.mismatch("a list before `[`", list, self.span(id)));
        };
        let indices_type = self.store.types.list_of(TypeId::INT);
        let base = self.operands.len();
        let mut parts = Vec::new();
        for id in ids(pieces) {
            let index = self.slice_piece(id, indices_type)?;
            match self.store.type_of(index) {
                TypeId::INT if single => return self.binary(Op::Element, list, index, element),
                TypeId::INT => self.operands.push(index),
                ty if ty == indices_type => {
                    parts.extend(self.loose_indices(base, indices_type));
                    parts.push(index);
                }
                _ => return Err(self.mismatch("`int` or `list<int>`", index, self.span(id))),
            }
        }
        parts.extend(self.loose_indices(base, indices_type));
        let mut parts = parts.into_iter();
        let first = parts.next().unwrap_or_default();
        let indices = parts.try_fold(first, |all, part| {
            self.binary(Op::ListConcat, all, part, indices_type)
        })?;
        self.binary(Op::Slice, list, indices, list_type)
    }

    fn loose_indices(&mut self, base: usize, ty: TypeId) -> Option<Value> {
        (self.operands.len() > base).then(|| self.build(base, |store, items| store.list(items, ty)))
    }

    fn slice_piece(&mut self, id: ExprId, indices_type: TypeId) -> Eval<Value> {
        let ExprKind::Range { first, last } = self.input.expr(id).kind else {
            return self.value(id, None);
        };
        let first = self.exactly(first, TypeId::INT)?;
        let last = self.exactly(last, TypeId::INT)?;
        self.binary(Op::Through, first, last, indices_type)
    }
}

#[cold]
pub(super) fn past_the_end(bit: u32, quoted_type: &str) -> Fault {
    Fault::new(format!("bit {bit} is past the end of {quoted_type}"))
}
