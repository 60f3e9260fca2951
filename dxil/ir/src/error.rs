//! What stops a module from being lowered or checked.

use std::fmt;

use itertools::Itertools;
use tdparse::{Diagnostic, Source};

use crate::read::{Definition, Instruction, Module, SyntaxError};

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

impl SyntaxError {
    pub(crate) fn in_source(self, source: &Source) -> Diagnostic {
        Diagnostic::error(self.message, source.location(self.span))
    }
}

/// An error at `instruction`, which names the function that it is in.
pub(crate) fn at_instruction(
    source: &Source,
    module: &Module<'_>,
    function: &Definition<'_>,
    instruction: &Instruction<'_>,
    cause: impl fmt::Display,
) -> Diagnostic {
    let function = module.names.spelling(function.name);
    let location = source.location(instruction.tokens.span());
    Diagnostic::error(format!("in function `{function}`, {cause}"), location)
}
