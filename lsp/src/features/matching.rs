//! Choosing the best few of a target's hundred thousand names.

use itertools::Itertools;

/// How well a name fits what was typed, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    StartInAnyCase,
    /// It has the typed letters in their order.
    Scattered,
}

/// The `most` items whose names match `typed` best, and whether more of them match. Equally good
/// matches keep their order.
pub(super) fn best<T>(
    items: impl Iterator<Item = T>,
    name_of: impl Fn(&T) -> &str,
    typed: &str,
    most: usize,
) -> (Vec<T>, bool) {
    let fitting = items.filter_map(|item| Some((fit(name_of(&item), typed)?, item)));
    let best = (fitting.enumerate()).k_smallest_by_key(most + 1, |&(index, (fit, _))| (fit, index));
    let has_more = best.len() > most;
    (
        best.take(most).map(|(_, (_, item))| item).collect(),
        has_more,
    )
}

fn fit(name: &str, typed: &str) -> Option<Fit> {
    let mut letters = name.bytes();
    if !(typed.bytes()).all(|typed| letters.any(|letter| letter.eq_ignore_ascii_case(&typed))) {
        return None;
    }
    Some(match name.get(..typed.len()) {
        _ if name == typed => Fit::Whole,
        Some(start) if start == typed => Fit::Start,
        Some(start) if start.eq_ignore_ascii_case(typed) => Fit::StartInAnyCase,
        _ => Fit::Scattered,
    })
}
