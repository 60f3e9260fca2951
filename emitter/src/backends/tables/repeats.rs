//! Rows that have the same key in a look-up that returns only one of them.

use itertools::Itertools;

use super::cell::Cell;
use super::model::{Lookup, Row, Table};

/// A table is taken to repeat keys on purpose if it has a primary key, and a look-up repeats at
/// least this many keys, and one key in [`RARE`] or more. LLVM's code then reads on from the row that
/// the look-up returns, or needs any one of them.
const FEWEST_ON_PURPOSE: usize = 3;
const RARE: usize = 25;

/// The rows under one key.
pub(super) struct Repeat<'t, 'a> {
    pub(super) lookup: &'t Lookup,
    /// The row that the look-up returns.
    pub(super) found: &'t Row<'a>,
    pub(super) shadowed: Vec<&'t Row<'a>>,
}

impl<'a> Table<'a> {
    /// Every key that several rows have by mistake, as far as the table itself tells.
    pub(super) fn repeats(&self) -> Vec<Repeat<'_, 'a>> {
        let has_primary_key = self.lookups.iter().any(|it| it.is_primary);
        let mut repeats = Vec::new();
        for lookup in self.lookups.iter().filter(|it| !it.returns_range) {
            let keys = (lookup.order).chunk_by(|&a, &b| self.have_one_key(lookup, a, b));
            let repeated = keys.clone().filter(|rows| rows.len() > 1).collect_vec();
            let is_common = repeated.len() >= FEWEST_ON_PURPOSE.max(keys.count() / RARE);
            if has_primary_key && is_common {
                continue;
            }
            // An empty string marks a row that has no name.
            let is_empty = |cell: &Cell<'_>| cell.string().is_some_and(<[u8]>::is_empty);
            let named = repeated.into_iter();
            for rows in named.filter(|rows| !self.key(lookup, rows[0]).all(is_empty)) {
                let shadowed = rows[1..]
                    .iter()
                    .filter(|&&it| !self.are_aliases(rows[0], it));
                repeats.push(Repeat {
                    lookup,
                    found: &self.rows[rows[0]],
                    shadowed: shadowed.map(|&it| &self.rows[it]).collect(),
                });
            }
        }
        repeats
    }

    fn have_one_key(&self, lookup: &Lookup, a: usize, b: usize) -> bool {
        let mut cells = self.key(lookup, a).zip(self.key(lookup, b));
        cells.all(|(a, b)| a.compare(b).is_eq())
    }

    /// Whether two rows differ only in a vendor's tag, as `OptNoneEXT` and `OptNoneINTEL` do, and
    /// another look-up tells them apart.
    fn are_aliases(&self, a: usize, b: usize) -> bool {
        let mut cells = self.rows[a].cells.iter().zip(&self.rows[b].cells);
        self.lookups.iter().any(|it| !self.have_one_key(it, a, b))
            && cells.all(|(a, b)| {
                let (a, b) = (a.plain_text(), b.plain_text());
                a == b || (a.contains(char::is_lowercase) && without_tags(&a) == without_tags(&b))
            })
    }

    /// Such as `Name=add, Width=32`.
    pub(super) fn describe(&self, row: &Row<'_>, columns: impl Iterator<Item = usize>) -> String {
        let cell = |at: usize| format!("{}={}", self.columns[at].name, row.cells[at].plain_text());
        columns.map(cell).join(", ")
    }

    /// Such as `the row with Width=32`: what sets `row` apart from `other`.
    pub(super) fn tell_apart(&self, row: &Row<'_>, other: &Row<'_>) -> String {
        let cells = row.cells.iter().zip(&other.cells);
        let columns = cells.positions(|(a, b)| a.plain_text() != b.plain_text());
        match self.describe(row, columns) {
            fields if fields.is_empty() => "an equal row".to_owned(),
            fields => format!("the row with {fields}"),
        }
    }
}

/// `name` without its runs of capital letters.
fn without_tags(name: &str) -> Vec<u8> {
    let runs = (name.as_bytes()).chunk_by(|a, b| a.is_ascii_uppercase() && b.is_ascii_uppercase());
    runs.filter(|run| run.len() == 1)
        .flatten()
        .copied()
        .collect()
}
