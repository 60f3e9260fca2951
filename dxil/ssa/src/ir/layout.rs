//! The sizes of types and the offsets of their fields, by a module's data layout.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Module, Type, TypeKind, Value};

/// For a module that states none: 32-bit pointers, and vectors that align as their lanes do.
const DEFAULT: &str = "p:32:32-i1:32-i64:64-ve";

/// A data layout. Sizes are in bytes, and `None` for a type that has none or overflows.
#[derive(Debug)]
pub struct Layout {
    pointer_bits: u32,
    /// By the letter and the width of an entry such as `i64:64`.
    alignments: FxHashMap<(char, u32), u64>,
    vectors_align_as_lanes: bool,
    vectors_are_arrays: bool,
    structs: RefCell<FxHashMap<Type, Option<StructLayout>>>,
}

#[derive(Clone, Debug)]
struct StructLayout {
    size: u64,
    alignment: u64,
    offsets: Rc<[u64]>,
}

/// The bytes that a `getelementptr` adds to its pointer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// The sum of its constant parts, wrapped to the width of a pointer.
    pub constant: i64,
    /// Each index that is not constant, which is signed, with the bytes that it counts in.
    pub scaled: Vec<(Value, u64)>,
}

impl Layout {
    /// The layout that `module` states.
    pub fn of(module: &Module) -> Self {
        let stated = module.data_layout.as_deref();
        Self::parse(stated.filter(|text| !text.is_empty()).unwrap_or(DEFAULT))
    }

    /// Reads the string of a `target datalayout`. Entries that decide no size are skipped.
    pub fn parse(text: &str) -> Self {
        let mut layout = Self {
            pointer_bits: 64,
            alignments: [
                (('i', 1), 1),
                (('i', 8), 1),
                (('i', 16), 2),
                (('i', 32), 4),
                (('i', 64), 4),
            ]
            .into_iter()
            .collect(),
            vectors_align_as_lanes: false,
            vectors_are_arrays: false,
            structs: RefCell::default(),
        };
        for entry in text.split('-') {
            let mut parts = entry.split(':');
            let head = parts.next().and_then(|head| head.split_at_checked(1));
            let bits = parts.next().and_then(|bits| bits.parse::<u32>().ok());
            match (head, bits.filter(|bits| (8..=1024).contains(bits))) {
                (Some(("v", "e")), _) => layout.vectors_align_as_lanes = true,
                (Some(("p", "" | "0")), Some(bits)) => layout.pointer_bits = bits,
                (Some((letter, width)), Some(bits)) => {
                    let key = letter.chars().next().zip(width.parse().ok());
                    (layout.alignments).extend(key.map(|key| (key, u64::from(bits / 8))));
                }
                _ => {}
            }
        }
        layout
    }

    /// The same layout, in which a vector is laid out as an array of its lanes.
    #[must_use]
    pub fn with_vectors_as_arrays(self) -> Self {
        Self {
            vectors_align_as_lanes: true,
            vectors_are_arrays: true,
            structs: RefCell::default(),
            ..self
        }
    }

    /// The width of a pointer.
    pub fn pointer_bits(&self) -> u32 {
        self.pointer_bits
    }

    /// The distance between two elements of an array of `ty`.
    pub fn size(&self, module: &Module, ty: Type) -> Option<u64> {
        (self.stored_size(module, ty)?).checked_next_multiple_of(self.alignment(module, ty)?)
    }

    /// The bytes that a store of `ty` writes. For a scalar or a vector, that leaves out padding.
    pub fn stored_size(&self, module: &Module, ty: Type) -> Option<u64> {
        match *module.structure(ty) {
            TypeKind::Array(element, length) => self.size(module, element)?.checked_mul(length),
            TypeKind::Vector(lane, lanes) if self.vectors_are_arrays => {
                self.size(module, lane)?.checked_mul(lanes.into())
            }
            TypeKind::Struct { .. } => Some(self.struct_layout(module, ty)?.size),
            _ => padding(module, ty).or_else(|| Some(self.bits(module, ty)?.div_ceil(8).into())),
        }
    }

    /// The alignment of `ty`.
    pub fn alignment(&self, module: &Module, ty: Type) -> Option<u64> {
        let stated = |letter, bits| self.alignments.get(&(letter, bits)).copied();
        let natural = |bits: u32| u64::from(bits.div_ceil(8)).next_power_of_two();
        match *module.structure(ty) {
            TypeKind::Array(element, _) => self.alignment(module, element),
            TypeKind::Struct { .. } => Some(self.struct_layout(module, ty)?.alignment),
            TypeKind::Vector(lane, _) if self.vectors_align_as_lanes => {
                self.alignment(module, lane)
            }
            TypeKind::Int(bits) => Some(self.integer_alignment(bits)),
            TypeKind::Float(format) => stated('f', format.bits()).or(Some(natural(format.bits()))),
            TypeKind::Vector(..) => {
                let bits = self.bits(module, ty)?;
                stated('v', bits).or(Some(natural(bits)))
            }
            _ if padding(module, ty).is_some() => Some(1),
            _ => self.bits(module, ty).map(natural),
        }
    }

