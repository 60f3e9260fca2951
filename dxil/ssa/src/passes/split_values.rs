//! Replaces vectors, structs and arrays by their scalars.

use smallvec::SmallVec;

use super::parts::{self, Parts, Rewriter};
use crate::error::Result;
use crate::{
    Access, Body, CastOp, Cursor, Error, Inst, IntPredicate, Layout, Module, Op, Type, Value,
    limits,
};

/// Splits every operator, comparison, cast and `select` on vectors into one for each lane.
pub fn scalarize(module: &mut Module) {
    let layout = &Layout::of(module);
    module.edit_all(|module, body| {
        let splitter = Splitter {
            layout,
            is_arithmetic_only: true,
        };
        // Only an access to memory can fail, and none is split here.
        if parts::rewrite(module, body, splitter) == Ok(true) {
            body.shrink_to_fit();
        }
    });
}

/// Splits every value that has parts, with its phis, loads and stores. Calls still take and give
/// whole values, and a struct that holds just one pointer counts as a scalar, as handles are such.
pub fn split_values(module: &mut Module, body: &mut Body) -> Result<bool> {
    let mut checked = rustc_hash::FxHashSet::default();
    for instruction in body.all_insts().map(|inst| &body[inst]) {
        let operands = instruction
            .operands()
            .iter()
            .map(|&it| body.type_of(module, it));
        for ty in operands
            .chain([instruction.ty])
            .filter(|&ty| module.is_aggregate(ty))
        {
            if checked.insert(ty) && module.scalar_count(ty, limits::SCALARS).is_none() {
                let limit = limits::SCALARS;
                let message =
                    format!("this value has more than {limit} scalars, which is the limit");
                return Err(Error::new(instruction.span, message));
            }
        }
    }
    let splitter = Splitter {
        layout: &Layout::of(module),
        is_arithmetic_only: false,
    };
    parts::rewrite(module, body, splitter)
}

struct Splitter<'a> {
    layout: &'a Layout,
    is_arithmetic_only: bool,
}

impl Rewriter for Splitter<'_> {
    fn replaces(&self, module: &Module, ty: Type) -> bool {
        module.lanes(ty).is_some() || !self.is_arithmetic_only && module.has_parts(ty)
    }

    fn rewrites(&self, module: &Module, body: &Body, inst: Inst) -> bool {
        match body[inst].op {
            Op::Cast(CastOp::Bitcast) if self.is_arithmetic_only => false,
            Op::FNeg | Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Cast(_) | Op::Select => true,
            _ if self.is_arithmetic_only => false,
            // A scalar that a call gives inside a struct has no other way out.
            Op::ExtractValue => {
                let whole = body.producer(body[inst].operands()[0]).map(|it| it.op);
                module.has_parts(body[inst].ty)
                    || !matches!(whole, Some(Op::Call(_) | Op::CmpXchg(..)))
            }
            op => op.is_pure() || matches!(op, Op::Phi | Op::Load(_) | Op::Store(_)),
        }
    }

    fn take_apart(&mut self, cursor: &mut Cursor<'_>, value: Value) -> Vec<Value> {
        cursor.take_apart(value)
    }

    fn put_together(&mut self, cursor: &mut Cursor<'_>, ty: Type, parts: &[Value]) -> Value {
        cursor.put_together(ty, parts)
    }

    fn rewrite(
        &mut self,
        cursor: &mut Cursor<'_>,
        inst: Inst,
        operands: &[Parts],
    ) -> Result<Vec<Value>> {
        let old = cursor.body[inst].clone();
        let types = cursor.module.scalar_types(old.ty);
        Ok(match (old.op, operands) {
            (Op::Cast(CastOp::Bitcast), [parts]) if parts.len() != types.len() => {
                cursor.repack(parts, &types)
            }
            (Op::ExtractElement, [lanes, index]) => vec![match cursor.module.unsigned(index[0]) {
                Some(index) => lanes.get(index as usize).copied().unwrap_or(lanes[0]),
                None => (1..)
                    .zip(&lanes[1..])
                    .fold(lanes[0], |other, (position, &lane)| {
                        choose(cursor, index[0], position, lane, other)
                    }),
            }],
            (Op::InsertElement, [lanes, new, index]) => {
                let lane = |(position, &lane)| choose(cursor, index[0], position, new[0], lane);
                (0..).zip(&lanes[..]).map(lane).collect()
            }
            (Op::ShuffleVector, [first, second, mask]) => {
                let (lanes, undefined) = ([&first[..], second].concat(), cursor.undef(types[0]));
                let lane = |&index| {
                    cursor
                        .module
                        .unsigned(index)
                        .map_or(undefined, |it| lanes[it as usize])
                };
                mask.iter().map(lane).collect()
            }
            (Op::ExtractValue, [whole, ..]) => {
                let start = first_scalar(cursor, old.operands()[0], &old.operands()[1..]);
                whole[start..start + types.len()].to_vec()
            }
            (Op::InsertValue, [whole, part, ..]) => {
                let start = first_scalar(cursor, old.operands()[0], &old.operands()[2..]);
                let mut parts = whole.to_vec();
                parts[start..start + part.len()].copy_from_slice(part);
                parts
            }
            (Op::Load(access), [pointer]) => {
                cursor.flags = old.flags;
                let pieces = self.pieces(cursor, old.ty, pointer[0], access)?;
                let load =
                    |(pointer, ty, access)| cursor.insert(Op::Load(access), ty, &[pointer]).into();
                let values: Vec<_> = pieces.into_iter().map(load).collect();
                cursor.repack(&values, &types)
            }
            (Op::Store(access), [parts, pointer]) => {
                cursor.flags = old.flags;
                let pieces = self.pieces(
                    cursor,
                    cursor.type_of(old.operands()[0]),
                    pointer[0],
                    access,
                )?;
                let values =
                    cursor.repack(parts, &pieces.iter().map(|it| it.1).collect::<Vec<_>>());
                for ((pointer, _, access), value) in pieces.into_iter().zip(values) {
                    cursor.insert(Op::Store(access), Type::VOID, &[value, pointer]);
                }
                Vec::new()
            }
            _ => {
                let lane = |(index, ty)| {
                    // A scalar operand, such as one condition for a whole vector, serves every lane.
                    let operands = operands.iter().map(|it| it[index % it.len()]);
                    let operands: SmallVec<[_; 3]> = operands.collect();
                    let mut lane = old.with_operands(&operands);
                    (lane.ty, lane.name) = (ty, None);
                    cursor.body.insert(cursor.position, lane).into()
                };
                types.into_iter().enumerate().map(lane).collect()
            }
        })
    }
}

