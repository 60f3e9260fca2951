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
use crate::backends::reading::{Faults, did_you_mean, error_in};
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
        let (tables, faults) = Self::gather(records);
        let first = faults.into_iter().next();
        first.map_or(Ok(tables), |fault| Err(fault.into()))
    }

    /// The enums and tables that can be read, and every fault of the others. The first fault is the
    /// one that llvm-tblgen reports.
    pub(super) fn gather(records: &'a Records) -> (Self, Vec<Diagnostic>) {
        let mut faults = Faults::default();
        let declared = Declarations::read(records, &mut faults);
        let enums = declared.enums.into_iter();
        let enums = enums.map(|it| read_enum(records, it, &mut faults));
        let (enums, opcodes) = (enums.collect_vec(), Opcodes::new(records));
        let tables = declared.tables.into_iter();
        let tables = tables.filter_map(|it| read_table(records, it, &enums, &opcodes, &mut faults));
        let tables = Self {
            input: records.input(),
            layout: Layout::of(records),
            tables: tables.collect(),
            enums,
        };
        (tables, faults.0)
    }
}

/// An entry that has a fault stays, so that the rows which hold it have none.
fn read_enum<'a>(
    records: &'a Records,
    declared: EnumDeclaration<'a>,
    faults: &mut Faults,
) -> Enum<'a> {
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

fn read_table<'a>(
    records: &'a Records,
    declared: TableDeclaration<'a>,
    enums: &[Enum<'a>],
    opcodes: &Opcodes<'a>,
    faults: &mut Faults,
) -> Option<Table<'a>> {
    // Each step looks at everything before it gives up, so that one fault hides no other.
    let members = declared.members(records, faults)?;
    let readers = (declared.columns.iter())
        .map(|&column| ColumnReader::new(&declared, column, &members, enums, faults))
        .collect_vec();
    let keys = (declared.keys.iter())
        .map(|key| faults.note(key_columns(&declared, key, &readers)))
        .collect_vec();
    let (readers, columns): (Vec<_>, Vec<_>) = (readers.iter().flatten())
        .filter_map(|reader| Some((reader, faults.note(reader.column())?)))
        .unzip();
    let row = |(position, &record)| {
        let cells = readers.iter().map(|reader| reader.cell(position));
        let cells = cells.filter_map(|it| faults.note(it)).collect();
        Row { record, cells }
    };
    let mut rows = members.iter().enumerate().map(row).collect_vec();
    let keys: Vec<_> = keys.into_iter().collect::<Option<_>>()?;
    if (rows.iter()).any(|row| row.cells.len() < declared.columns.len()) {
        return None;
    }
    // Two sorts, not one by the combined key: the order of rows that tie depends on the first.
    let every_column = (0..columns.len()).collect_vec();
    introsort::sort(&mut rows, &|left, right| {
        compare(left, right, &every_column).is_lt()
    });
    if let Some(primary) = declared.keys.iter().position(|key| key.is_primary) {
        rows.sort_by(|left, right| compare(left, right, &keys[primary]));
    }

    let sparse_slots = match (&declared.keys[..], &keys[..]) {
        ([only], [key]) if declared.may_be_sparse => sparse_slots(only, key, &columns),
        _ => None,
    };
    if sparse_slots.is_some() {
        let known = faults.0.len();
        faults.0.extend(repeated_keys(&declared, &rows, keys[0][0]));
        if faults.0.len() > known {
            return None;
        }
    }
    let lookups = declared.keys.into_iter().zip(keys).map(|(declared, key)| {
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
            (None, &[only]) if are_consecutive(&cells(only), opcodes) => Strategy::Direct,
            (None, _) => Strategy::Search,
        };
        Lookup {
            name: declared.function,
            key,
            is_primary: declared.is_primary,
            returns_range: declared.returns_range,
            strategy,
            order,
        }
    });
    Some(Table {
        origin: declared.origin,
        name: declared.name,
        guard: declared.guard,
        row_type: declared.row_type,
        lookups: lookups.collect(),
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
fn repeated_keys(table: &TableDeclaration<'_>, rows: &[Row<'_>], key: usize) -> Vec<Diagnostic> {
    let neighbours = rows.iter().tuple_windows();
    let error = |(first, second): (&Row<'_>, &Row<'_>)| {
        let message = format!(
            "the sparse table `{}` has two rows whose `{}` is {}",
            table.name,
            table.columns[key].name,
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

/// The positions of a key's fields among the columns, once each is known to be searchable.
fn key_columns(
    table: &TableDeclaration<'_>,
    key: &KeyDeclaration<'_>,
    columns: &[Option<ColumnReader<'_, '_>>],
) -> Result<Vec<usize>, Diagnostic> {
    let names = table.columns.iter().map(|column| column.name);
    let mut positions = Vec::new();
    for &field in &key.fields {
        let refuse = |reason: &str| {
            let message = format!("`{}` cannot search by `{field}`: {reason}", key.function);
            Diagnostic::error(message, key.location())
        };
        let Some(position) = names.clone().position(|name| name == field) else {
            let error = refuse(&format!("table `{}` has no such field", table.name));
            return Err(did_you_mean(error, field, names));
        };
        // A column that cannot be read has a fault of its own.
        let Some(column) = &columns[position] else {
            continue;
        };
        match column.kind() {
            None => {
                return Err(column.explain_kind(refuse("a table cannot hold its type")));
            }
            Some(Kind::Bits(65..)) => return Err(refuse("it is wider than 64 bits")),
            Some(Kind::Text) if key.early_out && positions.is_empty() => {
                return Err(refuse(
                    "an early-out needs a key that starts with a number, not a string",
                ));
            }
            Some(Kind::Text) if key.is_primary => {
                return Err(refuse("a primary key cannot hold a string")
                    .with_help("declare a `SearchIndex`, which compares strings in upper case"));
            }
            Some(_) => positions.push(position),
        }
    }
    Ok(positions)
}
