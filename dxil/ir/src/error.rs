//! What stops a module from being lowered or checked.

use std::fmt;

use itertools::Itertools;
use tdparse::Diagnostic;

/// Why a module was not lowered, or could not be checked.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// No target was given, and the module names none.
    NoTriple,
    /// The first place where the text is not IR, or else all that cannot be lowered.
    Source(Vec<Diagnostic>),
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Source(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTriple => f.write_str("no target triple gives the DXIL version and the stage"),
            Self::Source(diagnostics) => diagnostics.iter().format("\n\n").fmt(f),
        }
    }
}

impl std::error::Error for Error {}
