//! How a record or a field came to be.

use std::ops::Range;

use super::{Field, Record, Records, Value};
use crate::source::Location;
use crate::span::Span;
use crate::store::{Binder, MarkKind, Name, StepKind};

/// One step in the making of a record or of a field's value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event<'a> {
    /// What happened.
    pub kind: EventKind<'a>,
    /// Where the source says so.
    pub location: Location,
    /// For a `let`, its right-hand side as it stood.
    pub assigned: Option<Value<'a>>,
    /// For a `let` of some bits, which, from the one that the most significant bit of the right-hand
    /// side goes to. Each range is filled from its end down.
    pub bits: Vec<Range<u32>>,
}

/// What an [`Event`] did. Its values are as they stood then, so they may be unresolved.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum EventKind<'a> {
    /// The field was declared, with this value.
    Declared(Value<'a>),
    /// A `let` in the body of a record left this value.
    Let(Value<'a>),
    /// A `let` around the statement left this value.
    EnclosingLet(Value<'a>),
    /// The field was taken from this parent, whose own events follow.
    Inherited(Record<'a>),
    /// A template argument, named as `Class:argument` or `Multiclass::argument`, was given a value.
    Argument(&'a str, Value<'a>),
    /// A template argument, named likewise, was left at its default.
    Default(&'a str, Value<'a>),
    /// The variable of a `foreach` had this value.
    Iteration(&'a str, Value<'a>),
    /// The value used this other field of the same record.
    Read(Field<'a>),
    /// A `defm` expanded the multiclass of this name.
    Defm(&'a str),
    /// A multiclass took over the records of its parent of this name.
    ParentMulticlass(&'a str),
    /// An `!if` or `!cond` was decided. The event's location is the arm that won. Only
    /// [`Loader::trace_record`](crate::Loader::trace_record) keeps these.
    #[non_exhaustive]
    Chose {
        /// `!if`, or `!cond`, which is also what a `!switch` becomes.
        operator: &'a str,
        /// Which arm, counted from zero.
        arm: usize,
        /// The condition that decided it, as it stood just before.
        condition: Value<'a>,
        /// The arm, likewise.
        value: Value<'a>,
    },
}

impl Records {
    fn event<'a>(&self, kind: EventKind<'a>, span: Span) -> Event<'a> {
        let location = self.sources.location(span);
        let (assigned, bits) = (None, Vec::new());
        Event {
            kind,
            location,
            assigned,
            bits,
        }
    }
}

impl<'a> Record<'a> {
    /// The loops and multiclasses that led from its statement to it, innermost first.
    pub fn expansions(self) -> Vec<Event<'a>> {
        let (records, store) = (self.records, &self.records.store);
        let steps = store.origins.history(self.origin());
        let events = steps.filter_map(|step| {
            let kind = match step.kind {
                StepKind::Defm { multiclass, .. } => EventKind::Defm(store.name_str(multiclass)),
                StepKind::Inherit { multiclass } => {
                    EventKind::ParentMulticlass(store.name_str(multiclass))
                }
                StepKind::Iteration { variable, value } => {
                    EventKind::Iteration(store.name_str(variable), Value::new(records, value))
                }
                StepKind::Block => return None,
            };
            Some(records.event(kind, step.span))
        });
        events.collect()
    }
}

impl<'a> Field<'a> {
    /// What shaped its value, in order. This is empty unless its record was given to
    /// [`Loader::trace_record`](crate::Loader::trace_record).
    pub fn history(self) -> Vec<Event<'a>> {
        let (record, records) = (self.record, self.record.records);
        let text = |name: Name| records.store.name_str(name);
        let value = |stored| Value::new(records, stored);
        let marks = records.store.trail(record.origin(), self.declaration.name);
        let events = marks.into_iter().filter_map(|mark| {
            let kind = match mark.kind {
                MarkKind::Declared(stored) => EventKind::Declared(value(stored)),
                MarkKind::Let(stored) => EventKind::Let(value(stored)),
                MarkKind::EnclosingLet(stored) => EventKind::EnclosingLet(value(stored)),
                MarkKind::Inherited(class) => EventKind::Inherited(records.of_class(class)),
                MarkKind::Bound(binder, name, stored) => match binder {
                    Binder::Argument => EventKind::Argument(text(name), value(stored)),
                    Binder::Default => EventKind::Default(text(name), value(stored)),
                    Binder::Loop => EventKind::Iteration(text(name), value(stored)),
                },
                MarkKind::Reads(other) => EventKind::Read(record.field(text(other))?),
                MarkKind::Chose(choice) => EventKind::Chose {
                    operator: choice.op.spelling(),
                    arm: choice.arm,
                    condition: value(choice.condition),
                    value: value(choice.value),
                },
            };
            let mut event = records.event(kind, mark.span);
            if let Some((assigned, bits)) = mark.assigned {
                (event.assigned, event.bits) = (Some(value(assigned)), bits.to_vec());
            }
            Some(event)
        });
        events.collect()
    }
}
