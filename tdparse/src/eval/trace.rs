//! Notes what shapes the traced fields. Every entry point returns at once if there are none.

use rustc_hash::FxHashMap;

use super::Evaluator;
use super::arguments::Owner;
use super::input::ids;
use super::record::{Draft, Parent};
use crate::span::Span;
use crate::store::{Binder, CallId, Form, Mark, MarkKind, Name, StepId, StepKind, Value};
use crate::syntax::{ClassRef, ExprKind};

/// Where each variable of a class or multiclass got its value, in one use of it.
pub(super) type Givers = FxHashMap<Name, (Binder, Span)>;

impl Evaluator {
    pub(super) fn start_tracing(&mut self, fields: &[String]) {
        for field in fields {
            let text = self.store.string(field.as_bytes());
            let name = self.name_of(text, None);
            self.store.trails.traced.push(name);
        }
    }

    #[inline]
    fn is_tracing(&self) -> bool {
        !self.store.trails.traced.is_empty()
    }

    /// Each traced field that a draft has, with its value.
    fn traced_fields(&self, draft: &Draft) -> Vec<(Name, Value)> {
        let with_value = |&field: &Name| {
            let slot = self.store.layouts.slot(draft.body.layout, field)?;
            Some((field, draft.body.values[slot]))
        };
        let traced = self.store.trails.traced.iter();
        traced.filter_map(with_value).collect()
    }

    fn mark(&mut self, draft: &Draft, field: Name, kind: MarkKind, span: Span) {
        let mark = Mark { field, kind, span };
        self.store.trails.add(draft.origin, mark);
    }

    /// After a declaration or a `let`.
    #[inline]
    pub(super) fn trace_value(
        &mut self,
        draft: &Draft,
        field: Name,
        span: Span,
        kind: fn(Value) -> MarkKind,
    ) {
        if self.store.trails.traced.contains(&field)
            && let Some(slot) = self.store.layouts.slot(draft.body.layout, field)
        {
            self.mark(draft, field, kind(draft.body.values[slot]), span);
        }
    }

    /// After the arguments of a parent or a `defm` have been evaluated.
    #[inline]
    pub(super) fn trace_arguments(&mut self, owner: Owner, usage: ClassRef) {
        if !self.is_tracing() {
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
        self.givers.extend(givers);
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
        if self.is_tracing() {
            let givers = std::mem::take(&mut self.givers);
            self.mark_parent(draft, parent, &givers);
            self.givers = givers;
        }
    }

    /// The same for `Class<args>` in a value, which needs an origin that no other def shares.
    #[inline]
    pub(super) fn trace_instance(
        &mut self,
        draft: &mut Draft,
        call: CallId,
        bindings: &[(Name, Value)],
    ) {
        if !self.is_tracing() {
            return;
        }
        let parent = &Parent {
            class: self.store.calls[call].class,
            bindings: bindings.to_vec(),
            span: self.store.origins.span(draft.origin),
        };
        draft.origin = self.store.origins.written(parent.span, None);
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
                self.mark(draft, field, MarkKind::Inherited(parent.class), parent.span);
            }
        }
        self.mark_bindings(draft, &parent.bindings, givers);
    }

    /// Before the bindings of a loop or a multiclass are substituted in a copy of a record.
    #[inline]
    pub(super) fn trace_copy(&mut self, draft: &Draft, bindings: &[(Name, Value)], step: StepId) {
        if !self.is_tracing() {
            return;
        }
        let mut givers = Givers::default();
        for step in self.store.origins.outward(Some(step)) {
            if let StepKind::Iteration { variable, .. } = step.kind {
                givers.entry(variable).or_insert((Binder::Loop, step.span));
            }
        }
        let arguments = bindings.iter().map(|(variable, _)| variable);
        givers.extend(arguments.filter_map(|variable| self.givers.get_key_value(variable)));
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
                self.mark(draft, field, MarkKind::Bound(binder, variable, value), span);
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
        if !self.is_tracing() {
            return;
        }
        for (field, value) in self.traced_fields(draft) {
            for other in self.store.free_variables(value) {
                if let Some(site) = self.store.field_site(draft.origin, draft.parents, other) {
                    self.mark(draft, field, MarkKind::Reads(other), site);
                }
            }
        }
    }
}