impl Splitter<'_> {
    /// A pointer to each scalar in memory of the type `ty`. A vector of bits is one integer there.
    fn pieces(
        &self,
        cursor: &mut Cursor<'_>,
        ty: Type,
        pointer: Value,
        whole: Access,
    ) -> Result<Vec<(Value, Type, Access)>> {
        let scalars = self.layout.scalars(cursor.module, ty, limits::SCALARS);
        let scalars =
            scalars.or_else(|| Some(vec![(0, cursor.module.int_type(cursor.module.bits(ty)?))]));
        let Some(scalars) = scalars else {
            let message = format!(
                "`{}` cannot be split in memory",
                cursor.module.display_type(ty)
            );
            return Err(Error::new(cursor.span, message));
        };
        let piece = |(offset, ty)| {
            let alignment = whole.alignment.map(|it| it.at_offset(offset));
            (
                cursor.offset_by(pointer, offset),
                ty,
                Access { alignment, ..whole },
            )
        };
        Ok(scalars.into_iter().map(piece).collect())
    }
}

/// `chosen` if `index` is `position`, or else `other`.
fn choose(
    cursor: &mut Cursor<'_>,
    index: Value,
    position: u32,
    chosen: Value,
    other: Value,
) -> Value {
    let literal = cursor.int(cursor.type_of(index), position);
    match cursor.module.unsigned(index) {
        Some(index) if index == position.into() => chosen,
        // A narrow index cannot reach every lane.
        None if cursor.module.unsigned(literal) == Some(position.into()) => {
            let is_chosen = cursor.icmp(IntPredicate::Eq, index, literal);
            cursor.select(is_chosen, chosen, other)
        }
        _ => other,
    }
}

/// How many scalars of `whole` come before the part that `indices` lead to.
fn first_scalar(cursor: &Cursor<'_>, whole: Value, indices: &[Value]) -> usize {
    let module = &*cursor.module;
    let count = |ty| module.scalar_count(ty, limits::SCALARS).unwrap_or(0);
    let (mut ty, mut start) = (cursor.type_of(whole), 0);
    for index in indices.iter().filter_map(|&it| module.unsigned(it)) {
        let part = module.part_type(ty, index).unwrap_or(ty);
        start += match module.fields(ty) {
            Some(fields) => fields[..index as usize].iter().map(|&it| count(it)).sum(),
            None => index as usize * count(part),
        };
        ty = part;
    }
    start
}
