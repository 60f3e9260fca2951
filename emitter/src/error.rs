//! Why an output could not be generated.

use std::fmt;

use itertools::Itertools;
use tdparse::{Diagnostic, Records};

use crate::{ActionOption, Format};

/// Why an output could not be generated.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The records would give wrong code. It holds at least one error.
    Source(Vec<Diagnostic>),
    /// The records hold nothing that can be written in this format.
    #[non_exhaustive]
    NoBackend {
        /// The format that was asked for.
        format: Format,
    },
    /// DXIL operations were asked for, and the records have no `DXILOp` class.
    NoOperations,
    /// The records lack the class that a backend reads.
    #[non_exhaustive]
    MissingClass {
        /// The class.
        class: &'static str,
        /// The file of LLVM's that declares it.
        declared_in: &'static str,
    },
    /// No intrinsic has the `TargetPrefix` that was asked for.
    #[non_exhaustive]
    UnknownIntrinsicPrefix {
        /// The prefix that was asked for.
        prefix: String,
        /// The prefixes that there are, sorted.
        known: Vec<String>,
    },
    /// An action cannot do without an option.
    #[non_exhaustive]
    MissingOption {
        /// The action's name.
        action: &'static str,
        /// The option.
        option: ActionOption,
    },
    /// An option names a class that the records lack.
    #[non_exhaustive]
    UnknownClass {
        /// The name that was given.
        class: String,
        /// The class that it may be a misspelling of.
        closest: Option<String>,
    },
    /// A filter of a diff matches nothing on either side.
    #[non_exhaustive]
    UnmatchedPattern {
        /// `record` or `field`.
        subject: &'static str,
        /// The filter.
        pattern: String,
    },
}

impl Error {
    pub(crate) fn unknown_class(class: &str, records: &Records) -> Self {
        let known = records.classes().into_iter().map(|class| class.name());
        Self::UnknownClass {
            class: class.to_owned(),
            closest: tdparse::closest_name(class, known).map(str::to_owned),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Source(diagnostics) => diagnostics.iter().format("\n\n").fmt(f),
            Self::NoOperations => f.write_str("the input defines no DXIL operations"),
            Self::MissingClass { class, .. } => write!(f, "the input has no class `{class}`"),
            Self::UnknownClass { class, .. } => write!(f, "the input has no class `{class}`"),
            Self::UnmatchedPattern { subject, pattern } => {
                write!(f, "no {subject} of either side matches `{pattern}`")
            }
            Self::MissingOption { action, option } => write!(f, "-{action} needs {option}"),
            Self::UnknownIntrinsicPrefix { prefix, .. } => {
                write!(f, "no intrinsic has the prefix `{prefix}`")
            }
            Self::NoBackend { format } => {
                write!(
                    f,
                    "the input holds nothing that can be written as `{}`",
                    format.name()
                )
            }
        }
    }
}

impl std::error::Error for Error {}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Source(vec![diagnostic])
    }
}

impl From<Vec<Diagnostic>> for Error {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Source(diagnostics)
    }
}
