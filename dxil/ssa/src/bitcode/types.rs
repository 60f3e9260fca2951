//! The table of types.

use super::stream::Abbreviation;
use super::stream::Field::{Array, Char6, Fixed, Literal, Variable};
use super::{Writer, unsupported};
use crate::error::Result;
use crate::{FloatType, Span, Type, TypeKind};

const BLOCK: u64 = 17;
const COUNT: u64 = 1;
const VOID: u64 = 2;
const FLOAT: u64 = 3;
const DOUBLE: u64 = 4;
const LABEL: u64 = 5;
const OPAQUE: u64 = 6;
const INTEGER: u64 = 7;
const POINTER: u64 = 8;
const HALF: u64 = 10;
const ARRAY: u64 = 11;
const VECTOR: u64 = 12;
const METADATA: u64 = 16;
const UNNAMED_STRUCT: u64 = 18;
const STRUCT_NAME: u64 = 19;
const NAMED_STRUCT: u64 = 20;
const FUNCTION: u64 = 21;

const ABBREVIATIONS: &[Abbreviation] = &[
    &[Literal(POINTER), Variable(6), Fixed(2)],
    &[Literal(FUNCTION), Literal(0), Array, Variable(5)],
    &[Literal(STRUCT_NAME), Array, Char6],
    &[Literal(STRUCT_NAME), Array, Fixed(8)],
];

impl Writer<'_> {
    /// The number of `ty`, which comes after those of the types that it is made of.
    pub(super) fn type_id(&mut self, ty: Type) -> u64 {
        if let Some(id) = self.types.get_index_of(&ty) {
            return id as u64;
        }
        let module = self.module;
        // A struct that is being numbered may be pointed to from inside itself.
        let mut open_structs = rustc_hash::FxHashSet::default();
        let mut pending = vec![(ty, false)];
        while let Some((ty, has_its_parts)) = pending.pop() {
            if has_its_parts {
                self.types.insert(ty);
            } else if !self.types.contains(&ty)
                && (module.struct_name(ty).is_none() || open_structs.insert(ty))
            {
                pending.push((ty, true));
                pending.extend(module.inner_types(ty).map(|inner| (inner, false)));
            }
        }
        self.type_id(ty)
    }

    pub(super) fn write_types(&mut self) -> Result<()> {
        let module = self.module;
        self.stream.enter(BLOCK, ABBREVIATIONS);
        self.stream.record(COUNT, &[self.types.len() as u64]);
        for &ty in &self.types {
            let id = |ty: Type| self.types.get_index_of(&ty).unwrap_or(0) as u64;
            let after = |first: u64| {
                [first]
                    .into_iter()
                    .chain(module.inner_types(ty).map(id))
                    .collect()
            };
            let name = module.struct_name(ty);
            let (code, numbers): (u64, Vec<u64>) = match *module.structure(ty) {
                TypeKind::Void => (VOID, Vec::new()),
                TypeKind::Label => (LABEL, Vec::new()),
                TypeKind::Metadata => (METADATA, Vec::new()),
                TypeKind::Float(FloatType::Half) => (HALF, Vec::new()),
                TypeKind::Float(FloatType::Float) => (FLOAT, Vec::new()),
                TypeKind::Float(FloatType::Double) => (DOUBLE, Vec::new()),
                TypeKind::Int(bits) => (INTEGER, vec![bits.into()]),
                TypeKind::Pointer {
                    space,
                    pointee: Some(pointee),
                } => (POINTER, vec![id(pointee), space.into()]),
                TypeKind::Vector(_, lanes) => (VECTOR, after(lanes.into())),
                TypeKind::Array(_, length) => (ARRAY, after(length)),
                TypeKind::Struct { is_packed, .. } if name.is_some() => {
                    (NAMED_STRUCT, after(is_packed.into()))
                }
                TypeKind::Struct { is_packed, .. } => (UNNAMED_STRUCT, after(is_packed.into())),
                TypeKind::Named(_) => (OPAQUE, vec![0]),
                TypeKind::Function { is_variadic, .. } => (FUNCTION, after(is_variadic.into())),
                _ => {
                    let what = format!("the type `{}`", module.display_type(ty));
                    return Err(unsupported(Span::default(), &what));
                }
            };
            // The text numbers a struct that has no name.
            if let Some(name) = name.filter(|it| it.parse::<u32>().is_err()) {
                self.stream.text_record(STRUCT_NAME, &[], name);
            }
            self.stream.record(code, &numbers);
        }
        self.stream.leave();
        Ok(())
    }
}
