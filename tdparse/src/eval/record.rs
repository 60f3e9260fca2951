//! A record in the making: its parents, its fields, and substitution in all of it.

use super::arguments::{Conversion, Owner};
use super::blame::Culprit;
use super::expand::Entry;
use super::expr::Want;
use super::fold::Repeats;
use super::input::misplaced;
use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{
    Body, Check, ClassId, FieldDecl, LayoutId, Name, Naming, OpenSlots, OriginId, Parents, TypeId,
    Value,
};
use crate::syntax::{ClassRef, Declaration, Header, Item};

/// Room for the few fields that later parents usually add.
const SPARE_FIELDS: usize = 4;

/// A class that is being read, or a def that is not finished. In a multiclass or a loop, it is the
/// pattern of which each expansion takes a copy.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) name: Value,
    pub(super) body: Body,
    pub(super) parents: Parents,
    pub(super) origin: OriginId,
    pub(super) naming: Naming,
    pub(super) class: Option<ClassId>,
}

impl Draft {
    pub(super) fn new(name: Value, origin: OriginId) -> Self {
        Self {
            name,
            body: Body::default(),
            parents: Parents::NONE,
            origin,
            naming: Naming::Written,
            class: None,
        }
    }

    pub(super) fn culprit(&self) -> Culprit {
        Culprit {
            name: self.name,
            origin: self.origin,
            parents: self.parents,
        }
    }
}

/// A class with values for its template arguments.
pub(super) struct Parent {
    pub(super) class: ClassId,
    /// Its last entry is for `NAME`, which each heir fills in.
    pub(super) bindings: Vec<(Name, Value)>,
    pub(super) span: Span,
}

impl Evaluator {
    pub(super) fn def(&mut self, header: Header) -> Eval<()> {
        let written = self.record_name(header)?;
        let name = written.unwrap_or_else(|| self.anonymous_name());
        if self.store.type_of(name) != TypeId::STRING {
            return Err(self.mismatch("a string as the name", name, header.span));
        }
        self.count_record().at(header.span)?;
        let origin = self.store.origins.written(header.span, self.let_sites());
        let mut draft = Draft::new(name, origin);
        draft.naming = written.map_or(Naming::Anonymous, |_| Naming::Written);
        let draft = self.record_body(draft)?;
        self.add_entry(Entry::Record(draft))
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
        let prefix = self.variable(prefix, TypeId::STRING);
        self.binary(Op::StrConcat, prefix, name, TypeId::STRING)
    }

    pub(super) fn anonymous_name(&mut self) -> Value {
        let number = self.next_anonymous();
        self.store.anonymous_name(number)
    }

    pub(super) fn count_record(&mut self) -> Eval<()> {
        self.record_count += 1;
        limits::RECORDS.check(self.record_count)?;
        self.store.check_limits()
    }

    /// Reads the items of a class or def, up to its end.
    pub(super) fn record_body(&mut self, draft: Draft) -> Eval<Draft> {
        let culprit = draft.culprit();
        self.current = Some(draft);
        self.scope.open();
        if let Err(mut fault) = self.for_record(true, Self::record_items) {
            return Err(if fault.take_blame() {
                self.blame_record(fault, culprit)
            } else {
                fault
            });
        }
        self.scope.close();
        self.current.take().ok_or_else(misplaced)
    }

    fn record_items(&mut self) -> Eval<()> {
        let class = self.current.as_ref().and_then(|draft| draft.class);
        loop {
            match (self.next_item()?, class) {
                (Item::Param(param), Some(class)) => {
                    self.declare_param(Owner::Class(class), param)?
                }
                (Item::Parent(usage), _) => {
                    let mut parent = self.parent(usage)?;
                    self.with_current(|this, draft| this.inherit(draft, &mut parent))?;
                }
                (Item::Body, _) => self.with_current(Self::apply_lets)?,
                (Item::Field(declaration), _) => self.declare_field(declaration)?,
                (Item::Let(assignment), _) => self.let_in_body(assignment)?,
                (Item::Defvar { name, value }, _) => self.defvar(name, value)?,
                (Item::End, _) => return Ok(()),
                (item, _) => {
                    let check = self.check(item)?;
                    self.current
                        .as_mut()
                        .ok_or_else(misplaced)?
                        .body
                        .add_check(check);
                }
            }
        }
    }

