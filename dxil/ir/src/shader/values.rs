//! The reader's types and constants as the dispatcher's.

use tdrs_emitter::dispatch::{Fact, Type};

use crate::read::{self, Layout, Module, Operand};

pub(crate) fn dxil_type(ty: &read::Type, module: &Module<'_>, layout: &Layout) -> Type {
    match ty {
        read::Type::Named(name) if name.number().is_none() => {
            let fields = match layout.resolve(ty) {
                read::Type::Struct { fields, .. } => &fields[..],
                _ => &[],
            };
            let fields = fields.iter().map(|field| literal(field, module));
            Type::Named(module.names.text(*name).to_owned(), fields.collect())
        }
        read::Type::PointerTo(pointee, space) if **pointee != read::Type::Integer(8) => {
            Type::PointerTo(Box::new(dxil_type(pointee, module, layout)), *space)
        }
        _ => literal(ty, module),
    }
}

/// Follows no name, since a named struct may hold itself.
fn literal(ty: &read::Type, module: &Module<'_>) -> Type {
    match ty {
        read::Type::Void => Type::Void,
        read::Type::Integer(1) => Type::I1,
        read::Type::Integer(8) => Type::I8,
        read::Type::Integer(16) => Type::I16,
        read::Type::Integer(32) => Type::I32,
        read::Type::Integer(64) => Type::I64,
        read::Type::Half => Type::Half,
        read::Type::Float => Type::Float,
        read::Type::Double => Type::Double,
        read::Type::Pointer(0) => Type::Pointer,
        read::Type::Pointer(space) => Type::PointerTo(Box::new(Type::Void), *space),
        read::Type::PointerTo(pointee, 0) if **pointee == read::Type::Integer(8) => Type::Pointer,
        read::Type::Vector(lanes, element) => literal(element, module).vector(*lanes),
        read::Type::Struct {
            fields,
            is_packed: false,
        } => Type::Struct(fields.iter().map(|field| literal(field, module)).collect()),
        _ => Type::Other(ty.spelling(module.names).to_string()),
    }
}

/// What is known of `constant`, which has the type `ty`.
pub(crate) fn constant_fact(constant: Operand<'_>, ty: &Type) -> Fact {
    let literal = match ty {
        _ if constant.is_undefined() => Some(Fact::Undef),
        _ if ty.lanes().is_some() => None,
        _ if ty.is_integer() => constant.integer().map(Fact::Integer),
        _ if ty.is_float() => ty
            .bits()
            .and_then(|bits| constant.float(bits).map(Fact::Float)),
        _ if constant.is_zero_initializer() => Some(Fact::Constant(vec![0; ty.fields().len()])),
        _ => constant.parts().and_then(|fields| {
            let fields = fields.map(|field| field?.operand.integer());
            fields.collect::<Option<_>>().map(Fact::Constant)
        }),
    };
    literal.unwrap_or(Fact::Constant(Vec::new()))
}

/// Whether the field at `index` of the type `ty` is the status of a read from a resource.
pub(crate) fn is_status(ty: &Type, index: u32) -> bool {
    matches!(ty, Type::Named(name, fields)
        if name.starts_with("dx.types.ResRet.") && index as usize + 1 == fields.len())
}
