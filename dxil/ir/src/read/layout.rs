//! The sizes of types and the offsets of their fields, by the module's data layout.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{ElementAddress, Module, Name, TargetType, Type, Typed};

/// For a module that gives none: DXIL's, with vectors aligned as their elements are.
const DEFAULT: &str = "p:32:32-i1:32-i64:64-ve";

/// Named types nest no deeper, so that one that holds itself has no size.
const DEPTH: u32 = 64;

/// In bytes.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// The distance between two elements of an array.
    pub(crate) size: u32,
    pub(crate) alignment: u32,
}

pub(crate) struct Layout {
    pub(crate) pointer_bits: u32,
    /// By the letter and the number of bits of an entry such as `i64:64`.
    alignments: FxHashMap<(char, u32), u32>,
    are_vectors_element_aligned: bool,
    bodies: FxHashMap<Name, Type>,
    extents: RefCell<FxHashMap<Name, Option<Extent>>>,
}

impl TargetType {
    /// The number of bytes, if this is the filler between the members of a constant buffer.
    pub(crate) fn padding(&self) -> Option<u32> {
        (self.integers.first().copied()).filter(|_| self.name == "dx.Padding")
    }
}

impl Layout {
    pub(crate) fn new(module: &Module<'_>) -> Self {
        let types = module.types.iter();
        let mut layout = Self {
            pointer_bits: 64,
            alignments: [(('i', 64), 4)].into_iter().collect(),
            are_vectors_element_aligned: false,
            bodies: types.filter_map(|ty| Some((ty.name, ty.ty()?))).collect(),
            extents: RefCell::default(),
        };
        let written = module.data_layout.filter(|text| !text.is_empty());
        for entry in written.unwrap_or(DEFAULT).split('-') {
            let mut parts = entry.split(':');
            let (head, bits) = (parts.next(), parts.next().and_then(|n| n.parse().ok()));
            let bits = bits.filter(|bits: &u32| (8..=1024).contains(bits));
            match (head.and_then(|head| head.split_at_checked(1)), bits) {
                (Some(("v", "e")), _) => layout.are_vectors_element_aligned = true,
                (Some(("p", "" | "0")), Some(bits)) => layout.pointer_bits = bits,
                (Some((letter, width)), Some(bits)) => {
                    let key = letter.chars().next().zip(width.parse().ok());
                    layout.alignments.extend(key.map(|key| (key, bits / 8)));
                }
                _ => {}
            }
        }
        layout
    }

    /// What a named type stands for, or else `ty` itself.
    pub(crate) fn resolve<'t>(&'t self, ty: &'t Type) -> &'t Type {
        match ty {
            Type::Named(name) => self.bodies.get(name).unwrap_or(ty),
            _ => ty,
        }
    }

    /// The number of bits in a scalar or a vector.
    pub(crate) fn bits(&self, ty: &Type) -> Option<u32> {
        match ty {
            Type::Integer(bits) => Some(*bits),
            Type::Half => Some(16),
            Type::Float => Some(32),
            Type::Double => Some(64),
            Type::Pointer(_) | Type::PointerTo(..) => Some(self.pointer_bits),
            Type::Vector(lanes, element) => self.bits(element)?.checked_mul(*lanes),
            _ => None,
        }
    }

    /// `None` for a type that has no size, or one beyond 32 bits.
    pub(crate) fn extent(&self, ty: &Type) -> Option<Extent> {
        self.nested_extent(ty, DEPTH)
    }

    pub(crate) fn size(&self, ty: &Type) -> Option<u32> {
        Some(self.extent(ty)?.size)
    }

    /// The type of each field of a struct, after its offset.
    pub(crate) fn fields<'t>(&'t self, ty: &'t Type) -> Option<Vec<(u32, &'t Type)>> {
        let Type::Struct { fields, is_packed } = self.resolve(ty) else {
            return None;
        };
        let mut placed = Vec::new();
        self.place(fields, *is_packed, DEPTH, |at, ty| placed.push((at, ty)))?;
        Some(placed)
    }

    /// The bytes that `address` adds to its base: a constant, and indices with the size that each
    /// counts in. Like an address, the constant wraps.
    pub(crate) fn offset<'t, 'a>(
        &self,
        address: &'t ElementAddress<'a>,
    ) -> Option<(u32, Vec<(&'t Typed<'a>, u32)>)> {
        let (mut constant, mut scaled) = (0u32, Vec::new());
        let mut ty = &address.element;
        for (position, index) in address.indices.iter().enumerate() {
            let literal = index.operand.integer().map(|literal| literal as u32);
            match self.resolve(ty) {
                _ if position == 0 => {}
                Type::Array(_, element) | Type::Vector(_, element) => ty = element,
                _ => {
                    let (offset, field) = *self.fields(ty)?.get(literal? as usize)?;
                    (constant, ty) = (constant.wrapping_add(offset), field);
                    continue;
                }
            }
            let size = self.size(ty)?;
            match literal {
                Some(literal) => constant = constant.wrapping_add(literal.wrapping_mul(size)),
                None => scaled.push((index, size)),
            }
        }
        Some((constant, scaled))
    }

    fn nested_extent(&self, ty: &Type, depth: u32) -> Option<Extent> {
        let depth = depth.checked_sub(1)?;
        match ty {
            Type::Named(name) => {
                if let Some(known) = self.extents.borrow().get(name) {
                    return *known;
                }
                let extent = self.nested_extent(self.bodies.get(name)?, depth);
                self.extents.borrow_mut().insert(*name, extent);
                extent
            }
            Type::Array(length, element) => {
                let element = self.nested_extent(element, depth)?;
                let size = element.size.checked_mul((*length).try_into().ok()?)?;
                Some(Extent { size, ..element })
            }
            Type::Struct { fields, is_packed } => self.place(fields, *is_packed, depth, |_, _| {}),
            Type::Target(target) => match target.padding() {
                Some(size) => Some(Extent { size, alignment: 1 }),
                None => self.nested_extent(&Type::Pointer(0), depth),
            },
            _ => {
                let bits = self.bits(ty)?;
                let natural = bits.div_ceil(8).next_power_of_two();
                let written = |letter| self.alignments.get(&(letter, bits)).copied();
                let alignment = match ty {
                    Type::Vector(_, element) if self.are_vectors_element_aligned => {
                        self.nested_extent(element, depth)?.alignment
                    }
                    Type::Vector(..) => written('v').unwrap_or(natural),
                    Type::Integer(_) => written('i').unwrap_or(natural.min(8)),
                    Type::Half | Type::Float | Type::Double => written('f').unwrap_or(natural),
                    _ => natural,
                };
                let size = bits.div_ceil(8).checked_next_multiple_of(alignment)?;
                Some(Extent { size, alignment })
            }
        }
    }

    /// Lays out a struct, and tells `visit` the offset of each field.
    fn place<'t>(
        &self,
        fields: &'t [Type],
        is_packed: bool,
        depth: u32,
        mut visit: impl FnMut(u32, &'t Type),
    ) -> Option<Extent> {
        let (mut end, mut alignment) = (0u32, 1);
        for field in fields {
            let extent = self.nested_extent(field, depth)?;
            if !is_packed {
                end = end.checked_next_multiple_of(extent.alignment)?;
                alignment = alignment.max(extent.alignment);
            }
            visit(end, field);
            end = end.checked_add(extent.size)?;
        }
        let size = end.checked_next_multiple_of(alignment)?;
        Some(Extent { size, alignment })
    }
}
