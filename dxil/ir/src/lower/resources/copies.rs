//! `memcpy`, `memmove` and `memset`, which become loads and stores of a few lanes each.

use std::ops::Range;

use itertools::Itertools;
use tdrs_emitter::dispatch::{self, ArithmeticBuilder, BinaryOp, Cast, VectorBuilder};

use super::memory::{DEEPEST_AGGREGATE, MOST_BYTES, has_lanes};
use super::references::Reference;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value};
use crate::read::{Call, Layout, Type, Typed};

/// As many as one call of DXIL reads or writes.
const LANES_PER_PIECE: u32 = 4;

/// One end of a copy.
enum End<'a> {
    Resource(Box<Reference<'a>>),
    Memory(Value<'a>),
}

/// Lanes of one type that lie together.
struct Piece {
    offset: u32,
    lane: Type,
    lane_size: u32,
    count: u32,
}

impl Piece {
    fn end(&self) -> u32 {
        self.offset + self.count * self.lane_size
    }

    fn ty(&self) -> Type {
        match self.count {
            1 => self.lane.clone(),
            count => Type::Vector(count, self.lane.clone().into()),
        }
    }
}

/// The pieces of a range of bytes, as they are found from its start on.
struct Pieces {
    list: Vec<Piece>,
    /// The size of the widest integer that may carry bytes of no known type.
    word_size: u32,
}

impl Pieces {
    fn end(&self) -> u32 {
        self.list.last().map_or(0, Piece::end)
    }

    fn push(&mut self, lane: Type, lane_size: u32) {
        let offset = self.end();
        match self.list.last_mut() {
            Some(last) if last.lane == lane && last.count < LANES_PER_PIECE => last.count += 1,
            _ => self.list.push(Piece {
                offset,
                lane,
                lane_size,
                count: 1,
            }),
        }
    }

    /// Covers the bytes up to `end` with integers.
    fn fill_to(&mut self, end: u32) {
        while self.end() < end {
            let fits = |size: &u32| self.end().is_multiple_of(*size) && self.end() + size <= end;
            let size = [self.word_size, 2].into_iter().find(fits).unwrap_or(1);
            self.push(Type::Integer(8 * size), size);
        }
    }

    /// Adds the scalars of a `ty` at the offset `at` that lie within `range`.
    fn follow(
        &mut self,
        ty: &Type,
        at: u32,
        range: &Range<u32>,
        layout: &Layout,
        depth: u32,
    ) -> Option<()> {
        let (size, depth) = (layout.size(ty)?, depth.checked_sub(1)?);
        let end = at.checked_add(size)?;
        match layout.resolve(ty) {
            _ if size == 0 || end <= range.start || range.end <= at => {}
            Type::Array(_, element) | Type::Vector(_, element) => {
                let stride = layout.size(element).filter(|&stride| stride > 0)?;
                let first = at + range.start.saturating_sub(at) / stride * stride;
                for at in (first..end.min(range.end)).step_by(stride as usize) {
                    self.follow(element, at, range, layout, depth)?;
                }
            }
            Type::Struct { .. } => {
                for (offset, field) in layout.fields(ty)? {
                    self.follow(field, at + offset, range, layout, depth)?;
                }
            }
            scalar if has_lanes(scalar) && range.start <= at && end <= range.end => {
                let (offset, size) = (at - range.start, layout.bits(scalar)? / 8);
                // The other end may be less aligned than this one.
                if size.min(4) <= self.word_size && offset % size.min(4) == 0 {
                    self.fill_to(offset);
                    self.push(scalar.clone(), size);
                }
            }
            _ => {}
        }
        Some(())
    }
}

impl<'a> FunctionPass<'_, 'a> {
    /// A copy within ordinary memory stays, unless its ends `may_overlap`: DXIL's tools can expand
    /// `memcpy`, but not `memmove`.
    pub(in crate::lower) fn copy(
        &mut self,
        call: &Call<'a>,
        may_overlap: bool,
    ) -> Result<Outcome<'a>, Fault> {
        let [to, from, size] = first_arguments(call)?;
        let (to, from) = (self.end(to)?, self.end(from)?);
        if let (End::Memory(_), End::Memory(_), false) = (&to, &from, may_overlap) {
            return Ok(Outcome::Kept);
        }
        let pieces = self.pieces(&[&from, &to], size)?;
        let values = pieces.iter().map(|piece| self.read_piece(&from, piece));
        let values: Vec<_> = values.try_collect()?;
        for (piece, value) in pieces.iter().zip(&values) {
            self.write_piece(&to, piece, value)?;
        }
        Ok(Outcome::Done)
    }

    pub(in crate::lower) fn fill(&mut self, call: &Call<'a>) -> Result<Outcome<'a>, Fault> {
        let [to, byte, size] = first_arguments(call)?;
        let to @ End::Resource(_) = self.end(to)? else {
            return Ok(Outcome::Kept);
        };
        let byte = self.builder.value(byte);
        for piece in self.pieces(&[&to], size)? {
            let lane = self.repeated(&byte, &piece);
            let value = match piece.count {
                1 => lane,
                count => (self.builder)
                    .compose(&self.program.ty(&piece.ty()), &vec![lane; count as usize]),
            };
            self.write_piece(&to, &piece, &value)?;
        }
        Ok(Outcome::Done)
    }

    /// A lane of `piece` that has `byte` for each of its bytes.
    fn repeated(&mut self, byte: &Value<'a>, piece: &Piece) -> Value<'a> {
        let (bits, lane) = (8 * piece.lane_size, self.program.ty(&piece.lane));
        let integer = self.program.ty(&Type::Integer(bits));
        let times = |byte: u8| i64::from_le_bytes([byte; 8]) >> (64 - bits);
        let repeated = match byte.literal() {
            Some(0) if lane.is_float() => return self.builder.float(&lane, 0.0),
            Some(byte) => Value::new(integer, Form::Integer(times(byte as u8))),
            None => {
                let wide = self.builder.cast(Cast::ZExt, byte, &integer);
                let ones = Value::new(integer, Form::Integer(times(1)));
                self.builder.binary(BinaryOp::Mul, &wide, &ones)
            }
        };
        match lane.is_float() {
            true => self.builder.cast(Cast::BitCast, &repeated, &lane),
            false => repeated,
        }
    }

    fn end(&mut self, pointer: &Typed<'a>) -> Result<End<'a>, Fault> {
        Ok(match self.reference(pointer.operand)? {
            Some(reference) => End::Resource(reference.into()),
            None => End::Memory(self.builder.value(pointer)),
        })
    }

    /// Cuts `size` bytes as the type of a resource at one of the `ends` does, where that is known,
    /// so that a shader gains no use of a type that it does not have.
    fn pieces(&self, ends: &[&End<'a>], size: &Typed<'a>) -> Result<Vec<Piece>, Fault> {
        let size = match self.builder.value(size).form {
            Form::Integer(size) if (0..=MOST_BYTES.into()).contains(&size) => size as u32,
            Form::Integer(_) => return Err(Fault::new("one access cannot be larger than 64 KiB")),
            _ => return Err(Fault::new("the number of bytes must be a literal")),
        };
        let references = ends.iter().filter_map(|end| match end {
            End::Resource(reference) => Some(reference),
            End::Memory(_) => None,
        });
        let sizes = references
            .clone()
            .map(|it| self.word_size(it, it.offset.constant));
        let mut pieces = Pieces {
            list: Vec::new(),
            word_size: sizes.min().unwrap_or(4),
        };
        let mut known = references.filter_map(|reference| {
            let contents = self
                .program
                .bindings
                .get(reference.resource.binding)
                .contents()?;
            let start = reference.total.literal()?;
            Some((contents, start..start.checked_add(size)?))
        });
        if let Some((contents, range)) = known.next() {
            pieces.follow(contents, 0, &range, &self.program.layout, DEEPEST_AGGREGATE);
        }
        pieces.fill_to(size);
        Ok(pieces.list)
    }

    fn read_piece(&mut self, from: &End<'a>, piece: &Piece) -> Result<Value<'a>, Fault> {
        let base = match from {
            End::Resource(from) => return self.read(from, piece.offset, &piece.ty(), 1),
            End::Memory(base) => base,
        };
        let (pointer, ty) = (
            self.beyond(base, piece.offset),
            self.program.ty(&piece.ty()),
        );
        let code = self.builder.code.word("load ").put(&ty);
        code.word(", ").typed(&pointer).word(", align 1");
        Ok(self.builder.end_pure(ty))
    }

    fn write_piece(&mut self, to: &End<'a>, piece: &Piece, value: &Value<'a>) -> Result<(), Fault> {
        let base = match to {
            End::Resource(to) => return self.write(to, piece.offset, &piece.ty(), value, 1),
            End::Memory(base) => base,
        };
        let pointer = self.beyond(base, piece.offset);
        let code = self.builder.code.word("store ").typed(value);
        code.word(", ").typed(&pointer).word(", align 1");
        self.builder.end_effect(dispatch::Type::Void);
        Ok(())
    }

    fn beyond(&mut self, base: &Value<'a>, bytes: u32) -> Value<'a> {
        if bytes == 0 {
            return base.clone();
        }
        let code = self.builder.code.word("getelementptr inbounds i8, ");
        code.typed(base).word(", i32 ").put(bytes);
        self.builder.end_pure(base.ty.clone())
    }
}
