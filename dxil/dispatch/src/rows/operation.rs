//! An operation, with its operands and rules.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::super::{Attribute, Condition, LowerError, Refusal, Stage, Test, Version};
use super::{List, Name, ParamType};

/// One DXIL operation.
#[derive(Clone, Debug)]
pub struct Operation {
    /// The first argument of a call.
    pub opcode: u32,
    /// Its name in the definitions, which is LLVM's name if LLVM has the operation.
    pub name: Name,
    /// DXIL's own name for it, if that differs: `FAbs` for `Abs`.
    pub dxil_name: Option<Name>,
    /// The middle of its function's name, `dx.op.<class>`.
    pub class: Name,
    /// The first version in which some stage may use it.
    pub since: Version,
    /// The type that it returns.
    pub result: ParamType,
    /// The types of the arguments that follow the opcode.
    pub arguments: List<ParamType>,
    /// One for each of `arguments`, or none if the tables do not name them.
    pub operands: List<Operand>,
    /// The scalar types that it is overloaded on.
    pub overloads: List<Since<ParamType>>,
    /// The element types of the vectors that it is overloaded on.
    pub vector_overloads: List<Since<ParamType>>,
    /// The kind of user-defined type that it is overloaded on, if any.
    pub user_overload: Option<UserOverload>,
    /// The stages that may use it.
    pub stages: List<Since<Stage>>,
    /// The attributes of its function.
    pub attributes: List<Since<Attribute>>,
    /// What a call must obey, beyond its types.
    pub rules: List<Rule>,
}

impl Operation {
    /// The position of the operand `name` among the arguments that follow the opcode.
    #[must_use]
    pub fn operand_position(&self, name: &str) -> Option<usize> {
        self.operands
            .iter()
            .position(|operand| operand.name == name)
    }

    /// What messages call the argument at `position`.
    #[must_use]
    pub fn operand_name(&self, position: usize) -> String {
        match self.operands.get(position) {
            Some(operand) => format!("`{}`", operand.name),
            None => format!("argument {position}"),
        }
    }

    /// Whether every call must pass a literal at `position`.
    #[must_use]
    pub fn requires_literal(&self, position: usize) -> bool {
        let needs = Condition::Is(Test::Literal(position));
        let mut rules = self.rules.iter();
        rules.any(|rule| rule.when.is_empty() && rule.needs == needs)
    }

    pub(crate) fn error(&self, cause: Refusal) -> LowerError {
        LowerError::new(&self.name, cause)
    }
}

/// An overload type that the shader's author defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserOverload {
    /// A pointer to a named struct, such as a ray's payload.
    Struct,
    /// A named struct that stands for a resource.
    Object,
}

impl fmt::Display for UserOverload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Struct => "user-struct",
            Self::Object => "object",
        })
    }
}

/// One argument of an operation.
#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    /// Its name, such as `coord0`.
    pub name: Name,
    /// The enum that a literal here must belong to.
    pub values: Option<Enumeration>,
}

/// The named values of an operand.
#[derive(Clone, Debug, PartialEq)]
pub struct Enumeration {
    /// Its name, such as `WaveOpKind`.
    pub name: Name,
    /// The id of the rule that any other value breaks.
    pub code: Name,
    /// Whether its values are bits, which may be combined.
    pub is_flags: bool,
    /// Its values.
    pub values: List<Enumerator>,
}

/// A name, its value and the first version that has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Enumerator(pub Name, pub u32, pub Version);

/// A requirement on a call.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Its id, such as `Instr.OpConst`.
    pub code: Name,
    /// What must be true.
    pub needs: Condition,
    /// The rule applies only if all of these are true.
    pub when: List<Condition>,
}

/// A list that applies from a version on, until a later entry replaces it.
#[derive(Clone, Debug)]
pub struct Since<T: Clone + 'static>(pub Version, pub List<T>);

/// The list that applies in `version`. Before the first entry, it is empty.
#[must_use]
pub fn in_force<T: Clone>(entries: &[Since<T>], version: Version) -> &[T] {
    match entries.iter().rfind(|entry| entry.0 <= version) {
        Some(entry) => &entry.1,
        None => &[],
    }
}
