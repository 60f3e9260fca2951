//! Names and types that C++ refuses, and names that the generated code declares twice.

use std::collections::HashMap;

use itertools::Itertools;
use tdparse::Record;

use crate::backends::cpp_source::{NAME_CODE, Names, TYPE_CODE};
use crate::backends::interface::Finding;
use crate::backends::reading::error_in;
use crate::backends::tables::cell::Cell;
use crate::backends::tables::cpp;
use crate::backends::tables::model::{Enum, Table, Tables};
use crate::writers::cpp::Layout;

pub(super) fn find(tables: &Tables<'_>) -> Vec<Finding> {
    let (names, layout) = (Names::new(), tables.layout);
    let mut findings = Vec::new();
    for declared in &tables.enums {
        findings.extend(in_enum(declared, &names));
        let underlying_type = (declared.underlying_type).filter(|name| !name.is_empty());
        if let (Layout::Main, Some(name)) = (layout, underlying_type) {
            findings.extend(bad_type(declared.origin, "UnderlyingType", name, &names));
        }
    }
    for table in &tables.tables {
        findings.extend(in_table(table, &names));
        findings.extend(row_type(table, layout, &names));
        findings.extend(ambiguous_values(table, &tables.enums));
    }
    findings.extend(redefinitions(tables));
    findings
}

fn in_enum(declared: &Enum<'_>, names: &Names) -> Vec<Finding> {
    let owner = &declared.name;
    let role = format!("a value of `{owner}`");
    let entries = declared.entries.iter();
    let refused = (entries.clone()).filter_map(|it| names.finding(it.record, it.name, &role));
    let repeated = entries.duplicates_by(|entry| entry.name).map(|entry| {
        let message = format!("`{owner}` has two values named `{}`", entry.name);
        let error = error_in(entry.record, message).with_help("rename one of them");
        Finding::about(entry.record, NAME_CODE, error)
    });
    let own = names.finding(declared.origin, owner, "an enum");
    own.into_iter().chain(refused).chain(repeated).collect()
}

fn in_table(table: &Table<'_>, names: &Names) -> Vec<Finding> {
    let key = format!("a key of `{}`", table.name);
    let keys = table.lookups.iter().flat_map(|lookup| &lookup.key).unique();
    let keys = keys.map(|&column| (table.columns[column].name, &*key));
    let functions = (table.lookups.iter()).map(|it| (&*it.name, "a look-up function"));
    let cells = table.rows.iter().flat_map(|row| &row.cells);
    let instructions = cells.filter_map(|cell| match cell {
        Cell::Instruction(instruction) => Some((instruction.name, "an instruction in a row")),
        _ => None,
    });
    let all = [(&*table.name, "a table")]
        .into_iter()
        .chain(functions)
        .chain(keys)
        .chain(instructions.unique());
    all.filter_map(|(name, role)| names.finding(table.origin, name, role))
        .collect()
}

fn bad_type(record: Record<'_>, field: &str, name: &str, names: &Names) -> Option<Finding> {
    (!names.may_be_type(name)).then(|| {
        let message = format!("`{name}`, the `{field}` of `{record}`, is not a type in C++");
        let error = error_in(record, message).with_help(format!("set `{field}` to a type's name"));
        Finding::about(record, TYPE_CODE, error)
    })
}

fn row_type(table: &Table<'_>, layout: Layout, names: &Names) -> Option<Finding> {
    let (origin, row_type) = (table.origin, table.row_type);
    if let Some(finding) = bad_type(origin, "CppTypeName", row_type, names) {
        return Some(finding);
    }
    let mut functions = table.lookups.iter().map(|lookup| &lookup.name);
    let is_hidden = functions.any(|function| function == row_type || table.name == row_type);
    let error = if is_hidden {
        let message = format!("`{row_type}` names both the rows' type and what `{origin}` defines");
        error_in(origin, message).with_help("rename one of them")
    } else {
        let function = cpp::string_function(table, layout)?;
        let fault = names.fault(&function)?;
        let message = format!("`{function}` gives the strings of `{origin}`, but {fault}");
        error_in(origin, message).with_help("set `CppTypeName` to a plain name, such as an alias")
    };
    Some(Finding::about(origin, NAME_CODE, error))
}

/// Two enums may share a name, as each can be included in a namespace of its own. But rows are
/// written with bare names, so a table sees all of its enums at once.
fn ambiguous_values(table: &Table<'_>, enums: &[Enum<'_>]) -> Vec<Finding> {
    let seen = table.columns.iter().filter_map(|it| it.enumeration);
    let seen = seen.unique().map(|at| &enums[at]).collect_vec();
    if seen.len() < 2 {
        return Vec::new();
    }
    let entries =
        (seen.iter()).flat_map(|it| it.entries.iter().map(|entry| (entry.name, &it.name)));
    let owners = entries.unique().into_group_map();
    let cells = table.rows.iter().flat_map(|row| &row.cells);
    let written = cells.filter_map(|cell| match cell {
        Cell::Enum(entry) => Some(entry.name),
        _ => None,
    });
    let ambiguity = |name: &str| {
        let [first, second, ..] = owners.get(name)?[..] else {
            return None;
        };
        let origin = table.origin;
        let message =
            format!("`{origin}` holds `{name}`, which both `{first}` and `{second}` have");
        let error = error_in(origin, message).with_help("rename one of them");
        Some(Finding::about(origin, NAME_CODE, error))
    };
    written.unique().filter_map(ambiguity).collect()
}

/// Functions may share a name where their parameters' types differ. An array has no parameters.
fn redefinitions(tables: &Tables<'_>) -> Vec<Finding> {
    let mut defined: HashMap<String, Vec<(Option<String>, Record<'_>)>> = HashMap::new();
    let mut findings = Vec::new();
    for table in &tables.tables {
        let origin = table.origin;
        for (name, parameters) in cpp::definitions(table, tables.layout) {
            let namesakes = defined.entry(name.clone()).or_default();
            let clash = (namesakes.iter())
                .find(|(other, _)| other.is_none() || parameters.is_none() || *other == parameters);
            if let Some(&(_, first)) = clash {
                let help = match Some(&name) == cpp::string_function(table, tables.layout).as_ref()
                {
                    true => "give each table a `CppTypeName` of its own, such as an alias",
                    false => "rename one of them",
                };
                let mut error = error_in(origin, format!("`{origin}` defines `{name}` again"));
                if first != origin {
                    error = error.with_related(first.location(), "this table defines it first");
                }
                findings.push(Finding::about(origin, NAME_CODE, error.with_help(help)));
            } else {
                namesakes.push((parameters, origin));
            }
        }
    }
    findings
}
