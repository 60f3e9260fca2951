//! Where records come from: the statement that wrote each, and the expansions that copied it.

use std::iter::successors;

use super::{ClassId, Name, Parents, Store, Value};
use crate::id::{IdVec, define_id};
use crate::span::Span;

define_id!(OriginId);
define_id!(StepId);
define_id!(SiteId);

#[derive(Clone, Copy)]
enum Origin {
    Written { span: Span, sites: Option<SiteId> },
    Copied { from: OriginId, step: StepId },
}

/// One level of an expansion, shared by all the records that it copies.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) kind: StepKind,
    pub(crate) span: Span,
    pub(crate) outer: Option<StepId>,
}

#[derive(Clone, Copy)]
pub(crate) enum StepKind {
    /// `lets` are those around the `defm`.
    Defm {
        multiclass: Name,
        lets: Option<SiteId>,
    },
    /// A multiclass as the parent of another.
    Inherit {
        multiclass: Name,
    },
    Iteration {
        variable: Name,
        value: Value,
    },
    /// An arm of an `if`, or a loop whose list is not known yet.
    Block,
}

impl Step {
    /// The multiclass that it expands, if any.
    pub(crate) fn multiclass(&self) -> Option<Name> {
        match self.kind {
            StepKind::Defm { multiclass, .. } | StepKind::Inherit { multiclass } => {
                Some(multiclass)
            }
            StepKind::Iteration { .. } | StepKind::Block => None,
        }
    }
}

/// A declaration or `let`, in a list that runs back to the outermost `let` around it.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) field: Name,
    pub(crate) kind: SiteKind,
    pub(crate) span: Span,
    previous: Option<SiteId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Declaration,
    Let,
}

#[derive(Clone, Default)]
pub(crate) struct Origins {
    origins: IdVec<OriginId, Origin>,
    pub(crate) steps: IdVec<StepId, Step>,
    sites: IdVec<SiteId, Site>,
}

impl Origins {
    pub(super) fn make_room(&mut self, count: usize) {
        self.origins.make_room(count);
        self.steps.make_room(count);
        self.sites.make_room(count);
    }

    pub(crate) fn written(&mut self, span: Span, lets: Option<SiteId>) -> OriginId {
        self.origins.push(Origin::Written { span, sites: lets })
    }

    pub(crate) fn copied(&mut self, from: OriginId, step: StepId) -> OriginId {
        self.origins.push(Origin::Copied { from, step })
    }

    pub(crate) fn site(
        &mut self,
        field: Name,
        kind: SiteKind,
        span: Span,
        previous: Option<SiteId>,
    ) -> SiteId {
        self.sites.push(Site {
            field,
            kind,
            span,
            previous,
        })
    }

    /// Notes that the body of a record, as written, declares or sets a field.
    pub(crate) fn add_site(&mut self, origin: OriginId, field: Name, kind: SiteKind, at: Span) {
        if let Origin::Written { span, sites } = self.origins[origin] {
            let sites = Some(self.site(field, kind, at, sites));
            self.origins[origin] = Origin::Written { span, sites };
        }
    }

    /// The statement's span and sites, and the innermost step of each copying, latest first.
    fn unwind(&self, mut origin: OriginId) -> (Span, Option<SiteId>, Vec<StepId>) {
        let mut copyings = Vec::new();
        loop {
            match self.origins[origin] {
                Origin::Written { span, sites } => return (span, sites, copyings),
                Origin::Copied { from, step } => {
                    copyings.push(step);
                    origin = from;
                }
            }
        }
    }

    /// An origin, then that of each pattern back to the statement.
    pub(crate) fn lineage(&self, origin: OriginId) -> impl Iterator<Item = OriginId> {
        successors(Some(origin), |&origin| match self.origins[origin] {
            Origin::Written { .. } => None,
            Origin::Copied { from, .. } => Some(from),
        })
    }

    pub(crate) fn span(&self, mut origin: OriginId) -> Span {
        loop {
            match self.origins[origin] {
                Origin::Written { span, .. } => return span,
                Origin::Copied { from, .. } => origin = from,
            }
        }
    }

