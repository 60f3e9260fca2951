//! Defs that have changed places with others. That can matter: of two patterns that match alike,
//! instruction selection takes the earlier.

use itertools::Itertools;
use tdparse::{Record, Records};

use super::anonymous::is_anonymous;
use super::spelling;
use crate::diff::{Item, Options, Order, Section};

/// Moves that are no difference are shown in at most this many entries.
const ENTRIES_NOTED: usize = 5;

/// A def that both sides have, as it was and as it is.
pub(in crate::diff) type Pair<'a> = (Record<'a>, Record<'a>);

pub(in crate::diff) struct Reordering<'a> {
    /// The fewest defs whose moving gives the new order.
    pub(in crate::diff) moves: Section,
    /// The defs that both sides have, in the new order.
    pub(in crate::diff) pairs: Vec<Pair<'a>>,
}

impl<'a> Reordering<'a> {
    /// `kept` has the compared defs that both sides have.
    pub(super) fn new(
        [old, new]: [&'a Records; 2],
        mut kept: Vec<Pair<'a>>,
        options: &Options,
    ) -> Self {
        kept.sort_unstable_by_key(|(_, new)| new.id());
        let moves = moves(&kept, options.order);
        if let Some(class) = &options.class {
            // A def of the class is also displaced by one that is not compared.
            let others = new.defs_in_order();
            let others = others.filter(|&def| !def.is_a(class) && !is_anonymous(def));
            kept.extend(others.filter_map(|def| Some((old.def(def.name())?, def))));
            kept.sort_unstable_by_key(|(_, new)| new.id());
        }
        Self { moves, pairs: kept }
    }

    /// The defs that have moved, and all that they have passed.
    pub(in crate::diff) fn displaced(&self) -> impl Iterator<Item = Pair<'a>> {
        let old_ids = self.pairs.iter().map(|(old, _)| old.id()).collect_vec();
        let positions = out_of_order(&old_ids).collect_vec();
        positions.into_iter().map(|at| self.pairs[at])
    }
}

/// The positions of the items that come after a greater one, or before a smaller one.
fn out_of_order<T: Ord>(items: &[T]) -> impl Iterator<Item = usize> {
    let sorted = items.iter().sorted_unstable();
    let greatest_so_far = items.iter().scan(None, |greatest, item| {
        *greatest = Some(item).max(*greatest);
        *greatest
    });
    let rows = itertools::izip!(items, sorted, greatest_so_far);
    rows.positions(|(item, sorted, greatest)| item != sorted || item != greatest)
}

/// `kept` is in the new order.
fn moves(kept: &[Pair<'_>], order: Order) -> Section {
    let mut section = Section::new("record").titled("Order of records");
    match order {
        Order::Ignored => return section,
        Order::Counted => {}
        Order::Noted => {
            let remark = "a difference only with --order";
            section = section.showing(ENTRIES_NOTED).with_remark(remark);
        }
    }
    let settled = longest_rising(&kept.iter().map(|(old, _)| old.id()).collect_vec());
    for (at, &(old, new)) in kept.iter().enumerate() {
        let Err(gap) = settled.binary_search(&at) else {
            continue;
        };
        // It has passed one of its settled neighbours, or it would be settled too.
        let next = settled.get(gap).map(|&at| kept[at]);
        let (side, passed) = match next.filter(|(next, _)| next.id() < old.id()) {
            Some((_, next)) => ("before", next),
            None => ("after", kept[settled[gap - 1]].1),
        };
        let passed = spelling::name(passed);
        let item = Item::moved(spelling::name(new)).with_detail(format!("now {side} {passed}"));
        section.push(item.also_named(passed));
    }
    section
}

/// The positions of a longest rising subsequence, in order.
fn longest_rising<T: Ord>(items: &[T]) -> Vec<usize> {
    // `ends[n]` is where the best such subsequence of n + 1 items ends so far.
    let mut ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(items.len());
    for (at, item) in items.iter().enumerate() {
        let length = ends.partition_point(|&end| items[end] < *item);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let mut rising = std::iter::successors(ends.pop(), |&at| previous[at]).collect_vec();
    rising.reverse();
    rising
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_that_others_have_passed_is_out_of_order_too() {
        assert_eq!(out_of_order(&[0, 3, 2, 1, 4]).collect_vec(), [1, 2, 3]);
        assert_eq!(out_of_order(&[0, 1, 2]).count(), 0);
    }

    #[test]
    fn the_fewest_items_are_left_out() {
        assert!(longest_rising::<u8>(&[]).is_empty());
        assert_eq!(longest_rising(&[9, 1, 2, 3]), [1, 2, 3]);
        assert_eq!(longest_rising(&[1, 2, 3, 0]), [0, 1, 2]);
        assert_eq!(longest_rising(&[0, 5, 6, 1, 2, 3, 7]), [0, 3, 4, 5, 6]);
    }
}
