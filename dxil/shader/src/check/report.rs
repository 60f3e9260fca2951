//! Collects the faults that the checks find.

use tdrs_ssa::Span;

use crate::Fault;

/// The faults found so far.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) faults: Vec<Fault>,
    /// The function whose code is being checked.
    pub(super) function: Option<String>,
}

impl Report {
    pub(super) fn add(&mut self, span: Span, rule: &'static str, message: impl Into<String>) {
        let mut fault = Fault::new(span, message).with_rule(rule);
        fault.function.clone_from(&self.function);
        self.faults.push(fault);
    }
}
