//! The types of values.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::spelling::{AddressSpace, Commas, Quoted};

/// The type of a value. `Display` gives LLVM IR's spelling.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// The result of a call that has none.
    Void,
    /// A Boolean.
    I1,
    /// An 8-bit integer.
    I8,
    /// A 16-bit integer.
    I16,
    /// A 32-bit integer.
    I32,
    /// A 64-bit integer.
    I64,
    /// A 16-bit floating-point number.
    Half,
    /// A 32-bit floating-point number.
    Float,
    /// A 64-bit floating-point number.
    Double,
    /// A pointer.
    Pointer,
    /// A vector, by its number of lanes and their type.
    Vector(u32, Box<Type>),
    /// A struct with no name, by its fields. Intrinsics return these.
    Struct(Vec<Type>),
    /// A struct by its name, such as `dx.types.fouri32`, and its fields. Operations return these.
    Named(String, Vec<Type>),
    /// A type that DXIL has no use for, as LLVM spells it. Expansions know an integer, such as
    /// `i10`, by that spelling.
    Other(String),
    /// A pointer to this type, or to `Void` where that is not known, in this address space. A
    /// user's struct is passed by one.
    PointerTo(Box<Type>, u32),
}

impl Type {
    /// A vector of `lanes` values of this type.
    #[must_use]
    pub fn vector(self, lanes: u32) -> Self {
        Self::Vector(lanes, Box::new(self))
    }

    /// The fields of a struct. Other types have none.
    #[must_use]
    pub fn fields(&self) -> &[Self] {
        match self {
            Self::Struct(fields) | Self::Named(_, fields) => fields,
            _ => &[],
        }
    }

    /// A pointer to this type, in the default address space.
    #[must_use]
    pub fn pointer(self) -> Self {
        Self::PointerTo(Box::new(self), 0)
    }

    /// How many lanes a vector has.
    #[must_use]
    pub const fn lanes(&self) -> Option<u32> {
        match self {
            Self::Vector(lanes, _) => Some(*lanes),
            _ => None,
        }
    }

    /// The type of a vector's lanes. Any other type is its own element.
    #[must_use]
    pub fn element(&self) -> &Self {
        match self {
            Self::Vector(_, element) => element,
            _ => self,
        }
    }

    /// The width of a scalar.
    #[must_use]
    pub const fn bits(&self) -> Option<u32> {
        match self {
            Self::I1 => Some(1),
            Self::I8 => Some(8),
            Self::I16 | Self::Half => Some(16),
            Self::I32 | Self::Float => Some(32),
            Self::I64 | Self::Double => Some(64),
            _ => None,
        }
    }

    /// Whether it is `half`, `float` or `double`.
    #[must_use]
    pub const fn is_float(&self) -> bool {
        matches!(self, Self::Half | Self::Float | Self::Double)
    }

    /// Whether it is one of `i1` to `i64`.
    #[must_use]
    pub const fn is_integer(&self) -> bool {
        self.bits().is_some() && !self.is_float()
    }

    /// Its spelling in DXIL, which is that of LLVM 3.7: `i8*` for `ptr`.
    #[must_use]
    pub fn dxil_spelling(&self) -> String {
        match self {
            Self::Pointer => "i8*".to_string(),
            Self::PointerTo(pointee, space) => {
                let pointee = if **pointee == Self::Void {
                    &Self::I8
                } else {
                    pointee
                };
                format!("{}{}*", pointee.dxil_spelling(), AddressSpace(*space))
            }
            Self::Struct(fields) => {
                let fields: Vec<String> = fields.iter().map(Self::dxil_spelling).collect();
                format!("{{ {} }}", Commas(&fields))
            }
            _ => self.to_string(),
        }
    }

    /// The integer type that is `bits` wide.
    #[must_use]
    pub fn integer(bits: u32) -> Option<Self> {
        SCALARS.iter().rfind(|ty| ty.bits() == Some(bits)).cloned()
    }

    /// The width of any integer of up to 64 bits, even one that has no variant.
    pub(crate) fn integer_bits(&self) -> Option<u32> {
        match self {
            Self::Other(spelling) => {
                let bits = spelling.strip_prefix('i')?.parse().ok();
                bits.filter(|bits| (1..64).contains(bits))
            }
            _ => self.bits().filter(|_| !self.is_float()),
        }
    }

    /// Whether it is such an integer, of a width that DXIL's arithmetic operations lack.
    pub(crate) fn is_odd_integer(&self) -> bool {
        !matches!(self.integer_bits(), None | Some(16 | 32 | 64))
    }

    pub(crate) fn named(name: &str, fields: &[Self]) -> Self {
        Self::Named(format!("dx.types.{name}"), fields.to_vec())
    }

    /// This type, with as many lanes as `model` has.
    pub(crate) fn shaped_like(self, model: &Self) -> Self {
        match model.lanes() {
            Some(lanes) => self.vector(lanes),
            None => self,
        }
    }

    /// How the name of a function that is overloaded on it ends: `f16`, `v4i32`, `struct.Payload`.
    #[must_use]
    pub fn suffix(&self) -> String {
        match (self, self.bits()) {
            (_, Some(bits)) if self.is_float() => format!("f{bits}"),
            (Self::Vector(lanes, element), _) => format!("v{lanes}{}", element.suffix()),
            (Self::PointerTo(pointee, _), _) => pointee.suffix(),
            (Self::Named(name, _), _) => name.clone(),
            _ => self.to_string(),
        }
    }

    /// Whether a value of this type can be passed as `wanted`. A pointer need not say to what.
    pub(crate) fn fits(&self, wanted: &Self) -> bool {
        match (self, wanted) {
            (Self::Pointer, Self::PointerTo(_, space)) => *space == 0,
            (Self::PointerTo(pointee, ours), Self::PointerTo(_, theirs))
                if **pointee == Self::Void =>
            {
                ours == theirs
            }
            _ => self == wanted,
        }
    }

    /// Whether a call that returns this type can give `given`: a named struct does for a bare one.
    pub(crate) fn accepts_result(&self, given: &Self) -> bool {
        let same_fields = matches!(self, Self::Struct(fields) if fields == given.fields());
        self.fits(given) || (same_fields && !given.fields().is_empty())
    }

    /// The bits of `value` that this integer type keeps, as a signed number, or 0 or 1 for `i1`.
    pub(crate) fn wrap(&self, value: i64) -> i64 {
        match self.bits() {
            Some(1) => value & 1,
            Some(bits) => (value << (64 - bits)) >> (64 - bits),
            None => value,
        }
    }
}

/// The scalars that a function can be overloaded on.
pub static SCALARS: [Type; 8] = [
    Type::Half,
    Type::Float,
    Type::Double,
    Type::I1,
    Type::I8,
    Type::I16,
    Type::I32,
    Type::I64,
];

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Void => "void",
            Self::I1 => "i1",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::Half => "half",
            Self::Float => "float",
            Self::Double => "double",
            Self::Pointer => "ptr",
            Self::PointerTo(_, space) => return write!(f, "ptr{}", AddressSpace(*space)),
            Self::Vector(lanes, element) => return write!(f, "<{lanes} x {element}>"),
            Self::Struct(fields) => return write!(f, "{{ {} }}", Commas(fields)),
            Self::Named(name, _) => return write!(f, "%{}", Quoted(name)),
            Self::Other(spelling) => spelling,
        })
    }
}
