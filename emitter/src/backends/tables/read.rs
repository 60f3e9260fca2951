//! Gathers and sorts the entries and rows that the declarations ask for.

use std::cmp::Ordering;

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Records, Value, ValueKind};

use super::CLASSES;
use super::cell::{Cell, Kind, number_in};
use super::columns::ColumnReader;
use super::declarations::{Declarations, EnumDeclaration, KeyDeclaration, TableDeclaration};
use super::model::{Column, Entry, Enum, Lookup, Row, Strategy, Table, Tables};
use super::opcodes::Opcodes;
use crate::Error;
use crate::backends::faults::Faults;
use crate::backends::reading::{did_you_mean, error_in};
use crate::writers::cpp::{Layout, introsort};

impl<'a> Tables<'a> {
    /// Reads every enum and table, or gives the first fault in them. It is an error if the file
    /// declares none of their classes.
    pub fn read(records: &'a Records) -> Result<Self, Error> {
        if CLASSES.iter().all(|class| records.class(class).is_none()) {
            return Err(Error::MissingClass {
                class: CLASSES[0],
                declared_in: "llvm/TableGen/SearchableTable.td",
            });
        }
        let faults = Faults::default();
        let tables = Self::gather(records, &faults);
        let first = faults.into_diagnostics(records).into_iter().next();
        first.map_or(Ok(tables), |fault| Err(fault.into()))
    }

    /// The enums, tables, columns and rows that can be read. The first fault is the one that
    /// llvm-tblgen reports.
    pub(super) fn gather(records: &'a Records, faults: &Faults) -> Self {
        let declared = Declarations::read(records, faults);
        let enums = declared.enums.into_iter();
        let enums = enums.map(|it| read_enum(records, it, faults));
        let (enums, opcodes) = (enums.collect_vec(), Opcodes::new(records));
        let tables = declared.tables.into_iter();
        let tables = tables.filter_map(|it| read_table(records, it, &enums, &opcodes, faults));
        Self {
            input: records.input(),
            layout: Layout::of(records),
            tables: tables.collect(),
            enums,
        }
    }
}

/// An entry that has a fault stays, so that the rows which hold it have none.
fn read_enum<'a>(records: &'a Records, declared: EnumDeclaration<'a>, faults: &Faults) -> Enum<'a> {
    let mut entries = Vec::new();
    for record in records.derived(declared.class.name()) {
        let name = (declared.name_field).and_then(|it| faults.note(record.get(it)));
        let value = (declared.value_field).and_then(|it| faults.note(entry_value(record, it)));
        entries.push(Entry {
            record,
            name: name.unwrap_or(record.name()),
            value: value.unwrap_or(0),
        });
    }
    if declared.value_field.is_none() {
        entries.sort_by_key(|entry| entry.name);
        for (entry, value) in entries.iter_mut().zip(0..) {
            entry.value = value;
        }
    }
    Enum {
        origin: declared.origin,
        name: declared.name,
        guard: declared.guard,
        class: declared.class,
        underlying_type: declared.underlying_type,
        entry_fields: declared
            .name_field
            .into_iter()
            .chain(declared.value_field)
            .collect(),
        entries,
    }
}

fn entry_value(record: Record<'_>, field: &str) -> Result<i64, Diagnostic> {
    match record.get::<Value<'_>>(field)?.kind() {
        ValueKind::Bits(bits) => Ok(number_in(bits).cast_signed()),
        _ => record.get(field),
    }
}

/// A row, a column or a key that has a fault is left out, so that the rest is still checked.
fn read_table<'a>(
    records: &'a Records,
    declared: TableDeclaration<'a>,
    enums: &[Enum<'a>],
    opcodes: &Opcodes<'a>,
    faults: &Faults,
) -> Option<Table<'a>> {
    let members = declared.members(records, faults)?;
    let readers = (declared.columns.iter())
        .map(|&column| ColumnReader::new(&declared, column, &members, enums, faults))
        .collect_vec();
    let mut keys = declared.keys.iter().collect_vec();
    keys.retain(|key| {
        faults
            .sound(|| check_key(&declared, key, &readers, faults))
            .is_some()
    });
    let (readers, columns): (Vec<_>, Vec<_>) = (readers.iter().flatten())
        .filter_map(|reader| Some((reader, faults.note(reader.column())?)))
        .unzip();
    let row = |(position, &record)| {
        let cells = readers
            .iter()
            .filter_map(|it| faults.note(it.cell(position)?));
        let cells = cells.collect_vec();
        (cells.len() == columns.len()).then_some(Row { record, cells })
    };
    let mut rows = members.iter().enumerate().filter_map(row).collect_vec();
    if rows.is_empty() {
        return None;
    }
    let mut keys = with_positions(keys, &columns);
    let primary = keys.iter().position(|(key, _)| key.is_primary);
    // Whether keys may repeat depends on the primary key.
    if primary.is_none() && declared.keys.iter().any(|key| key.is_primary) {
        keys.clear();
    }
    // Two sorts, not one by the combined key: the order of rows that tie depends on the first.
    let every_column = (0..columns.len()).collect_vec();
    introsort::sort(&mut rows, &|left, right| {
        compare(left, right, &every_column).is_lt()
    });
    if let Some(primary) = primary {
        rows.sort_by(|left, right| compare(left, right, &keys[primary].1));
    }

    let sparse_slots = match (&declared.keys[..], &keys[..]) {
        ([only], [(_, key)]) if declared.may_be_sparse => sparse_slots(only, key, &columns),
        _ => None,
    };
    if sparse_slots.is_some() {
        let repeated = repeated_keys(&declared, &rows, &columns, keys[0].1[0]);
        if !repeated.is_empty() {
            faults.add(repeated);
            keys.clear();
        }
    }
    let has_all_rows = rows.len() == members.len();
    let lookups = keys.into_iter().map(|(declared, key)| {
        let mut order = (0..rows.len()).collect_vec();
        order.sort_by(|&left, &right| compare(&rows[left], &rows[right], &key));
        let cells = |column: usize| {
            order
                .iter()
                .map(|&row| &rows[row].cells[column])
                .collect_vec()
        };
        let strategy = match (sparse_slots, &key[..]) {
            (Some(slots), _) => Strategy::Sparse { slots },
            (None, [_, ..]) if declared.early_out => Strategy::EarlyOut,
            (None, &[only]) if has_all_rows && are_consecutive(&cells(only), opcodes) => {
                Strategy::Direct
            }
            (None, _) => Strategy::Search,
        };
        Lookup {
            name: declared.function.clone(),
            key,
            is_primary: declared.is_primary,
            returns_range: declared.returns_range,
            strategy,
            order,
        }
    });
    let lookups = lookups.collect();
    Some(Table {
        origin: declared.origin,
        name: declared.name,
        guard: declared.guard,
        row_type: declared.row_type,
        lookups,
        columns,
        rows,
    })
}

