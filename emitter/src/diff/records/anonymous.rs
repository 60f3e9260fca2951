//! Defs whose names hold a number that means nothing.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::tolerant::{Syntax, TokenKind};
use tdparse::{Record, Records, Source};

use super::Side;
use super::digest::Digest;

const PREFIX: &str = "anonymous_";

/// Whether `def` has no name of its own. That takes in `anonymous_7_rr`, from an unnamed `defm`.
pub(super) fn is_anonymous(def: Record<'_>) -> bool {
    def.is_anonymous() || matches!(unnumbered(def.name()), Cow::Owned(_))
}

/// `text` with `anonymous` for each `anonymous_7`. It is borrowed where it holds none.
pub(super) fn unnumbered(text: &str) -> Cow<'_, str> {
    without_numbers(text, |_| true)
}

fn without_numbers(text: &str, is_dropped: impl Fn(&str) -> bool) -> Cow<'_, str> {
    if !text.contains(PREFIX) {
        return text.into();
    }
    let mut parts = text.split(PREFIX);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match split_number(part) {
            (number, rest) if !number.is_empty() && is_dropped(number) => {
                result.extend(["anonymous", rest]);
            }
            _ => result.extend([PREFIX, part]),
        }
    }
    match result.len() == text.len() {
        true => text.into(),
        false => result.into(),
    }
}

/// The digits that `text` starts with, and the rest.
fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The numbers that follow `anonymous_` in the string literals of either side.
///
/// A string can be made from an anonymous def's name, and then its number means nothing. A value
/// does not say how it was made, so a number counts wherever the sources spell it out.
#[derive(Clone, Default)]
pub(super) struct WrittenNumbers {
    numbers: FxHashSet<String>,
    /// Whether a literal ends in `anonymous_`, so that any number may be pasted to it.
    has_any: bool,
}

impl WrittenNumbers {
    pub(super) fn of(sides: [&Records; 2]) -> Self {
        let mut written = Self::default();
        let has_prefix =
            |it: &&Source| memchr::memmem::find(it.bytes(), PREFIX.as_bytes()).is_some();
        for source in sides
            .into_iter()
            .flat_map(Records::sources)
            .filter(has_prefix)
        {
            let syntax = Syntax::new(source.clone());
            let literals = (0..syntax.tokens.len())
                .filter(|&at| matches!(syntax.kind(at), TokenKind::String | TokenKind::Code));
            for literal in literals.map(|at| syntax.word(at)) {
                for (number, rest) in literal.split(PREFIX).skip(1).map(split_number) {
                    written.has_any |= number.is_empty() && rest == "\"";
                    written.numbers.insert(number.to_owned());
                }
            }
        }
        written
    }

    /// A string's `text` without the numbers that come from the names of anonymous defs.
    pub(super) fn comparable<'t>(&self, text: &'t str) -> Cow<'t, str> {
        without_numbers(text, |it| !self.has_any && !self.numbers.contains(it))
    }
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
    // Defs that statements made are matched first, so that instances are what is left over.
    let compared = |side: &Side<'a>| {
        let defs = side.anonymous.iter().copied();
        let defs = defs.filter(|&(def, _)| is_compared(side, def));
        defs.sorted_by_key(|(def, _)| def.is_instance())
    };
    // For each content, how many more instances other records use on the new side than on the old.
    let mut serving: FxHashMap<Digest, isize> = FxHashMap::default();
    for (side, step) in [(old, -1), (new, 1)] {
        for (_, digest) in side.anonymous.iter().filter(|it| !is_compared(side, it.0)) {
            *serving.entry(*digest).or_default() += step;
        }
    }
    // An instance is not added or removed if the other side has an equal one that a record uses.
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
