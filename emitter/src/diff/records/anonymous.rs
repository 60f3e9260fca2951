//! Defs whose names hold a number that means nothing.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::Record;

use super::Side;
use super::digest::Digest;

const PREFIX: &str = "anonymous_";

/// Whether `def` has no name of its own. That takes in `anonymous_7_rr`, from an unnamed `defm`.
pub(super) fn is_anonymous(def: Record<'_>) -> bool {
    def.is_anonymous() || matches!(unnumbered(def.name()), Cow::Owned(_))
}

/// `text` with `anonymous` for each `anonymous_7`. It is borrowed where it holds none.
pub(super) fn unnumbered(text: &str) -> Cow<'_, str> {
    let is_digit = |char: char| char.is_ascii_digit();
    if !text.contains(PREFIX)
        || !text
            .split(PREFIX)
            .skip(1)
            .any(|rest| rest.starts_with(is_digit))
    {
        return text.into();
    }
    let mut parts = text.split(PREFIX);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for rest in parts {
        result += if rest.starts_with(is_digit) {
            "anonymous"
        } else {
            PREFIX
        };
        result += rest.trim_start_matches(is_digit);
    }
    result.into()
}

/// The anonymous defs of both sides, matched by content.
#[derive(Default)]
pub(super) struct Matched<'a> {
    pub(super) kept: Vec<(Record<'a>, Record<'a>)>,
    /// Those of the old side that have no equal, in order.
    pub(super) lost: Vec<Record<'a>>,
    /// The same for the new side.
    pub(super) gained: Vec<Record<'a>>,
}

/// Matches the defs that stand alone, or with `takes_all` every one. Of several equal defs, the
/// last are taken to be the extra ones.
pub(super) fn match_equal<'a>(old: &Side<'a>, new: &Side<'a>, takes_all: bool) -> Matched<'a> {
    let is_compared = |side: &Side<'a>, def| takes_all || side.stands_alone(def);
    // The defs of statements come first, so that what is left over is an instance if it can be.
    let compared = |side: &Side<'a>| {
        let defs = side.anonymous.iter().copied();
        let defs = defs.filter(|&(def, _)| is_compared(side, def));
        defs.sorted_by_key(|(def, _)| def.is_instance())
    };
    // How many more defs of each content serve others on the new side than on the old.
    let mut serving: FxHashMap<Digest, isize> = FxHashMap::default();
    for (side, step) in [(old, -1), (new, 1)] {
        for (_, digest) in side.anonymous.iter().filter(|it| !is_compared(side, it.0)) {
            *serving.entry(*digest).or_default() += step;
        }
    }
    // An instance has neither come nor gone where the other side has it in some other's service.
    let mut is_serving = |def: Record<'a>, digest, step: isize| {
        let surplus = serving.get_mut(&digest);
        let surplus = surplus.filter(|it| def.is_instance() && it.signum() == step);
        surplus.map(|it| *it -= step).is_some()
    };

    let mut unmatched: FxHashMap<Digest, Vec<Record<'a>>> = FxHashMap::default();
    for (def, digest) in compared(old).rev() {
        unmatched.entry(digest).or_default().push(def);
    }
    let mut matched = Matched::default();
    for (def, digest) in compared(new) {
        match unmatched.get_mut(&digest).and_then(Vec::pop) {
            Some(before) => matched.kept.push((before, def)),
            None if is_serving(def, digest, -1) => {}
            None => matched.gained.push(def),
        }
    }
    for (digest, defs) in unmatched {
        let lost = defs.into_iter().filter(|&def| !is_serving(def, digest, 1));
        matched.lost.extend(lost);
    }
    matched.lost.sort_unstable_by_key(|def| def.id());
    matched.gained.sort_unstable_by_key(|def| def.id());
    matched
}
