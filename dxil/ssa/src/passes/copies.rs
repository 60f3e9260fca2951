//! Turns `memcpy`, `memmove` and `memset` into loads and stores.

use crate::{
    Alignment, BinaryOp, Body, CastOp, Cursor, Inst, IntPredicate, Layout, Module, Op, Position,
    Type, TypeKind, Value,
};

/// A copy of more scalars than this becomes a loop.
const MOST_UNROLLED: u64 = 64;

/// A call of `memcpy`, `memmove` or `memset`.
#[derive(Clone, Copy)]
pub(super) struct MemoryCopy {
    call: Inst,
    pub(super) destination: Value,
    /// A pointer, or the byte that `memset` repeats.
    source: Value,
    pub(super) length: Value,
    may_overlap: bool,
}

impl MemoryCopy {
    pub(super) fn of(module: &Module, body: &Body, call: Inst) -> Option<Self> {
        let name = module.callee_name(&body[call])?.strip_prefix("llvm.mem")?;
        let (Op::Call(_), &[destination, source, length, _]) =
            (body[call].op, body[call].arguments())
        else {
            return None;
        };
        let is_pointer = |value| module.address_space(body.type_of(module, value)).is_some();
        let is_well_formed = match name.split('.').next()? {
            "cpy" | "move" => is_pointer(source),
            "set" => body.type_of(module, source) == Type::I8,
            _ => false,
        };
        let has_length = module.int_bits(body.type_of(module, length)).is_some();
        (is_well_formed && has_length && is_pointer(destination) && body[call].ty == Type::VOID)
            .then_some(Self {
                call,
                destination,
                source,
                length,
                may_overlap: name.starts_with("move"),
            })
    }

    /// Replaces the call by a load and a store for each offset and type of `pieces`.
    pub(super) fn replace_by(&self, module: &mut Module, body: &mut Body, pieces: &[(u64, Type)]) {
        let mut cursor = Cursor::before(module, body, self.call);
        let read = |&(offset, ty)| {
            self.read(&mut cursor, ty, |cursor| {
                cursor.offset_by(self.source, offset)
            })
        };
        let values: Vec<_> = pieces.iter().map(read).collect();
        for (&(offset, _), value) in pieces.iter().zip(values) {
            let pointer = cursor.offset_by(self.destination, offset);
            cursor.store(value, pointer, UNALIGNED);
        }
        body.remove(self.call);
    }

    fn read(
        &self,
        cursor: &mut Cursor<'_>,
        ty: Type,
        pointer: impl FnOnce(&mut Cursor<'_>) -> Value,
    ) -> Value {
        if cursor.type_of(self.source) != Type::I8 {
            let pointer = pointer(cursor);
            return cursor.load(ty, pointer, UNALIGNED);
        }
        match cursor.module.bits(ty) {
            Some(bits) if !cursor.module.is_zero(self.source) => {
                let bytes = vec![self.source; bits.div_ceil(8) as usize];
                let integer = cursor.module.int_type(bits);
                let repeated = cursor.repack(&bytes, &[integer])[0];
                cursor.cast(CastOp::Bitcast, repeated, ty)
            }
            _ => cursor.module.zero(ty).into(),
        }
    }

    fn replace_by_loop(&self, module: &mut Module, body: &mut Body, unit: Type, size: u64) {
        let Some(before) = body.block_of(self.call) else {
            return;
        };
        let after = body.split_block(self.call, None);
        let step = body.insert_block_after(before, None);
        let mut cursor = Cursor::before(module, body, self.call);
        cursor.position = Position::End(before);
        let length = cursor.resize(CastOp::ZExt, self.length, Type::I32);
        let count = cursor.binary_literal(BinaryOp::LShr, length, size.ilog2());
        let zero = cursor.int(Type::I32, 0);
        let is_empty = cursor.icmp(IntPredicate::Eq, count, zero);
        cursor.branch(is_empty, after, step);

        cursor.position = Position::End(step);
        let done = cursor.phi(step, Type::I32, &[(zero, before)]);
        let next = cursor.binary_literal(BinaryOp::Add, done.into(), 1);
        let mut index = done.into();
        if self.may_overlap && cursor.type_of(self.source) == cursor.type_of(self.destination) {
            let is_backward = cursor.icmp(IntPredicate::Ugt, self.destination, self.source);
            let from_the_end = cursor.binary(BinaryOp::Sub, count, next);
            index = cursor.select(is_backward, from_the_end, index);
        }
        let value = self.read(&mut cursor, unit, |cursor| {
            cursor.gep(unit, self.source, &[index])
        });
        let pointer = cursor.gep(unit, self.destination, &[index]);
        cursor.store(value, pointer, UNALIGNED);
        let is_last = cursor.icmp(IntPredicate::Eq, next, count);
        cursor.branch(is_last, after, step);
        body.push_operand(done, next);
        body.push_operand(done, step);
        body.remove(self.call);
    }

    /// The scalar to copy at a time: the narrowest that either side holds, if that divides the length.
    fn unit(&self, module: &Module, body: &Body, layout: &Layout) -> (Type, u64) {
        let held = [self.destination, self.source].map(|pointer| {
            let base = body.base_of(pointer);
            match body.producer(base).map(|it| it.op) {
                Some(Op::Alloca(ty, _)) => Some(ty),
                _ => module.as_global(base).map(|it| module[it].ty),
            }
        });
        let mut pending: Vec<_> = held.into_iter().flatten().collect();
        let mut seen = rustc_hash::FxHashSet::default();
        let mut scalars = Vec::new();
        while let Some(ty) = pending.pop() {
            match module[ty] {
                // Bytes are usually padding, or memory that is used as some other type.
                TypeKind::Int(..16) => {}
                TypeKind::Int(16 | 32 | 64) | TypeKind::Float(_) => scalars.push(ty),
                _ if seen.insert(ty) => pending.extend(module.inner_types(ty)),
                _ => {}
            }
        }
        let narrowest = scalars.into_iter().min_by_key(|&ty| module.bits(ty));
        let multiple = body.known_multiple(module, self.length);
        let sized = |ty| {
            let size = layout.stored_size(module, ty)?;
            (size <= multiple && layout.size(module, ty) == Some(size)).then_some((ty, size))
        };
        let mut candidates = narrowest.into_iter().chain([Type::I32, Type::I16]);
        candidates.find_map(sized).unwrap_or((Type::I8, 1))
    }
}

const UNALIGNED: Option<Alignment> = Some(Alignment::BYTE);

/// Replaces every `memcpy`, `memmove` and `memset`. A long one becomes a loop.
pub fn expand_copies(module: &mut Module, body: &mut Body) -> bool {
    let copies: Vec<_> = body
        .all_insts()
        .filter_map(|it| MemoryCopy::of(module, body, it))
        .collect();
    if copies.is_empty() {
        return false;
    }
    let layout = Layout::of(module);
    // From the last, so that each instruction moves to a new block only once.
    for copy in copies.iter().rev() {
        let (unit, size) = copy.unit(module, body, &layout);
        match module.unsigned(copy.length).map(|length| length / size) {
            Some(count @ ..=MOST_UNROLLED) => {
                let pieces: Vec<_> = (0..count).map(|index| (index * size, unit)).collect();
                copy.replace_by(module, body, &pieces);
            }
            _ => copy.replace_by_loop(module, body, unit, size),
        }
    }
    true
}
