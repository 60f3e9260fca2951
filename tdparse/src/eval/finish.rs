//! Turns a draft into a def: the last pass, the checks on it, and its assertions.

use super::draft::Draft;
use super::input::misplaced;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate, Severity};
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{
    Check, Def, DefId, Form, Health, Naming, Referent, Role, TypeId, Value, next_open,
};
use crate::syntax::{Coverage, Item};

impl Evaluator {
    pub(super) fn finish(&mut self, mut draft: Box<Draft>) -> Eval<()> {
        let origin = draft.origin;
        let add = |this: &mut Self| {
            this.add_def(&mut draft).map_err(|fault| {
                let fault = this.blame_operator(fault, Some(draft.culprit()));
                this.blame_record(fault, draft.culprit())
            })
        };
        if (self.attempt_once(add, |this| Some(this.statement_of(origin)))?).is_none() {
            self.lose_defs(draft.name, Coverage::Whole);
        }
        self.spare_drafts.keep(draft);
        Ok(())
    }

    fn add_def(&mut self, draft: &mut Draft) -> Eval<()> {
        if draft.health != Health::Sound {
            return Err(Fault::quiet());
        }
        let mut renamed = None;
        let has_name = draft.name.is_text();
        if has_name {
            self.check_name_is_free(draft, draft.name)?;
        } else if let Some(Form::AnonymousName(number)) = self.store.form(draft.name) {
            let text = self.store.anonymous_text(number);
            if draft.naming == Naming::Written {
                self.check_name_is_free(draft, text)?;
            } else if self.store.def_named(text).is_some() {
                let number = self.next_anonymous();
                renamed = Some((draft.name, self.store.anonymous_text(number)));
            }
        }
        let def = self.last_pass(draft, renamed)?;
        self.check_resolved(def, draft)?;
        self.run_checks(&draft.body.checks)
            .map_err(|fault| self.blame_check(fault, draft.culprit()))?;
        if !has_name && let Some(first) = self.store.def_named(draft.name) {
            self.warn_of_lost_def(draft, first);
            return Ok(());
        }
        self.add_to_defsets(def)?;
        self.store.publish(def);
        if self.store.logs_mentions() && draft.naming == Naming::Written {
            let origins = &self.store.origins;
            if origins.lineage(draft.origin).count() == 1 {
                let span = origins.span(draft.origin);
                (self.store).mention(span, Role::Definition, Referent::Def(def));
            }
        }
        Ok(())
    }

    /// Stores the def, not yet known by its name, and resolves its fields against each other.
    pub(super) fn last_pass(
        &mut self,
        draft: &mut Draft,
        renamed: Option<(Value, Value)>,
    ) -> Eval<DefId> {
        self.trace_last_pass(draft);
        let first = self.store.fields.len();
        let (layout, len) = (draft.body.layout, draft.body.values.len());
        self.counts.fields += len;
        limits::FIELDS.check(self.counts.fields)?;
        self.store.fields.extend_from_slice(&draft.body.values);
        let def = self.store.defs.push(Def {
            name: draft.name,
            layout,
            first_field: first as u32,
            ty: self.store.types.of_parents(draft.parents),
            parents: draft.parents,
            origin: draft.origin,
            naming: draft.naming,
            was_read: false,
            is_published: false,
        });

        let outer = self.finishing.replace(def);
        let mut pass = self.bindings.begin_final(def)?;
        pass.renamed = renamed;
        self.for_record(|this| {
            draft.name = this.resolve(draft.name, &pass)?;
            if !draft.name.is_text() {
                return Err(this.unresolved_name(draft.name));
            }
            this.store.defs[def].name = draft.name.with_code(false);
            let culprit = draft.culprit();
            let values = &mut draft.body.values[..];
            let mut next = std::mem::replace(&mut draft.closed, len);
            while let Some((slot, value)) = next_open(values, next) {
                next = slot + 1;
                let value = this.resolve_field(value, layout, slot, &pass, culprit)?;
                (values[slot], this.store.fields[first + slot]) = (value, value);
                if value.is_open() {
                    draft.closed = draft.closed.min(slot);
                    this.extents.check_value(&this.store, value)?;
                }
            }
            this.resolve_checks(&mut draft.body.checks, &pass, culprit)
        })?;
        self.bindings.end(&pass);
        self.finishing = outer;
        self.store.check_limits()?;
        Ok(def)
    }

    /// Only a `field`, and bits that name other fields, may be left open.
    #[inline(always)]
    fn check_resolved(&mut self, def: DefId, draft: &Draft) -> Eval<()> {
        let layout = self.store.defs[def].layout;
        let fields = self.store.layouts.fields(layout);
        let mut next = draft.closed;
        while let Some((slot, value)) = next_open(&draft.body.values, next) {
            let field = fields[slot];
            next = slot + 1;
            if !field.has_keyword && !self.may_stay_open(value, layout) {
                return Err(self.unresolved(draft, field.name, value));
            }
        }
        Ok(())
    }

    /// Evaluates an `assert` or a `dump`, to be run now or later.
    pub(super) fn check(&mut self, item: Item) -> Eval<Check> {
        match item {
            Item::Assert { condition, message } => Ok(Check {
                condition: Some(self.value(condition, None)?),
                message: self.value(message, None)?,
                span: self.span(condition),
            }),
            Item::Dump { message, span } => {
                let mut message = self.value(message, None)?;
                if message.as_def().is_some() {
                    message = self.unary(Op::Repr, message, TypeId::STRING)?;
                }
                Ok(Check {
                    condition: None,
                    message,
                    span,
                })
            }
            _ => Err(misplaced()),
        }
    }

    #[inline(always)]
    pub(super) fn run_checks(&mut self, checks: &[Check]) -> Eval<()> {
        checks.iter().try_for_each(|check| {
            match check.condition {
                Some(condition) => self.assert(condition, check.message),
                None => self.dump(check.message, check.span),
            }
            .at(check.span)
        })
    }

    fn assert(&self, condition: Value, message: Value) -> Eval<()> {
        let store = &self.store;
        Err(Fault::new(match store.to_int(condition) {
            Some(0) => format!("this assertion does not hold: {}", store.show_bare(message)),
            Some(_) => return Ok(()),
            None => {
                let shown = store.show(condition);
                format!("an assertion needs a known number, found `{shown}`")
            }
        }))
    }

    fn dump(&mut self, message: Value, span: Span) -> Eval<()> {
        let message = self.apply_finally(message, &[])?;
        if !message.is_text() {
            let shown = self.store.show(message);
            return Err(Fault::new(format!(
                "`dump` needs a known string, found `{shown}`"
            )));
        }
        let note = Fault::new(self.store.lossy(message)).at(span);
        self.messages.push(note.severity(Severity::Note));
        Ok(())
    }
}
