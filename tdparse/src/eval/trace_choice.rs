//! Notes which arm of an `!if` or `!cond` won, in the fields of the records that are traced.

use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Choice, Form, LayoutId, MarkKind, Name, OriginId, Value};
use crate::syntax::ExprId;

impl Evaluator {
    /// As an `!if` or `!cond` is written. `cases` has a condition and a value for each of `arms`.
    #[inline]
    pub(super) fn trace_written_choice(
        &mut self,
        op: Op,
        arms: impl IntoIterator<Item = ExprId>,
        cases: &[Value],
    ) {
        if self.traces_records() {
            let arms: Vec<Span> = arms.into_iter().map(|id| self.span(id)).collect();
            self.note_arms(op, arms, cases);
        }
    }

    /// The same, where the cases are the operands from `base` on.
    #[inline]
    pub(super) fn trace_written_cases(&mut self, arms: impl Iterator<Item = ExprId>, base: usize) {
        if self.traces_records() {
            let cases = self.operands[base..].to_vec();
            self.trace_written_choice(Op::Cond, arms, &cases);
        }
    }

    fn note_arms(&mut self, op: Op, arms: Vec<Span>, cases: &[Value]) {
        let truth = |case: &[Value]| self.store.to_int(case[0]);
        let winner = cases
            .chunks_exact(2)
            .position(|case| truth(case) != Some(0));
        let Some(arm) = winner.filter(|arm| truth(&cases[2 * arm..]).is_some()) else {
            let last = arms.last().copied().unwrap_or_default();
            self.provenance.arms.insert(last.end, arms);
            return;
        };
        let choices = &mut self.tracer.early_choices;
        for loser in arms.iter().filter(|&&span| span != arms[arm]) {
            while let Some((&within, _)) = choices.range(loser.start..loser.end).next() {
                choices.remove(&within);
            }
        }
        let choice = Choice {
            op,
            arm,
            condition: cases[if op == Op::If { 0 } else { 2 * arm }],
            value: cases[2 * arm + 1],
        };
        choices.insert(arms[arm].start, (arms[arm], choice));
    }

    /// Marks the choices that were made within a value as it was written.
    pub(super) fn mark_early_choices(&mut self, origin: OriginId, field: Name, value: Span) {
        if !self.store.trails.origins.contains(&origin) {
            return;
        }
        let choices = (self.tracer.early_choices).range(value.start..value.end.max(value.start));
        for (span, choice) in choices.map(|(_, &it)| it).collect::<Vec<_>>() {
            self.mark(origin, field, MarkKind::Chose(choice), span);
        }
    }

    /// Resolves the value of a field while some records are traced.
    #[cold]
    #[inline(never)]
    pub(super) fn resolve_traced(
        &mut self,
        value: Value,
        layout: LayoutId,
        slot: usize,
        pass: &Pass<'_>,
        origin: OriginId,
    ) -> Eval<Value> {
        if !self.store.trails.origins.contains(&origin) {
            return self.untraced(|this| this.resolve(value, pass));
        }
        // A choice that two fields share is to be made for each.
        let pass = self.bindings.afresh(pass)?;
        let field = self.store.layouts.field_at(layout, slot).name;
        let outer = self.tracer.field.replace((origin, field));
        let resolved = self.resolve(value, &pass);
        self.tracer.field = outer;
        resolved
    }

    /// Runs work whose choices are not those of the field that is being resolved.
    #[inline(always)]
    pub(super) fn untraced<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.tracer.field.take();
        let result = work(self);
        self.tracer.field = outer;
        result
    }

    /// As a pass decides `operator` for the `case`, which is a condition and a value.
    #[inline(always)]
    pub(super) fn trace_choice(&mut self, operator: Value, arm: usize, case: [Value; 2]) {
        if let Some((origin, field)) = self.tracer.field {
            self.mark_choice(origin, field, operator, arm, case);
        }
    }

    #[cold]
    #[inline(never)]
    fn mark_choice(
        &mut self,
        origin: OriginId,
        field: Name,
        operator: Value,
        arm: usize,
        [condition, value]: [Value; 2],
    ) {
        let op = match self.store.form(operator) {
            Some(Form::Cond(_)) => Op::Cond,
            _ => Op::If,
        };
        let written = self.where_written(operator, |it| self.store.trails.origins.contains(&it));
        let span = written.map_or(self.store.origins.span(origin), |written| {
            // Of the operators within it, its own has the arm that ends last.
            let mut before_end = self.provenance.arms.range(..written.span.end);
            let own = before_end.next_back().and_then(|(_, arms)| arms.get(arm));
            own.copied().unwrap_or(written.span)
        });
        let choice = Choice {
            op,
            arm,
            condition,
            value,
        };
        self.mark(origin, field, MarkKind::Chose(choice), span);
    }
}
