//! Intrinsics that promise more than their operation keeps. LLVM optimises a call by its
//! intrinsic's properties, long before it becomes the operation.

use tdparse::{Record, Records};
use tdrs_dispatch::Attribute;

use super::identity::Directory;
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, Model, read};
use crate::backends::intrinsics::Promises;
use crate::backends::reading::lenient;

pub(super) fn find(
    model: &Model,
    directory: &Directory<'_>,
    records: &Records,
    findings: &mut Vec<Finding>,
) {
    for op in &model.operations {
        let specified = (directory.recognize(op))
            .or(directory.dxil.operation(op.opcode))
            .unwrap_or(op);
        for mapping in &op.mappings {
            let def = records.def(&format!("int_{}", mapping.intrinsic.name));
            let Some((def, promises)) = def.and_then(|it| Some((it, Promises::of(it)?))) else {
                continue;
            };
            let faults = [not_convergent, hidden_access].into_iter();
            let faults = faults.filter_map(|fault| fault(op, specified, def, promises));
            findings.extend(faults.map(|it| it.related(&op.location, "the operation")));
        }
    }
}

/// What kind of operation `op` is, if its result or its effect depends on which lanes run it.
fn cooperative_kind(op: &Definition) -> Option<&'static str> {
    let is_derivative = op.names().any(|it| it.starts_with("Deriv")) || op.class == "calculateLOD";
    let kinds = ["wave", "quad", "barrier"].into_iter();
    let mut kinds = kinds.filter(|kind| op.class.starts_with(kind));
    (kinds.next()).or(is_derivative.then_some("derivative"))
}

fn not_convergent(
    op: &Definition,
    specified: &Definition,
    intrinsic: Record<'_>,
    promises: Promises,
) -> Option<Finding> {
    let kind = cooperative_kind(specified).filter(|_| !promises.is_convergent)?;
    let name = &op.name;
    let problem = format!("is not convergent, but lowers to the {kind} operation `{name}`");
    let finding = at(intrinsic, Code::NotConvergent, problem)
        .note("LLVM may move the call into a branch, where other lanes run it");
    Some(finding.help("add `IntrConvergent` to its properties"))
}

fn hidden_access(
    op: &Definition,
    specified: &Definition,
    intrinsic: Record<'_>,
    promises: Promises,
) -> Option<Finding> {
    // DXIL has no `convergent`, and says that these write memory only to keep them in place.
    let is_across_lanes = matches!(cooperative_kind(specified), Some("wave" | "quad"));
    let attributes = specified.attributes.last().map_or(&[][..], |it| &it.1);
    if attributes.contains(&Attribute::ReadNone) || (is_across_lanes && promises.is_convergent) {
        return None;
    }
    let (verb, help) = match attributes.contains(&Attribute::ReadOnly) {
        true if promises.may_read => return None,
        true => ("read", "give it `IntrReadMem` instead"),
        false if promises.may_write => return None,
        false if is_across_lanes => ("write", "add `IntrConvergent`, or drop the promise"),
        false => ("write", "drop its `IntrNoMem` or `IntrReadMem`"),
    };
    let name = &op.name;
    let problem = format!("promises not to {verb} memory, but lowers to `{name}`, which may");
    let finding =
        at(intrinsic, Code::HiddenAccess, problem).note("LLVM may merge, move or delete its calls");
    Some(finding.help(help))
}

/// A warning for each of DirectX's intrinsics that no operation maps and no pattern expands.
pub(crate) fn unmapped(records: &Records) -> Vec<Finding> {
    let is_directx = |&def: &Record<'_>| {
        def.name().starts_with("int_dx_") || lenient(def, "TargetPrefix") == Some("dx")
    };
    let intrinsics = records.derived_in_order("Intrinsic").into_iter();
    let unmapped = intrinsics.filter(is_directx);
    let unmapped = unmapped.filter(|&def| read::search::users(records, def).is_empty());
    let help = "list it in an operation's `intrinsics`, unless a pass in C++ lowers it";
    let problem = "is mapped by no operation, and expanded by no pattern";
    (unmapped.map(|def| at(def, Code::UnmappedIntrinsic, problem).help(help))).collect()
}

fn at(intrinsic: Record<'_>, code: Code, problem: impl AsRef<str>) -> Finding {
    Finding::new(code, intrinsic.name(), intrinsic.location(), problem)
}
