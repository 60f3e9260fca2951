//! The wording that many errors share, and the chain of causes behind a record.

use super::Evaluator;
use crate::diagnostic::Fault;
use crate::span::Span;
use crate::store::{LayoutId, Name, OriginId, Parents, Step, StepKind, TypeId, Value};

/// The record that a fault arose in.
#[derive(Clone, Copy)]
pub(super) struct Culprit {
    pub(super) name: Value,
    pub(super) origin: OriginId,
    pub(super) parents: Parents,
}

impl Evaluator {
    /// A value's type, or `?`, in backticks.
    pub(super) fn quoted_type(&self, value: Value) -> String {
        self.quoted(self.store.type_of(value))
    }

    pub(super) fn quoted(&self, ty: TypeId) -> String {
        format!("`{}`", self.store.show_type(ty))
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
        let fault = Fault::new(format!("{what} is already defined")).at(span);
        fault.related(first, "first defined here")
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
        fault.take_blame();
        let origins = &self.store.origins;
        let name = self.store.show_bare(culprit.name);
        let fault = fault.within(origins.span(culprit.origin), format!("in `{name}`"));
        self.blame_steps(fault, origins.history(culprit.origin))
    }

    /// Adds the place where a field got the value that failed.
    #[cold]
    pub(super) fn blame_field(&self, fault: Fault, culprit: Culprit, field: Name) -> Fault {
        match self
            .store
            .field_site(culprit.origin, culprit.parents, field)
        {
            Some(site) => {
                let field = self.store.name_str(field);
                fault.related(site, format!("in the value of `{field}`"))
            }
            None => fault,
        }
    }

    #[cold]
    pub(super) fn blame_steps(&self, fault: Fault, steps: impl Iterator<Item = Step>) -> Fault {
        let store = &self.store;
        steps.fold(fault, |fault, step| match step.kind {
            StepKind::Defm { multiclass, .. } | StepKind::Inherit { multiclass } => {
                let multiclass = store.name_str(multiclass);
                fault.within(step.span, format!("in this expansion of `{multiclass}`"))
            }
            StepKind::Iteration { variable, value } => {
                let (variable, value) = (store.name_str(variable), store.show(value));
                fault.within(step.span, format!("where `{variable}` is `{value}`"))
            }
            StepKind::Block => fault,
        })
    }
}