    /// The offset of a field, an element or a lane.
    pub fn part_offset(&self, module: &Module, ty: Type, index: u64) -> Option<u64> {
        match module.structure(ty) {
            TypeKind::Struct { .. } => {
                let layout = self.struct_layout(module, ty)?;
                layout.offsets.get(usize::try_from(index).ok()?).copied()
            }
            _ => self.stride(module, ty)?.checked_mul(index),
        }
    }

    /// The field, element or lane of `ty` that starts last at or before `offset`, with its offset.
    pub fn part_at(&self, module: &Module, ty: Type, offset: u64) -> Option<(u64, u64)> {
        let index = match module.structure(ty) {
            TypeKind::Struct { .. } => {
                let layout = self.struct_layout(module, ty)?;
                let after = layout.offsets.partition_point(|&start| start <= offset);
                after.checked_sub(1)? as u64
            }
            _ => offset.checked_div(self.stride(module, ty)?)?,
        };
        (index < module.part_count(ty)?).then_some((index, self.part_offset(module, ty, index)?))
    }

    /// What a `getelementptr` on `source` with these indices adds to its pointer.
    pub fn offset(&self, module: &Module, source: Type, indices: &[Value]) -> Option<Offset> {
        let mut offset = Offset::default();
        let mut ty = source;
        for (position, &index) in indices.iter().enumerate() {
            let stride = if position == 0 {
                self.size(module, ty)?
            } else if module.fields(ty).is_some() {
                let field = module.unsigned(index)?;
                let start = self.part_offset(module, ty, field)?;
                offset.constant = offset.constant.wrapping_add(start as i64);
                ty = module.part_type(ty, field)?;
                continue;
            } else {
                let stride = self.stride(module, ty)?;
                ty = module.part_type(ty, 0)?;
                stride
            };
            match index.as_constant().and_then(|it| module.wide_signed(it)) {
                Some(count) => {
                    let bytes = (count as i64).wrapping_mul(stride as i64);
                    offset.constant = offset.constant.wrapping_add(bytes);
                }
                None => offset.scaled.push((index, stride)),
            }
        }
        let unused = 64u32.saturating_sub(self.pointer_bits);
        offset.constant = offset.constant << unused >> unused;
        Some(offset)
    }

    /// The distance between the elements of an array, or between the lanes of a vector.
    fn stride(&self, module: &Module, ty: Type) -> Option<u64> {
        match module[ty] {
            TypeKind::Array(element, _) => self.size(module, element),
            TypeKind::Vector(lane, _) if self.vectors_are_arrays => self.size(module, lane),
            TypeKind::Vector(lane, _) => {
                let bits = self.bits(module, lane).filter(|bits| bits % 8 == 0)?;
                Some(u64::from(bits / 8))
            }
            _ => None,
        }
    }

    fn bits(&self, module: &Module, ty: Type) -> Option<u32> {
        match module[ty] {
            TypeKind::Pointer { .. } | TypeKind::Target { .. } => Some(self.pointer_bits),
            TypeKind::Vector(lane, lanes) => self.bits(module, lane)?.checked_mul(lanes),
            _ => module.bits(ty),
        }
    }

    /// A width that has no entry aligns as the next wider one, or else as the widest.
    fn integer_alignment(&self, bits: u32) -> u64 {
        if let Some(&stated) = self.alignments.get(&('i', bits)) {
            return stated;
        }
        let entries = self.alignments.iter().filter(|(key, _)| key.0 == 'i');
        let wider = entries.clone().filter(|(key, _)| key.1 > bits).min();
        wider.or(entries.max()).map_or(1, |(_, &bytes)| bytes)
    }

    fn struct_layout(&self, module: &Module, ty: Type) -> Option<StructLayout> {
        if let Some(known) = self.structs.borrow().get(&ty) {
            return known.clone();
        }
        let layout = self.place_fields(module, ty);
        self.structs.borrow_mut().insert(ty, layout.clone());
        layout
    }

    fn place_fields(&self, module: &Module, ty: Type) -> Option<StructLayout> {
        let TypeKind::Struct { fields, is_packed } = module.structure(ty) else {
            return None;
        };
        let (mut end, mut alignment) = (0u64, 1);
        let mut offsets = Vec::with_capacity(fields.len());
        for &field in fields {
            if !is_packed {
                let of_field = self.alignment(module, field)?;
                end = end.checked_next_multiple_of(of_field)?;
                alignment = alignment.max(of_field);
            }
            offsets.push(end);
            end = end.checked_add(self.size(module, field)?)?;
        }
        Some(StructLayout {
            size: end.checked_next_multiple_of(alignment)?,
            alignment,
            offsets: offsets.into(),
        })
    }
}

/// The size of a target's padding type, such as `target("spirv.Padding", 12)`. LLVM knows these too.
fn padding(module: &Module, ty: Type) -> Option<u64> {
    match &module[ty] {
        TypeKind::Target { name, integers, .. } if module[*name].ends_with(".Padding") => {
            integers.first().map(|&bytes| bytes.into())
        }
        _ => None,
    }
}
