//! What `check` finds in searchable tables: what `emit` refuses, and what it writes, as llvm-tblgen
//! does, though the C++ cannot compile.

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Records};

use super::cell::Cell;
use super::model::{Enum, Table, Tables};
use super::rust;
use crate::backend::Finding;
use crate::cpp::Layout;
use crate::cpp_source::{Literal, NAME_CODE, Names, STRING_CODE, literal_fault};
use crate::reading::{error_in, warning_in};

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let tables = match Tables::read(records) {
        Ok(tables) => tables,
        Err(error) => return Finding::refusals(error, records),
    };
    let names = Names::new();
    let in_enums = tables.enums.iter().flat_map(|it| in_enum(it, &names));
    let in_tables = tables.tables.iter().flat_map(|table| {
        let strings = strings(table, tables.layout);
        table_names(table, &names).into_iter().chain(strings)
    });
    let mut findings = in_enums.chain(in_tables).collect_vec();
    if let Err(error) = rust::module(&tables) {
        findings.push(Finding::general(error));
    }
    findings
}

fn in_enum(declared: &Enum<'_>, names: &Names) -> Vec<Finding> {
    let owner = &declared.name;
    let entries = declared.entries.iter();
    let refused = entries.clone().filter_map(|entry| {
        bad_name(
            entry.record,
            entry.name,
            &format!("a value of `{owner}`"),
            names,
        )
    });
    let repeated = entries.duplicates_by(|entry| entry.name).map(|entry| {
        let message = format!("`{owner}` has two values named `{}`", entry.name);
        let error = error_in(entry.record, message).with_help("rename one of them");
        finding(entry.record, NAME_CODE, error)
    });
    let own = bad_name(declared.origin, owner, "an enum", names);
    own.into_iter().chain(refused).chain(repeated).collect()
}

fn table_names(table: &Table<'_>, names: &Names) -> Vec<Finding> {
    let key = format!("a key of `{}`", table.name);
    let keys = table.lookups.iter().flat_map(|lookup| &lookup.key).unique();
    let keys = keys.map(|&column| (table.columns[column].name, &*key));
    let functions = table
        .lookups
        .iter()
        .map(|it| (&*it.name, "a look-up function"));
    let all = [(&*table.name, "a table")]
        .into_iter()
        .chain(functions)
        .chain(keys);
    all.filter_map(|(name, role)| bad_name(table.origin, name, role, names))
        .collect()
}

fn bad_name(record: Record<'_>, name: &str, role: &str, names: &Names) -> Option<Finding> {
    let message = format!("`{name}` names {role}, but {}", names.fault(name)?);
    let error = error_in(record, message).with_help("give it another name");
    Some(finding(record, NAME_CODE, error))
}

fn strings(table: &Table<'_>, layout: Layout) -> impl Iterator<Item = Finding> {
    let cells = table.rows.iter().flat_map(|row| {
        let cells = table.columns.iter().zip(&row.cells);
        cells.map(|(column, cell)| (row.record, column.name, cell))
    });
    cells.filter_map(move |(record, column, cell): (_, _, &Cell<'_>)| {
        let text = cell.string()?;
        let subject = || format!("`{record}.{column}`, in the table `{}`,", table.name);
        let diagnostic = match (layout, literal_fault(text)) {
            (Layout::Llvm22, Some(Literal::Broken(cause))) => {
                let message = format!("{} has {cause}, which breaks its C++ string", subject());
                error_in(record, message)
                    .with_help(r#"escape it for C++ too, as in `\\\"` or `\\\\`"#)
            }
            (Layout::Llvm22, Some(Literal::Escaped)) => {
                let message = format!("{} has a `\\`, which C++ reads as an escape", subject());
                warning_in(record, message)
                    .with_note("the C++ and the Rust tables hold different texts")
            }
            // Main escapes the string itself, and copies it into a comment.
            (Layout::Main, _) if text.windows(2).any(|pair| pair == b"*/") => {
                let message = format!("{} has `*/`, which ends a C++ comment", subject());
                error_in(record, message).with_help("spell the text without it")
            }
            _ => return None,
        };
        Some(finding(record, STRING_CODE, diagnostic))
    })
}

fn finding(record: Record<'_>, code: &'static str, diagnostic: Diagnostic) -> Finding {
    Finding {
        record: record.name().to_owned(),
        diagnostic: diagnostic.with_code(code),
    }
}
