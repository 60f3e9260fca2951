//! What the names of `DXILOpParamType` records stand for in LLVM IR.

use std::fmt;

/// A type that a `dx.op` function's name can end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Scalar {
    Half,
    Float,
    Double,
    I1,
    I8,
    I16,
    I32,
    I64,
}

impl Scalar {
    /// Its width in bits.
    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::I1 => 1,
            Self::I8 => 8,
            Self::Half | Self::I16 => 16,
            Self::Float | Self::I32 => 32,
            Self::Double | Self::I64 => 64,
        }
    }

    /// How a function's name ends for this overload: `f16`, `i32`.
    pub(crate) fn suffix(self) -> String {
        let is_float = matches!(self, Self::Half | Self::Float | Self::Double);
        format!("{}{}", if is_float { 'f' } else { 'i' }, self.bits())
    }

    fn from_stem(stem: &str) -> Option<Self> {
        Some(match stem {
            "Half" => Self::Half,
            "Float" => Self::Float,
            "Double" => Self::Double,
            "Int1" => Self::I1,
            "Int8" => Self::I8,
            "Int16" => Self::I16,
            "Int32" => Self::I32,
            "Int64" => Self::I64,
            _ => return None,
        })
    }
}

/// LLVM IR's spelling.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Half => f.write_str("half"),
            Self::Float => f.write_str("float"),
            Self::Double => f.write_str("double"),
            _ => write!(f, "i{}", self.bits()),
        }
    }
}

/// A `DXILOpParamType` record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParamType {
    /// The record's name, such as `Int32Ty`.
    pub(crate) name: String,
    /// The record's `isOverload`: whether a call's overload is read from this type.
    pub(crate) is_overload: bool,
    /// What the name stands for.
    pub(crate) shape: Shape,
}

impl ParamType {
    pub(crate) fn new(name: &str, is_overload: bool) -> Self {
        let shape = match Shape::from_name(name) {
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
    pub(crate) fn overload_scalar(&self) -> Option<Scalar> {
        match self.shape {
            Shape::Scalar(scalar) | Shape::ResRet(scalar) | Shape::CBufRet(scalar) => Some(scalar),
            _ => None,
        }
    }

    /// This type's shape in the operation's overload `overload`.
    pub(crate) fn resolve(&self, overload: Option<&Self>) -> Shape {
        match (self.shape, overload.map(|ty| ty.shape)) {
            (Shape::Overload, Some(shape)) => shape,
            (Shape::FourOfOverload, Some(Shape::Scalar(scalar))) => Shape::Four(scalar),
            (shape, _) => shape,
        }
    }

    /// As [`Self::resolve`], for an argument. A store may list the overloads of its load, such as
    /// `ResRet<half>`, and still takes their scalars.
    pub(super) fn as_argument(&self, overload: Option<&Self>) -> Shape {
        match (self.shape, overload.and_then(Self::overload_scalar)) {
            (Shape::Overload, Some(scalar)) => Shape::Scalar(scalar),
            _ => self.resolve(overload),
        }
    }
}

/// The DXIL spelling (`i32`, `T`, `ResRet<half>`), or the record's name where there is none.
impl fmt::Display for ParamType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Unknown => f.write_str(&self.name),
            shape => shape.fmt(f),
        }
    }
}

/// The IR type that a parameter type stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// No value.
    Void,
    /// A number.
    Scalar(Scalar),
    /// The overload type itself.
    Overload,
    /// The element of a vector overload.
    ElementOfOverload,
    /// A struct of four values of the overload type.
    FourOfOverload,
    /// A struct of four integers: `fouri16`, `fouri32`.
    Four(Scalar),
    /// What a resource read returns: four values and a status.
    ResRet(Scalar),
    /// One 128-bit row of a constant buffer.
    CBufRet(Scalar),
    /// A `%dx.types` struct, by its name and fields.
    Struct(&'static str, &'static [Scalar]),
    /// A `%dx.types` struct that holds one pointer, by its name.
    Handle(&'static str),
    /// `float*`.
    FloatPointer,
    /// A name that tdrs has no IR type for.
    Unknown,
}

impl Shape {
    fn from_name(name: &str) -> Self {
        use Scalar::{Float, I1, I8, I32};
        match name {
            "VoidTy" => Self::Void,
            "ElementOfOverloadTy" => Self::ElementOfOverload,
            "FourOfOverloadTy" => Self::FourOfOverload,
            "Fouri32s" => Self::Four(I32),
            "FloatPointerTy" => Self::FloatPointer,
            "HandleTy" => Self::Handle("Handle"),
            "HitObjectTy" => Self::Handle("HitObject"),
            "NodeHandleTy" => Self::Handle("NodeHandle"),
            "NodeRecordHandleTy" => Self::Handle("NodeRecordHandle"),
            "BinaryWithCarryTy" => Self::Struct("i32c", &[I32, I1]),
            "DimensionsTy" => Self::Struct("Dimensions", &[I32; 4]),
            "NodeInfoTy" => Self::Struct("NodeInfo", &[I32; 2]),
            "NodeRecordInfoTy" => Self::Struct("NodeRecordInfo", &[I32; 2]),
            "ResBindTy" => Self::Struct("ResBind", &[I32, I32, I32, I8]),
            "ResPropsTy" => Self::Struct("ResourceProperties", &[I32; 2]),
            "SamplePosTy" => Self::Struct("SamplePos", &[Float; 2]),
            "SplitDoubleTy" => Self::Struct("splitdouble", &[I32; 2]),
            "TwoI32Ty" => Self::Struct("twoi32", &[I32; 2]),
            _ => Self::from_scalar_name(name).unwrap_or(Self::Unknown),
        }
    }

    fn from_scalar_name(name: &str) -> Option<Self> {
        let stem = name.strip_suffix("Ty")?;
        let element = |stem| Scalar::from_stem(stem).filter(|scalar| scalar.bits() >= 16);
        if let Some(stem) = stem.strip_prefix("ResRet") {
            element(stem).map(Self::ResRet)
        } else if let Some(stem) = stem.strip_prefix("CBufRet") {
            element(stem).map(Self::CBufRet)
        } else {
            Scalar::from_stem(stem).map(Self::Scalar)
        }
    }

    /// For a struct of numbers, its name after `dx.types.` and its fields.
    pub(crate) fn layout(self) -> Option<(String, Vec<Scalar>)> {
        Some(match self {
            Self::Four(scalar) => (format!("four{scalar}"), vec![scalar; 4]),
            Self::ResRet(scalar) => {
                let fields = vec![scalar, scalar, scalar, scalar, Scalar::I32];
                (format!("ResRet.{}", scalar.suffix()), fields)
            }
            Self::CBufRet(scalar) => {
                let tail = if scalar.bits() == 16 { ".8" } else { "" };
                let fields = vec![scalar; (128 / scalar.bits()) as usize];
                (format!("CBufRet.{}{tail}", scalar.suffix()), fields)
            }
            Self::Struct(name, fields) => (name.to_owned(), fields.to_vec()),
            _ => return None,
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Overload => f.write_str("T"),
            Self::ElementOfOverload => f.write_str("element<T>"),
            Self::FourOfOverload => f.write_str("four<T>"),
            Self::Four(scalar) => write!(f, "four{scalar}"),
            Self::ResRet(scalar) => write!(f, "ResRet<{scalar}>"),
            Self::CBufRet(scalar) => write!(f, "CBufRet<{scalar}>"),
            Self::Struct(name, _) | Self::Handle(name) => f.write_str(name),
            Self::FloatPointer => f.write_str("float*"),
            Self::Unknown => f.write_str("?"),
        }
    }
}
