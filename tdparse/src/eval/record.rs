//! A record in the making: its items, its fields, and substitution in all of it.

use super::arguments::Owner;
use super::blame::Culprit;
use super::draft::Draft;
use super::entry::Entry;
use super::expr::Want;
use super::input::misplaced;
use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{
    Check, Deps, FieldDecl, Health, LayoutId, Name, Naming, Role, TypeId, Value, next_open,
};
use crate::syntax::{ClassRef, Declaration, Header, Item};

impl Evaluator {
    pub(super) fn def(&mut self, header: Header) -> Eval<()> {
        let Some(draft) = self.attempt(|this| this.start_def(header))? else {
            return self.lose_unnamed(header);
        };
        let draft = self.record_body(draft)?;
        self.add_entry(Entry::Record(draft))
    }

    fn start_def(&mut self, header: Header) -> Eval<Box<Draft>> {
        let written = self.record_name(header)?;
        let name = written.unwrap_or_else(|| self.anonymous_name());
        if self.store.type_of(name) != TypeId::STRING {
            return Err(self.mismatch("a string as the name", name, header.span));
        }
        self.count_record().at(header.span)?;
        let origin = self.store.origins.written(header.span, self.let_sites());
        let mut draft = self.blank_draft(name, origin);
        draft.naming = written.map_or(Naming::Anonymous, |_| Naming::Written);
        Ok(draft)
    }

    /// The name of a `def` or `defm`. In a multiclass, `NAME` goes first unless it is used.
    pub(super) fn record_name(&mut self, header: Header) -> Eval<Option<Value>> {
        let Some(id) = header.name else {
            return Ok(None);
        };
        let name = self.expr(id, Want::RECORD_NAME)?;
        if self.multiclass.is_none() && name == Value::UNSET {
            return Ok(None);
        }
        self.within_multiclass(name).map(Some)
    }

    pub(super) fn within_multiclass(&mut self, name: Value) -> Eval<Value> {
        let Some(prefix) = self
            .multiclass
            .map(|id| self.store.multiclasses[id].name_variable)
        else {
            return Ok(name);
        };
        if self
            .store
            .mentions(name, &[], &mut |variable| variable == prefix)
        {
            return Ok(name);
        }
        let prefix = self.store.variable(prefix, TypeId::STRING);
        self.binary(Op::StrConcat, prefix, name, TypeId::STRING)
    }

    pub(super) fn anonymous_name(&mut self) -> Value {
        let number = self.next_anonymous();
        self.store.anonymous_name(number)
    }

    pub(super) fn count_record(&mut self) -> Eval<()> {
        self.counts.records += 1;
        limits::RECORDS.check(self.counts.records)?;
        self.store.check_limits()
    }

    /// Reads the items of a class or def, up to its end.
    pub(super) fn record_body(&mut self, draft: Box<Draft>) -> Eval<Box<Draft>> {
        let culprit = draft.culprit();
        self.current = Some(draft);
        self.scope.open();
        self.for_record(|this| this.record_items(culprit))?;
        self.scope.close();
        self.current.take().ok_or_else(misplaced)
    }

    fn record_items(&mut self, culprit: Culprit) -> Eval<()> {
        loop {
            let item = self.next_item();
            if let Item::End = item {
                return Ok(());
            }
            let outcome = self.attempt(|this| {
                this.record_item(item)
                    .map_err(|mut fault| match fault.take_blame() {
                        true => this.blame_record(fault, culprit),
                        false => fault,
                    })
            })?;
            if outcome.is_none() {
                self.harm_current(item);
            }
        }
    }

    #[inline]
    fn record_item(&mut self, item: Item) -> Eval<()> {
        match item {
            Item::Param(param) => {
                let class = self.current.as_ref().and_then(|draft| draft.class);
                self.declare_param(Owner::Class(class.ok_or_else(misplaced)?), param)
            }
            Item::Parent(usage) => {
                let mut parent = self.parent(usage)?;
                self.with_current(|this, draft| this.inherit(draft, &mut parent))?;
                self.spare_bindings = parent.bindings;
                Ok(())
            }
            Item::Body => self.with_current(Self::apply_lets),
            Item::Field(declaration) => self.declare_field(declaration),
            Item::Let(assignment) => self.let_in_body(assignment),
            Item::Defvar { name, value } => self.defvar(name, value),
            Item::Fault => Err(self.syntax_fault()),
            item => {
                let check = self.check(item)?;
                let draft = self.current.as_mut().ok_or_else(misplaced)?;
                draft.body.add_check(check);
                Ok(())
            }
        }
    }

    /// Notes what the record that is being read may lack, now that one of its items has failed.
    #[cold]
    fn harm_current(&mut self, item: Item) {
        let health = match item {
            Item::Field(declaration) => {
                let name = self.name(declaration.name.symbol);
                match self.current_field(name) {
                    Some(_) => Health::Flawed,
                    None => Health::Incomplete,
                }
            }
            Item::Param(_) | Item::Parent(_) | Item::Fault => Health::Incomplete,
            _ => Health::Flawed,
        };
        if let Some(draft) = &mut self.current {
            draft.harm(health);
            if let Some(class) = draft.class {
                self.store.classes[class].health = draft.health;
            }
        }
        if let Item::Parent(usage) = item {
            self.inherit_without_arguments(usage);
        }
    }

    /// Gives the record the fields of a parent whose arguments have failed, for an editor's sake.
    fn inherit_without_arguments(&mut self, usage: ClassRef) {
        if let Some(class) = self.meanings(usage.name.symbol).class {
            _ = self.with_current(|this, draft| {
                this.add_parent(draft, class)?;
                this.take_fields(draft, class, usage.name.span)
            });
        }
    }

