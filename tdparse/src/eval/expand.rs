//! Expands a loop or a multiclass: copies its entries, with values for its variables.

use std::sync::Arc;

use super::draft::Draft;
use super::entry::{Entry, Loop, losses};
use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Check, Form, Health, Name, Step, StepId, StepKind, TypeId, Value};
use crate::syntax::Coverage;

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
            Entry::Check(check) => return self.attempt(|it| it.run_checks(&[check])).map(drop),
            Entry::Lost(name, coverage) => {
                self.lose_defs(name, coverage);
                return Ok(());
            }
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
                &Entry::Check(check) => {
                    let expand = |this: &mut Self| {
                        (this.expand_check(check, expansion, pass))
                            .map_err(|fault| this.blame_expansion(fault, Some(step)))
                    };
                    self.attempt_once(expand, |this| this.answering(check.span, Some(step)))?;
                }
                Entry::Loop(body) => self
                    .deeper(|this| this.expand_loop(body, expansion, pass, Some(step)))
                    .at(body.span)?,
                &Entry::Lost(name, coverage) => {
                    self.expand_loss(name, coverage, expansion, pass)?
                }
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
    ) -> Eval<Box<Draft>> {
        let mut draft = self.copy_of(pattern);
        // In llvm-tblgen a copy of a record keeps its assertions, but not its dumps.
        draft.body.checks.retain(|check| check.condition.is_some());
        draft.origin = self.store.origins.copied(pattern.origin, step);
        self.trace_copy(&draft, bindings, step);
        self.counts.fields += draft.body.values.len();
        let origin = draft.origin;
        let substitute = |this: &mut Self| {
            (limits::FIELDS.check(this.counts.fields))
                .and_then(|()| this.count_record())
                .and_then(|()| this.resolve_draft(&mut draft, pass))
                .and_then(|()| this.shorten_name(&mut draft))
                .map_err(|fault| {
                    let fault = this.blame_operator(fault, Some(draft.culprit()));
                    this.blame_record(fault, draft.culprit())
                })
        };
        if (self.attempt_once(substitute, |this| Some(this.statement_of(origin)))?).is_none() {
            draft.harm(Health::Flawed);
        }
        Ok(draft)
    }

    #[cold]
    fn expand_loss(
        &mut self,
        name: Value,
        coverage: Coverage,
        expansion: &mut Expansion,
        pass: &Pass<'_>,
    ) -> Eval<()> {
        let resolved = self.attempt(|this| {
            this.count_iteration()?;
            this.damage.is_in_doubt = true;
            this.resolve(name, pass)
        });
        let name = resolved?.unwrap_or(name);
        match &mut expansion.output {
            Some(output) => output.push(Entry::Lost(name, coverage)),
            None => self.lose_defs(name, coverage),
        }
        Ok(())
    }

    /// What answers for a fault at `span` in an expansion: the `defm`, or else that place in the loop.
    fn answering(&self, span: Span, step: Option<StepId>) -> Option<[Span; 2]> {
        let outermost = self.store.origins.outward(step).last()?;
        Some([
            outermost.span,
            outermost.multiclass().map_or(span, |_| outermost.span),
        ])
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
        let find_list = |this: &mut Self| {
            (this.loop_list(body, expansion, pass))
                .map_err(|fault| this.blame_expansion(fault.at(body.span), outer))
        };
        let answering = |this: &Self| this.answering(body.span, outer).or(Some([body.span; 2]));
        let Some(list) = self.attempt_once(find_list, answering)? else {
            return (losses(&body.entries).into_iter()).try_for_each(|(name, coverage)| {
                self.expand_loss(name, coverage, expansion, pass)
            });
        };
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
        self.counts.iterations += 1;
        limits::ITERATIONS.check(self.counts.iterations)?;
        self.store.check_limits()
    }

    #[cold]
    fn blame_expansion(&mut self, fault: Fault, step: Option<StepId>) -> Fault {
        let fault = self.blame_operator(fault, None);
        self.blame_steps(fault, self.store.origins.outward(step))
    }
}
