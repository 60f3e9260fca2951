//! The reader's types as the dispatcher's.

use tdrs_emitter::dispatch::Type;

use crate::read::{self, Module};

pub(super) fn convert(ty: &read::Type, module: &Module) -> Type {
    let read::Type::Named(name) = ty else {
        return literal(ty);
    };
    match module.types.get(name).map(|(body, _)| literal(body)) {
        Some(Type::Struct(fields)) => Type::Named(name.to_string(), fields),
        _ => literal(ty),
    }
}

/// Follows no name, since a named struct may hold itself.
fn literal(ty: &read::Type) -> Type {
    match ty {
        read::Type::Named(name) => Type::Other(format!("%{name}")),
        read::Type::Vector(lanes, element) => literal(element).vector(*lanes),
        read::Type::Struct(fields) => Type::Struct(fields.iter().map(literal).collect()),
        read::Type::Spelt(spelling) => match spelling.as_str() {
            "void" => Type::Void,
            "i1" => Type::I1,
            "i8" => Type::I8,
            "i16" => Type::I16,
            "i32" => Type::I32,
            "i64" => Type::I64,
            "half" => Type::Half,
            "float" => Type::Float,
            "double" => Type::Double,
            "ptr" | "i8*" => Type::Pointer,
            _ => Type::Other(spelling.clone()),
        },
    }
}
