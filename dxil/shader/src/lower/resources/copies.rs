//! `memcpy`, `memmove` and `memset`, which become loads and stores of a few lanes each.

use std::ops::Range;

use tdrs_ssa::{Access, Alignment, BinaryOp, CastOp, ConstantKind, Flags, Inst, Op, Type, Value};

use super::memory::MOST_BYTES;
use super::references::Reference;
use super::types::contents;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;

/// As many as one call of DXIL reads or writes.
const LANES_PER_PIECE: u32 = 4;

/// One end of a copy.
enum End {
    Resource(Reference),
    Memory(Value),
}

/// Lanes of one type that lie together.
struct Piece {
    offset: u32,
    lane: Type,
    lane_size: u32,
    count: u32,
}

/// The pieces of a range of bytes, as they are found from its start on.
struct Pieces {
    list: Vec<Piece>,
    /// The size of the widest integer that may carry bytes of no known type.
    word_size: u32,
}

impl Pieces {
    fn end(&self) -> u32 {
        self.list
            .last()
            .map_or(0, |last| last.offset + last.count * last.lane_size)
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
            let fits = |&(_, size): &(Type, u32)| {
                size <= self.word_size
                    && self.end().is_multiple_of(size)
                    && self.end() + size <= end
            };
            let (lane, size) = [(Type::I32, 4), (Type::I16, 2)]
                .into_iter()
                .find(fits)
                .unwrap_or((Type::I8, 1));
            self.push(lane, size);
        }
    }

    /// Adds the scalars of a `ty` at the offset `at` that lie within `range`.
    fn follow(
        &mut self,
        pass: &FunctionPass<'_>,
        ty: Type,
        at: u32,
        range: &Range<u32>,
    ) -> Option<()> {
        let (module, layout, size) = (pass.module(), &pass.program.layout, pass.size_of(ty)?);
        let end = at.checked_add(size)?;
        if size == 0 || end <= range.start || range.end <= at {
            return Some(());
        }
        if let Some(count) = module.part_count(ty) {
            let first = layout.part_at(module, ty, range.start.saturating_sub(at).into());
            for index in first.map_or(count, |it| it.0)..count {
                let start = at + layout.part_offset(module, ty, index)? as u32;
                if start >= range.end {
                    break;
                }
                self.follow(pass, module.part_type(ty, index)?, start, range)?;
            }
        } else if pass.has_lanes(ty) && range.start <= at && end <= range.end {
            let (offset, size) = (at - range.start, module.bits(ty)? / 8);
            // The other end may be less aligned than this one.
            if size.min(4) <= self.word_size && offset.is_multiple_of(size.min(4)) {
                self.fill_to(offset);
                self.push(ty, size);
            }
        }
        Some(())
    }
}

