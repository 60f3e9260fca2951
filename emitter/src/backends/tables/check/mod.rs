//! What `check` finds in searchable tables: what `emit` refuses, C++ that it writes as llvm-tblgen
//! does but that cannot compile, and rows that no look-up returns.

mod keys;
mod lookups;
mod names;
mod strings;

use tdparse::Records;

pub(crate) use self::keys::KEY_CODE;
use super::model::Tables;
use super::rust;
use crate::backends::interface::Finding;

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let (tables, faults) = Tables::gather(records);
    let mut findings: Vec<_> = faults.into_iter().map(Finding::general).collect();
    findings.extend(names::find(&tables));
    for table in &tables.tables {
        findings.extend(lookups::find(table));
        findings.extend(keys::find(table));
        findings.extend(strings::find(table, tables.layout));
    }
    if let Err(error) = rust::module(&tables) {
        findings.extend(Finding::refusals(error, records));
    }
    findings
}
