//! Merges the differences of several roots, so that a change which they share is shown once.

use std::collections::BTreeMap;
use std::mem;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::options::Filter;
use super::{Detail, Diff, Item, NotCompared, Options, Order, Part, Section};
use crate::Error;

/// The differences of one root. It holds no records, so they can be freed before the next root.
#[derive(Debug)]
pub struct RootDiff {
    /// Each has at least one item.
    pub(super) sections: Vec<Section>,
    pub(super) moves: Section,
    /// The versions of LLVM, where they differ.
    pub(super) versions: Option<String>,
    /// Remarks on the classes and variables that changed with no effect on any def.
    pub(super) idle: Vec<String>,
    /// The filters that match nothing in this root. Another root may have what they ask for.
    pub(super) unmatched: Vec<Filter>,
}

/// Collects the [`RootDiff`]s of one change, and gives one [`Diff`].
pub struct Review {
    options: Options,
    roots: Vec<Compared>,
    not_compared: Vec<NotCompared>,
    names_roots: bool,
}

struct Compared {
    name: String,
    diff: RootDiff,
    /// Whether it is a file that other roots include.
    is_included: bool,
}

impl Review {
    /// A review of no roots yet. `options` are those that each root is compared with.
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            roots: Vec::new(),
            not_compared: Vec::new(),
            names_roots: false,
        }
    }

    /// Names the root in the report even if there is only one.
    pub fn name_roots(&mut self) {
        self.names_roots = true;
    }

    /// Adds the differences of a root.
    pub fn add(&mut self, root: String, diff: RootDiff) {
        self.roots.push(Compared {
            name: root,
            diff,
            is_included: false,
        });
    }

    /// Adds the differences of an included file that also evaluates alone. The report names it only
    /// for those that no root has.
    pub fn add_included(&mut self, file: String, diff: RootDiff) {
        self.roots.push(Compared {
            name: file,
            diff,
            is_included: true,
        });
    }

    /// Says in the report that `file` was not compared, and why.
    pub fn skip(&mut self, file: String, reason: String) {
        self.not_compared.push(NotCompared { file, reason });
    }

    /// Merges the roots.
    ///
    /// # Errors
    /// Where a filter matches nothing in any root. A misspelt filter would otherwise hide every
    /// difference.
    pub fn finish(mut self) -> Result<Diff, Error> {
        let mut filters = self.roots.iter().flat_map(|it| &it.diff.unmatched);
        let is_unmatched = |filter: &&Filter| {
            let mut roots = self.roots.iter();
            roots.all(|root| root.diff.unmatched.iter().any(|it| it.is_same(filter)))
        };
        if let Some(filter) = filters.find(is_unmatched) {
            return Err(filter.error());
        }

        let sections = (self.roots.iter_mut()).map(|it| mem::take(&mut it.diff.sections));
        let groups = by_holders(sections.collect(), &self.included());
        let differs = |root: usize| groups.keys().any(|holders| holders.contains(&root));
        let roots = (self.roots.iter().enumerate())
            .filter(|(at, root)| !root.is_included || differs(*at))
            .map(|(at, root)| (root.name.clone(), differs(at)))
            .collect_vec();
        // What only a few roots have is usually the point of the change, so it comes first.
        let groups = groups.into_iter().sorted_by_key(|it| it.0.len());
        let part = |(holders, sections): (Vec<usize>, _)| Part {
            roots: (holders.iter().map(|&at| self.roots[at].name.clone())).collect(),
            sections,
        };
        let parts = groups.map(part).collect_vec();

        let diffs = || self.roots.iter().map(|it| &it.diff);
        let versions = diffs().filter_map(|it| it.versions.as_ref());
        let versions = versions.map(|it| format!("this compares {it}"));
        let idle = diffs().flat_map(|it| it.idle.clone());
        let remarks = versions.chain(idle.filter(|_| parts.is_empty()));
        Ok(Diff {
            remarks: remarks.unique().collect(),
            moves: all_moves(self.roots.into_iter().map(|it| it.diff.moves)),
            names_roots: self.names_roots || roots.len() > 1 || !self.not_compared.is_empty(),
            roots,
            parts,
            not_compared: self.not_compared,
            counts_moves: self.options.order == Order::Counted,
            detail: match self.options.stat {
                true => Detail::Counts,
                false => Detail::Changes,
            },
        })
    }

    fn included(&self) -> Vec<bool> {
        self.roots.iter().map(|it| it.is_included).collect()
    }
}

/// Where an item is among all that the roots have: its root, its section, and its position there.
type Place = (usize, usize, usize);

/// Sorts the items by the set of roots that have them. `roots` holds the sections of each root.
fn by_holders(
    roots: Vec<Vec<Section>>,
    is_included: &[bool],
) -> BTreeMap<Vec<usize>, Vec<Section>> {
    let mut alike: FxHashMap<_, Vec<Place>> = FxHashMap::default();
    for (root, sections) in roots.iter().enumerate() {
        // Two anonymous records of one root can be equal, and both must stay.
        let mut repeats = FxHashMap::default();
        for (number, section) in sections.iter().enumerate() {
            for (position, item) in section.items.iter().enumerate() {
                let key = (&section.within, item);
                let repeat = *repeats.entry(key).and_modify(|it| *it += 1).or_insert(0);
                let places = alike.entry((key, repeat)).or_default();
                places.push((root, number, position));
            }
        }
    }

    let mut shown: Vec<(Place, Vec<usize>)> = Vec::new();
    for mut places in alike.into_values() {
        if places.iter().any(|&(root, ..)| !is_included[root]) {
            places.retain(|&(root, ..)| !is_included[root]);
        }
        // DXIL's table has another target's intrinsic as an aside, and that target as its own.
        let is_aside = |&(root, number, _): &Place| roots[root][number].heading.is_aside;
        let place = places.iter().copied().find_or_first(|it| !is_aside(it));
        shown.extend(place.map(|it| (it, places.iter().map(|it| it.0).collect())));
    }
    shown.sort_unstable();

    let mut groups: BTreeMap<Vec<usize>, Vec<Section>> = BTreeMap::new();
    for ((root, number, position), holders) in shown {
        let (from, sections) = (&roots[root][number], groups.entry(holders).or_default());
        let is_alike = |it: &Section| (it.noun, &it.within) == (from.noun, &from.within);
        let at = sections.iter().rposition(is_alike).unwrap_or_else(|| {
            sections.push(from.without_items());
            sections.len() - 1
        });
        sections[at].items.push(from.items[position].clone());
    }
    groups
}

/// The moves of every root in one section, each once.
fn all_moves(roots: impl Iterator<Item = Section>) -> Option<Section> {
    let merge = |mut all: Section, root: Section| {
        let known: FxHashSet<&Item> = all.items.iter().collect();
        let fresh = root.items.into_iter().filter(|it| !known.contains(it));
        let fresh = fresh.collect_vec();
        all.items.extend(fresh);
        all.heading.remark = all.heading.remark.and(root.heading.remark);
        all
    };
    roots.filter(|it| !it.is_empty()).reduce(merge)
}
