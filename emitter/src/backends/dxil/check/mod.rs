//! Finds the faults of a table: what `emit` refuses, where the table contradicts itself or its
//! intrinsics, and where it disagrees with DXIL.

mod consistency;
mod effects;
mod identity;
mod intrinsic_types;
mod literals;
mod names;
mod opcodes;
mod patterns;
mod refusals;
pub(super) mod schema;
mod specification;
mod versions;

use tdparse::Records;

pub(crate) use self::effects::unmapped;
use self::identity::Directory;
use super::finding::sort_by_place;
use super::{Finding, Model, read};

/// Every fault of the table in `records`: those that [`Model::read`] refuses, its contradictions,
/// and its disagreements with `dxil`, the table that is taken to be right.
/// They are in the order of their files and lines.
pub fn check(records: &Records, dxil: &Model) -> Vec<Finding> {
    let mut findings = Vec::from_iter(schema::earlier(records));
    let model = read::model(records, &mut findings);
    let directory = Directory::new(dxil);
    opcodes::duplicates(&model, records, Some(&directory), &mut findings);
    refusals::find(&model, &mut findings);
    names::find(&model, records, &mut findings);
    consistency::find(&model, &mut findings);
    intrinsic_types::find(&model, records, &mut findings);
    effects::find(&model, &directory, records, &mut findings);
    specification::find(&model, &directory, &mut findings);
    sort_by_place(&mut findings);
    findings
}

/// The faults for which no code is generated.
pub(super) fn refused(model: &Model, records: &Records, findings: &mut Vec<Finding>) {
    opcodes::duplicates(model, records, None, findings);
    refusals::find(model, findings);
}
