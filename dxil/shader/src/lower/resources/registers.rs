//! Gives resources their registers and their range ids.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use tdrs_dispatch::Binding;

use super::bindings::{BindingId, Bound, Request, Start};
use crate::settings::last_register;

/// Gives each implicit binding the first free registers of its class and space, as LLVM does. Then
/// numbers the ranges of each class in the order of their spaces and registers.
pub(super) fn assign(list: &mut [Bound]) {
    let mut spaces: BTreeMap<(u32, u32), Space> = BTreeMap::new();
    let mut order: Vec<&mut Bound> = list.iter_mut().collect();
    order.sort_by_key(|bound| bound.request.start);
    for bound in &mut order {
        let Request {
            space,
            start,
            count,
            ..
        } = bound.request;
        let taken = spaces
            .entry((bound.resource.class.value(), space))
            .or_default();
        let range = taken.take(start, count);
        bound.resource.binding = range.map(|(first, last)| Binding::new(0, space, first, last));
    }

    let mut ids = FxHashMap::default();
    let mut counts: FxHashMap<u32, u32> = FxHashMap::default();
    for (&(class, space), taken) in &spaces {
        let next = counts.entry(class).or_default();
        for &range in &taken.ranges {
            ids.insert((class, space, range), *next);
            *next += 1;
        }
    }
    for Bound { resource, .. } in order {
        if let Some(binding) = &mut resource.binding {
            let range = (binding.first, binding.last);
            binding.range_id = ids[&(resource.class.value(), binding.space, range)];
        }
    }
    find_overlaps(list);
}

/// Equal ranges do not overlap: they are one resource, which may be seen as several types.
fn find_overlaps(list: &mut [Bound]) {
    let ranges = list.iter().zip(0..).filter_map(|(bound, id)| {
        let Binding {
            space, first, last, ..
        } = bound.resource.binding?;
        Some((
            (bound.resource.class.value(), space),
            (first, last),
            BindingId(id),
        ))
    });
    let mut ranges: Vec<_> = ranges.collect();
    ranges.sort_unstable();
    for of_space in ranges.chunk_by(|a, b| a.0 == b.0) {
        let mut furthest = of_space[0];
        for &(space, range, id) in of_space {
            if range != furthest.1 && range.0 <= furthest.1.1 {
                list[id.0 as usize].overlaps = Some(furthest.2);
            } else {
                furthest = (space, range, id);
            }
        }
    }
}

/// The registers of one class in one space.
#[derive(Default)]
struct Space {
    /// The first and last of each range that is taken.
    ranges: BTreeSet<(u32, u32)>,
    /// No register below this is free.
    lowest_free: u32,
}

impl Space {
    fn take(&mut self, start: Start, count: u32) -> Option<(u32, u32)> {
        let first = match start {
            Start::Register(first) => first,
            Start::Implicit(_) => {
                self.lowest_free = self.first_free(1)?;
                self.first_free(count)?
            }
        };
        let range = (first, last_register(first, count));
        self.ranges.insert(range);
        Some(range)
    }

    /// The first of `count` free registers in a row.
    fn first_free(&self, count: u32) -> Option<u32> {
        let mut first = self.lowest_free;
        for &(taken_first, taken_last) in self.ranges.range((first, 0)..) {
            if last_register(first, count) < taken_first {
                break;
            }
            first = first.max(taken_last.checked_add(1)?);
        }
        Some(first)
    }
}
