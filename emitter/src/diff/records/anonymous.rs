//! Defs whose names hold a number that means nothing.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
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
    let compared = |side: &Side<'a>| {
        let defs = side.anonymous.iter().copied();
        defs.filter(|&(def, _)| takes_all || side.stands_alone(def))
            .collect_vec()
    };
    // A def has neither come nor gone where the other side has it too, in some other's service.
    let [in_old, in_new] = [old, new].map(|side| {
        let serving = side
            .anonymous
            .iter()
            .filter(|it| !takes_all && !side.stands_alone(it.0));
        serving.map(|&(_, digest)| digest).collect::<FxHashSet<_>>()
    });
    let mut unmatched: FxHashMap<Digest, Vec<Record<'a>>> = FxHashMap::default();
    for (def, digest) in compared(old).into_iter().rev() {
        unmatched.entry(digest).or_default().push(def);
    }
    let mut matched = Matched::default();
    for (def, digest) in compared(new) {
        match unmatched.get_mut(&digest).and_then(Vec::pop) {
            Some(before) => matched.kept.push((before, def)),
            None if in_old.contains(&digest) => {}
            None => matched.gained.push(def),
        }
    }
    let lost = unmatched
        .into_iter()
        .filter(|(digest, _)| !in_new.contains(digest));
    matched.lost = lost.flat_map(|(_, defs)| defs).collect();
    matched.lost.sort_unstable_by_key(|def| def.id());
    matched
}
