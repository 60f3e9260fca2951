//! What changed between two files' enums and tables. Rows are matched on their keys.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use itertools::{EitherOrBoth, Itertools};
use tdparse::Record;

use super::cell::{Cell, Kind};
use super::model::{Enum, Lookup, Table, Tables};
use crate::Error;
use crate::backends::faults::Faults;
use crate::diff::{Change, Comparison, Item, Section, paired};

/// A row's cells as text, by column name.
type Fields<'t> = Vec<(&'t str, Cow<'t, str>)>;

/// Adds the differences, and claims the fields that they show.
pub(super) fn compare(comparison: &mut Comparison<'_>) -> Result<(), Error> {
    // A table that cannot be read still has records, so the change that mends it can be reviewed.
    let faults = Faults::default();
    let [old, new] = [comparison.old, comparison.new].map(|it| Tables::gather(it, &faults));
    if faults.count() > 0 {
        return Ok(());
    }
    let (mut enums, mut tables) = (Section::new("enum"), Section::new("table"));
    let mut contents = Vec::new();
    for pair in paired(&old.enums, &new.enums, |declared| &declared.name) {
        enums.push(match pair {
            EitherOrBoth::Left(old) => Item::removed(&old.name),
            EitherOrBoth::Right(new) => {
                Item::added(&new.name).with_detail(count(new.entries.len(), "value"))
            }
            EitherOrBoth::Both(old, new) => {
                contents.push(compare_entries(old, new, comparison));
                let order = reordering("values", &entry_texts(old), &entry_texts(new));
                Item::changed(&new.name, Vec::from_iter(order))
            }
        });
    }
    for pair in paired(&old.tables, &new.tables, |table| &table.name) {
        tables.push(match pair {
            EitherOrBoth::Left(old) => Item::removed(&old.name),
            EitherOrBoth::Right(new) => {
                Item::added(&new.name).with_detail(count(new.rows.len(), "row"))
            }
            EitherOrBoth::Both(old, new) => {
                contents.push(compare_rows(old, new, comparison));
                let order = reordering("rows", &row_texts(old), &row_texts(new));
                Item::changed(&new.name, compare_layouts(old, new)).with_changes(order)
            }
        });
    }
    for section in [enums, tables].into_iter().chain(contents) {
        comparison.add(section);
    }
    Ok(())
}

/// Where both lists hold the same things, the first place at which they differ. Ties in a table's
/// order are broken by the names of defs, which for anonymous ones follow the order of statements.
fn reordering(things: &str, old: &[String], new: &[String]) -> Option<Change> {
    let (at, (before, after)) = old.iter().zip(new).find_position(|(old, new)| old != new)?;
    let is_same_set = old
        .iter()
        .sorted_unstable()
        .eq(new.iter().sorted_unstable());
    is_same_set.then(|| Change::replaced(format!("order of {things}, at {at}"), before, after))
}

fn entry_texts(declared: &Enum<'_>) -> Vec<String> {
    let entries = declared.entries.iter();
    entries
        .map(|it| format!("{} = {}", it.name, it.value))
        .collect()
}

fn row_texts(table: &Table<'_>) -> Vec<String> {
    let rows = table.rows.iter();
    rows.map(|row| row.cells.iter().map(Cell::plain_text).join(", "))
        .collect()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn compare_entries<'a>(old: &Enum<'a>, new: &Enum<'a>, comparison: &mut Comparison<'a>) -> Section {
    let mut section = Section::new("value").within(&new.name);
    let (lost, gained) = without_common(old.entries.clone(), new.entries.clone(), |entry| {
        (entry.name, entry.value)
    });
    for (declared, entries) in [(old, &lost), (new, &gained)] {
        for entry in entries {
            comparison.claim_fields(entry.record, &declared.entry_fields);
        }
    }
    for pair in paired(&lost, &gained, |entry| entry.name) {
        let item = match pair {
            EitherOrBoth::Left(old) => Item::removed(old.name),
            EitherOrBoth::Right(new) => Item::added(new.name).with_detail(new.value),
            EitherOrBoth::Both(old, new) => {
                let change = Change::between("value", old.value, new.value);
                Item::changed(new.name, Vec::from_iter(change))
            }
        };
        section.push(item.also_named(pair.into_right().record.name()));
    }
    section
}

fn compare_layouts(old: &Table<'_>, new: &Table<'_>) -> Vec<Change> {
    let fields = |table: &Table<'_>| {
        table
            .columns
            .iter()
            .map(|column| column.name.to_owned())
            .collect_vec()
    };
    let keys = |table: &Table<'_>| {
        let signature =
            |lookup: &Lookup| format!("{}({})", lookup.name, key_names(table, lookup).join(", "));
        table.lookups.iter().map(signature).collect_vec()
    };
    let mut changes = Vec::from_iter(Change::sequence("fields", &fields(old), &fields(new)));
    changes.extend(Change::set("keys", &keys(old), &keys(new)));
    changes
}

fn key_names<'a>(table: &Table<'a>, lookup: &Lookup) -> Vec<&'a str> {
    lookup
        .key
        .iter()
        .map(|&column| table.columns[column].name)
        .collect()
}

/// One row, with only the fields that both versions of its table have.
struct Row<'t, 'a> {
    record: Record<'a>,
    /// The key as it is shown.
    label: String,
    /// The key as a look-up sees it.
    key: String,
    shared: Fields<'t>,
    all: Fields<'t>,
}