    /// Changes the record that is being read.
    #[inline]
    pub(super) fn with_current(
        &mut self,
        change: impl FnOnce(&mut Self, &mut Draft) -> Eval<()>,
    ) -> Eval<()> {
        let mut draft = self.current.take().ok_or_else(misplaced)?;
        let changed = change(self, &mut draft);
        if let Some(class) = draft.class {
            let class = &mut self.store.classes[class];
            (class.visible, class.health) = (draft.body.layout, draft.health);
        }
        self.current = Some(draft);
        changed
    }

    pub(super) fn current_field_site(&self, name: Name) -> Option<Span> {
        self.current_field(name)?;
        let draft = self.current.as_ref()?;
        self.store.field_site(draft.origin, draft.parents, name)
    }

    /// A second declaration keeps the first one's type, and its value must suit that.
    pub(super) fn redeclare(
        &mut self,
        draft: &mut Draft,
        slot: usize,
        ty: TypeId,
        value: Value,
    ) -> Eval<()> {
        let field = self.store.layouts.field_at(draft.body.layout, slot);
        let stored = self.store.for_field(value, field.ty).ok_or_else(|| {
            let (name, first, second) = (
                self.store.name_str(field.name),
                self.quoted(field.ty),
                self.quoted(ty),
            );
            Fault::new(format!(
                "the field `{name}` is {first}, and cannot be declared again as {second}"
            ))
        })?;
        draft.set(slot, stored);
        Ok(())
    }

    fn declare_field(&mut self, declaration: Declaration) -> Eval<()> {
        let ty = self.type_named(declaration.ty)?;
        let name = self.declared_name(declaration.name, Some(Deps::FIELD))?;
        let span = declaration.name.span;
        self.check_not_defined(declaration.name, self.scope.own_defvar(name))?;
        let unset = self.store.for_field(Value::UNSET, ty).unwrap_or_default();
        match self.current_field(name) {
            Some(first) => self.mention_current_field(name, first, span, Role::Assignment),
            None => self.mention_current_field(name, ty, span, Role::Definition),
        }
        self.with_current(|this, draft| {
            if let Some(slot) = this.store.layouts.slot(draft.body.layout, name) {
                return this.redeclare(draft, slot, ty, unset).at(span);
            }
            let has_keyword = declaration.has_keyword;
            let field = FieldDecl {
                name,
                ty,
                has_keyword,
            };
            draft.body.layout = this.store.layouts.extend(draft.body.layout, field);
            draft.body.values.push(unset);
            Ok(())
        })?;
        self.initialise(name, span, ty, declaration.value)
    }

    /// Substitutes in the name, the fields and the checks, in that order.
    pub(super) fn resolve_draft(&mut self, draft: &mut Draft, pass: &Pass<'_>) -> Eval<()> {
        self.for_record(|this| {
            draft.name = this.resolve(draft.name, pass)?;
            let (culprit, layout) = (draft.culprit(), draft.body.layout);
            let values = &mut draft.body.values[..];
            let (mut next, mut closed) = (draft.closed, values.len());
            while let Some((slot, mut value)) = next_open(values, next) {
                if this.store.node(value).depends_on(pass.deps) {
                    value = this.resolve_field(value, layout, slot, pass, culprit)?;
                    values[slot] = value;
                }
                if value.is_open() && slot < closed {
                    closed = slot;
                }
                next = slot + 1;
            }
            draft.closed = closed;
            this.resolve_checks(&mut draft.body.checks, pass, culprit)
        })
    }

    #[inline(always)]
    pub(super) fn resolve_field(
        &mut self,
        value: Value,
        layout: LayoutId,
        slot: usize,
        pass: &Pass<'_>,
        culprit: Culprit,
    ) -> Eval<Value> {
        let resolved = match self.traces_records() {
            true => self.resolve_traced(value, layout, slot, pass, culprit.origin),
            false => self.resolve_or_recall(value, pass),
        };
        let fault = match resolved {
            Ok(new) if new == value => return Ok(value),
            Ok(new) => {
                let field = self.store.layouts.field_at(layout, slot);
                match self.store.for_field(new, field.ty) {
                    Some(stored) => return Ok(stored),
                    None => self.unfit(layout, slot, new),
                }
            }
            Err(fault) => fault,
        };
        let fault = self.blame_operator(fault, Some(culprit));
        let name = self.store.layouts.field_at(layout, slot).name;
        Err(self.blame_field(fault, culprit, name))
    }

    #[cold]
    fn unfit(&self, layout: LayoutId, slot: usize, value: Value) -> Fault {
        let FieldDecl { name, ty, .. } = self.store.layouts.field_at(layout, slot);
        let owner = format!("the field `{}`", self.store.name_str(name));
        Fault::in_value(self.unsuitable(&owner, ty, value))
    }

    #[inline]
    pub(super) fn resolve_checks(
        &mut self,
        checks: &mut [Check],
        pass: &Pass<'_>,
        culprit: Culprit,
    ) -> Eval<()> {
        (checks
            .iter_mut()
            .try_for_each(|check| self.resolve_check(check, pass)))
        .map_err(|fault| self.blame_operator(fault, Some(culprit)))
    }

    pub(super) fn resolve_check(&mut self, check: &mut Check, pass: &Pass<'_>) -> Eval<()> {
        if let Some(condition) = &mut check.condition {
            *condition = self.resolve(*condition, pass).at(check.span)?;
        }
        check.message = self.resolve(check.message, pass).at(check.span)?;
        Ok(())
    }
}
