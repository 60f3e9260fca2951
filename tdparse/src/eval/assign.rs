//! Gives fields their values: initialisers, and `let` in a body or around statements.

use super::input::misplaced;
use super::ranges::{Stretch, past_the_end};
use super::record::Draft;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::operator::Op;
use crate::span::Span;
use crate::store::{FieldDecl, Form, MarkKind, Name, SiteId, SiteKind, TypeId, Value};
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
    /// Around statements, this `let` and those outside it.
    sites: Option<SiteId>,
}

impl Evaluator {
    pub(super) fn let_sites(&self) -> Option<SiteId> {
        self.lets.last()?.sites
    }

    pub(super) fn let_in(&mut self) -> Eval<()> {
        let outer = self.lets.len();
        let is_scope = loop {
            match self.next_item()? {
                Item::Let(assignment) => {
                    let field = self.name(assignment.field.symbol);
                    let mut binding = self.evaluate_let(assignment, field, None)?;
                    let site = self.store.origins.site(
                        field,
                        SiteKind::Let,
                        binding.field_span,
                        self.let_sites(),
                    );
                    binding.sites = Some(site);
                    self.lets.push(binding);
                }
                item => break matches!(item, Item::Block),
            }
        };
        if is_scope {
            self.scope.open();
        }
        self.statements()?;
        if is_scope {
            self.scope.close();
        }
        self.lets.truncate(outer);
        Ok(())
    }

    pub(super) fn let_in_body(&mut self, assignment: Assignment) -> Eval<()> {
        let field = self.name(assignment.field.symbol);
        let Some(ty) = self.current_field(field) else {
            let draft = self.current.as_ref().ok_or_else(misplaced)?;
            return Err(self.nothing_to_set(draft, field).at(assignment.field.span));
        };
        let binding = self.evaluate_let(assignment, field, Some(ty))?;
        self.assign_in_body(&binding, SiteKind::Let)
    }

    /// Gives a field that was just declared its value, if it has one.
    pub(super) fn initialise(
        &mut self,
        field: Name,
        span: Span,
        ty: TypeId,
        value: Option<ExprId>,
    ) -> Eval<()> {
        let Some(id) = value else {
            return self.with_current(|this, draft| {
                this.note_site(draft, field, span, SiteKind::Declaration);
                Ok(())
            });
        };
        let binding = Let {
            mode: LetMode::Replace,
            field,
            field_span: span,
            bits: Vec::new(),
            value: self.value(id, Some(ty))?,
            value_span: self.span(id),
            sites: None,
        };
        self.assign_in_body(&binding, SiteKind::Declaration)
    }

    fn assign_in_body(&mut self, binding: &Let, kind: SiteKind) -> Eval<()> {
        self.with_current(|this, draft| {
            this.assign(draft, binding)?;
            this.note_site(draft, binding.field, binding.field_span, kind);
            Ok(())
        })
    }

    fn note_site(&mut self, draft: &Draft, field: Name, span: Span, kind: SiteKind) {
        self.store.origins.add_site(draft.origin, field, kind, span);
        let mark = match kind {
            SiteKind::Declaration => MarkKind::Declared,
            SiteKind::Let => MarkKind::Let,
        };
        self.trace_value(draft, field, span, mark);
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
            sites: None,
        })
    }

    /// Applies the `let`s around the statement, outermost first.
    pub(super) fn apply_lets(&mut self, draft: &mut Draft) -> Eval<()> {
        let lets = std::mem::take(&mut self.lets);
        let applied = lets.iter().try_for_each(|binding| {
            self.assign(draft, binding)?;
            self.trace_value(
                draft,
                binding.field,
                binding.field_span,
                MarkKind::EnclosingLet,
            );
            Ok(())
        });
        self.lets = lets;
        applied.map_err(|fault| self.blame_record(fault, draft.culprit()))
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
        let field = self.store.layouts.fields(draft.body.layout)[slot];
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
        draft.body.values[slot] = stored.ok_or_else(|| {
            let fault = self.unassignable(field.ty, binding);
            self.blame_declaration(fault, draft.culprit(), field.name)
        })?;
        Ok(())
    }

    #[cold]
    fn nothing_to_set(&self, draft: &Draft, field: Name) -> Fault {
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
