//! The tables' format, for code that generates or inspects them. It changes from release to release.
//!
//! The same rows serve as constants in a generated module, and as data that is read at run time.

mod container;
mod operation;
mod pattern;
mod shape;

use alloc::borrow::Cow;
use core::fmt;

pub use self::container::{
    Calls, ContainerRows, FlagRule, Meaning, Point, Semantic, SemanticUse, ShaderFlag,
};
pub use self::operation::{
    Enumeration, Enumerator, Operand, Operation, Rule, Since, UserOverload, in_force,
};
pub use self::pattern::{Expansion, Node, Operator};
pub use self::shape::{ParamType, Shape};
pub use super::mapping::Route;
pub use super::stems::stems;
pub use super::types::SCALARS;

/// A name: borrowed in generated tables, and owned in tables that were read at run time.
pub type Name = Cow<'static, str>;

/// A list: borrowed in generated tables, and owned in tables that were read at run time.
pub type List<T> = Cow<'static, [T]>;

/// All the data that a dispatcher works from.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    /// The operations. The other lists name one by its position here.
    pub operations: List<Operation>,
    /// The operation that each name stands for, sorted by name.
    pub by_name: List<(Name, usize)>,
    /// The operation that each opcode stands for, sorted by opcode.
    pub by_opcode: List<(u32, usize)>,
    /// The intrinsics that become one call, sorted by name.
    pub mappings: List<Mapping>,
    /// Built-in mappings, sorted by name, for tables that lack some. Only expansions use them, so a
    /// direct call of an intrinsic that the tables do not map is still an error.
    pub fallback_mappings: List<Mapping>,
    /// The expansions, sorted by name. Those of one intrinsic are in the order of their definitions.
    pub expansions: List<Expansion>,
    /// The shader flags and semantics.
    pub container: ContainerRows,
}

/// How a call of an intrinsic becomes a call of one operation.
#[derive(Clone, Debug)]
pub struct Mapping {
    /// The intrinsic's name in IR, without type suffixes.
    pub name: Name,
    /// The operation's position in [`Tables::operations`].
    pub operation: usize,
    /// How many parameters the intrinsic has, if the tables say.
    pub arity: Option<usize>,
    /// The operation's arguments. Empty if they are the intrinsic's, in order.
    pub selection: List<Selected>,
}

/// Where a mapping takes one argument of its operation from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selected {
    /// The intrinsic's argument at this position.
    Argument(usize),
    /// An integer constant: its width in bits, and its value, signed or unsigned.
    Constant(u32, i64),
}

impl fmt::Display for Selected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(index) => write!(f, "${index}"),
            Self::Constant(bits, value) => write!(f, "i{bits} {value}"),
        }
    }
}
