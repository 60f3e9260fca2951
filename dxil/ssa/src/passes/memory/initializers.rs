//! Reads a constant as a load from memory would.

use crate::{Constant, ConstantKind, Layout, Module, Type};

/// What a load of the type `ty` gives, `offset` bytes into memory that holds `whole`.
pub(crate) fn read_constant(
    module: &mut Module,
    layout: &Layout,
    whole: Constant,
    offset: u64,
    ty: Type,
) -> Option<Constant> {
    let size = layout.stored_size(module, ty)?;
    let (mut part, mut offset) = (whole, offset);
    // Goes down to the smallest part that holds all the bytes.
    while offset != 0 || module.constant_type(part) != ty {
        match inner_part(module, layout, part, offset) {
            Some((inner, within)) if within + size <= size_of(module, layout, inner)? => {
                (part, offset) = (inner, within)
            }
            _ => break,
        }
    }
    if offset == 0 && module.constant_type(part) == ty {
        return Some(part);
    }
    if module.is_undefined(part) {
        return Some(module.undef(ty));
    }
    if module.is_zero(part) {
        return Some(module.zero(ty));
    }
    let bytes = (offset..offset.checked_add(size).filter(|_| size <= 16)?).rev();
    let bits = bytes
        .map(|at| byte_at(module, layout, part, at))
        .try_fold(0, |bits, byte| Some(bits << 8 | u128::from(byte?)))?;
    module.with_bits(ty, bits)
}

fn size_of(module: &Module, layout: &Layout, constant: Constant) -> Option<u64> {
    layout.stored_size(module, module.constant_type(constant))
}

/// The field, element or lane at `offset`, and how far into it that is.
fn inner_part(
    module: &mut Module,
    layout: &Layout,
    whole: Constant,
    offset: u64,
) -> Option<(Constant, u64)> {
    let (index, start) = layout.part_at(module, module.constant_type(whole), offset)?;
    Some((module.part(whole, index)?, offset - start))
}

/// Padding and undefined bytes read as zero.
fn byte_at(module: &mut Module, layout: &Layout, whole: Constant, offset: u64) -> Option<u8> {
    if offset >= size_of(module, layout, whole)? {
        return Some(0);
    }
    match module[whole] {
        ConstantKind::Int(bits) | ConstantKind::Float(bits) => {
            bits.to_le_bytes().get(offset as usize).copied()
        }
        ConstantKind::Zero | ConstantKind::Undef | ConstantKind::Poison => Some(0),
        _ => {
            let (inner, within) = inner_part(module, layout, whole, offset)?;
            byte_at(module, layout, inner, within)
        }
    }
}