impl FunctionPass<'_> {
    /// A copy within ordinary memory stays, unless its ends `may_overlap`: DXIL's tools can expand
    /// `memcpy`, but not `memmove`. A move of a computed length needs a loop, which legalising adds.
    pub(in crate::lower) fn copy(
        &mut self,
        call: Inst,
        may_overlap: bool,
    ) -> Result<Outcome, Problem> {
        let [to, from, size] = first_arguments(&self.body()[call])?;
        let (to, from) = (self.end(to)?, self.end(from)?);
        let is_expanded = may_overlap && self.module().unsigned(size).is_some();
        if let (End::Memory(_), End::Memory(_), false) = (&to, &from, is_expanded) {
            return Ok(Outcome::Kept);
        }
        let pieces = self.pieces(&[&from, &to], size)?;
        let values = pieces.iter().map(|piece| self.read_piece(&from, piece));
        for (piece, value) in pieces.iter().zip(values.collect::<Result<Vec<_>, _>>()?) {
            self.write_piece(&to, piece, value)?;
        }
        Ok(Outcome::Done)
    }

    pub(in crate::lower) fn fill(&mut self, call: Inst) -> Result<Outcome, Problem> {
        let [to, byte, size] = first_arguments(&self.body()[call])?;
        let to @ End::Resource(_) = self.end(to)? else {
            return Ok(Outcome::Kept);
        };
        if self.type_of(byte) != Type::I8 {
            return Err(Problem::new("the value to fill with must be an i8"));
        }
        for piece in self.pieces(&[&to], size)? {
            let (lane, ty) = (
                self.repeated(byte, &piece),
                self.lanes_of(piece.lane, piece.count),
            );
            let value = match piece.count {
                1 => lane,
                count => self.builder.join(ty, &vec![lane; count as usize]),
            };
            self.write_piece(&to, &piece, value)?;
        }
        Ok(Outcome::Done)
    }

    /// A lane of `piece` that has `byte` for each of its bytes.
    fn repeated(&mut self, byte: Value, piece: &Piece) -> Value {
        let (integer, ones) = (
            self.words(piece.lane_size, 1),
            u64::from_le_bytes([1; 8]) >> (64 - 8 * piece.lane_size),
        );
        if let Some(byte) = self.module().unsigned(byte) {
            let bits = (byte * ones).into();
            let kind = if piece.lane == integer {
                ConstantKind::Int(bits)
            } else {
                ConstantKind::Float(bits)
            };
            return self.builder.cursor.module.constant(piece.lane, kind).into();
        }
        let wide = self.builder.convert(CastOp::ZExt, byte, integer);
        let repeated = self.builder.with_literal(BinaryOp::Mul, wide, ones);
        self.builder.convert(CastOp::Bitcast, repeated, piece.lane)
    }

    fn end(&mut self, pointer: Value) -> Result<End, Problem> {
        if self.module().address_space(self.type_of(pointer)).is_none() {
            return Err(Problem::new("this intrinsic needs a pointer"));
        }
        Ok(self
            .reference(pointer)?
            .map_or(End::Memory(pointer), End::Resource))
    }

    /// Cuts `size` bytes as the type of a resource at one of the `ends` does, where that is known,
    /// so that a shader gains no use of a type that it does not have.
    fn pieces(&self, ends: &[&End], size: Value) -> Result<Vec<Piece>, Problem> {
        let size = match self.module().unsigned(size) {
            Some(size) if size <= MOST_BYTES.into() => size as u32,
            Some(_) => return Err(Problem::new("one access cannot be larger than 64 KiB")),
            None => return Err(Problem::curable("the number of bytes must be a literal")),
        };
        let references = ends.iter().filter_map(|end| match end {
            End::Resource(reference) => Some(reference),
            End::Memory(_) => None,
        });
        let sizes = references.clone().map(|it| self.word_size(it, it.constant));
        let mut pieces = Pieces {
            list: Vec::new(),
            word_size: sizes.min().unwrap_or(4),
        };
        let mut known = references
            .filter(|it| it.variable.is_none())
            .filter_map(|reference| {
                let handle = self
                    .program
                    .bindings
                    .get(reference.resource.binding)
                    .request
                    .ty;
                Some((
                    contents(self.module(), handle)?,
                    reference.constant..reference.constant.checked_add(size)?,
                ))
            });
        if let Some((contents, range)) = known.next() {
            pieces.follow(self, contents, 0, &range);
        }
        pieces.fill_to(size);
        Ok(pieces.list)
    }

    fn read_piece(&mut self, from: &End, piece: &Piece) -> Result<Value, Problem> {
        let ty = self.lanes_of(piece.lane, piece.count);
        match from {
            End::Resource(from) => self.read(from, piece.offset, ty),
            End::Memory(base) => {
                let pointer = self.beyond(*base, piece.offset, ty);
                Ok(self.builder.insert(Op::Load(unaligned()), ty, &[pointer]))
            }
        }
    }

    fn write_piece(&mut self, to: &End, piece: &Piece, value: Value) -> Result<(), Problem> {
        match to {
            End::Resource(to) => self.write(to, piece.offset, value)?,
            End::Memory(base) => {
                let pointer = self.beyond(*base, piece.offset, self.type_of(value));
                self.builder
                    .insert(Op::Store(unaligned()), Type::VOID, &[value, pointer]);
            }
        }
        Ok(())
    }

    /// A pointer to a `pointee` that lies `bytes` beyond `base`.
    fn beyond(&mut self, mut base: Value, bytes: u32, pointee: Type) -> Value {
        let space = self.module().address_space(self.type_of(base)).unwrap_or(0);
        if bytes > 0 {
            let operands = [base, self.builder.word(bytes)];
            self.builder.cursor.flags = Flags::INBOUNDS;
            base = self.builder.compute(Op::Gep(Type::I8), &operands);
            self.builder.cursor.flags = Flags::NONE;
        }
        let ty = self.builder.cursor.module.pointer_type(pointee, space);
        self.builder.convert(CastOp::Bitcast, base, ty)
    }
}

fn unaligned() -> Access {
    Access {
        alignment: Alignment::new(1),
        ..Access::default()
    }
}
