//! Types and constants of the IR in the dispatcher's terms, and back.

use smallvec::SmallVec;
use tdrs_dispatch::{self as dx, Fact};
use tdrs_ssa::{Body, Constant, ConstantKind, FloatType, Module, Op, Type, TypeKind, Value};

/// `ty` as the dispatcher knows it.
pub(crate) fn dispatch_type(module: &Module, ty: Type) -> dx::Type {
    match module[ty] {
        TypeKind::Named(name) => {
            let fields = module.fields(ty).unwrap_or_default().iter();
            let fields = fields.map(|&field| unnamed_type(module, field));
            dx::Type::Named(module[name].to_owned(), fields.collect())
        }
        TypeKind::Pointer {
            space,
            pointee: Some(pointee),
        } if pointee != Type::I8 => {
            dx::Type::PointerTo(Box::new(dispatch_type(module, pointee)), space)
        }
        _ => unnamed_type(module, ty),
    }
}

/// Does not look into named structs, since one may point to itself.
fn unnamed_type(module: &Module, ty: Type) -> dx::Type {
    match &module[ty] {
        TypeKind::Void => dx::Type::Void,
        TypeKind::Int(1) => dx::Type::I1,
        TypeKind::Int(8) => dx::Type::I8,
        TypeKind::Int(16) => dx::Type::I16,
        TypeKind::Int(32) => dx::Type::I32,
        TypeKind::Int(64) => dx::Type::I64,
        TypeKind::Float(FloatType::Half) => dx::Type::Half,
        TypeKind::Float(FloatType::Float) => dx::Type::Float,
        TypeKind::Float(FloatType::Double) => dx::Type::Double,
        TypeKind::Pointer {
            space: 0,
            pointee: None | Some(Type::I8),
        } => dx::Type::Pointer,
        TypeKind::Pointer {
            space,
            pointee: None,
        } => dx::Type::PointerTo(Box::new(dx::Type::Void), *space),
        TypeKind::Vector(lane, lanes) => unnamed_type(module, *lane).vector(*lanes),
        TypeKind::Struct {
            fields,
            is_packed: false,
        } => dx::Type::Struct(fields.iter().map(|&it| unnamed_type(module, it)).collect()),
        _ => dx::Type::Other(module.display_type(ty).to_string()),
    }
}

/// The IR's type for one that the dispatcher builds. A named struct is defined if it is new.
pub(crate) fn ir_type(module: &mut Module, ty: &dx::Type) -> Type {
    match ty {
        dx::Type::I1 => Type::I1,
        dx::Type::I8 => Type::I8,
        dx::Type::I16 => Type::I16,
        dx::Type::I32 => Type::I32,
        dx::Type::I64 => Type::I64,
        dx::Type::Half => Type::HALF,
        dx::Type::Float => Type::FLOAT,
        dx::Type::Double => Type::DOUBLE,
        dx::Type::Pointer => module.pointer_type(Type::I8, 0),
        dx::Type::PointerTo(pointee, space) => {
            let pointee = Some(ir_type(module, pointee)).filter(|&it| it != Type::VOID);
            module.pointer_type(pointee.unwrap_or(Type::I8), *space)
        }
        dx::Type::Vector(lanes, lane) => {
            let lane = ir_type(module, lane);
            module.vector_type(lane, *lanes)
        }
        dx::Type::Struct(fields) => {
            let fields = ir_types(module, fields);
            module.struct_type(&fields)
        }
        dx::Type::Named(name, fields) => {
            let fields = ir_types(module, fields);
            module.named_struct(name, &fields)
        }
        // Of the types that DXIL lacks, the dispatcher computes only with integers such as `i24`.
        dx::Type::Other(spelling) => {
            let bits = spelling.strip_prefix('i').and_then(|it| it.parse().ok());
            bits.map_or(Type::VOID, |bits| module.int_type(bits))
        }
        _ => Type::VOID,
    }
}

pub(super) fn ir_types(module: &mut Module, types: &[dx::Type]) -> SmallVec<[Type; 8]> {
    types.iter().map(|ty| ir_type(module, ty)).collect()
}

/// What the dispatcher's rules can know of a constant.
pub(crate) fn constant_fact(module: &Module, constant: Constant) -> Fact {
    let ty = module.constant_type(constant);
    let literal = match (&module[constant], module.fields(ty)) {
        (ConstantKind::Undef | ConstantKind::Poison, _) => Some(Fact::Undef),
        (ConstantKind::Int(_), _) => integer(module, constant).map(Fact::Integer),
        (ConstantKind::Float(_), _) => module.number(constant).map(Fact::Float),
        (ConstantKind::Zero, Some(fields)) => Some(Fact::Constant(vec![0; fields.len()])),
        (ConstantKind::Aggregate(fields), Some(_)) => {
            let fields = fields.iter().map(|&field| integer(module, field));
            fields.collect::<Option<_>>().map(Fact::Constant)
        }
        _ => None,
    };
    literal.unwrap_or(Fact::Constant(Vec::new()))
}

/// An integer as a signed number, except that `true` is 1.
fn integer(module: &Module, constant: Constant) -> Option<i64> {
    let value = module.signed(constant)?;
    Some(match module.constant_type(constant) {
        Type::I1 => value & 1,
        _ => value,
    })
}

/// Whether `value` is the status of a read from a resource: the last field of a `ResRet`.
pub(crate) fn is_status(module: &Module, body: &Body, value: Value) -> bool {
    let Some(read) = body.producer(value).filter(|it| it.op == Op::ExtractValue) else {
        return false;
    };
    let &[whole, index] = read.operands() else {
        return false;
    };
    let ty = body.type_of(module, whole);
    module.unsigned(index).map(|index| index + 1) == module.part_count(ty)
        && (module.struct_name(ty)).is_some_and(|name| name.starts_with("dx.types.ResRet."))
}
