//! The traits that a compiler implements for its IR.

use alloc::vec::Vec;

use super::{BinaryOp, Cast, Function, FunctionCache, Predicate, Resource, Shader, Type};

/// Your IR, as far as lowering needs it. Where lowering fails, nothing has been built.
pub trait Builder {
    /// A handle to a value: an argument, a constant or an instruction's result.
    type Value: Clone;

    /// The type of `value`.
    fn type_of(&self, value: &Self::Value) -> Type;

    /// An integer constant of the type `ty`. `value` fits it as a signed number, or is 0 or 1.
    fn constant(&mut self, ty: &Type, value: i64) -> Self::Value;

    /// Appends a call of `function`, and declares that if it is new. The opcode is the first of
    /// `arguments`. Lowering never uses the result of a `void` function, but hands it back.
    fn call(&mut self, function: &Function, arguments: &[Self::Value]) -> Self::Value;

    /// What you know of `value`. A rule that needs more than this is not checked.
    fn fact(&self, value: &Self::Value) -> Fact {
        let _ = value;
        Fact::Unknown
    }

    /// What you know of the shader that is being built. Rules about it are checked only with this.
    fn shader(&self) -> Option<&Shader> {
        None
    }

    /// Where the dispatcher may remember functions. That makes it faster, and changes no result.
    fn function_cache(&self) -> Option<&FunctionCache> {
        None
    }
}

/// What a [`Builder`] adds so that calls on vectors can be split into lanes.
pub trait VectorBuilder: Builder {
    /// The lane of a vector, or the field of a struct, at `index`.
    fn extract(&mut self, value: &Self::Value, index: u32) -> Self::Value;

    /// The vector or struct of the type `ty` that has `parts` as its lanes or fields.
    fn compose(&mut self, ty: &Type, parts: &[Self::Value]) -> Self::Value;
}

/// What a [`Builder`] adds so that operands can be left out, and resources described.
pub trait ConstantBuilder: Builder {
    /// The `undef` of the type `ty`.
    fn undef(&mut self, ty: &Type) -> Self::Value;

    /// A constant of the struct `ty`, whose fields are integers. Each fits as a signed number.
    fn constant_struct(&mut self, ty: &Type, fields: &[i64]) -> Self::Value;
}

/// What a [`Builder`] knows of a value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fact {
    /// Nothing.
    Unknown,
    /// It is not `undef`. It may be a constant.
    Defined,
    /// It is `undef` or `poison`.
    Undef,
    /// It is this integer, read as a signed number or as an unsigned one.
    Integer(i64),
    /// It is this floating-point number.
    Float(f64),
    /// It is some other constant. A struct of integers lists its fields.
    Constant(Vec<i64>),
    /// It is no constant.
    Variable,
    /// It is a handle that comes straight from the call that describes this resource.
    Handle(Resource),
    /// It is the status of a read: the last field of a `ResRet`.
    Status,
    /// It is no constant, no such handle and no status: a sum, a `phi` or an argument, say.
    Computed,
}

/// What a [`Builder`] adds so that intrinsics can be expanded: LLVM's ordinary instructions.
///
/// Operands are scalars, or vectors of one length where `Vectors::Keep` keeps them. Expansions
/// test for infinities and NaNs, so their instructions must have no fast-math flags.
pub trait ArithmeticBuilder: ConstantBuilder + VectorBuilder {
    /// The constant of the scalar type `ty` that is nearest to `value`.
    fn float(&mut self, ty: &Type, value: f64) -> Self::Value;

    /// Appends `a op b`. Both have one type.
    fn binary(&mut self, op: BinaryOp, a: &Self::Value, b: &Self::Value) -> Self::Value;

    /// Appends a comparison, which gives an `i1` for each lane.
    fn compare(&mut self, predicate: Predicate, a: &Self::Value, b: &Self::Value) -> Self::Value;

    /// Appends a choice: `a` where `condition` holds, and else `b`.
    fn select(&mut self, condition: &Self::Value, a: &Self::Value, b: &Self::Value) -> Self::Value;

    /// Appends a conversion of `value` to the type `ty`.
    fn cast(&mut self, cast: Cast, value: &Self::Value, ty: &Type) -> Self::Value;
}
