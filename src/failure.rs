//! Why a command could not do its job.

use std::fmt::Display;
use std::io;
use std::path::Path;

use itertools::Itertools;
use miette::MietteDiagnostic;
use tdparse::{Diagnostic, LoadError};
use tdrs_emitter::Format;

pub(crate) enum Failure {
    /// Faults with a place in a source file.
    Source(Vec<Diagnostic>),
    /// A fault with no such place: an option, a file, git or a stale output.
    Unlocated(Box<MietteDiagnostic>),
    /// A command line that does not parse.
    Usage(clap::Error),
}

impl Failure {
    /// A fault with no place in a source file. `code` is stable, so that scripts can match it.
    pub(crate) fn new(code: &'static str, message: impl Display, help: impl Display) -> Self {
        let problem = MietteDiagnostic::new(message.to_string());
        Self::Unlocated(Box::new(
            problem.with_code(code).with_help(help.to_string()),
        ))
    }

    pub(crate) fn read(path: &Path, error: &io::Error) -> Self {
        Self::new(
            "tdrs::read",
            format!("cannot read `{}`: {error}", path.display()),
            "check that the path names a file, and that you may read it",
        )
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Source(vec![diagnostic])
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Source(diagnostics)
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Source(diagnostics) => Self::Source(diagnostics),
            LoadError::Read { path, source, .. } => Self::read(&path, &source),
            LoadError::MacroName(_) => Self::new("tdrs::option", error, "write `-D NAME`"),
            other => Self::new("tdrs::load", other, "check the input and its options"),
        }
    }
}

impl From<tdrs_emitter::Error> for Failure {
    fn from(error: tdrs_emitter::Error) -> Self {
        match error {
            tdrs_emitter::Error::Source(diagnostics) => Self::Source(diagnostics),
            tdrs_emitter::Error::NoOperations => Self::new(
                "tdrs::dxil",
                error,
                "give a file that defines the class `DXILOp`, as LLVM's DXIL.td does",
            ),
            tdrs_emitter::Error::MissingClass { declared_in, .. } => Self::new(
                "tdrs::missing_class",
                error,
                format!("include \"{declared_in}\", which declares it"),
            ),
            tdrs_emitter::Error::UnknownIntrinsicPrefix { ref known, .. } => {
                let help = if known.is_empty() {
                    "leave the option out: no intrinsic has a prefix".to_owned()
                } else {
                    format!("the prefixes are {}", known.join(", "))
                };
                Self::new("tdrs::intrinsic_prefix", &error, help)
            }
            tdrs_emitter::Error::MissingOption { action, option, .. } => Self::new(
                "tdrs::class",
                format!("-{action} needs a {}", option.name()),
                format!("name one with {option}=NAME"),
            ),
            tdrs_emitter::Error::UnknownClass { ref closest, .. } => {
                Self::new("tdrs::class", &error, class_help(closest.as_deref()))
            }
            other => Self::new("tdrs::format", other, list_formats()),
        }
    }
}

fn class_help(closest: Option<&str>) -> String {
    match closest {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`tdrs -print-records` lists the classes".to_owned(),
    }
}

fn list_formats() -> String {
    let lines = Format::ALL
        .iter()
        .map(|format| format!("{:<13}{}", format.name(), format.summary()));
    format!(
        "choose a format with --format, or write one with --template:\n{}",
        lines.format("\n")
    )
}
