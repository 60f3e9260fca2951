//! Defs whose names hold a number that means nothing.

use std::borrow::Cow;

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

/// The anonymous defs of `side` for which `other` has no equal. Those that other defs hold in
/// their fields are left out, unless `shows_held`.
pub(super) fn surplus<'a>(side: &Side<'a>, other: &Side<'_>, shows_held: bool) -> Vec<Record<'a>> {
    let mut excess: FxHashMap<Digest, isize> = FxHashMap::default();
    for (defs, step) in [(&side.anonymous, 1), (&other.anonymous, -1)] {
        for &(_, digest) in defs {
            *excess.entry(digest).or_default() += step;
        }
    }
    // Of several equal defs, the last are taken to be the extra ones.
    let shown = side
        .anonymous
        .iter()
        .rev()
        .filter(|&&(def, _)| shows_held || !side.digests.is_held(def));
    let extra = shown.filter(|(_, digest)| {
        *excess
            .entry(*digest)
            .and_modify(|count| *count -= 1)
            .or_default()
            >= 0
    });
    let mut extra: Vec<_> = extra.map(|&(def, _)| def).collect();
    extra.reverse();
    extra
}
