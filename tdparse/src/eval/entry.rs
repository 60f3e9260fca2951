//! What the statements in a loop or a multiclass leave behind, to be expanded later.

use super::Eval;
use super::draft::Draft;
use crate::span::Span;
use crate::stack;
use crate::store::{Check, Name, Value};
use crate::syntax::Coverage;

#[derive(Clone)]
pub(super) enum Entry {
    Record(Box<Draft>),
    Check(Check),
    Loop(Loop),
    /// The name of what a statement that has failed would have made.
    Lost(Value, Coverage),
}

/// A `foreach`, or an arm of an `if`: a loop without a variable, over one element or none.
#[derive(Clone)]
pub(super) struct Loop {
    pub(super) variable: Option<Name>,
    pub(super) list: Value,
    pub(super) span: Span,
    pub(super) entries: Vec<Entry>,
}

impl Drop for Loop {
    /// Loops may nest too deeply for a recursion.
    fn drop(&mut self) {
        while let Some(entry) = self.entries.pop() {
            if let Entry::Loop(mut inner) = entry {
                self.entries.append(&mut inner.entries);
            }
        }
    }
}

/// Every entry that is not a loop, also within loops, in order.
fn leaves(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    let mut pending = vec![entries.iter()];
    std::iter::from_fn(move || {
        loop {
            match pending.last_mut()?.next() {
                Some(Entry::Loop(body)) => pending.push(body.entries.iter()),
                Some(leaf) => return Some(leaf),
                None => _ = pending.pop(),
            }
        }
    })
}

pub(super) fn records(entries: &[Entry]) -> impl Iterator<Item = &Draft> {
    leaves(entries).filter_map(|entry| match entry {
        Entry::Record(draft) => Some(&**draft),
        _ => None,
    })
}

/// The names that are lost with the body of a loop that cannot run.
pub(super) fn losses(entries: &[Entry]) -> Vec<(Value, Coverage)> {
    let losses = leaves(entries).filter_map(|entry| match *entry {
        Entry::Record(ref draft) => Some((draft.name, Coverage::Whole)),
        Entry::Lost(name, coverage) => Some((name, coverage)),
        Entry::Check(_) | Entry::Loop(_) => None,
    });
    losses.collect()
}

/// Changes every record among some entries, also within their loops.
pub(super) fn for_each_record(
    entries: &mut [Entry],
    change: &mut impl FnMut(&mut Draft) -> Eval<()>,
) -> Eval<()> {
    entries.iter_mut().try_for_each(|entry| match entry {
        Entry::Record(draft) => change(draft),
        Entry::Loop(body) => stack::with_room(|| for_each_record(&mut body.entries, change)),
        Entry::Check(_) | Entry::Lost(..) => Ok(()),
    })
}
