//! Finds the faults of a table, in three groups of rules.

mod consistency;
pub(super) mod refusals;
mod specification;

use tdparse::Records;

use super::finding::sort_by_place;
use super::{Finding, Model, read};

/// Every fault of the table in `records`: those that [`Model::read`] refuses, its contradictions,
/// and its disagreements with `dxil`, the table that is taken to be right.
/// They are in the order of their files and lines.
pub fn check(records: &Records, dxil: &Model) -> Vec<Finding> {
    let mut findings = Vec::new();
    let model = read::model(records, &mut findings);
    refusals::find(&model, &mut findings);
    consistency::find(&model, &mut findings);
    specification::find(&model, dxil, &mut findings);
    sort_by_place(&mut findings);
    findings
}