    /// Changes the record that is being read.
    #[inline]
    pub(super) fn with_current(
        &mut self,
        change: impl FnOnce(&mut Self, &mut Draft) -> Eval<()>,
    ) -> Eval<()> {
        let mut draft = self.current.take().ok_or_else(misplaced)?;
        change(self, &mut draft)?;
        if let Some(class) = draft.class {
            self.store.classes[class].visible = draft.body.layout;
        }
        self.current = Some(draft);
        Ok(())
    }

    pub(super) fn current_field_site(&self, name: Name) -> Option<Span> {
        self.current_field(name)?;
        let draft = self.current.as_ref()?;
        self.store.field_site(draft.origin, draft.parents, name)
    }

    pub(super) fn parent(&mut self, usage: ClassRef) -> Eval<Parent> {
        let class = self.class_named(usage.name)?;
        let base = self.arguments(Owner::Class(class), usage, Conversion::Apply)?;
        self.trace_arguments(Owner::Class(class), usage);
        let mut bindings = Vec::with_capacity(self.store.classes[class].params.len() + 1);
        self.bind_arguments(Owner::Class(class), &self.operands[base..], &mut bindings);
        self.operands.truncate(base);
        bindings.push((self.store.classes[class].name_variable, Value::UNSET));
        Ok(Parent {
            class,
            bindings,
            span: usage.name.span,
        })
    }

    pub(super) fn inherit(&mut self, draft: &mut Draft, parent: &mut Parent) -> Eval<()> {
        let (class, span) = (parent.class, parent.span);
        self.add_parent(draft, class).at(span)?;
        self.take_fields(draft, class, span)?;
        if let Some((_, name)) = parent.bindings.last_mut() {
            *name = match draft.class {
                Some(own) => self.variable(self.store.classes[own].name_variable, TypeId::STRING),
                None => draft.name,
            };
        }
        self.trace_parent(draft, parent);
        let pass = self.begin(&parent.bindings)?;
        if let Some(own) = draft.class {
            self.resolve_defaults(own, &pass).at(span)?;
        }
        self.resolve_draft(draft, &pass).map_err(|fault| {
            let class = self.store.class_name(class);
            fault.within(span, format!("in this use of `{class}`"))
        })?;
        self.bindings.end(&pass);
        Ok(())
    }

    fn add_parent(&mut self, draft: &mut Draft, class: ClassId) -> Eval<()> {
        let store = &mut self.store;
        let hierarchy = &store.types.hierarchy;
        let describe = |verb: &str| {
            let (heir, class) = (store.show_bare(draft.name), store.class_name(class));
            Err(Fault::new(format!("`{heir}` {verb} `{class}`")))
        };
        if let Some(own) = draft.class
            && store.classes[own].is_in_use
            && hierarchy.reaches(&[class], own)
        {
            return describe("would be its own ancestor through");
        }
        if !hierarchy.has_extended(draft.parents, class)
            && hierarchy.reaches(hierarchy.list(draft.parents), class)
        {
            return describe("already inherits from");
        }
        draft.parents = store.types.hierarchy.extend(draft.parents, class);
        if let Some(own) = draft.class {
            let is_in_use = store.classes[own].is_in_use;
            store.types.set_parents(own, draft.parents, is_in_use);
            if is_in_use {
                // `!isa` may answer differently from now on.
                self.repeats = Repeats::default();
            }
        }
        Ok(())
    }

