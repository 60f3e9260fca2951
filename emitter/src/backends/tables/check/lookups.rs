//! Keys whose C++ function cannot compile.

use itertools::Itertools;

use crate::backends::cpp_source::{NAME_CODE, TYPE_CODE};
use crate::backends::interface::Finding;
use crate::backends::reading::error_in;
use crate::backends::tables::cell::Cell;
use crate::backends::tables::cpp;
use crate::backends::tables::model::{Lookup, Strategy, Table};

/// The end of a sentence that starts with the function's name, and a suggested fix.
type Fault = (String, &'static str);

pub(super) fn find(table: &Table<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for lookup in &table.lookups {
        let finding = |code, (problem, help): Fault| {
            let error = error_in(table.origin, format!("`{}` {problem}", lookup.name));
            Finding::about(table.origin, code, error.with_help(help))
        };
        let names = clashes(table, lookup).into_iter();
        findings.extend(names.map(|fault| finding(NAME_CODE, fault)));
        let types = [range_fault(lookup), index_fault(table, lookup)];
        findings.extend((types.into_iter().flatten()).map(|fault| finding(TYPE_CODE, fault)));
    }
    findings
}

/// The key's fields are the function's parameters, so they share a scope with its locals.
fn clashes(table: &Table<'_>, lookup: &Lookup) -> Vec<Fault> {
    let fields = lookup.key.iter().map(|&column| table.columns[column].name);
    let scope = cpp::scope(table, lookup);
    let repeated = (fields.clone().duplicates())
        .map(|name| (format!("has `{name}` twice in its key"), "list it once"));
    let taken = fields.unique().filter(|name| scope.has(name)).map(|name| {
        let problem = format!("has `{name}` in its key, but its C++ needs that name itself");
        (problem, "rename the field")
    });
    let hidden = scope.hidden().map(|name| {
        let problem = format!("needs `{name}`, but its C++ has a local of that name");
        (problem, "give it another name")
    });
    repeated.chain(taken).chain(hidden).collect()
}

/// A check of the key's bounds gives a null pointer, whatever the function's result is.
fn range_fault(lookup: &Lookup) -> Option<Fault> {
    let (cause, help) = match lookup.strategy {
        _ if !lookup.returns_range => return None,
        Strategy::EarlyOut => ("it has an early-out", "clear `PrimaryKeyEarlyOut`"),
        Strategy::Direct => (
            "its keys are consecutive",
            "clear `PrimaryKeyReturnRange`, as no key repeats",
        ),
        Strategy::Search | Strategy::Sparse { .. } => return None,
    };
    let problem = format!("must give a range, but its C++ gives a pointer, as {cause}");
    Some((problem, help))
}

/// An index lists each row's key, with an enum's value as an `unsigned`.
fn index_fault(table: &Table<'_>, lookup: &Lookup) -> Option<Fault> {
    if lookup.is_primary {
        return None;
    }
    if lookup.key.is_empty() {
        return Some(("is an index of no field".to_owned(), "list one in `Key`"));
    }
    let mut cells = (0..table.rows.len()).flat_map(|row| table.key(lookup, row));
    let entry = cells.find_map(|cell| match cell {
        Cell::Enum(entry) if u32::try_from(entry.value).is_err() => Some(entry),
        _ => None,
    })?;
    let (name, value) = (entry.name, entry.value);
    let problem = format!("keeps `{name}` in an `unsigned`, which cannot hold {value}");
    Some((problem, "give it a value from 0 to 4294967295"))
}
