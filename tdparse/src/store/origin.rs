//! Where records come from: the statement that wrote each, and the expansions that copied it.

use std::iter::successors;

use super::{Name, Parents, Store, Value};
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

/// A declaration or `let`, in a list that runs back to the outermost `let` around it.
#[derive(Clone, Copy)]
struct Site {
    field: Name,
    span: Span,
    previous: Option<SiteId>,
}

#[derive(Default)]
pub(crate) struct Origins {
    origins: IdVec<OriginId, Origin>,
    pub(crate) steps: IdVec<StepId, Step>,
    sites: IdVec<SiteId, Site>,
}

impl Origins {
    pub(super) fn make_room(&mut self) {
        self.origins.make_room();
        self.steps.make_room();
        self.sites.make_room();
    }

    pub(crate) fn written(&mut self, span: Span, lets: Option<SiteId>) -> OriginId {
        self.origins.push(Origin::Written { span, sites: lets })
    }

    pub(crate) fn copied(&mut self, from: OriginId, step: StepId) -> OriginId {
        self.origins.push(Origin::Copied { from, step })
    }

    pub(crate) fn site(&mut self, field: Name, span: Span, previous: Option<SiteId>) -> SiteId {
        self.sites.push(Site {
            field,
            span,
            previous,
        })
    }

    /// Notes that the body of a record, as written, declares or sets a field.
    pub(crate) fn add_site(&mut self, origin: OriginId, field: Name, at: Span) {
        if let Origin::Written { span, sites } = self.origins[origin] {
            let sites = Some(self.site(field, at, sites));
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
    pub(super) fn lineage(&self, origin: OriginId) -> impl Iterator<Item = OriginId> {
        successors(Some(origin), |&origin| match self.origins[origin] {
            Origin::Written { .. } => None,
            Origin::Copied { from, .. } => Some(from),
        })
    }

    pub(crate) fn span(&self, origin: OriginId) -> Span {
        self.unwind(origin).0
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

    /// The first place in a record, as written, that declares or sets a field.
    pub(crate) fn first_site(&self, origin: OriginId, field: Name) -> Option<Span> {
        let site_of = |id: Option<SiteId>| id.map(|id| self.sites[id]);
        let sites = successors(site_of(self.unwind(origin).1), |site| {
            site_of(site.previous)
        });
        Some(sites.filter(|site| site.field == field).last()?.span)
    }

    fn last_site(&self, origin: OriginId, field: Name) -> Option<Span> {
        let mut lists = vec![self.unwind(origin).1];
        lists.extend(self.history(origin).filter_map(|step| match step.kind {
            StepKind::Defm { lets, .. } => Some(lets),
            _ => None,
        }));
        let site_of = |id: Option<SiteId>| id.map(|id| self.sites[id]);
        (lists.into_iter().rev())
            .flat_map(|last| successors(site_of(last), |site| site_of(site.previous)))
            .find_map(|site| (site.field == field).then_some(site.span))
    }
}

impl Store {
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
