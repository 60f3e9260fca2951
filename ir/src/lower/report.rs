//! What lowering says when it fails.

use std::fmt;

use tdparse::{Diagnostic, Location, Source, closest_name};
use tdrs_emitter::dispatch::{Dispatcher, Function, LowerError, Refusal, TripleError, Type};

use super::declarations::signature;
use crate::read::{Call, Definition, Span};

/// Why a module was not lowered.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// No target was given, and the module has no triple.
    NoTriple,
    /// The first place where the text is not IR, or else every call that cannot be lowered.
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
            Self::Source(diagnostics) => diagnostics.iter().try_for_each(|each| each.fmt(f)),
        }
    }
}

impl std::error::Error for Error {}

pub(super) fn bad_triple(why: TripleError, at: Location) -> Diagnostic {
    Diagnostic::error(format!("cannot lower for this triple: {why}"), at)
        .with_help("write one like `dxil-pc-shadermodel6.3-compute`, here or after --triple")
}

/// A call, and the function that it is in.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) source: &'a Source,
    pub(super) function: &'a Definition,
    pub(super) call: &'a Call,
}

impl Site<'_> {
    fn location(self) -> Location {
        self.source.location(self.call.span.clone())
    }

    fn error(self, cause: impl fmt::Display) -> Diagnostic {
        let message = format!("in function `{}`, {cause}", self.function.name);
        Diagnostic::error(message, self.location())
    }

    pub(super) fn refused(self, error: &LowerError, scalarize: bool) -> Diagnostic {
        let diagnostic = self.error(error);
        match error.cause() {
            Refusal::Version { since, .. } => {
                diagnostic.with_help(format!("target shader model 6.{} or later", since.minor))
            }
            Refusal::Overload { found, .. } | Refusal::ArgumentType { found, .. }
                if matches!(found, Type::Vector(..)) =>
            {
                diagnostic.with_help(if scalarize {
                    "a call is split only where it takes and returns vectors of one length"
                } else {
                    "--scalarize splits a call on vectors into one for each lane"
                })
            }
            _ => diagnostic,
        }
    }

    pub(super) fn unmapped(self, dispatcher: &Dispatcher) -> Diagnostic {
        let callee = self.call.callee.text();
        let diagnostic = self
            .error(format_args!(
                "the tables do not map `{callee}` to a DXIL operation"
            ))
            .with_note(
                "LLVM lowers resource access and expansions in hand-written passes, \
                 which tdrs does not replace",
            );
        match nearest_mapped(callee, dispatcher) {
            Some(name) => diagnostic.with_help(format!("did you mean `llvm.{name}`?")),
            None => diagnostic,
        }
    }

    pub(super) fn struct_clash(self, operation: &str, ty: &Type, definition: &Span) -> Diagnostic {
        let fields = Type::Struct(ty.fields().to_vec());
        self.error(format_args!("{operation} needs `{ty}` to be `{fields}`"))
            .with_related(
                self.source.location(definition.clone()),
                "defined otherwise here",
            )
    }

    pub(super) fn signature_clash(
        self,
        operation: &str,
        function: &Function,
        first: Self,
    ) -> Diagnostic {
        self.error(format_args!("{operation} needs `{}`", signature(function)))
            .with_related(
                first.location(),
                "this call gives that function another signature",
            )
            .with_help("operations of one class must agree: `tdrs check` shows those that do not")
    }
}

/// Names are compared without `llvm.`, which would make any two short ones look alike.
fn nearest_mapped<'a>(callee: &str, dispatcher: &'a Dispatcher) -> Option<&'a str> {
    let near = |name| {
        let mapped = dispatcher.intrinsic_names();
        closest_name(name, mapped.filter_map(|name| name.strip_prefix("llvm.")))
    };
    let name = callee.strip_prefix("llvm.")?;
    near(name).or_else(|| near(name.rsplit_once('.')?.0))
}
