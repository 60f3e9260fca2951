//! What the names of `DXILOpParamType` records stand for, and how DXIL's documents spell that.

use std::fmt;

use crate::runtime::{ParamType, Precision, Shape, Type};

impl ParamType {
    pub(crate) fn new(name: &str, is_overload: bool) -> Self {
        let shape = match shape_named(name) {
            Shape::Unknown if is_overload => Shape::Overload,
            shape => shape,
        };
        Self {
            name: name.to_owned(),
            is_overload,
            shape,
        }
    }

    /// The scalar that selects this overload, or `None` where the C++ table has no mask for it.
    pub(crate) fn scalar(&self) -> Option<&Type> {
        self.shape.scalar()
    }

    /// This type's shape as a result, in the operation's overload `overload`.
    pub(crate) fn as_result(&self, overload: Option<&Self>) -> Shape {
        match (&self.shape, overload.map(|ty| &ty.shape)) {
            (Shape::Overload, Some(shape)) => shape.clone(),
            (Shape::FourOfOverload, Some(Shape::Fixed(ty))) => {
                let four = self.shape.resolve(ty, Precision::Unstated);
                four.map_or(Shape::Unknown, Shape::Fixed)
            }
            (shape, _) => shape.clone(),
        }
    }

    /// As [`Self::as_result`], for an argument. A store may list the overloads of its load, such as
    /// `ResRet<half>`, and still takes their scalars.
    pub(crate) fn as_argument(&self, overload: Option<&Self>) -> Shape {
        match (&self.shape, overload.and_then(Self::scalar)) {
            (Shape::Overload, Some(scalar)) => Shape::Fixed(scalar.clone()),
            _ => self.as_result(overload),
        }
    }
}

fn shape_named(name: &str) -> Shape {
    use Type::{Float, I1, I8, I32};
    let handle = |name| Type::named(name, &[Type::Pointer]);
    let two_words = |name| Type::named(name, &[I32, I32]);
    Shape::Fixed(match name {
        "ElementOfOverloadTy" => return Shape::ElementOfOverload,
        "FourOfOverloadTy" => return Shape::FourOfOverload,
        "VoidTy" => Type::Void,
        "FloatPointerTy" => Float.pointer(),
        "HandleTy" => handle("Handle"),
        "HitObjectTy" => handle("HitObject"),
        "NodeHandleTy" => handle("NodeHandle"),
        "NodeRecordHandleTy" => handle("NodeRecordHandle"),
        "NodeInfoTy" => two_words("NodeInfo"),
        "NodeRecordInfoTy" => two_words("NodeRecordInfo"),
        "ResPropsTy" => two_words("ResourceProperties"),
        "SplitDoubleTy" => two_words("splitdouble"),
        "TwoI32Ty" => two_words("twoi32"),
        "BinaryWithCarryTy" => Type::named("i32c", &[I32, I1]),
        "DimensionsTy" => Type::named("Dimensions", &[I32, I32, I32, I32]),
        "Fouri32s" => Type::named("fouri32", &[I32, I32, I32, I32]),
        "ResBindTy" => Type::named("ResBind", &[I32, I32, I32, I8]),
        "SamplePosTy" => Type::named("SamplePos", &[Float, Float]),
        _ => return shape_of_scalar(name).unwrap_or(Shape::Unknown),
    })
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

/// The DXIL spelling (`i32`, `T`, `ResRet<half>`), or the record's name where there is none.
impl fmt::Display for ParamType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shape {
            Shape::Unknown => f.write_str(&self.name),
            shape => shape.fmt(f),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(Type::Named(name, _)) => f.write_str(name.trim_start_matches("dx.types.")),
            Self::Fixed(ty) => f.write_str(&ty.dxil_spelling()),
            Self::ResRet(scalar) => write!(f, "ResRet<{scalar}>"),
            Self::CBufRet(scalar) => write!(f, "CBufRet<{scalar}>"),
            Self::Overload => f.write_str("T"),
            Self::ElementOfOverload => f.write_str("element<T>"),
            Self::FourOfOverload => f.write_str("four<T>"),
            Self::Unknown => f.write_str("?"),
        }
    }
}