fn compare(left: &Row<'_>, right: &Row<'_>, columns: &[usize]) -> Ordering {
    let mut orderings = columns
        .iter()
        .map(|&column| left.cells[column].compare(&right.cells[column]));
    orderings
        .find(|ordering| ordering.is_ne())
        .unwrap_or(Ordering::Equal)
}

fn are_consecutive<'a>(cells: &[&Cell<'a>], opcodes: &Opcodes<'a>) -> bool {
    let number = |cell: &&Cell<'a>| match cell {
        Cell::Bit(_) => None,
        Cell::Instruction(instruction) => opcodes.number(instruction.name),
        _ => cell.number(),
    };
    match cells {
        // Every instruction has a number, even if the records do not give it.
        [Cell::Instruction(_)] => true,
        [only] => number(only).is_some(),
        _ => (cells.iter().map(number).tuple_windows())
            .all(|(last, next)| last.is_some_and(|last| next == Some(last.wrapping_add(1)))),
    }
}

/// The widest key that a sparse table can have.
const SPARSE_KEY_BITS: u32 = 12;

/// The length of a sparse array, if the only key of a table suits one.
fn sparse_slots(
    declared: &KeyDeclaration<'_>,
    key: &[usize],
    columns: &[Column<'_>],
) -> Option<usize> {
    let &[only] = key else { return None };
    let Kind::Bits(width @ ..=SPARSE_KEY_BITS) = columns[only].kind else {
        return None;
    };
    (declared.is_primary && !declared.returns_range).then_some(1 << width)
}

/// A sparse array has one slot for each key. `rows` are sorted by the column `key`.
fn repeated_keys(
    table: &TableDeclaration<'_>,
    rows: &[Row<'_>],
    columns: &[Column<'_>],
    key: usize,
) -> Vec<Diagnostic> {
    let neighbours = rows.iter().tuple_windows();
    let error = |(first, second): (&Row<'_>, &Row<'_>)| {
        let message = format!(
            "the sparse table `{}` has two rows whose `{}` is {}",
            table.name,
            columns[key].name,
            first.cells[key].plain_text()
        );
        error_in(table.origin, message)
            .with_related(first.record.location(), "this row")
            .with_related(second.record.location(), "and this one")
            .with_help("give each row its own key, or set `DisallowSparseTable`")
    };
    let repeated = neighbours.filter(|(a, b)| compare(a, b, &[key]).is_eq());
    repeated.map(error).collect()
}

/// The keys whose fields are all among `columns`, each with the positions of those.
fn with_positions<'k, 'a>(
    keys: Vec<&'k KeyDeclaration<'a>>,
    columns: &[Column<'a>],
) -> Vec<(&'k KeyDeclaration<'a>, Vec<usize>)> {
    let position = |field: &&str| columns.iter().position(|column| column.name == *field);
    let keys = keys.into_iter();
    keys.filter_map(|key| Some((key, key.fields.iter().map(position).collect::<Option<_>>()?)))
        .collect()
}

/// Checks that a look-up can search by each field of `key`.
fn check_key(
    table: &TableDeclaration<'_>,
    key: &KeyDeclaration<'_>,
    columns: &[Option<ColumnReader<'_, '_>>],
    faults: &Faults,
) {
    let names = table.columns.iter().map(|column| column.name);
    for (rank, &field) in key.fields.iter().enumerate() {
        let refuse = |reason: &str| {
            let message = format!("`{}` cannot search by `{field}`: {reason}", key.function);
            Diagnostic::error(message, key.location())
        };
        let Some(position) = names.clone().position(|name| name == field) else {
            let error = refuse(&format!("table `{}` has no such field", table.name));
            faults.add(did_you_mean(error, field, names.clone()));
            continue;
        };
        // A column that cannot be read has a fault of its own.
        let Some(column) = &columns[position] else {
            continue;
        };
        faults.add(match column.kind() {
            None => column.explain_kind(refuse("a table cannot hold its type")),
            Some(Kind::Bits(65..)) => refuse("it is wider than 64 bits"),
            Some(Kind::Text) if key.early_out && rank == 0 => {
                refuse("an early-out needs a key that starts with a number, not a string")
            }
            Some(Kind::Text) if key.is_primary => refuse("a primary key cannot hold a string")
                .with_help("declare a `SearchIndex`, which compares strings in upper case"),
            Some(_) => continue,
        });
    }
}
