//! Takes values apart into their scalars, and puts them together again.

use super::{BinaryOp, CastOp, ConstantKind, Cursor, Layout, Module, Op, Type, Value};

/// A scalar or a vector within a larger type: its offset in bytes, and its type.
pub type Leaf = (u64, Type);

impl Module {
    /// Whether `ty` is a vector, an array or a struct. A named struct of one pointer is a handle,
    /// and has no parts.
    pub fn has_parts(&self, ty: Type) -> bool {
        let is_handle = self.struct_name(ty).is_some()
            && matches!(self.fields(ty), Some(&[only]) if self.address_space(only).is_some());
        self.part_count(ty).is_some() && !is_handle
    }

    /// The number of scalars in `ty`, unless it has more than `limit` parts of any kind.
    pub fn scalar_count(&self, ty: Type, limit: usize) -> Option<usize> {
        let mut count = 0;
        self.visit_leaves(ty, &mut { limit }, &mut |_| count += 1)?;
        Some(count)
    }

    /// The types of the scalars of `ty`, in order.
    pub fn scalar_types(&self, ty: Type) -> Vec<Type> {
        let mut types = Vec::new();
        self.visit_leaves(ty, &mut { usize::MAX }, &mut |it| types.push(it));
        types
    }

    fn visit_leaves(
        &self,
        ty: Type,
        budget: &mut usize,
        visit: &mut impl FnMut(Type),
    ) -> Option<()> {
        if !self.has_parts(ty) {
            visit(ty);
            return Some(());
        }
        let count = self.part_count(ty)?;
        *budget = budget.checked_sub(count.try_into().ok()?)?;
        (0..count)
            .try_for_each(|index| self.visit_leaves(self.part_type(ty, index)?, budget, visit))
    }
}

impl Layout {
    /// The scalars of `ty`, unless it has more than `limit` parts, or lanes that are no whole bytes.
    pub fn scalars(&self, module: &Module, ty: Type, limit: usize) -> Option<Vec<Leaf>> {
        module.scalar_count(ty, limit)?;
        let mut leaves = Vec::new();
        self.gather(module, (0, ty), &|ty| module.has_parts(ty), &mut leaves)?;
        Some(leaves)
    }

    /// As [`Self::scalars`], but each vector is left whole.
    pub fn scalars_and_vectors(
        &self,
        module: &Module,
        ty: Type,
        limit: usize,
    ) -> Option<Vec<Leaf>> {
        module.scalar_count(ty, limit)?;
        let mut leaves = Vec::new();
        let is_split = |ty| module.has_parts(ty) && module.is_aggregate(ty);
        self.gather(module, (0, ty), &is_split, &mut leaves)?;
        Some(leaves)
    }

    fn gather(
        &self,
        module: &Module,
        (start, ty): Leaf,
        is_split: &impl Fn(Type) -> bool,
        leaves: &mut Vec<Leaf>,
    ) -> Option<()> {
        if !is_split(ty) {
            leaves.push((start, ty));
            return Some(());
        }
        (0..module.part_count(ty)?).try_for_each(|index| {
            let part = (
                start + self.part_offset(module, ty, index)?,
                module.part_type(ty, index)?,
            );
            self.gather(module, part, is_split, leaves)
        })
    }
}

impl Cursor<'_> {
    /// The scalars of `value`, in order.
    pub fn take_apart(&mut self, value: Value) -> Vec<Value> {
        let mut scalars = Vec::new();
        self.push_scalars(value, &mut scalars);
        scalars
    }

    fn push_scalars(&mut self, value: Value, scalars: &mut Vec<Value>) {
        let ty = self.type_of(value);
        let Some(count) = self
            .module
            .part_count(ty)
            .filter(|_| self.module.has_parts(ty))
        else {
            return scalars.push(value);
        };
        for index in 0..count {
            let known = value
                .as_constant()
                .and_then(|it| self.module.part(it, index));
            let part = known.map_or_else(|| self.extract(value, index as u32), Value::from);
            self.push_scalars(part, scalars);
        }
    }

    /// The value of the type `ty` that has these scalars.
    pub fn put_together(&mut self, ty: Type, mut scalars: &[Value]) -> Value {
        self.take_value(ty, &mut scalars)
    }

    fn take_value(&mut self, ty: Type, scalars: &mut &[Value]) -> Value {
        let Some(count) = self
            .module
            .part_count(ty)
            .filter(|_| self.module.has_parts(ty))
        else {
            let next = scalars.split_off_first().copied();
            return next.unwrap_or_else(|| self.undef(ty));
        };
        let part = |index| self.take_value(self.module.part_type(ty, index).unwrap_or(ty), scalars);
        let parts: Vec<_> = (0..count).map(part).collect();
        self.compose(ty, &parts)
    }

    /// Reads the bits of the scalars `parts`, lowest first, as scalars of other types. Bits past the
    /// last part are zero.
    pub fn repack(&mut self, parts: &[Value], types: &[Type]) -> Vec<Value> {
        if parts
            .iter()
            .map(|&it| self.type_of(it))
            .eq(types.iter().copied())
        {
            return parts.to_vec();
        }
        let mut rest = parts;
        // How many bits of the first of `rest` have been taken.
        let mut taken = 0;
        let mut repacked = Vec::new();
        for &ty in types {
            let bits = self.module.bits(ty).unwrap_or(1);
            let integer = self.module.int_type(bits);
            let (mut filled, mut result) = (0, None);
            while let (true, Some(&part)) = (filled < bits, rest.first()) {
                let part_bits = self.module.bits(self.type_of(part)).unwrap_or(1);
                let part_type = self.module.int_type(part_bits);
                let piece = self.cast(CastOp::Bitcast, part, part_type);
                let piece = self.shifted(BinaryOp::LShr, piece, taken);
                let piece = self.resize(CastOp::ZExt, piece, integer);
                let piece = self.shifted(BinaryOp::Shl, piece, filled);
                result = Some(result.map_or(piece, |low| self.binary(BinaryOp::Or, low, piece)));
                let moved = (bits - filled).min(part_bits - taken);
                (filled, taken) = (filled + moved, taken + moved);
                if taken == part_bits {
                    (rest, taken) = (&rest[1..], 0);
                }
            }
            let result = result
                .unwrap_or_else(|| self.module.constant(integer, ConstantKind::Int(0)).into());
            repacked.push(self.cast(CastOp::Bitcast, result, ty));
        }
        repacked
    }

    fn shifted(&mut self, op: BinaryOp, value: Value, count: u32) -> Value {
        match count {
            0 => value,
            _ => self.binary_literal(op, value, count),
        }
    }

    /// The address `bytes` past `pointer`.
    pub fn offset_by(&mut self, pointer: Value, bytes: u64) -> Value {
        if bytes == 0 {
            return pointer;
        }
        let bytes = self.int(Type::I32, bytes);
        self.compute(Op::Gep(Type::I8), &[pointer, bytes])
    }
}
