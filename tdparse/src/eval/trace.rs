//! Notes what shapes the fields of traced records. Every entry point returns at once if there are none.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Evaluator;
use super::arguments::Owner;
use super::draft::Draft;
use super::inherit::Parent;
use super::input::ids;
use crate::span::Span;
use crate::store::{
    Assigned, Binder, CallId, Choice, Form, Mark, MarkKind, Name, OriginId, StepId, StepKind, Value,
};
use crate::syntax::{ClassRef, ExprKind};

/// Where each variable of a class or multiclass got its value, in one use of it.
type Givers = FxHashMap<Name, (Binder, Span)>;

#[derive(Default)]
pub(super) struct Tracer {
    givers: Givers,
    /// The field of a traced record that is being resolved.
    pub(super) field: Option<(OriginId, Name)>,
    /// The choices that were made as soon as they were written, by the start of the arm that won.
    pub(super) early_choices: BTreeMap<u32, (Span, Choice)>,
}

impl Evaluator {
    #[inline]
    pub(super) fn traces_records(&self) -> bool {
        !self.store.trails.origins.is_empty()
    }

    #[inline]
    fn traces(&self, draft: &Draft) -> bool {
        self.traces_records() && self.store.trails.origins.contains(&draft.origin)
    }

    /// Each field of a draft, with its value.
    fn traced_fields(&self, draft: &Draft) -> Vec<(Name, Value)> {
        let fields = self.store.layouts.fields(draft.body.layout);
        let names = fields.iter().map(|field| field.name);
        names.zip(draft.body.values.iter().copied()).collect()
    }

    pub(super) fn mark(&mut self, origin: OriginId, field: Name, kind: MarkKind, span: Span) {
        self.store.trails.add(
            origin,
            Mark {
                field,
                kind,
                span,
                assigned: None,
            },
        );
    }

    /// After a declaration or a `let`, whose spans are those of the field's name and of its value.
    #[inline]
    pub(super) fn trace_value(
        &mut self,
        draft: &Draft,
        field: Name,
        [span, value_span]: [Span; 2],
        kind: fn(Value) -> MarkKind,
        assigned: impl FnOnce() -> Option<Assigned>,
    ) {
        if self.traces(draft)
            && let Some(slot) = self.store.layouts.slot(draft.body.layout, field)
        {
            let (kind, assigned) = (kind(draft.body.values[slot]), assigned());
            self.store.trails.add(
                draft.origin,
                Mark {
                    field,
                    kind,
                    span,
                    assigned,
                },
            );
            self.mark_early_choices(draft.origin, field, value_span);
        }
    }

    /// After the arguments of a parent or a `defm` have been evaluated.
    #[inline(always)]
    pub(super) fn trace_arguments(&mut self, owner: Owner, usage: ClassRef) {
        if !self.traces_records() {
            return;
        }
        let mut givers = self.defaults(owner, usage.name.span);
        for (position, id) in ids(usage.args).enumerate() {
            let index = match self.input.expr(id).kind {
                ExprKind::Named { name, .. } => self.param_named(owner, name).unwrap_or(position),
                _ => position,
            };
            let variable = self.params(owner)[index].variable;
            givers.insert(variable, (Binder::Argument, self.span(id)));
        }
        self.tracer.givers.extend(givers);
    }

    fn defaults(&self, owner: Owner, usage: Span) -> Givers {
        let name_variable = match owner {
            Owner::Class(class) => self.store.classes[class].name_variable,
            Owner::Multiclass(multiclass) => self.store.multiclasses[multiclass].name_variable,
        };
        (self.params(owner).iter())
            .map(|param| (param.variable, (Binder::Default, param.span)))
            .chain([(name_variable, (Binder::Argument, usage))])
            .collect()
    }

    /// After a parent's fields have been taken, and before its arguments are substituted.
    #[inline]
    pub(super) fn trace_parent(&mut self, draft: &Draft, parent: &Parent) {
        if self.traces(draft) {
            let givers = std::mem::take(&mut self.tracer.givers);
            self.mark_parent(draft, parent, &givers);
            self.tracer.givers = givers;
        }
    }

    /// The same for `Class<args>` in a value.
    #[inline]
    pub(super) fn trace_instance(
        &mut self,
        draft: &Draft,
        call: CallId,
        bindings: &[(Name, Value)],
    ) {
        if !self.traces(draft) {
            return;
        }
        let parent = &Parent {
            class: self.store.calls[call].class,
            bindings: bindings.to_vec(),
            span: self.store.origins.span(draft.origin),
        };
        let owner = Owner::Class(parent.class);
        let mut givers = self.defaults(owner, parent.span);
        let args = self.store.items(self.store.calls[call].args);
        for (&arg, param) in args.iter().zip(self.params(owner)) {
            let variable = match self.store.form(arg) {
                Some(Form::Named(variable, _)) => variable,
                _ => param.variable,
            };
            givers.insert(variable, (Binder::Argument, parent.span));
        }
        self.mark_parent(draft, parent, &givers);
    }

    fn mark_parent(&mut self, draft: &Draft, parent: &Parent, givers: &Givers) {
        let layout = self.store.classes[parent.class].visible;
        for (field, _) in self.traced_fields(draft) {
            if self.store.layouts.slot(layout, field).is_some() {
                self.mark(
                    draft.origin,
                    field,
                    MarkKind::Inherited(parent.class),
                    parent.span,
                );
            }
        }
        self.mark_bindings(draft, &parent.bindings, givers);
    }

    /// Before the bindings of a loop or a multiclass are substituted in a copy of a record.
    #[inline]
    pub(super) fn trace_copy(&mut self, draft: &Draft, bindings: &[(Name, Value)], step: StepId) {
        if !self.traces(draft) {
            return;
        }
        let mut givers = Givers::default();
        for step in self.store.origins.outward(Some(step)) {
            if let StepKind::Iteration { variable, .. } = step.kind {
                givers.entry(variable).or_insert((Binder::Loop, step.span));
            }
        }
        let arguments = bindings.iter().map(|(variable, _)| variable);
        givers.extend(arguments.filter_map(|variable| self.tracer.givers.get_key_value(variable)));
        self.mark_bindings(draft, bindings, &givers);
    }

    /// Marks the bindings that a field's value needs, also through the values of others.
    fn mark_bindings(&mut self, draft: &Draft, bindings: &[(Name, Value)], givers: &Givers) {
        for (field, value) in self.traced_fields(draft) {
            let mut variables = self.store.free_variables(value);
            let mut next = 0;
            while let Some(&variable) = variables.get(next) {
                next += 1;
                let binding = bindings.iter().rfind(|binding| binding.0 == variable);
                let (Some(&(_, value)), Some(&(binder, span))) = (binding, givers.get(&variable))
                else {
                    continue;
                };
                self.mark(
                    draft.origin,
                    field,
                    MarkKind::Bound(binder, variable, value),
                    span,
                );
                self.mark_early_choices(draft.origin, field, span);
                for needed in self.store.free_variables(value) {
                    if !variables.contains(&needed) {
                        variables.push(needed);
                    }
                }
            }
        }
    }

    /// Before the last pass, which resolves the fields of a def against each other.
    #[inline]
    pub(super) fn trace_last_pass(&mut self, draft: &Draft) {
        if !self.traces(draft) {
            return;
        }
        for (field, value) in self.traced_fields(draft) {
            for other in self.store.free_variables(value) {
                if let Some(site) = self.store.field_site(draft.origin, draft.parents, other) {
                    self.mark(draft.origin, field, MarkKind::Reads(other), site);
                }
            }
        }
    }
}