    /// Copies a class's fields and checks. A field that the record has already takes the new value.
    fn take_fields(&mut self, draft: &mut Draft, class: ClassId, span: Span) -> Eval<()> {
        let inherited = &self.store.classes[class].body;
        for &check in &inherited.checks {
            draft.body.add_check(check);
        }
        limits::LIST_LENGTH
            .check(draft.body.checks.len())
            .at(span)?;
        let layout = inherited.layout;
        if draft.body.layout == LayoutId::EMPTY {
            draft.body.layout = layout;
            draft
                .body
                .values
                .reserve(inherited.values.len() + SPARE_FIELDS);
            draft.body.values.extend_from_slice(&inherited.values);
            return Ok(());
        }
        let merge = self.store.layouts.merge(draft.body.layout, layout);
        draft.body.layout = merge.layout;
        draft.body.values.reserve(merge.slots.len());
        for (index, &slot) in merge.slots.iter().enumerate() {
            let value = self.store.classes[class].body.values[index];
            if slot as usize == draft.body.values.len() {
                draft.body.values.push(value);
            } else {
                let field = self.store.layouts.fields(layout)[index];
                self.redeclare(draft, slot as usize, field.ty, value)
                    .at(span)?;
            }
        }
        Ok(())
    }

    /// A second declaration keeps the first one's type, and its value must suit that.
    fn redeclare(&mut self, draft: &mut Draft, slot: usize, ty: TypeId, value: Value) -> Eval<()> {
        let field = self.store.layouts.fields(draft.body.layout)[slot];
        draft.body.values[slot] = self.store.for_field(value, field.ty).ok_or_else(|| {
            let (name, first, second) = (
                self.store.name_str(field.name),
                self.quoted(field.ty),
                self.quoted(ty),
            );
            Fault::new(format!(
                "the field `{name}` is {first}, and cannot be declared again as {second}"
            ))
        })?;
        Ok(())
    }

    fn declare_field(&mut self, declaration: Declaration) -> Eval<()> {
        let ty = self.type_named(declaration.ty)?;
        let (name, span) = (self.declared_name(declaration.name)?, declaration.name.span);
        self.check_not_defined(declaration.name, self.scope.own_defvar(name))?;
        let unset = self.store.for_field(Value::UNSET, ty).unwrap_or_default();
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
        self.for_record(true, |this| {
            draft.name = this.resolve(draft.name, pass)?;
            let (culprit, layout) = (draft.culprit(), draft.body.layout);
            let (values, mut open) = (&mut draft.body.values, OpenSlots::default());
            while let Some(slot) = open.next(values) {
                if this.store.node(values[slot]).depends_on(pass.deps) {
                    values[slot] = this.resolve_field(values[slot], layout, slot, pass, culprit)?;
                }
            }
            (draft.body.checks.iter_mut()).try_for_each(|check| this.resolve_check(check, pass))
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
        let resolved = self.resolve(value, pass);
        let field = &self.store.layouts.fields(layout)[slot];
        let (name, ty) = (field.name, field.ty);
        let fault = match resolved {
            Ok(new) if new == value => return Ok(value),
            Ok(new) => match self.store.for_field(new, ty) {
                Some(stored) => return Ok(stored),
                None => self.unfit(name, ty, new),
            },
            Err(fault) => fault,
        };
        Err(self.blame_field(fault, culprit, name))
    }

    #[cold]
    fn unfit(&self, field: Name, ty: TypeId, value: Value) -> Fault {
        let owner = format!("the field `{}`", self.store.name_str(field));
        Fault::in_value(self.unsuitable(&owner, ty, value))
    }

    pub(super) fn resolve_check(&mut self, check: &mut Check, pass: &Pass<'_>) -> Eval<()> {
        if let Some(condition) = &mut check.condition {
            *condition = self.resolve(*condition, pass).at(check.span)?;
        }
        check.message = self.resolve(check.message, pass).at(check.span)?;
        Ok(())
    }
}
