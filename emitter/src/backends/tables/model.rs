//! Searchable tables as checked, sorted data. Every writer works from this.

use std::path::Path;

use tdparse::Record;

use super::cell::{Cell, Kind};
use crate::writers::cpp::Layout;

/// The enums and tables that a file defines with `GenericEnum`, `GenericTable`, `SearchIndex` and
/// `SearchableTable`.
#[derive(Debug)]
pub struct Tables<'a> {
    pub(super) input: &'a Path,
    pub(super) layout: Layout,
    pub(super) enums: Vec<Enum<'a>>,
    pub(super) tables: Vec<Table<'a>>,
}

#[derive(Debug)]
pub(super) struct Enum<'a> {
    /// The `GenericEnum` def, or the `SearchableTable` class.
    pub(super) origin: Record<'a>,
    pub(super) name: String,
    /// The middle of its `GET_*_DECL` macro.
    pub(super) guard: String,
    /// The class whose defs are its entries.
    pub(super) class: Record<'a>,
    /// The C++ integer type that it asks for.
    pub(super) underlying_type: Option<&'a str>,
    /// The fields that give an entry its name and value.
    pub(super) entry_fields: Vec<&'a str>,
    pub(super) entries: Vec<Entry<'a>>,
}

/// One name of an enum. Names and values may both repeat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub(super) record: Record<'a>,
    pub(super) name: &'a str,
    pub(super) value: i64,
}

#[derive(Debug)]
pub(super) struct Table<'a> {
    /// The `GenericTable` def, or the `SearchableTable` class.
    pub(super) origin: Record<'a>,
    pub(super) name: String,
    /// The middle of its `GET_*_DECL` and `GET_*_IMPL` macros.
    pub(super) guard: String,
    /// The C++ struct of a row.
    pub(super) row_type: &'a str,
    pub(super) columns: Vec<Column<'a>>,
    /// Sorted by the primary key, then by every column. Never empty.
    pub(super) rows: Vec<Row<'a>>,
    /// The primary key's comes first.
    pub(super) lookups: Vec<Lookup>,
}

impl<'a> Table<'a> {
    /// Whether its C++ has a string table. On main, any `string` or `code` field gives it one.
    pub(super) fn has_string_table(&self, layout: Layout) -> bool {
        layout == Layout::Main && self.columns.iter().any(|column| column.kind == Kind::Text)
    }

    /// The cells that `lookup` finds the row at this position by.
    pub(super) fn key(&self, lookup: &Lookup, row: usize) -> impl Iterator<Item = &Cell<'a>> {
        let cells = &self.rows[row].cells;
        lookup.key.iter().map(|&column| &cells[column])
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Column<'a> {
    pub(super) name: &'a str,
    pub(super) kind: Kind,
    /// The position in [`Tables::enums`] of the enum that `TypeOf_<name>` gives.
    pub(super) enumeration: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Row<'a> {
    pub(super) record: Record<'a>,
    /// One for each column.
    pub(super) cells: Vec<Cell<'a>>,
}

/// A function that finds rows by a key.
#[derive(Debug)]
pub(super) struct Lookup {
    pub(super) name: String,
    /// Positions in [`Table::columns`].
    pub(super) key: Vec<usize>,
    /// A primary key searches the rows themselves, and any other key an index of them.
    pub(super) is_primary: bool,
    /// Whether it gives every matching row rather than the first.
    pub(super) returns_range: bool,
    pub(super) strategy: Strategy,
    /// Every row's position, sorted by the key. Rows with equal keys keep their order.
    pub(super) order: Vec<usize>,
}

/// How the C++ function searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    /// A binary search.
    Search,
    /// A binary search, unless the key's first field lies outside the table's range.
    EarlyOut,
    /// The keys are consecutive numbers, so a key gives its row's position.
    Direct,
    /// The array has a slot for every value that the key can have, so a key is its row's position.
    Sparse { slots: usize },
}
