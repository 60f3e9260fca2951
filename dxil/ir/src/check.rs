//! Checks a module that has `dx.op` calls already.

use tdparse::{Diagnostic, Source};
use tdrs_dispatch::{Dispatcher, Target};

use crate::{Error, text};

/// Something that DXIL forbids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Violation {
    /// The first rule that it breaks, by the name that DXIL's validator has for it.
    pub code: String,
    /// Where it is, and what would be allowed.
    pub diagnostic: Diagnostic,
}

/// What a check found, and how far it looked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckReport {
    /// Whether every rule applied, and not only those of single calls.
    pub is_whole_shader: bool,
    /// What is illegal, in order.
    pub violations: Vec<Violation>,
}

/// How to check a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
}

impl<'a> Check<'a> {
    /// The code of a read of a dimension that its resource lacks.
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

    /// What is illegal in the module `source`, in order. [`Self::report`] says which rules apply.
    pub fn run(self, source: &Source) -> Result<Vec<Violation>, Error> {
        Ok(self.report(source)?.violations)
    }

    /// Checks a finished shader by all the rules that [`Compile`](crate::Compile) applies, and any
    /// other module by its `dx.op` calls alone.
    pub fn report(self, source: &Source) -> Result<CheckReport, Error> {
        let module = text::read_fragment(source).map_err(|error| text::refusal(source, &error))?;
        let is_whole_shader = tdrs_shader::is_whole_shader(&module, self.target);
        let faults = if is_whole_shader {
            let compiled = tdrs_shader::compile_dxil(module, self.target, self.dispatcher);
            compiled.map_or_else(|error| error.faults().to_vec(), |_| Vec::new())
        } else {
            let target = text::target(source, &module, self.target)?;
            tdrs_shader::faulty_calls(&module, self.dispatcher, target)
        };
        let violations = faults.iter().map(|fault| Violation {
            code: fault.rule.as_deref().unwrap_or_default().to_owned(),
            diagnostic: text::diagnostic(source, fault),
        });
        Ok(CheckReport {
            is_whole_shader,
            violations: violations.collect(),
        })
    }
}
