//! The wording that many errors share, and the chain of causes behind a record.

use std::iter::successors;

use super::Evaluator;
use super::entry::records;
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{
    Body, ClassId, Form, LayoutId, Name, OriginId, Parents, Step, StepKind, TypeId, Value,
};

/// Each step up a lineage searches the classes above it, so only this many are taken.
const LINEAGE_FOLLOWED: usize = 32;

/// The record that a fault arose in.
#[derive(Clone, Copy)]
pub(super) struct Culprit {
    pub(super) name: Value,
    pub(super) origin: OriginId,
    pub(super) parents: Parents,
}

impl Evaluator {
    /// The type of a value that was found.
    pub(super) fn quoted_type(&self, value: Value) -> String {
        match self.store.type_of(value) {
            TypeId::RECORD => "a record of no class".into(),
            ty => self.quoted(ty),
        }
    }

    pub(super) fn quoted(&self, ty: TypeId) -> String {
        match ty {
            TypeId::RECORD => "a record".into(),
            _ => format!("`{}`", self.store.show_type(ty)),
        }
    }

    /// The name of a record. One that is still open is spelt as a paste: `NAME # "rr"`.
    pub(super) fn show_name(&self, name: Value) -> String {
        const PARTS_SHOWN: usize = 16;
        let store = &self.store;
        if !name.is_open() {
            return store.show_bare(name);
        }
        let (mut parts, mut pending) = (Vec::new(), vec![name]);
        while let Some(part) = pending.pop() {
            match store.form(part) {
                _ if parts.len() == PARTS_SHOWN => return store.show(name),
                Some(Form::Binary(Op::StrConcat, left, right)) => pending.extend([right, left]),
                Some(Form::Unary(Op::Cast, operand)) => pending.push(operand),
                Some(Form::Var(variable)) => {
                    let unqualified = store.name_str(variable).rsplit(':').next();
                    parts.extend(unqualified.map(str::to_owned));
                }
                _ => parts.push(store.show(part)),
            }
        }
        parts.join(" # ")
    }

    /// Says that `found` is not what `expected` describes.
    #[cold]
    pub(super) fn mismatch(&self, expected: &str, found: Value, span: Span) -> Fault {
        let message = format!("expected {expected}, found {}", self.quoted_type(found));
        Fault::new(message).at(span)
    }

    /// The same for a conversion, which may fail for the value rather than its type.
    #[cold]
    pub(super) fn unsuitable(&self, owner: &str, ty: TypeId, value: Value) -> String {
        let (expected, found) = (self.quoted(ty), self.quoted_type(value));
        let value = self.store.show(value);
        format!("expected {expected} for {owner}, found {found}: `{value}`")
    }

    #[cold]
    pub(super) fn redefinition(&self, what: String, span: Span, first: Span) -> Fault {
        self.already_defined(what, span)
            .related(first, "first defined here")
    }

    pub(super) fn already_defined(&self, what: String, span: Span) -> Fault {
        let fault = Fault::new(format!("{what} is already defined"));
        fault.at(span).label("defined again here")
    }

    /// Adds the declaration that gave a field of a record its type.
    #[cold]
    pub(super) fn blame_declaration(&self, fault: Fault, culprit: Culprit, field: Name) -> Fault {
        match (self.store).field_declaration(culprit.origin, culprit.parents, field) {
            Some(site) => fault.aside(site, "declared here"),
            None => fault,
        }
    }

    #[cold]
    pub(super) fn no_such_field(
        &self,
        owner: &str,
        field: Name,
        layouts: impl Iterator<Item = LayoutId>,
    ) -> Fault {
        let spelling = self.store.name_str(field);
        let fields = layouts.flat_map(|layout| self.store.layouts.fields(layout));
        Fault::new(format!("{owner} has no field `{spelling}`")).suggest(
            spelling,
            fields.map(|field| self.store.name_str(field.name)),
        )
    }

    /// Adds the record, with the expansions that made it.
    #[cold]
    pub(super) fn blame_record(&self, mut fault: Fault, culprit: Culprit) -> Fault {
        if fault.is_quiet() {
            return fault;
        }
        fault.take_blame();
        let origins = &self.store.origins;
        let span = origins.span(culprit.origin);
        let place = format!("in `{}`", self.show_name(culprit.name));
        // Where nothing was expanded, the name is there to be read in the source.
        let fault = match origins.history(culprit.origin).next() {
            None => fault.at(span).aside(span, place),
            Some(_) => fault.within(span, place),
        };
        self.blame_steps(fault, origins.history(culprit.origin))
    }

