//! Gives fields their values: initialisers, and `let` in a body or around statements.

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::input::misplaced;
use super::ranges::{Stretch, past_the_end};
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::operator::Op;
use crate::span::Span;
use crate::store::{
    Assigned, FieldDecl, Form, Health, MarkKind, Name, Parents, Role, SiteId, SiteKind, TypeId,
    Value,
};
use crate::syntax::{Assignment, ExprId, Item, LetMode};

/// An assignment whose value has been computed.
pub(super) struct Let {
    mode: LetMode,
    field: Name,
    field_span: Span,
    /// Least significant first; empty for the whole field.
    bits: Vec<Stretch>,
    value: Value,
    value_span: Span,
}

/// A `let` around statements.
pub(super) struct EnclosingLet {
    /// `None` if it has failed, so that the records within it are flawed.
    binding: Option<Let>,
    /// Its own site, and those of the `let`s outside it.
    sites: Option<SiteId>,
    /// The records for which its field has been noted as a mention, by their parents.
    mentioned: FxHashSet<Parents>,
}

impl Let {
    /// The right-hand side and the bits, for a field's history.
    fn assigned(&self) -> Assigned {
        let bits = self.bits.iter().rev();
        (
            self.value,
            bits.map(|it| it.start..it.start + it.len).collect(),
        )
    }
}

impl Evaluator {
    pub(super) fn let_sites(&self) -> Option<SiteId> {
        self.lets.last()?.sites
    }

    pub(super) fn let_in(&mut self) -> Eval<()> {
        let (outer, scopes) = (self.lets.len(), self.scope.depth());
        let after = loop {
            let binding = match self.next_item() {
                Item::Let(assignment) => self.attempt(|this| {
                    let field = this.name(assignment.field.symbol);
                    this.evaluate_let(assignment, field, None)
                })?,
                Item::Fault => self.report_syntax_fault().map(|()| None)?,
                item => break item,
            };
            let outside = self.let_sites();
            let site = binding.as_ref().map(|it| {
                (self.store.origins).site(it.field, SiteKind::Let, it.field_span, outside)
            });
            self.lets.push(EnclosingLet {
                binding,
                sites: site.or(outside),
                mentioned: FxHashSet::default(),
            });
        };
        if let Item::Block = after {
            self.scope.open();
        }
        match after {
            Item::End => self.lose_statement()?,
            _ => _ = self.statements()?,
        }
        self.scope.close_to(scopes);
        self.lets.truncate(outer);
        Ok(())
    }

    pub(super) fn let_in_body(&mut self, assignment: Assignment) -> Eval<()> {
        let field = self.name(assignment.field.symbol);
        let Some(ty) = self.current_field(field) else {
            let draft = self.current.as_ref().ok_or_else(misplaced)?;
            return Err(self.nothing_to_set(draft, field).at(assignment.field.span));
        };
        self.mention_current_field(field, ty, assignment.field.span, Role::Assignment);
        let binding = self.evaluate_let(assignment, field, Some(ty))?;
        self.with_current(|this, draft| {
            this.assign(draft, &binding)?;
            (this.store.origins).add_site(draft.origin, field, SiteKind::Let, binding.field_span);
            this.trace_let(draft, &binding, MarkKind::Let);
            Ok(())
        })
    }

    /// Gives a field that was just declared its value, if it has one.
    pub(super) fn initialise(
        &mut self,
        field: Name,
        span: Span,
        ty: TypeId,
        value: Option<ExprId>,
    ) -> Eval<()> {
        let binding = value.map(|id| {
            Eval::Ok(Let {
                mode: LetMode::Replace,
                field,
                field_span: span,
                bits: Vec::new(),
                value: self.value(id, Some(ty))?,
                value_span: self.span(id),
            })
        });
        self.with_current(|this, draft| {
            let binding = binding.transpose().and_then(|binding| {
                binding.iter().try_for_each(|it| this.assign(draft, it))?;
                Ok(binding)
            });
            // The field is declared here even if its value has failed.
            (this.store.origins).add_site(draft.origin, field, SiteKind::Declaration, span);
            let value_span = binding?.map_or(span, |it| it.value_span);
            this.trace_value(draft, field, [span, value_span], MarkKind::Declared, || {
                None
            });
            Ok(())
        })
    }

    #[inline]
    fn trace_let(&mut self, draft: &Draft, binding: &Let, kind: fn(Value) -> MarkKind) {
        let spans = [binding.field_span, binding.value_span];
        self.trace_value(draft, binding.field, spans, kind, || {
            Some(binding.assigned())
        });
    }

    fn evaluate_let(
        &mut self,
        assignment: Assignment,
        field: Name,
        mut ty: Option<TypeId>,
    ) -> Eval<Let> {
        let (bits, width) = self.stretches(assignment.bits)?;
        if !bits.is_empty() && ty.is_some_and(|ty| self.store.types.width(ty).is_some()) {
            ty = Some(self.store.types.bits(width));
        }
        Ok(Let {
            mode: assignment.mode,
            field,
            field_span: assignment.field.span,
            bits,
            value: self.value(assignment.value, ty)?,
            value_span: self.span(assignment.value),
        })
    }

    /// Applies the `let`s around the statement, outermost first.
    pub(super) fn apply_lets(&mut self, draft: &mut Draft) -> Eval<()> {
        let mut lets = std::mem::take(&mut self.lets);
        let applied = lets.iter_mut().try_for_each(|it| self.apply_let(draft, it));
        self.lets = lets;
        applied
    }

