//! What statements in a loop or a multiclass leave behind, and its expansion.

use std::sync::Arc;

use super::record::Draft;
use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Check, Form, Name, Step, StepId, StepKind, TypeId, Value};

#[derive(Clone)]
pub(super) enum Entry {
    Record(Draft),
    Check(Check),
    Loop(Loop),
}

/// A `foreach`, or an arm of an `if`: a loop without a variable, over one element or none.
#[derive(Clone)]
pub(super) struct Loop {
    pub(super) variable: Option<Name>,
    pub(super) list: Value,
    pub(super) span: Span,
    pub(super) entries: Vec<Entry>,
}

/// One expansion of a loop or a multiclass.
pub(super) struct Expansion {
    pub(super) bindings: Vec<(Name, Value)>,
    /// Whether nothing encloses it, so that the list of every loop must be known now.
    pub(super) is_outermost: bool,
    /// Where the results are gathered. With `None`, each takes effect at once.
    pub(super) output: Option<Vec<Entry>>,
}

impl Evaluator {
    /// Hands an entry to the loop or multiclass that is being read, or else lets it take effect.
    pub(super) fn add_entry(&mut self, entry: Entry) -> Eval<()> {
        if let Some(entries) = self.loops.last_mut() {
            entries.push(entry);
            return Ok(());
        }
        let entries = match entry {
            Entry::Loop(body) => {
                let mut expansion = Expansion {
                    bindings: Vec::new(),
                    is_outermost: self.multiclass.is_none(),
                    output: self.multiclass.map(|_| Vec::new()),
                };
                let pass = self.begin(&[])?;
                self.expand_loop(&body, &mut expansion, &pass, None)?;
                expansion.output.unwrap_or_default()
            }
            _ if self.multiclass.is_some() => vec![entry],
            Entry::Record(draft) => return self.finish(draft),
            Entry::Check(check) => return self.run_checks(&[check]),
        };
        if let Some(multiclass) = self.multiclass {
            Arc::make_mut(&mut self.multiclass_bodies[multiclass]).extend(entries);
        }
        Ok(())
    }

    /// Copies `entries` with the expansion's bindings substituted in them.
    pub(super) fn expand(
        &mut self,
        entries: &[Entry],
        expansion: &mut Expansion,
        step: Step,
    ) -> Eval<()> {
        let pass = self.begin(&expansion.bindings)?;
        self.expand_with(entries, expansion, &pass, step)?;
        self.bindings.end(&pass);
        Ok(())
    }

    fn expand_with(
        &mut self,
        entries: &[Entry],
        expansion: &mut Expansion,
        pass: &Pass<'_>,
        step: Step,
    ) -> Eval<()> {
        let step = self.store.origins.steps.push(step);
        for entry in entries {
            match entry {
                Entry::Record(pattern) => {
                    let draft = self.copy_record(pattern, &expansion.bindings, pass, step)?;
                    match &mut expansion.output {
                        Some(output) => output.push(Entry::Record(draft)),
                        None => self.finish(draft)?,
                    }
                }
                &Entry::Check(check) => self
                    .expand_check(check, expansion, pass)
                    .map_err(|fault| self.blame_expansion(fault, Some(step)))?,
                Entry::Loop(body) => self.expand_loop(body, expansion, pass, Some(step))?,
            }
        }
        Ok(())
    }

    fn copy_record(
        &mut self,
        pattern: &Draft,
        bindings: &[(Name, Value)],
        pass: &Pass<'_>,
        step: StepId,
    ) -> Eval<Draft> {
        let mut draft = pattern.clone();
        // In llvm-tblgen a copy of a record keeps its assertions, but not its dumps.
        draft.body.checks.retain(|check| check.condition.is_some());
        draft.origin = self.store.origins.copied(pattern.origin, step);
        self.trace_copy(&draft, bindings, step);
        self.field_count += draft.body.values.len();
        limits::FIELDS
            .check(self.field_count)
            .and_then(|()| self.count_record())
            .and_then(|()| self.resolve_draft(&mut draft, pass))
            .and_then(|()| self.shorten_name(&mut draft))
            .map_err(|fault| self.blame_record(fault, draft.culprit()))?;
        Ok(draft)
    }