fn shared_columns<'a>(old: &Table<'a>, new: &Table<'a>) -> Vec<&'a str> {
    let in_old = |name: &&str| old.columns.iter().any(|column| column.name == *name);
    new.columns
        .iter()
        .map(|column| column.name)
        .filter(in_old)
        .collect()
}

fn compare_rows<'a>(old: &Table<'a>, new: &Table<'a>, comparison: &mut Comparison<'a>) -> Section {
    let shared = shared_columns(old, new);
    // The primary key comes first. With no key, a row is known by all that it holds.
    let mut keys = new.lookups.iter().map(|lookup| key_names(new, lookup));
    let key = keys
        .find(|key| !key.is_empty() && key.iter().all(|name| shared.contains(name)))
        .unwrap_or_else(|| shared.clone());

    let (old_rows, new_rows) =
        without_common(rows(old, &key, &shared), rows(new, &key, &shared), |row| {
            row.shared.clone()
        });
    for row in old_rows.iter().chain(&new_rows) {
        comparison.claim_fields(row.record, &shared);
    }
    let mut section = Section::new("row").within(&new.name);
    let shadows = match new_rows.is_empty() {
        true => HashMap::new(),
        false => shadows(new),
    };
    for pair in paired(&old_rows, &new_rows, |row| &row.key) {
        let cells = |row: &Row<'_, '_>, change: fn(String, String) -> Change| {
            let cells = row
                .all
                .iter()
                .map(|it| change(it.0.into(), it.1.to_string()));
            cells.partition::<Vec<_>, _>(|it| key.contains(&it.property()))
        };
        let mut item = match pair {
            EitherOrBoth::Left(row) => {
                let (key, _) = cells(row, Change::removed);
                Item::removed(&row.label).with_key(key).made_by(row.record)
            }
            EitherOrBoth::Right(row) => {
                let (key, rest) = cells(row, Change::added);
                let item = Item::added(&row.label).with_key(key);
                item.made_by(row.record).with_changes(rest)
            }
            EitherOrBoth::Both(old, new) => {
                let fields = old.shared.iter().zip(&new.shared);
                let changes =
                    fields.filter_map(|((name, old), (_, new))| Change::between(*name, old, new));
                Item::changed(&new.label, changes.collect_vec())
            }
        };
        if let Some((detail, breaks)) = pair.right().and_then(|row| shadows.get(&row.record)) {
            item = item
                .with_detail(detail)
                .breaking(*breaks && !pair.is_both());
        }
        section.push(item.also_named(pair.into_right().record.name()));
    }
    section
}

/// What to say of each row that shares a key with another, and whether it takes the other's place.
fn shadows<'a>(table: &Table<'a>) -> HashMap<Record<'a>, (String, bool)> {
    let mut shadows = HashMap::new();
    for repeat in table.repeats() {
        let (found, function) = (repeat.found, &repeat.lookup.name);
        for shadowed in repeat.shadowed {
            for (row, other, verb) in [
                (found, shadowed, "shadows"),
                (shadowed, found, "is shadowed by"),
            ] {
                let detail = format!("{verb} {} in {function}", table.tell_apart(other, row));
                let takes_place = row.record == found.record;
                shadows.entry(row.record).or_insert((detail, takes_place));
            }
        }
    }
    shadows
}

fn rows<'t, 'a>(table: &'t Table<'a>, key: &[&'t str], shared: &[&'t str]) -> Vec<Row<'t, 'a>> {
    let names = table.columns.iter().map(|column| column.name).collect_vec();
    let positions: BTreeMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let row = |record, cells: &'t [Cell<'_>]| {
        let select = |names: &[&'t str]| -> Fields<'t> {
            names
                .iter()
                .map(|&name| (name, cells[positions[name]].plain_text()))
                .collect()
        };
        let key = select(key);
        let folded = key
            .iter()
            .map(|(name, value)| match table.columns[positions[name]].kind {
                Kind::Text => value.to_ascii_uppercase(),
                // Padded, so that rows are listed in numeric order.
                Kind::Bits(_) => format!("{value:>20}"),
                _ => value.to_string(),
            });
        Row {
            record,
            label: key
                .iter()
                .map(|(name, value)| format!("{name}={value}"))
                .join(", "),
            key: folded.collect_vec().join("\0"),
            shared: select(shared),
            all: select(&names),
        }
    };
    table
        .rows
        .iter()
        .map(|each| row(each.record, &each.cells))
        .collect()
}

/// Both lists without the items that they have in common, so that where a key repeats, only the
/// items that differ are matched up.
fn without_common<T, K: Eq + std::hash::Hash>(
    mut old: Vec<T>,
    mut new: Vec<T>,
    content: impl Fn(&T) -> K,
) -> (Vec<T>, Vec<T>) {
    let (in_old, in_new) = (
        old.iter().counts_by(&content),
        new.iter().counts_by(&content),
    );
    let keep_unmatched = |items: &mut Vec<T>, mut others: HashMap<K, usize>| {
        items.retain(|item| match others.get_mut(&content(item)) {
            Some(unmatched @ 1..) => {
                *unmatched -= 1;
                false
            }
            _ => true,
        });
    };
    keep_unmatched(&mut old, in_new);
    keep_unmatched(&mut new, in_old);
    (old, new)
}
