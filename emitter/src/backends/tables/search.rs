//! Finding a table's rows by a key, for `explain`.

use itertools::Itertools;
use tdparse::{Record, Records};

use super::cell::Cell;
use super::model::{Row, Table, Tables};
use crate::backends::faults::Faults;

/// A row that has the key that was asked for.
pub struct Found<'a> {
    /// The name of its table.
    pub table: String,
    /// Its key, such as `Name=add, Width=32`.
    pub key: String,
    /// The def that gives the row.
    pub def: Record<'a>,
}

/// The rows that `text` finds. It is `KEY`, or `NAME[KEY]` for one table or look-up.
///
/// A key is the values of a look-up's first fields, or `FIELD=VALUE` for any fields, with commas
/// between them.
pub fn rows<'a>(records: &'a Records, text: &str) -> Vec<Found<'a>> {
    let scoped = text.strip_suffix(']').and_then(|it| it.split_once('['));
    let (scope, key) = scoped.map_or((None, text), |(scope, key)| (Some(scope), key));
    let parts = key.split(',').map(str::trim).collect_vec();
    let mut found = Vec::new();
    for table in &Tables::gather(records, &Faults::default()).tables {
        let is_scope = |name: &str| scope.is_none_or(|it| it == name);
        let lookups = table.lookups.iter();
        let lookups = lookups.filter(|it| is_scope(&table.name) || is_scope(&it.name));
        let lookups = lookups.collect_vec();
        let keys = match by_field(table, &parts) {
            Some(key) if is_scope(&table.name) || !lookups.is_empty() => vec![key],
            _ => (lookups.iter().filter(|it| it.key.len() >= parts.len()))
                .map(|it| it.key.iter().copied().zip(parts.clone()).collect())
                .collect(),
        };
        found.extend(table.rows.iter().filter_map(|row| {
            let key = keys.iter().find(|key| has_key(row, key))?;
            Some(Found {
                table: table.name.clone(),
                key: table.describe(row, key.iter().map(|it| it.0)),
                def: row.record,
            })
        }));
    }
    found
}

/// The column and the value of each `FIELD=VALUE`, if the table has all those fields.
fn by_field<'t>(table: &Table<'_>, parts: &[&'t str]) -> Option<Vec<(usize, &'t str)>> {
    let column = |part: &&'t str| {
        let (field, value) = part.split_once('=')?;
        let mut columns = table.columns.iter();
        Some((
            columns.position(|it| it.name == field.trim())?,
            value.trim(),
        ))
    };
    parts.iter().map(column).collect()
}

fn has_key(row: &Row<'_>, key: &[(usize, &str)]) -> bool {
    key.iter().all(|&(column, value)| {
        let (cell, value) = (&row.cells[column], value.trim_matches('"'));
        let number = match value.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok(),
            None => value.parse().ok(),
        };
        match cell {
            // A look-up compares strings in upper case.
            Cell::Text { .. } => cell.plain_text().eq_ignore_ascii_case(value),
            Cell::Bit(_) | Cell::Bits(_) if number.is_some() => {
                cell.number() == number.map(u64::cast_signed)
            }
            _ => cell.plain_text() == value,
        }
    })
}
