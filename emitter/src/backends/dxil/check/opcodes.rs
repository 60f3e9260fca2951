//! Operations that share an opcode, which mostly comes of copying a neighbour.

use itertools::Itertools;
use tdparse::Records;

use super::identity::{Directory, with_opcode};
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, Model};

/// Blames each operation but the opcode's owner: the one that DXIL gives it to, or else the one
/// that is defined first.
pub(super) fn duplicates(
    model: &Model,
    records: &Records,
    directory: Option<&Directory<'_>>,
    findings: &mut Vec<Finding>,
) {
    let right_opcode = |op: &Definition| Some(directory?.recognize(op)?.opcode);
    let alike = model
        .operations
        .chunk_by(|first, second| first.opcode == second.opcode);
    for alike in alike.filter(|alike| alike.len() > 1) {
        let mut by_claim = alike.iter().sorted_by_cached_key(|op| {
            let is_wrong = right_opcode(op).map(|right| right != op.opcode);
            // A name that DXIL does not know ranks between a right opcode and a wrong one.
            let doubt = is_wrong.map_or(1, |is_wrong| 2 * u8::from(is_wrong));
            (doubt, records.def(&op.name).map(|def| def.id()))
        });
        let Some(owner) = by_claim.next() else {
            continue;
        };
        findings.extend(by_claim.map(|op| {
            let problem = format!("has opcode {}, and so has `{}`", op.opcode, owner.name);
            let finding = Finding::of(Code::DuplicateOpcode, op, problem)
                .clashes_with(owner, "the other operation");
            match right_opcode(op).filter(|&right| right != op.opcode) {
                Some(right) => with_opcode(finding, op, right),
                None => finding.help("give one of them another opcode"),
            }
        }));
    }
}
