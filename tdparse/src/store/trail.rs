//! What happened to the fields that are traced. With none traced, nothing is kept.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ClassId, Name, OriginId, Store, Value};
use crate::operator::Op;
use crate::span::Span;

/// One thing that happened to a field.
#[derive(Clone)]
pub(crate) struct Mark {
    pub(crate) field: Name,
    pub(crate) kind: MarkKind,
    pub(crate) span: Span,
    pub(crate) assigned: Option<Assigned>,
}

/// The right-hand side of a `let`, and the bits that it names as they are written.
pub(crate) type Assigned = (Value, Arc<[Range<u32>]>);

/// An `!if` or `!cond` that was decided.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) op: Op,
    pub(crate) arm: usize,
    pub(crate) condition: Value,
    pub(crate) value: Value,
}

#[derive(Clone, Copy)]
pub(crate) enum MarkKind {
    Declared(Value),
    Let(Value),
    EnclosingLet(Value),
    Chose(Choice),
    /// The field comes from this class, whose own marks come next.
    Inherited(ClassId),
    Bound(Binder, Name, Value),
    /// The value names this other field of the record.
    Reads(Name),
}

/// What gave a variable its value.
#[derive(Clone, Copy)]
pub(crate) enum Binder {
    Argument,
    Default,
    Loop,
}

#[derive(Clone, Default)]
pub(crate) struct Trails {
    /// The records of which every field is traced.
    pub(crate) origins: FxHashSet<OriginId>,
    /// A copy of a record has an origin of its own, which leads back to its pattern's marks.
    marks: FxHashMap<OriginId, Vec<Mark>>,
}

impl Trails {
    pub(crate) fn add(&mut self, origin: OriginId, mark: Mark) {
        self.marks.entry(origin).or_default().push(mark);
    }
}

impl Store {
    /// The marks of a record's field in order, with those of each class where it is inherited.
    pub(crate) fn trail(&self, origin: OriginId, field: Name) -> Vec<Mark> {
        let latest_first = |origin: OriginId| {
            let lists = self.origins.lineage(origin);
            let lists = lists.filter_map(|origin| self.trails.marks.get(&origin));
            let marks = lists.flat_map(|marks| marks.iter().rev());
            marks.filter(|mark| mark.field == field).cloned()
        };
        let mut pending: Vec<Mark> = latest_first(origin).collect();
        let mut trail = Vec::new();
        while let Some(mark) = pending.pop() {
            if let MarkKind::Inherited(class) = mark.kind {
                pending.extend(latest_first(self.classes[class].origin));
            }
            trail.push(mark);
        }
        trail
    }
}
