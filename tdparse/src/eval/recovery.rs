//! Goes on after a fault: puts back what was half done, and reports each mistake once.

use super::substitution::Findings;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Sequel};
use crate::span::Span;
use crate::store::{DefId, OriginId};
use crate::syntax::Item;

/// How far the evaluator's stacks reached. Work that fails leaves them as they are.
#[derive(Clone, Copy)]
pub(super) struct Savepoint {
    operands: usize,
    bindings: usize,
    findings: Findings,
    scopes: usize,
    finishing: Option<DefId>,
    instantiation_depth: usize,
}

impl Evaluator {
    #[inline]
    pub(super) fn savepoint(&self) -> Savepoint {
        Savepoint {
            operands: self.operands.len(),
            bindings: self.bindings.depth(),
            findings: self.bindings.findings,
            scopes: self.scope.depth(),
            finishing: self.finishing,
            instantiation_depth: self.instantiation.depth,
        }
    }

    #[cold]
    pub(super) fn unwind(&mut self, to: Savepoint) {
        self.operands.truncate(to.operands);
        self.bindings.unwind(to.bindings);
        self.bindings.findings = to.findings;
        self.scope.close_to(to.scopes);
        self.finishing = to.finishing;
        self.instantiation.depth = to.instantiation_depth;
        self.abandon_instance();
    }

    /// The result of `work`, or `None` once its fault is reported. It fails only to end the run.
    #[inline]
    pub(super) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Eval<T>,
    ) -> Eval<Option<T>> {
        self.attempt_once(work, |_| None)
    }

    /// The same for one of the many things that a statement may expand to. Of the faults that have
    /// one `statement`, only the first is reported.
    #[inline]
    pub(super) fn attempt_once<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Eval<T>,
        statement: impl FnOnce(&Self) -> Option<[Span; 2]>,
    ) -> Eval<Option<T>> {
        let saved = self.savepoint();
        self.damage.is_in_doubt = false;
        work(self).map(Some).or_else(|fault| {
            self.unwind(saved);
            self.report_for(fault, statement(self)).map(|()| None)
        })
    }

    /// The statement that answers for a record: its outermost `defm`, or else its own.
    pub(super) fn statement_of(&self, origin: OriginId) -> [Span; 2] {
        let origins = &self.store.origins;
        let defm = origins
            .history(origin)
            .filter(|step| step.multiclass().is_some())
            .last();
        [defm.map_or_else(|| origins.span(origin), |step| step.span); 2]
    }

    /// Reports a fault that has left nothing half done, unless `statement` has had its error.
    #[cold]
    pub(super) fn report_once(&mut self, fault: Fault, statement: [Span; 2]) -> Eval<()> {
        self.damage.is_in_doubt = false;
        self.report_for(fault, Some(statement))
    }

    #[cold]
    pub(super) fn report_syntax_fault(&mut self) -> Eval<()> {
        let fault = self.syntax_fault();
        self.damage.is_in_doubt = false;
        self.report_for(fault, None)
    }

    #[cold]
    fn report_for(&mut self, fault: Fault, statement: Option<[Span; 2]>) -> Eval<()> {
        let fault = self.blame_operator(fault, None);
        if !fault.is_followed_by(Sequel::Recover) {
            return Err(fault);
        }
        let is_answered = (fault.misread()).is_some_and(|text| self.keep_first_error_in(text));
        let damage = &mut self.damage;
        damage.fault_count += 1;
        if is_answered || fault.is_quiet() || damage.is_in_doubt {
            return Ok(());
        }
        let mut is_new = true;
        for key in [statement, fault.cause()].into_iter().flatten() {
            is_new &= damage.answered.insert(key);
        }
        if !is_new {
            return Ok(());
        }
        if damage.error_count == self.settings.most_errors {
            return Err(self.stop_at_error_limit());
        }
        damage.error_count += 1;
        self.messages.push(fault);
        Ok(())
    }

    /// Takes back all errors in `text` but the first, and tells whether there was one.
    fn keep_first_error_in(&mut self, text: Span) -> bool {
        let is_earlier = |message: &Fault| message.is_error() && !message.touches(text);
        let start = self.messages.iter().rposition(is_earlier);
        let mut errors = 0;
        for message in self.messages.split_off(start.map_or(0, |at| at + 1)) {
            errors += usize::from(message.is_error());
            if errors <= 1 || !message.is_error() {
                self.messages.push(message);
            }
        }
        self.damage.error_count -= errors.saturating_sub(1);
        errors > 0
    }

    fn stop_at_error_limit(&mut self) -> Fault {
        if let Some(at) = self.messages.iter().rposition(Fault::is_error) {
            let most = self.settings.most_errors;
            let note = format!("more errors follow, past the error limit of {most}");
            let last = self.messages.remove(at).note(note);
            self.messages.insert(at, last);
        }
        Fault::quiet().sequel(Sequel::Halt)
    }

    /// Passes the rest of a statement whose start has failed. Its wrong syntax is still reported.
    #[cold]
    pub(super) fn skip_to_end(&mut self) -> Eval<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.next_item() {
                Item::End => depth -= 1,
                Item::Fault => self.report_syntax_fault()?,
                item => depth += usize::from(item.needs_end()),
            }
        }
        Ok(())
    }
}
