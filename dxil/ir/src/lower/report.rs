//! What lowering says when it fails.

use std::fmt::Display;

use itertools::Itertools;
use tdparse::{Diagnostic, closest_name};
use tdrs_emitter::dispatch::{AccessIntrinsic, Dispatcher, LowerError, Refusal, Type};

use super::Program;
use super::callee::OWN;
use super::declarations::Clash;
use crate::error::at_instruction;
use crate::read::{Definition, Instruction, Opcode, SyntaxError};

const OPTIMISE: &str =
    "unoptimised IR needs `opt -O1` first, which inlines calls and keeps values out of memory";

/// Why one instruction cannot be lowered.
pub(super) enum Fault {
    Syntax(SyntaxError),
    Refused(LowerError),
    Clash(Clash),
    Unmapped,
    Unsupported {
        cause: String,
        help: Option<&'static str>,
    },
}

impl From<SyntaxError> for Fault {
    fn from(error: SyntaxError) -> Self {
        Self::Syntax(error)
    }
}

impl From<LowerError> for Fault {
    fn from(error: LowerError) -> Self {
        Self::Refused(error)
    }
}

impl Fault {
    pub(super) fn new(cause: impl Display) -> Self {
        let (cause, help) = (cause.to_string(), None);
        Self::Unsupported { cause, help }
    }

    pub(super) fn with_help(cause: impl Display, help: &'static str) -> Self {
        let (cause, help) = (cause.to_string(), Some(help));
        Self::Unsupported { cause, help }
    }

    /// A fault that optimised IR would not have.
    pub(super) fn unoptimised(cause: impl Display) -> Self {
        Self::with_help(cause, OPTIMISE)
    }

    /// An instruction needs the value of a handle or of a pointer into a resource, which has none.
    pub(super) fn escape(opcode: Opcode) -> Self {
        let subject = "a handle or a pointer into a resource";
        match opcode {
            Opcode::Store => Self::unoptimised(format_args!("{subject} is stored in memory")),
            Opcode::Call | Opcode::Invoke => {
                Self::unoptimised(format_args!("{subject} is passed to a function"))
            }
            Opcode::Terminator => Self::unoptimised(format_args!("{subject} is returned")),
            _ => Self::new(format_args!(
                "{subject} is used as a value, but DXIL can only read and write through it"
            )),
        }
    }

    pub(super) fn at(
        self,
        program: &Program<'_, '_>,
        function: &Definition<'_>,
        instruction: &Instruction<'_>,
    ) -> Diagnostic {
        let Program { source, module, .. } = *program;
        let error =
            |cause: &dyn Display| at_instruction(source, module, function, instruction, cause);
        let (diagnostic, help) = match self {
            Self::Syntax(error) => (error.in_source(source), None),
            Self::Refused(refusal) => {
                (error(&refusal), remedy(&refusal, program.options.scalarize))
            }
            Self::Unsupported { cause, help } => (error(&cause), help.map(str::to_owned)),
            Self::Unmapped => {
                let callee = instruction
                    .callee
                    .map_or("", |name| module.names.text(name));
                let help = match nearest_known(callee, program.options.dispatcher) {
                    Some(name) => format!("did you mean `llvm.dx.{name}`?"),
                    None => "--keep-unmapped leaves such a call as it is".to_owned(),
                };
                let cause = format!("the tables neither map nor expand `{callee}`");
                (error(&cause), Some(help))
            }
            Self::Clash(Clash::Struct { function, ty, span }) => {
                let fields = Type::Struct(ty.fields().to_vec());
                let error = error(&format_args!("`{function}` needs `{ty}` to be `{fields}`"));
                let definition = source.location(span);
                (
                    error.with_related(definition, "defined otherwise here"),
                    None,
                )
            }
            Self::Clash(Clash::Signature { signature, first }) => {
                let error = error(&format_args!("this call needs `{signature}`"));
                let label = "this call gives that function another signature";
                let help =
                    "operations of one class must agree: `tdrs check` shows those that do not";
                let first = source.location(first);
                (error.with_related(first, label), Some(help.to_owned()))
            }
        };
        help.into_iter().fold(diagnostic, Diagnostic::with_help)
    }
}

fn remedy(error: &LowerError, scalarize: bool) -> Option<String> {
    let later = error
        .since()
        .map(|since| format!("target shader model 6.{} or later", since.minor));
    match error.cause() {
        Refusal::Overload { found, .. } | Refusal::ArgumentType { found, .. }
            if matches!(found, Type::Vector(..)) =>
        {
            Some(String::from(match scalarize {
                true => "a call is split only where it takes and returns vectors of one length",
                false => "--scalarize splits a call on vectors into one for each lane",
            }))
        }
        _ => later,
    }
}

/// Every real `llvm.dx` intrinsic is known, so an unknown one may be a typo. LLVM has hundreds of
/// others, and any of those could be meant as it is written.
fn nearest_known(callee: &str, dispatcher: &Dispatcher) -> Option<String> {
    const PREFIX: &str = "llvm.dx.";
    let accesses = AccessIntrinsic::names().collect_vec();
    let known = (dispatcher
        .intrinsic_names()
        .chain(dispatcher.expansion_names()))
    .chain(accesses.iter().map(String::as_str))
    .chain(OWN.iter().map(|own| own.0));
    let known = known
        .filter_map(|name| name.strip_prefix(PREFIX))
        .collect_vec();
    let near = |name| closest_name(name, known.iter().copied());
    let name = callee.strip_prefix(PREFIX)?;
    let nearest = near(name).or_else(|| near(name.rsplit_once('.')?.0));
    nearest.map(str::to_owned)
}
