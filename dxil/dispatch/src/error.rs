//! Why a call is refused.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::spelling::Commas;
use super::{Condition, Stage, Type, Version};

/// A call that DXIL does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LowerError {
    operation: Box<str>,
    cause: Box<Refusal>,
    since: Option<Version>,
    suggestion: Option<Box<str>>,
}

impl LowerError {
    /// The name of the operation that it would have become.
    #[must_use]
    pub fn operation(&self) -> &str {
        &self.operation
    }

    /// Why it cannot.
    #[must_use]
    pub fn cause(&self) -> &Refusal {
        &self.cause
    }

    /// The id of the rule that it breaks, such as `Instr.Oload`. The ids are those of Microsoft's
    /// validator, but for `Documented.*`, which it does not enforce, and `Lowering.*`.
    #[must_use]
    pub fn code(&self) -> &str {
        match &*self.cause {
            Refusal::Version { .. } | Refusal::Stage { .. } => "Sm.Opcode",
            Refusal::Removed { .. } => "Sm.OpcodeInInvalidFunction",
            Refusal::Precision { .. } => "Sm.IncompatibleShaderModel",
            Refusal::Overload { .. } | Refusal::LaneCount { .. } => "Instr.Oload",
            Refusal::ArgumentCount { .. }
            | Refusal::ArgumentType { .. }
            | Refusal::ResultType { .. } => "Instr.CallOload",
            Refusal::Callee { .. } => "Instr.IllegalDXILOpFunction",
            Refusal::Opcode { found: None } => "Instr.OpConst",
            Refusal::Opcode {
                found: Some(0..=0x7fff_ffff),
            } => "Instr.IllegalDXILOpCode",
            Refusal::Opcode { .. } => "Instr.ExpDXILOpCodeRequiresExpSM",
            Refusal::Value { code, .. } | Refusal::Rule { code, .. } => code,
            Refusal::UnknownType { .. } | Refusal::Undefined => "Lowering.Undefined",
            Refusal::Cycle { .. } | Refusal::Unsupported { .. } => "Lowering.Unsupported",
        }
    }

    /// A later version that has the operation in this stage and overload, where the target's has not.
    #[must_use]
    pub const fn since(&self) -> Option<Version> {
        self.since
    }

    /// A known name that is near an [undefined](Refusal::Undefined) one.
    #[must_use]
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    pub(crate) fn undefined(name: &str, suggestion: Option<String>) -> Self {
        Self {
            suggestion: suggestion.map(Into::into),
            ..Self::new(name, Refusal::Undefined)
        }
    }

    pub(crate) fn new(operation: &str, cause: Refusal) -> Self {
        Self {
            operation: operation.into(),
            cause: Box::new(cause),
            since: None,
            suggestion: None,
        }
    }

    pub(crate) fn allowed_since(self, since: Option<Version>) -> Self {
        Self { since, ..self }
    }

    pub(crate) fn into_cause(self) -> Refusal {
        *self.cause
    }
}

impl fmt::Display for LowerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.operation, self.cause)?;
        if let Some(name) = &self.suggestion {
            write!(f, "; did you mean {name}?")?;
        }
        match (self.since, &*self.cause) {
            (Some(later), Refusal::Version { since, .. } | Refusal::Precision { since })
                if later == *since =>
            {
                Ok(())
            }
            (Some(later), _) => write!(f, "; DXIL version {later} allows it"),
            (None, _) => Ok(()),
        }
    }
}

impl core::error::Error for LowerError {}

