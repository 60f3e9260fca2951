//! Folds the items that changed in the same way into one entry.

use std::cmp::Reverse;
use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::model::{Change, Heading, Item, Section, Status};

/// Fewer items than this read better one by one.
const SMALLEST_GROUP: usize = 3;

/// A section, ready to be written.
#[derive(Debug)]
pub(super) struct Grouped {
    pub(super) noun: &'static str,
    pub(super) within: Option<String>,
    pub(super) heading: Heading,
    /// How many items have each status. A changed item can be in several entries, but counts once.
    pub(super) counts: [(Status, usize); Status::ALL.len()],
    pub(super) breaking: usize,
    /// How many items changed in each field, most first.
    pub(super) fields: Vec<(String, usize)>,
    pub(super) entries: Vec<Entry>,
}

/// One or more items, and what happened to all of them.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) status: Status,
    pub(super) names: Vec<String>,
    pub(super) old_name: Option<String>,
    pub(super) detail: Option<String>,
    /// Whether the status itself can break users, whatever the changes do.
    pub(super) breaking: bool,
    pub(super) changes: Vec<Change>,
}

impl Entry {
    /// The entry for `items`, which have one status.
    fn of(items: &[&Item], changes: Vec<Change>) -> Self {
        let first = items[0];
        Self {
            status: first.status,
            names: items.iter().map(|item| item.name.clone()).collect(),
            old_name: first.old_name.clone(),
            detail: items
                .iter()
                .map(|item| &item.detail)
                .all_equal_value()
                .ok()
                .cloned()
                .flatten(),
            breaking: items.iter().any(|item| item.breaking),
            changes,
        }
    }
}

impl From<Section> for Grouped {
    fn from(
        Section {
            noun,
            within,
            heading,
            items,
        }: Section,
    ) -> Self {
        let (changed, others): (Vec<_>, Vec<_>) = items
            .iter()
            .partition(|item| item.status == Status::Changed);
        let mut entries = group_whole(&others);
        entries.extend(group_by_change(&changed));
        entries.sort_by_key(|entry| (entry.status, Reverse(entry.names.len())));
        let count = |status| items.iter().filter(|item| item.status == status).count();
        Self {
            noun,
            within,
            heading,
            fields: count_by_field(&items),
            counts: Status::ALL.map(|status| (status, count(status))),
            breaking: items.iter().filter(|item| item.is_breaking()).count(),
            entries,
        }
    }
}

fn count_by_field(items: &[Item]) -> Vec<(String, usize)> {
    let edited = (items.iter()).filter(|it| matches!(it.status, Status::Changed | Status::Renamed));
    let fields = edited.flat_map(|item| {
        let changes = item.changes.iter();
        changes.filter_map(|it| it.fields().next()).unique()
    });
    let counts = fields.counts().into_iter();
    let sorted = counts.sorted_unstable_by_key(|&(field, count)| (Reverse(count), field));
    sorted
        .map(|(field, count)| (field.to_owned(), count))
        .collect()
}

/// Groups the items that differ in nothing but their names.
fn group_whole(items: &[&Item]) -> Vec<Entry> {
    let keyed = items.iter().map(|&item| {
        (
            (
                item.status,
                &item.old_name,
                &item.detail,
                item.breaking,
                &item.changes,
            ),
            item,
        )
    });
    let groups = gather(keyed);
    let groups = groups.iter().flat_map(|(_, alike)| {
        alike.chunks(if alike.len() < SMALLEST_GROUP {
            1
        } else {
            alike.len()
        })
    });
    groups
        .map(|alike| Entry::of(alike, alike[0].changes.clone()))
        .collect()
}

/// Shows each change that many items share once, so that two edits to base classes give two
/// entries however their records overlap. What is left stays with its own item.
fn group_by_change(items: &[&Item]) -> Vec<Entry> {
    let mut occurrences = Vec::new();
    for (owner, item) in items.iter().enumerate() {
        // One item can hold a change twice, as when a list gains two equal elements.
        let mut repeats: FxHashMap<&Change, usize> = FxHashMap::default();
        for (position, change) in item.changes.iter().enumerate() {
            let general = change.general.as_deref().unwrap_or(change);
            let repeat = *repeats
                .entry(general)
                .and_modify(|count| *count += 1)
                .or_default();
            occurrences.push(((general, repeat), (owner, position, change)));
        }
    }

    let mut placed = Vec::new();
    for ((general, _), alike) in gather(occurrences) {
        if alike.len() < SMALLEST_GROUP {
            placed.extend(
                alike
                    .into_iter()
                    .map(|(owner, position, change)| (vec![owner], position, change)),
            );
        } else {
            let shown = alike
                .iter()
                .map(|&(_, _, change)| change)
                .all_equal_value()
                .unwrap_or(general);
            placed.push((
                alike.iter().map(|&(owner, ..)| owner).collect(),
                alike[0].1,
                shown,
            ));
        }
    }
    placed.sort_by_key(|(owners, position, _)| (owners[0], *position));

    let entries = gather(
        placed
            .iter()
            .map(|(owners, _, change)| (owners, (*change).clone())),
    );
    let entry = |(owners, changes): (&Vec<usize>, _)| {
        Entry::of(
            &owners.iter().map(|&owner| items[owner]).collect_vec(),
            changes,
        )
    };
    entries.into_iter().map(entry).collect()
}

/// The values of each key, with the keys in the order in which they first appear.
fn gather<K: Hash + Eq + Copy, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    let mut places = FxHashMap::default();
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert_with(|| {
            groups.push((key, Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(value);
    }
    groups
}
