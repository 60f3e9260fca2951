//! Collects the faults that the checks find.

use tdrs_ssa::Span;

use crate::Fault;
use crate::complete::{Call, Code};

/// The name of a rule that is broken, and a message that says how.
pub(super) type Problem = (&'static str, String);

/// The faults found so far.
#[derive(Default)]
pub(crate) struct Report {
    pub(crate) faults: Vec<Fault>,
    /// The function whose code is being checked.
    pub(super) function: Option<Box<str>>,
}

impl Report {
    pub(super) fn add(&mut self, span: Span, rule: &'static str, message: impl Into<String>) {
        let mut fault = Fault::new(span, message).with_rule(rule);
        fault.function.clone_from(&self.function);
        self.faults.push(fault);
    }

    pub(super) fn at_call(
        &mut self,
        code: &Code<'_>,
        call: Call<'_>,
        rule: &'static str,
        message: impl Into<String>,
    ) {
        let fault = Fault::new(call.instruction().span, message).with_rule(rule);
        (self.faults).push(fault.in_function(code.module.global_name(call.function)));
    }
}
