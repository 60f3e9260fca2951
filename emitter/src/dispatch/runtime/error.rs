/// A call that DXIL does not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LowerError {
    operation: Box<str>,
    cause: Refusal,
}

#[allow(dead_code)]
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
}

impl fmt::Display for LowerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.operation, self.cause)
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
    /// A vector is too long to split.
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
            Self::LaneCount { found, limit } => {
                write!(f, "can be split into at most {limit} lanes, not {found}")
            }
            Self::UnknownType { name } => write!(f, "uses {name}, whose layout is not known"),
        }
    }
}