    /// Turns `(NAME # "a") # "b"` into `NAME # "ab"` once multiclasses nest deeply, so that a name
    /// costs the same at any depth. Nothing shows a def's name before it is a string.
    fn shorten_name(&mut self, draft: &mut Draft) -> Eval<()> {
        const DEEP: u32 = 8;
        let store = &mut self.store;
        if let Some(Form::Binary(Op::StrConcat, front, last)) = store.form(draft.name)
            && store.node(draft.name).depth() > DEEP
            && let Some(Form::Binary(Op::StrConcat, first, middle)) = store.form(front)
            && middle.is_text()
            && last.is_text()
        {
            let back = store.concatenate(&[middle, last])?;
            draft.name = self.binary(Op::StrConcat, first, back, TypeId::STRING)?;
        }
        Ok(())
    }

    fn expand_check(
        &mut self,
        mut check: Check,
        expansion: &mut Expansion,
        pass: &Pass<'_>,
    ) -> Eval<()> {
        self.count_iteration()?;
        self.resolve_check(&mut check, pass)?;
        match &mut expansion.output {
            // A failure is reported while the steps that led to it are known.
            Some(_) if expansion.is_outermost && self.is_false(check.condition) => {
                self.run_checks(&[check])?
            }
            Some(output) => output.push(Entry::Check(check)),
            None => self.run_checks(&[check])?,
        }
        Ok(())
    }

    fn is_false(&self, condition: Option<Value>) -> bool {
        condition.and_then(|condition| self.store.to_int(condition)) == Some(0)
    }

    fn expand_loop(
        &mut self,
        body: &Loop,
        expansion: &mut Expansion,
        pass: &Pass<'_>,
        outer: Option<StepId>,
    ) -> Eval<()> {
        let step = |kind: StepKind| Step {
            kind,
            span: body.span,
            outer,
        };
        let list = self
            .loop_list(body, expansion, pass)
            .map_err(|fault| self.blame_expansion(fault.at(body.span), outer))?;
        let Some(items) = self.store.as_list(list) else {
            let enclosing = expansion.output.replace(Vec::new());
            self.expand_with(&body.entries, expansion, pass, step(StepKind::Block))?;
            let entries = std::mem::replace(&mut expansion.output, enclosing).unwrap_or_default();
            let waiting = Loop {
                list,
                entries,
                ..*body
            };
            expansion
                .output
                .get_or_insert_default()
                .push(Entry::Loop(waiting));
            return Ok(());
        };
        for position in items.range() {
            let Some(variable) = body.variable else {
                self.expand_with(&body.entries, expansion, pass, step(StepKind::Block))?;
                continue;
            };
            let value = self.store.item(position);
            self.count_iteration()
                .map_err(|fault| fault.at(body.span))?;
            expansion.bindings.push((variable, value));
            self.expand(
                &body.entries,
                expansion,
                step(StepKind::Iteration { variable, value }),
            )?;
            expansion.bindings.pop();
        }
        Ok(())
    }

    fn loop_list(&mut self, body: &Loop, expansion: &Expansion, pass: &Pass<'_>) -> Eval<Value> {
        self.check_stack()?;
        self.count_iteration()?;
        let mut list = self.resolve(body.list, pass)?;
        if !expansion.is_outermost {
            return Ok(list);
        }
        if let Some(Form::Ternary(Op::If, condition, then, otherwise)) = self.store.form(list) {
            let condition = self.apply_finally(condition, &expansion.bindings)?;
            list = match self.store.to_int(condition) {
                Some(0) => otherwise,
                Some(_) => then,
                None => return Err(self.unsettled("condition", condition)),
            };
        }
        match self.store.as_list(list) {
            Some(_) => Ok(list),
            None => Err(self.unsettled("list", list)),
        }
    }

    #[cold]
    fn unsettled(&self, what: &str, value: Value) -> Fault {
        let shown = self.store.show(value);
        Fault::new(format!(
            "this {what} does not resolve: it is left as `{shown}`"
        ))
    }

    fn count_iteration(&mut self) -> Eval<()> {
        self.iteration_count += 1;
        limits::ITERATIONS.check(self.iteration_count)?;
        self.store.check_limits()
    }

    #[cold]
    fn blame_expansion(&self, fault: Fault, step: Option<StepId>) -> Fault {
        self.blame_steps(fault, self.store.origins.outward(step))
    }
}

/// Changes every record among some entries, also within their loops.
pub(super) fn for_each_record(
    entries: &mut [Entry],
    change: &mut impl FnMut(&mut Draft) -> Eval<()>,
) -> Eval<()> {
    entries.iter_mut().try_for_each(|entry| match entry {
        Entry::Record(draft) => change(draft),
        Entry::Loop(body) => for_each_record(&mut body.entries, change),
        Entry::Check(_) => Ok(()),
    })
}