/// Why an operation refuses a call. `Display` gives the words that follow the operation's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The target's version is older than the operation.
    Version {
        /// The target's version.
        found: Version,
        /// The first version that has the operation.
        since: Version,
    },
    /// The target's version no longer has the operation.
    Removed {
        /// The target's version.
        found: Version,
    },
    /// The target's stage may not use the operation.
    Stage {
        /// The target's stage.
        found: Stage,
        /// The stages that may, in the target's version.
        allowed: Vec<Stage>,
    },
    /// The call has too few or too many arguments.
    ArgumentCount {
        /// How many it has.
        found: usize,
        /// How many it needs.
        expected: usize,
    },
    /// The operation is not overloaded on the call's type.
    Overload {
        /// The call's type.
        found: Type,
        /// The overloads in the target's version.
        allowed: Vec<Type>,
    },
    /// An argument has the wrong type.
    ArgumentType {
        /// Its position in the call, from 0.
        index: usize,
        /// Its type.
        found: Type,
        /// The type that it needs.
        expected: Type,
    },
    /// The operation does not return what the call does.
    ResultType {
        /// The call's result.
        found: Type,
        /// The operation's result.
        expected: Type,
    },
    /// A vector is too long, or has no lanes.
    LaneCount {
        /// How many lanes it has.
        found: u32,
        /// How many it may have.
        limit: u32,
    },
    /// The tables give the operation a parameter type whose layout is not known.
    UnknownType {
        /// The name of that type's record.
        name: String,
    },
    /// The target's version has no native 16-bit types.
    #[non_exhaustive]
    Precision {
        /// The first version that has.
        since: Version,
    },
    /// A literal is none of the values of its operand's enum, or has a bit that is no flag.
    #[non_exhaustive]
    Value {
        /// The rule's id.
        code: String,
        /// The operand's name.
        operand: String,
        /// The literal.
        found: i64,
        /// The names and the values that the target's version has.
        allowed: Vec<(String, u32)>,
    },
    /// The call breaks a rule about its operands, or about where it is.
    #[non_exhaustive]
    Rule {
        /// The rule's id.
        code: String,
        /// What must hold.
        needs: Condition,
        /// That in words, with what makes the rule apply and what was found.
        explanation: String,
    },
    /// The first argument of an existing call is no operation's opcode.
    #[non_exhaustive]
    Opcode {
        /// The argument, if it is a literal.
        found: Option<u32>,
    },
    /// An existing call names another function than its opcode and overload give.
    #[non_exhaustive]
    Callee {
        /// The function that it names.
        found: String,
        /// The function that it must.
        expected: String,
    },
    /// The tables have no operation, mapping or expansion of this name.
    Undefined,
    /// An expansion uses itself.
    #[non_exhaustive]
    Cycle {
        /// The intrinsics that were being expanded, outermost first.
        through: Vec<String>,
    },
    /// What the call asks for cannot be put as DXIL.
    #[non_exhaustive]
    Unsupported {
        /// Why not, in the words that follow the name.
        why: String,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version { found, since } => {
                write!(f, "needs DXIL version {since}, but the target has {found}")
            }
            Self::Removed { found } => write!(f, "has been removed from DXIL version {found}"),
            Self::Stage { found, allowed } => {
                let allowed = Commas(allowed);
                write!(f, "is not allowed in the {found} stage, only in {allowed}")
            }
            Self::ArgumentCount { found, expected } => {
                let s = if *expected == 1 { "" } else { "s" };
                write!(f, "needs {expected} argument{s}, but the call has {found}")
            }
            Self::Overload { found, allowed } if allowed.is_empty() => {
                write!(f, "has no overload for {found}, nor for any scalar")
            }
            Self::Overload { found, allowed } => {
                let allowed = Commas(allowed);
                write!(f, "has no overload for {found}, only for {allowed}")
            }
            Self::ArgumentType {
                index,
                found,
                expected,
            } => write!(f, "needs {expected} as argument {index}, not {found}"),
            Self::ResultType { found, expected } => write!(f, "returns {expected}, not {found}"),
            Self::LaneCount { found: 0, .. } => f.write_str("takes no vector of 0 lanes"),
            Self::LaneCount { found, limit } => {
                write!(f, "takes vectors of at most {limit} lanes, not {found}")
            }
            Self::UnknownType { name } => write!(f, "uses {name}, whose layout is not known"),
            Self::Precision { since } => {
                write!(f, "needs DXIL version {since} for native 16-bit types")
            }
            Self::Value {
                operand,
                found,
                allowed,
                ..
            } => {
                let allowed = allowed
                    .iter()
                    .map(|(name, value)| format!("{name} ({value})"));
                let allowed: Vec<String> = allowed.collect();
                write!(f, "has no `{operand}` {found}, only {}", Commas(&allowed))
            }
            Self::Rule { explanation, .. } => f.write_str(explanation),
            Self::Opcode { found: None } => f.write_str("needs a literal opcode"),
            Self::Opcode { found: Some(found) } => {
                write!(f, "has no operation with opcode {found}")
            }
            Self::Callee { found, expected } => {
                write!(f, "is called as `{expected}`, not `{found}`")
            }
            Self::Undefined => f.write_str("is not in the tables"),
            Self::Cycle { through } => {
                write!(f, "expands into itself, through {}", Commas(through))
            }
            Self::Unsupported { why } => f.write_str(why),
        }
    }
}

pub(crate) fn unsupported(subject: impl fmt::Display, why: impl Into<String>) -> LowerError {
    LowerError::new(
        &subject.to_string(),
        Refusal::Unsupported { why: why.into() },
    )
}
