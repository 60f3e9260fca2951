//! What lowering says when it fails.

use std::fmt::Display;

use tdrs_dispatch::{Condition, Dispatcher, LowerError, Refusal, Test, Type};
use tdrs_ssa::{Body, Global, Inst, Instruction, Module, Op};

use super::Program;
use super::callee::OWN;
use crate::{Error, Fault};

/// Why one instruction cannot be lowered.
pub(super) enum Problem {
    /// DXIL does not allow the call.
    Refused(LowerError),
    /// The tables do not know the intrinsic.
    Unmapped,
    /// The module cannot declare a function that the call needs.
    Undeclarable(Box<Fault>),
    Unsupported {
        cause: String,
        help: Option<&'static str>,
        /// Whether simplifying the module may remove the cause.
        is_curable: bool,
    },
    /// It follows from a problem of another instruction.
    Consequence,
}

impl From<LowerError> for Problem {
    fn from(error: LowerError) -> Self {
        Self::Refused(error)
    }
}

impl Problem {
    pub(super) fn new(cause: impl Display) -> Self {
        Self::Unsupported {
            cause: cause.to_string(),
            help: None,
            is_curable: false,
        }
    }

    pub(super) fn with_help(cause: impl Display, help: &'static str) -> Self {
        Self::Unsupported {
            cause: cause.to_string(),
            help: Some(help),
            is_curable: false,
        }
    }

    /// A problem that simplifying the module may remove.
    pub(super) fn curable(cause: impl Display) -> Self {
        Self::Unsupported {
            cause: cause.to_string(),
            help: None,
            is_curable: true,
        }
    }

    /// An instruction needs a handle or a pointer into a resource as a value, and DXIL has none.
    pub(super) fn escape(user: Op) -> Self {
        let how = match user {
            Op::Store(_) => "is stored in memory",
            Op::Call(_) | Op::Invoke(_) => "is passed to a function",
            Op::Ret => "is returned",
            _ => "is used as a value",
        };
        Self::curable(format_args!(
            "a handle or a pointer into a resource {how}, but DXIL can only read and write through it"
        ))
    }

    fn is_curable(&self) -> bool {
        match self {
            Self::Unsupported { is_curable, .. } => *is_curable,
            // Unoptimised code passes literals through variables.
            Self::Refused(error) => matches!(
                error.cause(),
                Refusal::Rule {
                    needs: Condition::Is(Test::Literal(_)),
                    ..
                }
            ),
            _ => false,
        }
    }

    fn into_fault(
        self,
        program: &Program<'_>,
        module: &Module,
        instruction: &Instruction,
    ) -> Option<Fault> {
        let (message, help) = match self {
            Self::Consequence => return None,
            Self::Undeclarable(fault) => return Some(*fault),
            Self::Refused(error) => (error.to_string(), remedy(&error, program.options.scalarize)),
            Self::Unsupported { cause, help, .. } => (cause, help.map(str::to_owned)),
            Self::Unmapped => {
                let callee = module.callee_name(instruction).unwrap_or_default();
                let help = unmapped_help(callee, program.options.dispatcher);
                (
                    format!("the tables neither map nor expand `{callee}`"),
                    Some(help),
                )
            }
        };
        Some(
            help.into_iter()
                .fold(Fault::new(instruction.span, message), Fault::with_help),
        )
    }
}

fn remedy(error: &LowerError, scalarize: bool) -> Option<String> {
    match error.cause() {
        Refusal::Overload {
            found: Type::Vector(..),
            ..
        }
        | Refusal::ArgumentType {
            found: Type::Vector(..),
            ..
        } => Some(String::from(match scalarize {
            true => "a call is split only where it takes and returns vectors of one length",
            false => "--scalarize splits a call on vectors into one for each lane",
        })),
        _ => error
            .since()
            .map(|since| format!("target shader model 6.{} or later", since.minor)),
    }
}

fn unmapped_help(callee: &str, dispatcher: &Dispatcher) -> String {
    // Every real `llvm.dx` intrinsic is known, so an unknown one may be a typo. LLVM has hundreds of
    // others, and any of those could be meant as it is written.
    let nearest = dispatcher.nearest_intrinsic(callee, OWN.iter().map(|own| own.0));
    match nearest.filter(|_| callee.starts_with("llvm.dx.")) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "`tdrs lower --keep-unmapped` leaves such a call as it is".to_owned(),
    }
}

/// The faults of a module, each with whether simplifying may remove it.
#[derive(Default)]
pub(super) struct Failures(Vec<(Fault, bool)>);

impl Failures {
    pub(super) fn add(
        &mut self,
        program: &Program<'_>,
        module: &Module,
        body: &Body,
        function: Global,
        mut problems: Vec<(Inst, Problem)>,
    ) {
        problems.sort_by_key(|(inst, _)| body[*inst].span);
        for (inst, problem) in problems {
            let is_curable = problem.is_curable();
            if let Some(fault) = problem.into_fault(program, module, &body[inst]) {
                self.0
                    .push((fault.in_function(module.global_name(function)), is_curable));
            }
        }
    }

    pub(super) fn add_incurable(&mut self, faults: Vec<Fault>) {
        self.0
            .extend(faults.into_iter().map(|fault| (fault, false)));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn may_be_cured(&self) -> bool {
        self.0.iter().any(|&(_, is_curable)| is_curable)
    }

    /// The outcome of a `second` attempt, on the simplified module. The faults that simplifying
    /// cannot cure still count, even if it has dropped their instructions as dead code.
    pub(super) fn settled_by<T>(mut self, second: Result<T, Self>) -> Result<T, Self> {
        self.0.retain(|&(_, is_curable)| !is_curable);
        match second {
            Ok(lowered) if self.is_empty() => return Ok(lowered),
            Ok(_) => {}
            Err(second) => self.0.extend(second.0),
        }
        self.0.sort_by_key(|(fault, _)| fault.span);
        self.0.dedup_by_key(|(fault, _)| fault.span);
        Err(self)
    }
}

impl From<Failures> for Error {
    fn from(failures: Failures) -> Self {
        let mut faults: Vec<_> = failures.0.into_iter().map(|it| it.0).collect();
        // One line of the input may have become several faulty instructions.
        faults.dedup();
        Self::of_all(faults)
    }
}
