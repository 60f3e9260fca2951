//! Writes the tables as one self-contained Rust module.

mod enums;
#[cfg(test)]
mod search;
mod table;

use itertools::Itertools;

use super::model::Tables;
use crate::backends::faults::Faults;
use crate::writers::rust::{Case, header, identifiers, lines};
use enums::RustEnum;
use table::{Names, RustTable};

/// The code that every look-up function calls.
const SEARCH: &str = include_str!("search.rs");

/// Types that the module's own code names.
const RESERVED_TYPES: [&str; 1] = ["Option"];

pub(super) fn module(tables: &Tables<'_>, faults: &Faults) -> String {
    let enum_names = tables.enums.iter().map(|declared| declared.name.clone());
    let row_names = tables
        .tables
        .iter()
        .map(|table| format!("{}Row", Case::UpperCamel.convert(&table.name)));
    let mut enum_names = identifiers(
        Case::UpperCamel,
        enum_names.chain(row_names),
        &RESERVED_TYPES,
    );
    let row_names = enum_names.split_off(tables.enums.len());
    let statics = identifiers(
        Case::ScreamingSnake,
        tables.tables.iter().map(|table| &table.name),
        &[],
    );
    let lookups = tables.tables.iter().flat_map(|table| &table.lookups);
    let mut functions =
        identifiers(Case::Snake, lookups.map(|lookup| &lookup.name), &[]).into_iter();

    let enums = tables
        .enums
        .iter()
        .zip(enum_names)
        .map(|(declared, name)| RustEnum::new(declared, name, faults));
    let enums = enums.collect_vec();
    let rust_tables =
        itertools::izip!(&tables.tables, row_names, statics).map(|(table, row, rows)| {
            let functions = functions.by_ref().take(table.lookups.len()).collect();
            RustTable::new(
                table,
                Names {
                    row,
                    rows,
                    functions,
                },
                &enums,
                faults,
            )
        });
    let rust_tables = rust_tables.collect_vec();

    let items = enums
        .iter()
        .map(ToString::to_string)
        .chain(rust_tables.iter().map(ToString::to_string));
    let has_lookups = tables.tables.iter().any(|table| !table.lookups.is_empty());
    let search = has_lookups.then(search_module);
    std::iter::once(header(tables.input, crate::Format::Rust))
        .chain(items)
        .chain(search)
        .join("\n")
}

/// The module `search`, from its own source less the opening comment.
fn search_module() -> String {
    let mut source = (SEARCH.lines()).skip_while(|line| line.is_empty() || line.starts_with("//!"));
    let body = lines(1, [source.join("\n")], |body| body);
    format!("#[rustfmt::skip]\n#[allow(dead_code)]\nmod search {{\n{body}}}\n")
}

#[cfg(test)]
mod tests {
    use super::search::{ignoring_case, indexed, sorted};

    #[test]
    fn a_search_gives_every_match_and_nothing_on_a_miss() {
        let rows = [1, 3, 3, 5];
        assert_eq!(sorted(&rows, |row| row.cmp(&3)), [3, 3]);
        for miss in [0, 2, 6] {
            assert!(sorted(&rows, |row| row.cmp(&miss)).is_empty());
        }
    }

    #[test]
    fn an_index_leads_to_the_first_match() {
        let (rows, order) = (["_", "b", "B", "a"], [3, 1, 2, 0]);
        let find = |key| indexed(&rows, &order, |row| ignoring_case(row, key));
        assert_eq!(find("B"), ["b", "B"]);
        assert_eq!(find("_"), ["_"]);
        assert!(find("").is_empty());
    }
}
