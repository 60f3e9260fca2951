//! What the names of `DXILOpParamType` records stand for.

use tdrs_dispatch::rows::{ParamType, Shape};
use tdrs_dispatch::{Precision, Type};

/// The type whose record has this name and this `isOverload`.
pub(super) fn param_type(name: &str, is_overload: bool) -> ParamType {
    let shape = match shape_named(name) {
        Shape::Unknown if is_overload => Shape::Overload,
        shape => shape,
    };
    ParamType {
        name: name.to_owned().into(),
        is_overload,
        shape,
    }
}

/// What `ty` stands for as the result of an operation, in the overload `overload`. A struct becomes
/// a [`Shape::Fixed`], so that equal types compare equal however they were written.
pub(super) fn result_shape(ty: &ParamType, overload: Option<&ParamType>) -> Shape {
    let shape = match (&ty.shape, overload.map(|it| &it.shape)) {
        (Shape::Overload, Some(shape)) => shape,
        (Shape::FourOfOverload, Some(Shape::Fixed(element))) => {
            let four = ty.shape.resolve(element, Precision::Unstated);
            return four.map_or(Shape::Unknown, Shape::Fixed);
        }
        (shape, _) => shape,
    };
    shape.fixed().map_or_else(|| shape.clone(), Shape::Fixed)
}

/// As [`result_shape`], for an argument. A store may list the overloads of its load, such as
/// `ResRet<half>`, and still takes their scalars.
pub(super) fn argument_shape(ty: &ParamType, overload: Option<&ParamType>) -> Shape {
    match (&ty.shape, overload.and_then(ParamType::scalar)) {
        (Shape::Overload, Some(scalar)) => Shape::Fixed(scalar.clone()),
        _ => result_shape(ty, overload),
    }
}

fn shape_named(name: &str) -> Shape {
    use Type::{Float, I1, I8, I32};
    let handle = |name| Shape::Struct(name, &[Type::Pointer]);
    let two_words = |name| Shape::Struct(name, &[I32, I32]);
    match name {
        "ElementOfOverloadTy" => Shape::ElementOfOverload,
        "FourOfOverloadTy" => Shape::FourOfOverload,
        "VoidTy" => Shape::Fixed(Type::Void),
        "FloatPointerTy" => Shape::PointerTo(&Float),
        "HandleTy" => handle("Handle"),
        "HitObjectTy" => handle("HitObject"),
        "NodeHandleTy" => handle("NodeHandle"),
        "NodeRecordHandleTy" => handle("NodeRecordHandle"),
        "NodeInfoTy" => two_words("NodeInfo"),
        "NodeRecordInfoTy" => two_words("NodeRecordInfo"),
        "ResPropsTy" => two_words("ResourceProperties"),
        "SplitDoubleTy" => two_words("splitdouble"),
        "TwoI32Ty" => two_words("twoi32"),
        "BinaryWithCarryTy" => Shape::Struct("i32c", &[I32, I1]),
        "DimensionsTy" => Shape::Struct("Dimensions", &[I32, I32, I32, I32]),
        "Fouri32s" => Shape::Struct("fouri32", &[I32, I32, I32, I32]),
        "ResBindTy" => Shape::Struct("ResBind", &[I32, I32, I32, I8]),
        "SamplePosTy" => Shape::Struct("SamplePos", &[Float, Float]),
        _ => shape_of_scalar(name).unwrap_or(Shape::Unknown),
    }
}

fn shape_of_scalar(name: &str) -> Option<Shape> {
    let stem = name.strip_suffix("Ty")?;
    let element = |stem| scalar(stem).filter(|scalar| scalar.bits() >= Some(16));
    if let Some(stem) = stem.strip_prefix("ResRet") {
        element(stem).map(Shape::ResRet)
    } else if let Some(stem) = stem.strip_prefix("CBufRet") {
        element(stem).map(Shape::CBufRet)
    } else {
        scalar(stem).map(Shape::Fixed)
    }
}

fn scalar(stem: &str) -> Option<Type> {
    Some(match stem {
        "Half" => Type::Half,
        "Float" => Type::Float,
        "Double" => Type::Double,
        "Int1" => Type::I1,
        "Int8" => Type::I8,
        "Int16" => Type::I16,
        "Int32" => Type::I32,
        "Int64" => Type::I64,
        _ => return None,
    })
}
