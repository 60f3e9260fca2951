//! Checks the `dx.op` calls that a module already has.

use tdparse::{Diagnostic, Source};
use tdrs_dispatch::{Dispatcher, Target};

use crate::{Error, text};

/// A call that DXIL forbids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Violation {
    /// The first rule that it breaks, by the name that DXIL's validator has for it.
    pub code: String,
    /// Where it is, and what would be allowed.
    pub diagnostic: Diagnostic,
}

/// How to check a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
}

impl<'a> Check<'a> {
    /// The code of a read of a dimension that its resource lacks. The others are the dispatcher's.
    pub const UNDEFINED_DIMENSION: &'static str = tdrs_shader::UNDEFINED_DIMENSION;

    /// Checks by the rules of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        let target = None;
        Self { dispatcher, target }
    }

    /// Checks for `target`. With `None`, the module's metadata or its triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// The faulty `dx.op` calls of the module `source`, in order.
    pub fn run(self, source: &Source) -> Result<Vec<Violation>, Error> {
        let module = text::read_fragment(source).map_err(|error| text::refusal(source, &error))?;
        let target = text::target(source, &module, self.target)?;
        let faults = tdrs_shader::faulty_calls(&module, self.dispatcher, target);
        let violations = faults.iter().map(|fault| Violation {
            code: fault.rule.as_deref().unwrap_or_default().to_owned(),
            diagnostic: text::diagnostic(source, fault),
        });
        Ok(violations.collect())
    }
}
