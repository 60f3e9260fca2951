//! Tells which anonymous defs are edits of one another, so that an edit to their class reads as
//! one change, not as hundreds of removals and additions.

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use tdparse::Record;

use super::digest::{self, Digest, Digests};
use super::spelling;

/// How many defs on either side of the likeliest one are tried. It keeps the work linear.
const REACH: usize = 8;

/// The defs of one side, as sets of features.
struct Index {
    /// For each def, sorted: one digest for its kind, and one for each field with its value.
    features: Vec<Vec<Digest>>,
    /// For each feature, the defs that have it, in order.
    holders: FxHashMap<Digest, Vec<usize>>,
}

impl Index {
    fn new<'a>(defs: &[Record<'a>], digests: &mut Digests<'a>) -> Self {
        let features_of = |&def: &Record<'a>| {
            // Each feature carries the kind, so that defs of different kinds share none.
            let kind = digest::hash(spelling::kind(def));
            digests
                .fields(def)
                .iter()
                .map(|field| field ^ kind)
                .chain([kind])
                .sorted_unstable()
                .collect()
        };
        let features: Vec<Vec<Digest>> = defs.iter().map(features_of).collect();
        let mut holders: FxHashMap<Digest, Vec<usize>> = FxHashMap::default();
        for (def, features) in features.iter().enumerate() {
            features
                .iter()
                .for_each(|&feature| holders.entry(feature).or_default().push(def));
        }
        Self { features, holders }
    }

    /// The defs of `other` that `def` may have become, each with how far it is from the likeliest.
    /// They share its rarest feature, and stand about where it does among those that have it.
    fn candidates(&self, def: usize, other: &Self) -> Vec<(usize, usize)> {
        let shared = self.features[def]
            .iter()
            .filter_map(|feature| Some((&self.holders[feature], other.holders.get(feature)?)));
        let Some((ours, theirs)) = shared.min_by_key(|(ours, theirs)| ours.len().max(theirs.len()))
        else {
            return Vec::new();
        };
        let rank = ours
            .partition_point(|&holder| holder < def)
            .min(theirs.len() - 1);
        let near = rank.saturating_sub(REACH)..theirs.len().min(rank + REACH + 1);
        near.map(|at| (theirs[at], at.abs_diff(rank))).collect()
    }
}

/// Pairs each def that was `lost` with the one that was `gained` that is most like it, if any is.
pub(super) fn pair<'o, 'n>(
    lost: &[Record<'o>],
    old: &mut Digests<'o>,
    gained: &[Record<'n>],
    new: &mut Digests<'n>,
) -> Vec<EitherOrBoth<Record<'o>, Record<'n>>> {
    let (old, new) = (Index::new(lost, old), Index::new(gained, new));
    let mut candidates = Vec::new();
    for (before, ours) in old.features.iter().enumerate() {
        for (after, offset) in old.candidates(before, &new) {
            let theirs = &new.features[after];
            let shared = ours
                .iter()
                .merge_join_by(theirs, Ord::cmp)
                .filter(EitherOrBoth::is_both)
                .count();
            if 2 * shared >= ours.len().min(theirs.len()) {
                candidates.push((
                    ours.len() + theirs.len() - 2 * shared,
                    offset,
                    before,
                    after,
                ));
            }
        }
    }
    candidates.sort_unstable();

    let mut unpaired = lost.iter().copied().map(Some).collect_vec();
    let mut pairs = gained
        .iter()
        .copied()
        .map(EitherOrBoth::Right)
        .collect_vec();
    for (_, _, before, after) in candidates {
        if let Some(def) = unpaired[before].take_if(|_| !pairs[after].has_left()) {
            pairs[after].insert_left(def);
        }
    }
    pairs.extend(unpaired.into_iter().flatten().map(EitherOrBoth::Left));
    pairs
}
