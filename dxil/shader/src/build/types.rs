//! The types of a shader's values.

use std::fmt;

use tdrs_dispatch::{self as dx, ComponentType};
use tdrs_ssa::{self as ssa, Module};

/// A scalar or a vector. As in HLSL, an integer's type says whether it is signed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type {
    class: Class,
    bits: u8,
    lanes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Class {
    Void,
    Bool,
    Signed,
    Unsigned,
    Float,
}

macro_rules! scalars {
    ($($(#[$doc:meta])* $name:ident = $class:ident $bits:literal;)*) => {$(
        $(#[$doc])*
        pub const $name: Type = Type { class: Class::$class, bits: $bits, lanes: 1 };
    )*};
}

scalars! {
    /// The result of a function or an operation that gives nothing.
    VOID = Void 0;
    /// `bool`. A buffer or a signature holds it as a `uint`.
    BOOL = Bool 1;
    /// `int16_t`, which needs shader model 6.2.
    I16 = Signed 16;
    /// `int`
    I32 = Signed 32;
    /// `int64_t`
    I64 = Signed 64;
    /// `uint16_t`, which needs shader model 6.2.
    U16 = Unsigned 16;
    /// `uint`
    U32 = Unsigned 32;
    /// `uint64_t`
    U64 = Unsigned 64;
    /// `float16_t`, which needs shader model 6.2.
    F16 = Float 16;
    /// `float`
    F32 = Float 32;
    /// `double`
    F64 = Float 64;
}

impl Type {
    /// A vector of this type's scalars. One lane is the scalar itself.
    #[must_use]
    pub const fn vector(self, lanes: u32) -> Self {
        Self { lanes, ..self }
    }

    /// The type of each lane.
    #[must_use]
    pub const fn scalar(self) -> Self {
        self.vector(1)
    }

    /// The number of lanes, which is 1 for a scalar.
    pub const fn lanes(self) -> u32 {
        self.lanes
    }

    /// The width of each lane.
    pub const fn bits(self) -> u32 {
        self.bits as u32
    }

    /// Whether its lanes are floating-point numbers.
    pub fn is_float(self) -> bool {
        self.class == Class::Float
    }

    /// Whether its lanes are signed or unsigned integers.
    pub fn is_integer(self) -> bool {
        matches!(self.class, Class::Signed | Class::Unsigned)
    }

    /// Whether its lanes are signed integers.
    pub fn is_signed(self) -> bool {
        self.class == Class::Signed
    }

    /// Whether its lanes are `bool`s.
    pub fn is_bool(self) -> bool {
        self.class == Class::Bool
    }

    /// The type that a buffer or a signature holds it as.
    pub(super) fn stored(self) -> Self {
        if self.is_bool() {
            U32.vector(self.lanes)
        } else {
            self
        }
    }

    pub(super) fn component(self) -> ComponentType {
        match self.scalar() {
            I16 => ComponentType::I16,
            I32 => ComponentType::I32,
            I64 => ComponentType::I64,
            U16 => ComponentType::U16,
            U64 => ComponentType::U64,
            F16 => ComponentType::F16,
            F32 => ComponentType::F32,
            F64 => ComponentType::F64,
            _ => ComponentType::U32,
        }
    }

    pub(super) fn in_module(self, module: &mut Module) -> ssa::Type {
        let scalar = match self.scalar() {
            VOID => ssa::Type::VOID,
            F16 => ssa::Type::HALF,
            F32 => ssa::Type::FLOAT,
            F64 => ssa::Type::DOUBLE,
            _ => module.int_type(self.bits()),
        };
        if self.lanes == 1 {
            scalar
        } else {
            module.vector_type(scalar, self.lanes)
        }
    }

    pub(super) fn for_dispatcher(self) -> dx::Type {
        let scalar = match self.scalar() {
            F16 => dx::Type::Half,
            F32 => dx::Type::Float,
            F64 => dx::Type::Double,
            _ => dx::Type::integer(self.bits()).unwrap_or(dx::Type::Void),
        };
        if self.lanes == 1 {
            scalar
        } else {
            scalar.vector(self.lanes)
        }
    }
}

/// HLSL's spelling, such as `float3`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.scalar() {
            BOOL => "bool",
            I16 => "int16_t",
            I32 => "int",
            I64 => "int64_t",
            U16 => "uint16_t",
            U32 => "uint",
            U64 => "uint64_t",
            F16 => "half",
            F32 => "float",
            F64 => "double",
            _ => "void",
        })?;
        match self.lanes {
            1 => Ok(()),
            lanes => write!(f, "{lanes}"),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