    /// A step and those around it, innermost first.
    pub(crate) fn outward(&self, step: Option<StepId>) -> impl Iterator<Item = Step> {
        let step_of = |id: Option<StepId>| id.map(|id| self.steps[id]);
        successors(step_of(step), move |step| step_of(step.outer))
    }

    /// Every step from the statement to the record, innermost first.
    pub(crate) fn history(&self, origin: OriginId) -> impl Iterator<Item = Step> {
        let copyings = self.unwind(origin).2.into_iter().rev();
        copyings.flat_map(|step| self.outward(Some(step)))
    }

    /// The statement, then the `defm`s that llvm-tblgen lists: it omits one where a `foreach` or an
    /// `if` of the multiclass holds the record.
    pub(crate) fn listed_spans(&self, origin: OriginId) -> Vec<Span> {
        let (span, _, copyings) = self.unwind(origin);
        let steps = copyings.into_iter().rev().map(|step| self.steps[step]);
        let defms = steps.filter(|step| matches!(step.kind, StepKind::Defm { .. }));
        std::iter::once(span)
            .chain(defms.map(|step| step.span))
            .collect()
    }

    /// A record's own sites, and none of its classes', the one that was applied last first.
    pub(crate) fn sites(&self, origin: OriginId) -> impl Iterator<Item = Site> {
        let mut lists = vec![self.unwind(origin).1];
        lists.extend(self.history(origin).filter_map(|step| match step.kind {
            StepKind::Defm { lets, .. } => Some(lets),
            _ => None,
        }));
        let site_of = |id: Option<SiteId>| id.map(|id| self.sites[id]);
        (lists.into_iter().rev())
            .flat_map(move |last| successors(site_of(last), move |site| site_of(site.previous)))
    }

    fn last_site(&self, origin: OriginId, field: Name) -> Option<Span> {
        Some(self.sites(origin).find(|site| site.field == field)?.span)
    }

    /// For each origin, whether its statement or one of its steps has a span that `is_wanted`.
    pub(crate) fn passing_through(
        &self,
        is_wanted: impl Fn(Span, Option<StepKind>) -> bool,
    ) -> IdVec<OriginId, bool> {
        let mut steps: IdVec<StepId, bool> = IdVec::default();
        for step in self.steps.ids().map(|id| self.steps[id]) {
            let is_within = step.outer.is_some_and(|outer| steps[outer]);
            steps.push(is_within || is_wanted(step.span, Some(step.kind)));
        }
        let mut origins: IdVec<OriginId, bool> = IdVec::default();
        for id in self.origins.ids() {
            origins.push(match self.origins[id] {
                Origin::Written { span, .. } => is_wanted(span, None),
                Origin::Copied { from, step } => origins[from] || steps[step],
            });
        }
        origins
    }
}

impl Store {
    /// The declaration that first gave a record a field, and so its type.
    pub(crate) fn field_declaration(
        &self,
        mut origin: OriginId,
        mut parents: Parents,
        field: Name,
    ) -> Option<Span> {
        let hierarchy = &self.types.hierarchy;
        let has_field = |class: &&ClassId| self.class_has_field(**class, field);
        while let Some(&class) = hierarchy.list(parents).iter().find(has_field) {
            (origin, parents) = (self.classes[class].origin, hierarchy.parents_of(class));
        }
        let sites = self.origins.sites(origin);
        let declarations = sites.filter(|it| it.field == field && it.kind == SiteKind::Declaration);
        Some(declarations.last()?.span)
    }

    /// The last `let` that set a field of a record, or else its declaration.
    pub(crate) fn field_site(
        &self,
        origin: OriginId,
        parents: Parents,
        field: Name,
    ) -> Option<Span> {
        let mut site = self.origins.last_site(origin, field);
        let hierarchy = &self.types.hierarchy;
        hierarchy.walk(hierarchy.list(parents), |class| {
            site = site.or_else(|| self.origins.last_site(self.classes[class].origin, field));
            site.is_none()
        });
        site
    }
}