    #[inline]
    fn apply_let(&mut self, draft: &mut Draft, enclosing: &mut EnclosingLet) -> Eval<()> {
        let Some(binding) = &enclosing.binding else {
            draft.harm(Health::Flawed);
            return Ok(());
        };
        if self.store.logs_mentions()
            && let Some(field) = self.store.layouts.field(draft.body.layout, binding.field)
            && enclosing.mentioned.insert(draft.parents)
        {
            let referent = draft.field_referent(field.name, field.ty);
            (self.store).mention(binding.field_span, Role::Assignment, referent);
        }
        let Err(fault) = self.assign(draft, binding) else {
            self.trace_let(draft, binding, MarkKind::EnclosingLet);
            return Ok(());
        };
        draft.harm(Health::Flawed);
        let fault = self.blame_record(fault, draft.culprit());
        self.report_once(fault, [binding.field_span; 2])
    }

    #[inline]
    fn assign(&mut self, draft: &mut Draft, binding: &Let) -> Eval<()> {
        let Some(slot) = self
            .store
            .layouts
            .hot_slot(draft.body.layout, binding.field)
        else {
            return Err(self
                .nothing_to_set(draft, binding.field)
                .at(binding.field_span));
        };
        let field = self.store.layouts.field_at(draft.body.layout, slot);
        let old = draft.body.values[slot];
        let new = if !binding.bits.is_empty() {
            self.with_bits(field, old, binding).at(binding.field_span)?
        } else if self.store.form(binding.value) == Some(Form::Var(field.name)) {
            let message = format!(
                "`{}` cannot be set to itself",
                self.store.name_str(field.name)
            );
            return Err(Fault::new(message).at(binding.value_span));
        } else if binding.mode == LetMode::Replace {
            binding.value
        } else {
            self.extended(field, old, binding).at(binding.field_span)?
        };
        let stored = self.store.for_field(new, field.ty);
        let stored = stored.ok_or_else(|| {
            let fault = self.unassignable(field.ty, binding);
            self.blame_declaration(fault, draft.culprit(), field.name)
        })?;
        draft.set(slot, stored);
        Ok(())
    }

    #[cold]
    fn nothing_to_set(&self, draft: &Draft, field: Name) -> Fault {
        if draft.health == Health::Incomplete {
            return Fault::quiet();
        }
        let owner = format!("`{}`", self.show_name(draft.name));
        self.no_such_field(&owner, field, [draft.body.layout].into_iter())
    }

    #[cold]
    fn unassignable(&self, ty: TypeId, binding: &Let) -> Fault {
        let part = if binding.bits.is_empty() {
            "the field"
        } else {
            "these bits of"
        };
        let owner = format!("{part} `{}`", self.store.name_str(binding.field));
        Fault::new(self.unsuitable(&owner, ty, binding.value))
            .at(binding.value_span)
            .aside(binding.field_span, "set here")
    }

    /// The value of a field after `let append` or `let prepend`.
    fn extended(&mut self, field: FieldDecl, old: Value, binding: &Let) -> Eval<Value> {
        let op = match field.ty {
            TypeId::STRING => Op::StrConcat,
            TypeId::DAG => Op::Con,
            ty if self.store.types.element(ty).is_some() => Op::ListConcat,
            ty => {
                let (name, ty) = (self.store.name_str(field.name), self.quoted(ty));
                let message =
                    format!("only a list, string or dag can be extended, and `{name}` is {ty}");
                return Err(Fault::new(message));
            }
        };
        let added = self.store.cast(binding.value, field.ty);
        match (
            old,
            added.ok_or_else(|| self.unassignable(field.ty, binding))?,
        ) {
            (Value::UNSET, only) | (only, Value::UNSET) => Ok(only),
            (old, added) if binding.mode == LetMode::Append => {
                self.binary(op, old, added, field.ty)
            }
            (old, added) => self.binary(op, added, old, field.ty),
        }
    }

    /// The value of a field after a `let` of some of its bits.
    fn with_bits(&mut self, field: FieldDecl, old: Value, binding: &Let) -> Eval<Value> {
        let Some(field_width) = self.store.types.width(field.ty) else {
            let (name, ty) = (self.store.name_str(field.name), self.quoted(field.ty));
            return Err(Fault::new(format!(
                "`{name}` is {ty}, so it has no range of bits to set"
            )));
        };
        let mut width = 0;
        let mut targets: Vec<(Stretch, u32)> = (binding.bits.iter())
            .map(|&stretch| {
                width += stretch.len;
                (stretch, width - stretch.len)
            })
            .collect();
        targets.sort_unstable_by_key(|(stretch, _)| stretch.start);
        let ty = self.store.types.bits(width);
        let new = self
            .store
            .cast(binding.value, ty)
            .ok_or_else(|| self.unassignable(ty, binding))?;

        let mut builder = self.store.bits_builder();
        for (Stretch { start, len }, from) in targets {
            let done = builder.width();
            if start + len > field_width {
                return Err(past_the_end(start + len - 1, &self.quoted(field.ty)));
            }
            if start < done {
                return Err(Fault::new(format!("this range names bit {start} twice")));
            }
            builder.push_slice(&self.store, old, done, start - done);
            builder.push_slice(&self.store, new, from, len);
        }
        builder.push_slice(
            &self.store,
            old,
            builder.width(),
            field_width - builder.width(),
        );
        Ok(self.store.bits(builder))
    }
}
