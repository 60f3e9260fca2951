//! The error of a load.

use std::path::PathBuf;
use std::{fmt, io};

use itertools::Itertools;

use crate::diagnostic::{Diagnostic, Severity};

/// Why loading failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// The input file itself could not be read.
    #[non_exhaustive]
    Read {
        /// The input's path.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The sources are wrong: the errors, warnings and notes, in order.
    Source(Vec<Diagnostic>),
    /// This was given to [`Loader::define`](crate::Loader::define), and is not a name that a macro can have.
    MacroName(String),
    /// A [`Cancellation`](crate::Cancellation) stopped the load.
    Cancelled,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { path, source } => write!(f, "cannot read `{}`: {source}", path.display()),
            Self::Source(diagnostics) => (diagnostics.iter())
                .filter(|diagnostic| diagnostic.severity() == Severity::Error)
                .format("\n\n")
                .fmt(f),
            Self::Cancelled => f.write_str("the load was cancelled"),
            Self::MacroName(name) => write!(
                f,
                "`{name}` cannot be a macro: a macro is a name of letters, digits and `_`, with no value"
            ),
        }
    }
}

impl std::error::Error for LoadError {}
