//! A record that is not finished.

use super::Evaluator;
use super::blame::Culprit;
use crate::store::{
    Body, ClassId, Health, LayoutId, Name, Naming, OriginId, Parents, Referent, TypeId, Value,
};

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
    pub(super) health: Health,
    /// None of the fields before this slot is open, so no pass needs to look at them.
    pub(super) closed: usize,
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
            health: Health::Sound,
            closed: 0,
        }
    }

    /// Becomes like `other` in all but its body.
    #[inline(always)]
    fn take_heading(&mut self, other: &Self) {
        let body = std::mem::take(&mut self.body);
        *self = Self { body, ..*other };
    }

    #[inline]
    pub(super) fn set(&mut self, slot: usize, value: Value) {
        self.body.values[slot] = value;
        if value.is_open() {
            self.closed = self.closed.min(slot);
        }
    }

    pub(super) fn harm(&mut self, health: Health) {
        self.health = self.health.max(health);
    }

    pub(super) fn field_referent(&self, name: Name, ty: TypeId) -> Referent {
        Referent::Field {
            name,
            ty,
            origin: self.origin,
            parents: self.parents,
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

/// The drafts of finished defs, so that the next ones allocate nothing.
#[derive(Default)]
#[allow(clippy::vec_box, reason = "the boxes are what is kept")]
pub(super) struct SpareDrafts(Vec<Box<Draft>>);

impl SpareDrafts {
    #[inline]
    pub(super) fn keep(&mut self, draft: Box<Draft>) {
        self.0.push(draft);
    }
}

impl Evaluator {
    /// The draft of a def that has no fields yet.
    #[inline(always)]
    pub(super) fn blank_draft(&mut self, name: Value, origin: OriginId) -> Box<Draft> {
        // A multiclass keeps its drafts for good, so they should have no more capacity than they need.
        let spare = self.spare_drafts.0.pop_if(|_| self.multiclass.is_none());
        let blank = Draft::new(name, origin);
        let Some(mut draft) = spare else {
            return Box::new(blank);
        };
        draft.take_heading(&blank);
        draft.body.layout = LayoutId::EMPTY;
        draft.body.values.clear();
        draft.body.checks.clear();
        draft
    }

    #[inline]
    pub(super) fn copy_of(&mut self, pattern: &Draft) -> Box<Draft> {
        let mut draft = self.blank_draft(pattern.name, pattern.origin);
        draft.take_heading(pattern);
        draft.body.copy_from(&pattern.body);
        draft
    }
}
