//! The patterns that expand intrinsics.

use alloc::string::ToString;
use core::fmt;

use super::super::{BinaryOp, Cast, Predicate, Type, Version};
use super::{List, Name};

/// A pattern that replaces a call of an intrinsic. If several apply to a call, the last is used.
#[derive(Clone, Debug)]
pub struct Expansion {
    /// The intrinsic's name in IR, without type suffixes.
    pub name: Name,
    /// For each argument, the literal that it must be, if any.
    pub arguments: List<Option<i64>>,
    /// The element types that the first argument may have. Empty for any.
    pub elements: List<&'static Type>,
    /// The lengths that the first vector may have, where 1 is also a call on scalars. Empty for any.
    pub lanes: List<u32>,
    /// The first version in which it applies.
    pub since: Version,
    /// The first version in which it no longer applies.
    pub before: Option<Version>,
    /// Whether it applies only if vectors are kept whole.
    pub on_whole_vectors: bool,
    /// Whether it applies only to integers of a width that DXIL's operations lack, such as `i24`.
    pub on_odd_integers: bool,
    /// What the call becomes.
    pub body: Node,
}

/// An expression in an expansion.
#[derive(Clone, Debug)]
pub enum Node {
    /// A value by its number: first the intrinsic's arguments, then the results of [`Operator::Keep`].
    Named(usize),
    /// An integer or a float, which takes the type of the values beside it.
    Integer(i64),
    /// A float, which takes the type of the values beside it.
    Float(f64),
    /// A scalar type.
    Type(&'static Type),
    /// The type that the intrinsic's call returns.
    ResultType,
    /// An operator and its operands.
    Apply(Operator, List<Node>),
}

/// What a [`Node`] does with its operands. `defs/dxil/Pattern.td` lists the operands of each.
#[derive(Clone, Debug, PartialEq)]
pub enum Operator {
    /// Calls an intrinsic, which is lowered in turn.
    Intrinsic(Name),
    /// Calls an operation.
    Operation(Name),
    /// An instruction on two numbers.
    Binary(BinaryOp),
    /// A comparison.
    Compare(Predicate),
    /// A conversion.
    Cast(Cast),
    /// LLVM's `select`.
    Select,
    /// Gives its operand the next number for [`Node::Named`].
    Keep,
    /// A number with the element type of another value.
    Like,
    /// The bits of each lane, as an integer.
    BitsOf,
    /// The number of bits in a lane.
    WidthOf,
    /// How many bits an integer is short of an `i32`, or else of an `i64`.
    SpareBits,
    /// One lane or field.
    Extract,
    /// Every lane or field, as separate operands.
    Parts,
    /// A vector of scalars.
    Vector,
    /// A struct of values.
    Fields,
    /// Folds the lanes of a vector.
    Reduce,
    /// Folds the lanes of vectors into a starting value.
    Accumulate,
    /// The product of two matrices.
    MatrixProduct,
    /// The transpose of a matrix.
    MatrixTranspose,
    /// `llvm.is.fpclass`, computed from a float's bits.
    FloatClass,
}

/// The name of its record in the tables.
impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Intrinsic(name) | Self::Operation(name) => name,
            Self::Binary(op) => return op.fmt(f),
            Self::Compare(predicate) => {
                return f.write_str(&predicate.to_string().replace(' ', "_"));
            }
            Self::Cast(cast) => return cast.fmt(f),
            Self::Select => "select",
            Self::Keep => "a name",
            Self::Like => "like",
            Self::BitsOf => "bits_of",
            Self::WidthOf => "width_of",
            Self::SpareBits => "spare_bits",
            Self::Extract => "part",
            Self::Parts => "parts",
            Self::Vector => "make_vector",
            Self::Fields => "make_struct",
            Self::Reduce => "reduce",
            Self::Accumulate => "accumulate",
            Self::MatrixProduct => "matrix_product",
            Self::MatrixTranspose => "matrix_transpose",
            Self::FloatClass => "float_class",
        })
    }
}