    /// Adds the place where a field got the value that failed.
    #[cold]
    pub(super) fn blame_field(&self, fault: Fault, culprit: Culprit, field: Name) -> Fault {
        let store = &self.store;
        let site = store.field_site(culprit.origin, culprit.parents, field);
        let Some(site) = site.filter(|_| !fault.is_quiet()) else {
            return fault;
        };
        let source = self.source_of(culprit, |body, origin, parents| {
            let value = store
                .layouts
                .slot(body.layout, field)
                .map(|slot| body.values[slot]);
            value.is_some_and(|value| value.is_open() && !store.has_free_variable(value))
                && store.field_site(origin, parents, field) == Some(site)
        });
        let fault = (fault.caused_by(source, site))
            .related(site, format!("in the value of `{}`", store.name_str(field)));
        self.blame_classes(fault, culprit.parents, |class| {
            let parents = store.types.hierarchy.parents_of(class);
            store.field_site(store.classes[class].origin, parents, field) == Some(site)
        })
    }

    /// Adds the classes that handed down the assertion that failed.
    #[cold]
    pub(super) fn blame_check(&self, fault: Fault, culprit: Culprit) -> Fault {
        let Some(span) = fault.span() else {
            return fault;
        };
        let source = self.source_of(culprit, |body, _, _| {
            let mut conditions = body.checks.iter().filter(|check| check.span == span);
            conditions.any(|it| {
                it.condition
                    .is_some_and(|it| !self.store.has_free_variable(it))
            })
        });
        self.blame_classes(fault.caused_by(source, span), culprit.parents, |class| {
            let checks = &self.store.classes[class].body.checks;
            checks.iter().any(|check| check.span == span)
        })
    }

    /// The first class or pattern on the way to a record that `is_wrong` already, whatever its use.
    fn source_of(
        &self,
        culprit: Culprit,
        is_wrong: impl Fn(&Body, OriginId, Parents) -> bool,
    ) -> Option<Span> {
        let (store, origins) = (&self.store, &self.store.origins);
        let is_wrong_class = |id: ClassId| {
            let class = &store.classes[id];
            is_wrong(
                &class.body,
                class.origin,
                store.types.hierarchy.parents_of(id),
            )
        };
        let classes = self.lineage(culprit.parents, is_wrong_class);
        if let Some(class) = classes.take(LINEAGE_FOLLOWED).last() {
            return Some(origins.span(store.classes[class].origin));
        }
        let patterns: Vec<OriginId> = origins.lineage(culprit.origin).collect();
        let mut steps = origins.history(culprit.origin).take(LINEAGE_FOLLOWED);
        steps.find_map(|step| {
            let multiclass = self.scope.meanings[step.multiclass()?].multiclass?;
            let mut drafts = records(&self.multiclass_bodies[multiclass]);
            let pattern = drafts.find(|draft| patterns.contains(&draft.origin))?;
            is_wrong(&pattern.body, pattern.origin, pattern.parents)
                .then(|| self.statement_of(pattern.origin)[0])
        })
    }

    /// Adds the classes between a record and the one that it has something from.
    fn blame_classes(
        &self,
        fault: Fault,
        parents: Parents,
        has_it: impl Fn(ClassId) -> bool,
    ) -> Fault {
        let store = &self.store;
        let lineage: Vec<ClassId> = self
            .lineage(parents, has_it)
            .take(LINEAGE_FOLLOWED)
            .collect();
        lineage.windows(2).rev().fold(fault, |fault, pair| {
            let [heir, parent] = [pair[0], pair[1]].map(|class| store.class_name(class));
            let span = store.origins.span(store.classes[pair[0]].origin);
            fault.related(span, format!("through `{heir}`, which inherits `{parent}`"))
        })
    }

    /// The first of `parents` that has something, then the first of its own that does, and so on.
    fn lineage(
        &self,
        parents: Parents,
        has_it: impl Fn(ClassId) -> bool,
    ) -> impl Iterator<Item = ClassId> {
        let hierarchy = &self.store.types.hierarchy;
        let first = move |parents| {
            hierarchy
                .list(parents)
                .iter()
                .copied()
                .find(|&class| has_it(class))
        };
        successors(first(parents), move |&class| {
            first(hierarchy.parents_of(class))
        })
    }

    #[cold]
    pub(super) fn blame_steps(&self, fault: Fault, steps: impl Iterator<Item = Step>) -> Fault {
        steps.fold(fault, |fault, step| match self.describe_step(step) {
            Some(text) => fault.within(step.span, text),
            None => fault,
        })
    }

    pub(super) fn describe_step(&self, step: Step) -> Option<String> {
        let store = &self.store;
        match step.kind {
            StepKind::Defm { multiclass, .. } | StepKind::Inherit { multiclass } => {
                let multiclass = store.name_str(multiclass);
                Some(format!("in this expansion of `{multiclass}`"))
            }
            StepKind::Iteration { variable, value } => {
                let (variable, value) = (store.name_str(variable), store.show(value));
                Some(format!("where `{variable}` is `{value}`"))
            }
            StepKind::Block => None,
        }
    }
}
