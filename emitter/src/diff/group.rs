//! Folds the items that changed in the same way into one entry.

use std::cmp::Reverse;
use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Change;
use super::model::{Item, Statement, Status};

/// Fewer items than this read better one by one.
pub(super) const SMALLEST_GROUP: usize = 3;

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
    /// The statements that made the items, each once.
    pub(super) statements: Vec<Statement>,
    /// The same in words. This and the fields below are for people, and not in the JSON.
    pub(super) origin: Option<String>,
    /// What sets each item apart, where that is more than its name.
    pub(super) members: Vec<Member>,
    /// Whether the names of several items are worth listing.
    pub(super) lists_names: bool,
    /// Whether to show only the first few names, fields and members.
    pub(super) is_sample: bool,
}

/// One item of an entry, with the fields that it does not share with the others.
#[derive(Debug)]
pub(super) struct Member {
    /// `None` for a row, which its fields name, and for one of many that have the same name.
    pub(super) name: Option<String>,
    pub(super) changes: Vec<Change>,
}

impl Entry {
    /// The entry for `items`, which have one status.
    pub(super) fn of(items: &[&Item], changes: Vec<Change>) -> Self {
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
            statements: (items.iter().flat_map(|it| &it.statement).unique().cloned()).collect(),
            origin: None,
            members: Vec::new(),
            lists_names: true,
            is_sample: false,
        }
    }
}

/// Entries that hold every name and change of `items`. A changed item can be in several.
pub(super) fn entries(items: &[&Item]) -> Vec<Entry> {
    let is_changed = |item: &&Item| item.status == Status::Changed;
    let (changed, others): (Vec<_>, Vec<_>) = items.iter().copied().partition(is_changed);
    let mut entries = group_whole(&others);
    entries.extend(group_by_change(&changed));
    entries.sort_by_key(|entry| (entry.status, Reverse(entry.names.len())));
    entries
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
pub(super) fn gather<K: Hash + Eq + Copy, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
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
