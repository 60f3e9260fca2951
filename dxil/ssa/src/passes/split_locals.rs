//! Gives each scalar of a local struct, array or vector a local of its own.

use super::copies::MemoryCopy;
use crate::{Body, CastOp, Cursor, Dialect, Flags, Inst, Layout, Leaf, Module, Op, Type, Value};

/// A larger local stays in memory.
const MOST_SCALARS: usize = 1024;

/// Splits each `alloca` that is reached only at constant offsets, and by whole scalars.
pub fn split_locals(module: &mut Module, body: &mut Body) -> bool {
    let is_local =
        |&inst: &Inst| matches!(body[inst].op, Op::Alloca(..)) && body[inst].operands().is_empty();
    let locals: Vec<_> = body.all_insts().filter(is_local).collect();
    if locals.is_empty() || module.dialect == Dialect::Llvm37 {
        return false;
    }
    let layout = Layout::of(module);
    let mut has_changed = false;
    for alloca in locals {
        if let Some(local) = Local::of(module, body, &layout, alloca) {
            local.split(module, body, &layout);
            has_changed = true;
        }
    }
    has_changed
}

struct Local {
    alloca: Inst,
    scalars: Vec<Leaf>,
    /// The `getelementptr`s into it.
    pointers: Vec<Inst>,
    /// Its loads and stores, each with its offset and type.
    accesses: Vec<(Inst, Leaf)>,
    /// The copies to or from it, each with the scalars and vectors that it moves.
    copies: Vec<(MemoryCopy, Vec<Leaf>)>,
}

impl Local {
    /// Gathers the uses of `alloca`, if they allow it to be split.
    fn of(module: &Module, body: &Body, layout: &Layout, alloca: Inst) -> Option<Self> {
        let Op::Alloca(ty, _) = body[alloca].op else {
            return None;
        };
        let mut local = Self {
            alloca,
            scalars: Vec::new(),
            pointers: Vec::new(),
            accesses: Vec::new(),
            copies: Vec::new(),
        };
        // Whether a copy moves padding into the local, and whether one moves it out.
        let mut moves_padding = [false; 2];
        let mut pending = vec![(alloca, 0i64)];
        while let Some((pointer, offset)) = pending.pop() {
            for it in body.uses(pointer) {
                let user = &body[it.user];
                let at = |ty| Some((it.user, (u64::try_from(offset).ok()?, ty)));
                match (user.op, it.index) {
                    _ if user.flags.contains(Flags::VOLATILE) => return None,
                    (Op::Gep(source), 0) => {
                        let added = layout.offset(module, source, &user.operands()[1..])?;
                        added.scaled.is_empty().then_some(())?;
                        local.pointers.push(it.user);
                        pending.push((it.user, offset.checked_add(added.constant)?));
                    }
                    (Op::Load(_), _) => local.accesses.push(at(user.ty)?),
                    (Op::Store(_), 1) => local
                        .accesses
                        .push(at(body.type_of(module, user.operands()[0]))?),
                    _ => {
                        let copy = MemoryCopy::of(module, body, it.user)?;
                        let start = u64::try_from(offset).ok()?;
                        let end = start.checked_add(module.unsigned(copy.length)?)?;
                        let pieces = pieces(module, layout, ty, start..end)?;
                        let bits = |it: &Leaf| {
                            module
                                .bits(it.1)
                                .map(u64::from)
                                .or(layout.stored_size(module, it.1).map(|it| 8 * it))
                        };
                        let is_dense =
                            pieces.iter().filter_map(bits).sum::<u64>() / 8 == end - start;
                        moves_padding[usize::from(it.index != 1)] |= !is_dense;
                        // A copy within the local is met twice, and is taken by its destination.
                        if it.index == 1 || body.base_of(copy.destination) != alloca.into() {
                            local.copies.push((copy, pieces));
                        }
                    }
                }
            }
        }
        // Split locals have no padding, so it could not pass through them.
        (moves_padding != [true; 2]).then_some(())?;
        local.scalars = layout.scalars(module, ty, MOST_SCALARS)?;
        let fits = |&(_, (offset, ty)): &(Inst, Leaf)| {
            let parts = layout.scalars(module, ty, MOST_SCALARS)?;
            parts
                .iter()
                .try_for_each(|&(at, ty)| local.find(module, offset + at, ty).map(drop))
        };
        local.accesses.iter().try_for_each(fits)?;
        Some(local)
    }

    /// The position of the scalar at `offset`, if it can be read as the type `ty`.
    fn find(&self, module: &Module, offset: u64, ty: Type) -> Option<usize> {
        let index = self.scalars.binary_search_by_key(&offset, |it| it.0).ok()?;
        let own = self.scalars[index].1;
        (own == ty
            || module
                .bits(own)
                .is_some_and(|it| module.bits(ty) == Some(it)))
        .then_some(index)
    }

    fn split(self, module: &mut Module, body: &mut Body, layout: &Layout) {
        if !self.copies.is_empty() {
            for (copy, pieces) in &self.copies {
                copy.replace_by(module, body, pieces);
            }
            if let Some(local) = Self::of(module, body, layout, self.alloca) {
                local.split(module, body, layout);
            }
            return;
        }
        let mut cursor = Cursor::before(module, body, self.alloca);
        let locals: Vec<_> = self
            .scalars
            .iter()
            .map(|it| cursor.alloca(it.1, None))
            .collect();
        for &(access, (offset, ty)) in &self.accesses {
            let parts = layout.scalars(module, ty, MOST_SCALARS).unwrap_or_default();
            let homes = parts
                .iter()
                .filter_map(|&(at, ty)| Some((self.find(module, offset + at, ty)?, ty)));
            let homes: Vec<_> = homes.collect();
            let mut cursor = Cursor::before(module, body, access);
            if let Op::Store(_) = cursor.body[access].op {
                let values = cursor.take_apart(cursor.body[access].operands()[0]);
                for (value, (index, _)) in values.into_iter().zip(homes) {
                    let value = cursor.cast(CastOp::Bitcast, value, self.scalars[index].1);
                    cursor.store(value, locals[index], None);
                }
                body.remove(access);
            } else {
                let load = |(index, ty): (usize, Type)| {
                    let value = cursor.load(self.scalars[index].1, locals[index], None);
                    cursor.cast(CastOp::Bitcast, value, ty)
                };
                let values: Vec<Value> = homes.into_iter().map(load).collect();
                let whole = cursor.put_together(ty, &values);
                body.replace(access, whole);
            }
        }
        self.pointers
            .iter()
            .chain([&self.alloca])
            .for_each(|&it| body.remove(it));
    }
}

/// The scalars and vectors of `ty` within `bytes`, with offsets from the start of that, unless one
/// is cut in two. Bytes are left to a later pass, as the other side is unlikely to hold bytes.
fn pieces(
    module: &Module,
    layout: &Layout,
    ty: Type,
    bytes: std::ops::Range<u64>,
) -> Option<Vec<Leaf>> {
    let mut pieces = Vec::new();
    for (start, ty) in layout.scalars_and_vectors(module, ty, MOST_SCALARS)? {
        let end = start + layout.stored_size(module, ty)?;
        if start < bytes.end && bytes.start < end {
            (bytes.start <= start && end <= bytes.end && ty != Type::I8).then_some(())?;
            pieces.push((start - bytes.start, ty));
        }
    }
    Some(pieces)
}
