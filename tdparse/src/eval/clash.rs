//! A def whose name is taken.

use super::draft::Draft;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Severity};
use crate::store::{DefId, StepKind, Value};

impl Evaluator {
    /// Fails if a def has the name `text` already.
    #[inline]
    pub(super) fn check_name_is_free(&self, draft: &Draft, text: Value) -> Eval<()> {
        match self.store.def_named(text) {
            Some(first) => Err(self.clash(draft, first)),
            None => Ok(()),
        }
    }

    /// llvm-tblgen misses a clash of a name that only the last pass settles, as that of an unnamed
    /// `defm` in a loop is, and keeps the first def.
    #[cold]
    pub(super) fn warn_of_lost_def(&mut self, draft: &Draft, first: DefId) {
        let warning = (self.clash(draft, first).severity(Severity::Warning))
            .note("this one is left out, as llvm-tblgen leaves it out")
            .help("give the `defm` a name that differs each time");
        self.messages
            .push(self.blame_record(warning, draft.culprit()));
    }

    #[cold]
    fn clash(&self, draft: &Draft, first: DefId) -> Fault {
        let (store, origins) = (&self.store, &self.store.origins);
        let first = store.defs[first];
        let what = format!("the def `{}`", store.lossy(first.name));
        let [span, first_span] = [draft.origin, first.origin].map(|origin| origins.span(origin));
        if span != first_span {
            return self.redefinition(what, span, first_span);
        }
        // One statement makes both when it is expanded twice, and the expansions tell them apart.
        let own: Vec<_> = origins.history(draft.origin).collect();
        let fault = self.already_defined(what, span);
        let mut steps = origins.history(first.origin).filter(|step| {
            !own.iter().any(|own| match (own.kind, step.kind) {
                (StepKind::Iteration { value: a, .. }, StepKind::Iteration { value: b, .. }) => {
                    own.span == step.span && a == b
                }
                _ => own.span == step.span,
            })
        });
        match steps.find_map(|step| Some((step.span, self.describe_step(step)?))) {
            Some((span, step)) => fault.related(span, format!("first defined {step}")),
            None => fault.note("an earlier round of the same loop defined it"),
        }
    }
}
