//! Shortens a section for people. The JSON has none of this, and keeps every item whole.
//!
//! Added or removed items of one kind show their shared fields once, and the others as a table. One
//! statement that made many items is named, with a sample of them. Enum values that all moved by
//! the same amount take one line.

use itertools::Itertools;

use super::Change;
use super::group::{self, Entry, Member, SMALLEST_GROUP, gather};
use super::model::{Item, Section, Statement, Status};

/// A statement that made more items than this is shown by a sample.
const MOST_IN_FULL: usize = 8;
/// Of such a statement, this many classes get an entry each. One more entry counts the others.
const CLASSES_SAMPLED: usize = 3;
/// Items get an entry for each set of equal values, if the average set has this many.
const SMALLEST_SET: usize = 4;

pub(super) fn entries(section: &Section) -> Vec<Entry> {
    let is_placed = |item: &&Item| item.statement.is_some();
    let (placed, others): (Vec<_>, Vec<_>) = section.items.iter().partition(is_placed);
    let (mut entries, others) = shifted_values(others);
    entries.extend(by_statement(&placed));
    entries.extend(group::entries(&others));
    entries.sort_by_key(|entry| entry.status);
    entries
}

/// An entry for each run of enum values that moved by the same amount, and the items in no run.
fn shifted_values(items: Vec<&Item>) -> (Vec<Entry>, Vec<&Item>) {
    let (mut shifted, mut others) = (Vec::new(), Vec::new());
    for item in items {
        match old_and_new_value(item) {
            Some((old, new)) => shifted.push((old, new, item)),
            None => others.push(item),
        }
    }
    shifted.sort_by_key(|&(old, ..)| old);
    let mut entries = Vec::new();
    for run in shifted.chunk_by(|a, b| b.0 - a.0 <= 1 && a.1 - a.0 == b.1 - b.0) {
        let items = run.iter().map(|it| it.2).collect_vec();
        if run.len() < SMALLEST_GROUP {
            others.extend(items);
            continue;
        }
        let ((old, new, first), (old_end, new_end, last)) = (run[0], run[run.len() - 1]);
        let (first, last, shift) = (&first.name, &last.name, new - old);
        entries.push(Entry {
            detail: Some(format!(
                "{first} to {last}, each {shift:+}: {old}...{old_end} -> {new}...{new_end}"
            )),
            lists_names: false,
            ..Entry::of(&items, Vec::new())
        });
    }
    (entries, others)
}

/// The numbers of an enum's entry that changed in nothing else.
fn old_and_new_value(item: &Item) -> Option<(i128, i128)> {
    match (item.status, &item.changes[..]) {
        (Status::Changed, [change]) if change.property == "value" => {
            let number = |text: &str| text.parse::<i64>().ok().map(i128::from);
            Some((number(change.old()?)?, number(change.new_value()?)?))
        }
        _ => None,
    }
}

fn by_statement(items: &[&Item]) -> Vec<Entry> {
    let (mut entries, mut loose) = (Vec::new(), Vec::new());
    for (_, made) in gather(items.iter().map(|&it| ((it.status, &it.statement), it))) {
        if made.len() <= MOST_IN_FULL {
            loose.extend(made);
            continue;
        }
        let mut kinds = by_kind(&made);
        kinds.sort_by_key(|it| std::cmp::Reverse(it.len()));
        let others = kinds.split_off(CLASSES_SAMPLED.min(kinds.len()));
        let samples = kinds.iter().map(|it| with_members(it));
        let others = (!others.is_empty()).then(|| Entry {
            origin: origin(&made).map(|it| format!("of other classes, {it}")),
            ..Entry::of(&others.concat(), Vec::new())
        });
        entries.extend(samples.chain(others).map(|entry| Entry {
            is_sample: true,
            ..entry
        }));
    }
    entries.extend(by_kind(&loose).iter().flat_map(|it| of_one_kind(it)));
    entries
}

/// Sorts items by their status and classes.
fn by_kind<'i>(items: &[&'i Item]) -> Vec<Vec<&'i Item>> {
    let keyed = (items.iter()).map(|&it| ((it.status, &it.detail, it.breaking), it));
    gather(keyed).into_iter().map(|it| it.1).collect()
}

fn of_one_kind(items: &[&Item]) -> Vec<Entry> {
    if items.len() < SMALLEST_GROUP {
        return items.iter().map(|it| alone(it)).collect();
    }
    let sets = gather(items.iter().map(|&it| (&it.changes, it)));
    if sets.len() == 1 || items.len() < SMALLEST_SET * sets.len() {
        return vec![with_members(items)];
    }
    sets.iter().flat_map(|(_, set)| of_one_kind(set)).collect()
}

fn alone(item: &Item) -> Entry {
    // A record that a `def` made is easy to find by its name, and so is a row by its key.
    let statement = item.statement.as_ref().filter(|_| item.key.is_empty());
    let origin = statement.and_then(|it| {
        let multiclass = it.multiclass.as_ref()?;
        Some(match item.name.ends_with(&it.place()) {
            true => format!("by a defm of {multiclass}"),
            false => it.to_string(),
        })
    });
    Entry {
        origin,
        ..Entry::of(&[item], item.changes.clone())
    }
}

/// One entry for items of one kind, with what they share and what sets each apart.
fn with_members(items: &[&Item]) -> Entry {
    if let [only] = items {
        return alone(only);
    }
    let is_shared = |change: &&Change| items.iter().all(|it| it.cells().contains(change));
    let shared = items[0].cells().filter(is_shared).cloned().collect_vec();
    let names_differ = !items.iter().map(|it| &it.name).all_equal();
    let member = |item: &&Item| Member {
        name: (item.key.is_empty() && names_differ).then(|| item.name.clone()),
        changes: (item.cells().filter(|it| !shared.contains(it)).cloned()).collect(),
    };
    let mut members = items.iter().map(member).collect_vec();

    let mut entry = Entry::of(items, shared.clone());
    entry.origin = origin(items);
    entry.lists_names = names_differ;
    let key_values = members.iter().zip(items).map(|(member, item)| {
        let only = member.changes.iter().exactly_one().ok()?;
        item.key.contains(only).then(|| only.held().to_owned())
    });
    // Rows that differ in one field of their key alone are listed by that field.
    if let Some(values) = key_values.collect() {
        entry.names = values;
        members.clear();
    }
    if members.iter().any(|it| !it.changes.is_empty()) {
        entry.lists_names = false;
        entry.members = members;
    }
    entry
}

/// The statement that made `items`, or the lines of those that did if they are in one file.
fn origin(items: &[&Item]) -> Option<String> {
    let statements = items.iter().filter_map(|it| it.statement.as_ref());
    if let Ok(only) = statements.clone().all_equal_value() {
        return Some(only.to_string());
    }
    let file = statements.clone().map(|it| &it.file).all_equal_value();
    let lines = statements.map(|it: &Statement| it.line).minmax();
    Some(match (file.ok()?, lines.into_option()?) {
        (file, (first, last)) if first == last => format!("at {file}:{first}"),
        (file, (first, last)) => format!("at {file}:{first}-{last}"),
    })
}
