//! The types in an operation's signature.

use alloc::format;
use alloc::vec;
use core::fmt;

use super::super::{Precision, Type};
use super::Name;

/// A type in an operation's signature, or among its overloads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParamType {
    /// Its name in the definitions, such as `Int32Ty`.
    pub name: Name,
    /// Whether LLVM's C++ reads a call's overload from a value of this type.
    pub is_overload: bool,
    /// What the name stands for.
    pub shape: Shape,
}

impl ParamType {
    /// The [scalar](Shape::scalar) of its shape.
    #[must_use]
    pub fn scalar(&self) -> Option<&Type> {
        self.shape.scalar()
    }
}

/// DXIL's spelling (`i32`, `T`, `ResRet<half>`), or the type's name if its layout is not known.
impl fmt::Display for ParamType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shape {
            Shape::Unknown => f.write_str(&self.name),
            shape => shape.fmt(f),
        }
    }
}

/// What a [`ParamType`] stands for. Unlike a [`Type`], it can depend on the overload, and a
/// constant can hold it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// This type.
    Fixed(Type),
    /// A struct of DXIL's, by its name after `dx.types.` and its fields.
    Struct(&'static str, &'static [Type]),
    /// A pointer to this type.
    PointerTo(&'static Type),
    /// What a read of a resource returns: values of this type, and a status.
    ResRet(Type),
    /// One 128-bit row of a constant buffer, as values of this type.
    CBufRet(Type),
    /// The overload type.
    Overload,
    /// The element of the overload type, which is a vector.
    ElementOfOverload,
    /// A struct of four values of the overload type.
    FourOfOverload,
    /// A type whose layout is not known.
    Unknown,
}

impl Shape {
    /// Whether the type depends on the overload.
    #[must_use]
    pub fn is_overloaded(&self) -> bool {
        matches!(
            self,
            Self::Overload | Self::ElementOfOverload | Self::FourOfOverload
        )
    }

    /// The scalar that this stands for in a list of overloads: `half`, also for `ResRet<half>`.
    #[must_use]
    pub fn scalar(&self) -> Option<&Type> {
        match self {
            Self::Fixed(ty) | Self::ResRet(ty) | Self::CBufRet(ty) => ty.bits().map(|_| ty),
            _ => None,
        }
    }

    /// The type, if it is the same in every overload and precision.
    #[must_use]
    pub fn fixed(&self) -> Option<Type> {
        match self {
            Self::Fixed(ty) => Some(ty.clone()),
            Self::Struct(name, fields) => Some(Type::named(name, fields)),
            Self::PointerTo(ty) => Some(Type::clone(ty).pointer()),
            _ => None,
        }
    }

    /// The same kind of thing, made of `ty`.
    pub(crate) fn holding(&self, ty: Type) -> Self {
        match self {
            Self::ResRet(_) => Self::ResRet(ty),
            Self::CBufRet(_) => Self::CBufRet(ty),
            _ => Self::Fixed(ty),
        }
    }

    /// The type in this overload and precision, if its layout is known.
    #[must_use]
    pub fn resolve(&self, overload: &Type, precision: Precision) -> Option<Type> {
        let four = |ty: &Type| vec![ty.clone(); 4];
        Some(match self {
            Self::Fixed(_) | Self::Struct(..) | Self::PointerTo(_) => self.fixed()?,
            Self::ResRet(ty) => {
                let mut fields = ty.lanes().map_or_else(|| four(ty), |_| vec![ty.clone()]);
                fields.push(Type::I32);
                Type::named(&format!("ResRet.{}", ty.suffix()), &fields)
            }
            Self::CBufRet(ty) => {
                let (count, tail) = match ty.bits()? {
                    16 if precision == Precision::Minimum => (4, ""),
                    16 => (8, ".8"),
                    bits => (128 / bits as usize, ""),
                };
                Type::named(
                    &format!("CBufRet.{}{tail}", ty.suffix()),
                    &vec![ty.clone(); count],
                )
            }
            Self::Overload => overload.clone(),
            Self::ElementOfOverload => overload.element().clone(),
            Self::FourOfOverload => Type::named(&format!("four{overload}"), &four(overload)),
            Self::Unknown => return None,
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(Type::Named(name, _)) => f.write_str(name.trim_start_matches("dx.types.")),
            Self::Fixed(ty) => f.write_str(&ty.dxil_spelling()),
            Self::Struct(name, _) => f.write_str(name),
            Self::PointerTo(ty) => write!(f, "{ty}*"),
            Self::ResRet(scalar) => write!(f, "ResRet<{scalar}>"),
            Self::CBufRet(scalar) => write!(f, "CBufRet<{scalar}>"),
            Self::Overload => f.write_str("T"),
            Self::ElementOfOverload => f.write_str("element<T>"),
            Self::FourOfOverload => f.write_str("four<T>"),
            Self::Unknown => f.write_str("?"),
        }
    }
}
