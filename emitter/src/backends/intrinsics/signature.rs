//! The types of an intrinsic's results and parameters, in the classes of LLVM 22 or of main.

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Value};

use crate::backends::reading::optional;

/// The type that, as the last parameter, allows any number of further arguments.
pub(super) const VARARG: &str = "llvm_vararg_ty";

#[derive(Clone, Debug)]
pub(crate) struct Signature<'a> {
    pub(crate) results: Vec<Type<'a>>,
    /// The fixed parameters.
    pub(crate) parameters: Vec<Type<'a>>,
    /// Whether more arguments may follow the fixed ones. It is also true if the class has no field for
    /// parameters.
    pub(crate) is_variadic: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type<'a> {
    /// The `LLVMType` def.
    pub(crate) record: Record<'a>,
    pub(crate) shape: Shape<'a>,
}

/// What a type can be in a call. Positions count among [`Signature::overloads`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape<'a> {
    /// A scalar, or a vector of it. `element` names a `ValueType`: `i32`, `f16`, `iPTR`.
    Fixed {
        element: &'a str,
        lanes: Option<u32>,
    },
    /// An overloaded type, which the call chooses. `None` puts no constraint on it.
    Overloaded {
        family: Option<Family>,
        is_vector: Option<bool>,
    },
    /// The same as an overload.
    Matching(usize),
    /// The element of an overload.
    ElementOf(usize),
    /// `element`, or a vector of it with as many elements as an overload has.
    SameLanes { overload: usize, element: &'a str },
    /// Any other type, or one that its class does not describe.
    Unknown,
}

/// What an overload's elements are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Integer,
    Float,
    Pointer,
}

impl<'a> Signature<'a> {
    pub(crate) fn read(intrinsic: Record<'a>) -> Result<Self, Diagnostic> {
        let results = optional::<Vec<Record<'a>>>(intrinsic, "RetTypes")?;
        let mut parameters = optional::<Vec<Record<'a>>>(intrinsic, "ParamTypes")?;
        let is_variadic = (parameters.as_mut())
            .is_none_or(|listed| listed.pop_if(|last| last.name() == VARARG).is_some());
        let read = |types: Option<Vec<_>>| types.into_iter().flatten().map(Type::of).collect();
        Ok(Self {
            results: read(results),
            parameters: read(parameters),
            is_variadic,
        })
    }

    /// The results, then the parameters.
    pub(crate) fn types(&self) -> impl Iterator<Item = Type<'a>> {
        self.results.iter().chain(&self.parameters).copied()
    }

    /// The types that others refer to by position.
    pub(crate) fn overloads(&self) -> impl Iterator<Item = Type<'a>> {
        self.types().filter(|ty| {
            ty.record.is_a("LLVMAnyType") || ty.record.is_a("LLVMPartiallyDependentType")
        })
    }
}

impl<'a> Type<'a> {
    fn of(record: Record<'a>) -> Self {
        Self {
            record,
            shape: shape_of(record).unwrap_or(Shape::Unknown),
        }
    }
}

fn shape_of(ty: Record<'_>) -> Option<Shape<'_>> {
    let value_type: Record<'_> = value_of(ty, "VT")?.get()?;
    if ty.is_a("LLVMAnyType") {
        return Some(overloaded(ty, value_type));
    }
    let Some(overload) = overload_position(ty) else {
        let element = value_of(value_type, "ElementType").and_then(Value::get::<Record<'_>>);
        let lanes = element.and_then(|_| value_of(value_type, "nElem")?.get::<i64>());
        return Some(Shape::Fixed {
            element: element.unwrap_or(value_type).name(),
            lanes: lanes.and_then(|lanes| lanes.try_into().ok()),
        });
    };
    let overload = overload.try_into().ok()?;
    if ty.is_a("LLVMVectorElementType") {
        return Some(Shape::ElementOf(overload));
    }
    if ty.is_a("LLVMScalarOrSameVectorWidth") {
        let element = scalar_with_code(*encoding(ty)?.get(2)?)?;
        return Some(Shape::SameLanes { overload, element });
    }
    // In LLVM 22 every dependent type derives from this class.
    let is_match = ty.superclasses().last()?.name() == "LLVMMatchType";
    is_match.then_some(Shape::Matching(overload))
}

/// The overload that a dependent type refers to.
pub(super) fn overload_position(ty: Record<'_>) -> Option<i64> {
    (value_of(ty, "OverloadIndex").or_else(|| value_of(ty, "Number")))?.get()
}

fn overloaded<'a>(ty: Record<'_>, value_type: Record<'_>) -> Shape<'a> {
    use Family::{Float, Integer, Pointer};
    // Main packs both constraints into a third code. LLVM 22 has only the value type.
    let constraints = encoding(ty).and_then(|codes| codes.into_iter().collect_tuple());
    let (family, is_vector) = match (constraints, value_type.name()) {
        (Some((_, _, packed)), _) => (
            [(1, Integer), (2, Float), (3, Pointer)]
                .into_iter()
                .find_map(|(code, family)| (packed & 0xF == code).then_some(family)),
            (packed >> 4 != 0).then_some(packed >> 4 == 1),
        ),
        (None, "iAny") => (Some(Integer), None),
        (None, "fAny") => (Some(Float), None),
        (None, "pAny") => (Some(Pointer), Some(false)),
        (None, "vAny") => (None, Some(true)),
        (None, _) => (None, None),
    };
    Shape::Overloaded { family, is_vector }
}

/// `LLVMScalarOrSameVectorWidth` keeps its element only as a code of LLVM's type encoding.
fn scalar_with_code(code: i64) -> Option<&'static str> {
    let scalars = ["i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64"];
    scalars
        .get(usize::try_from(code).ok()?.checked_sub(1)?)
        .copied()
}

fn encoding(ty: Record<'_>) -> Option<Vec<i64>> {
    value_of(ty, "Sig")?.get()
}

fn value_of<'a>(record: Record<'a>, field: &str) -> Option<Value<'a>> {
    Some(record.field(field)?.value())
}
