//! Lowers the text of a module.

use tdparse::{Diagnostic, Source};
use tdrs_dispatch::{Dispatcher, Target};
use tdrs_shader::Lower;
use tdrs_ssa::Module;

use crate::{Error, text};

/// How to lower a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lowering<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
    scalarize: bool,
    keep_unmapped: bool,
}

impl<'a> Lowering<'a> {
    /// Lowers by the tables of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        Self {
            dispatcher,
            target: None,
            scalarize: false,
            keep_unmapped: false,
        }
    }

    /// Lowers for `target`. With `None`, the module's metadata or its triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// Whether calls and arithmetic on vectors are split into lanes.
    pub fn scalarize(self, scalarize: bool) -> Self {
        Self { scalarize, ..self }
    }

    /// Whether a call of an unknown intrinsic stays as it is, rather than being refused.
    pub fn keep_unmapped(self, keep_unmapped: bool) -> Self {
        Self {
            keep_unmapped,
            ..self
        }
    }

    /// The text of the module `source`, with its calls and its use of resources lowered.
    pub fn run(self, source: &Source) -> Result<Vec<u8>, Error> {
        Ok(self.to_module(source)?.0.to_string().into_bytes())
    }

    /// The module that [`Self::run`] prints, and a warning for each thing that may not be what the
    /// author meant. Writing the module with `{}` never holds all its text in memory.
    pub fn to_module(self, source: &Source) -> Result<(Module, Vec<Diagnostic>), Error> {
        let module = text::read_fragment(source).map_err(|error| text::refusal(source, &error))?;
        let lower = Lower::new(self.dispatcher, text::target(source, &module, self.target)?)
            .scalarize(self.scalarize)
            .keep_unmapped(self.keep_unmapped);
        let lowered = lower.run(module, || text::read_fragment(source));
        let lowered = lowered.map_err(|error| text::refusal(source, &error))?;
        let warnings = lowered.warnings.iter().map(|it| text::warning(source, it));
        Ok((lowered.module, warnings.collect()))
    }
}
