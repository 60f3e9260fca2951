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
use crate::backends::faults::Faults;
use crate::backends::interface::Finding;

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let faults = Faults::default();
    let tables = Tables::gather(records, &faults);
    rust::module(&tables, &faults);
    let mut findings = Finding::refusals(faults, records);
    findings.extend(names::find(&tables));
    for table in &tables.tables {
        findings.extend(lookups::find(table));
        findings.extend(keys::find(table));
        findings.extend(strings::find(table, tables.layout));
    }
    findings
}
