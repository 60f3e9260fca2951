//! What `check` finds in searchable tables: what `emit` refuses, and what it writes, as llvm-tblgen
//! does, though the C++ cannot compile.

mod lookups;
mod names;
mod strings;

use tdparse::Records;

use super::model::Tables;
use super::rust;
use crate::backends::interface::Finding;

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let tables = match Tables::read(records) {
        Ok(tables) => tables,
        Err(error) => return Finding::refusals(error, records),
    };
    let mut findings = names::find(&tables);
    for table in &tables.tables {
        findings.extend(lookups::find(table));
        findings.extend(strings::find(table, tables.layout));
    }
    if let Err(error) = rust::module(&tables) {
        findings.push(Finding::general(error));
    }
    findings
}
