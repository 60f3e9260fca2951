//! The three ways in which schemas have mapped intrinsics to an operation.

use tdparse::{Diagnostic, List, Record, Records};

use super::{is_identifier, optional};
use crate::dxil::finding::{Code, Finding};
use crate::dxil::{Intrinsic, Mapping, Operation, Scalar, Selected};
use crate::intrinsics::default_llvm_name;

const KIND_CLASS: &str = "IntrinArgSelectType";
const KIND_PREFIX: &str = "IntrinArgSelect_";

/// The kinds of selected argument. Schemas that have no records for them get LLVM 20's.
pub(super) fn kinds(records: &Records, findings: &mut Vec<Finding>) -> Vec<String> {
    if records.class(KIND_CLASS).is_none() {
        return ["I8", "I32", "Index"].map(String::from).into();
    }
    let mut kinds = Vec::new();
    for record in records.derived(KIND_CLASS) {
        match unprefixed(record, KIND_PREFIX) {
            Ok(kind) => kinds.push(kind.to_owned()),
            Err(finding) => findings.push(finding),
        }
    }
    kinds
}

/// The mappings of `op`, less those that get a finding.
pub(super) fn read(
    record: Record<'_>,
    op: &Operation,
    findings: &mut Vec<Finding>,
) -> Result<Vec<Mapping>, Diagnostic> {
    let mut written = Vec::new();
    for (list, arguments) in [("intrinsics", "arg_selects"), ("intrinsic_selects", "args")] {
        for select in optional::<Vec<Record<'_>>>(record, list)?.unwrap_or_default() {
            written.push((select, select.get("intrinsic")?, select.get(arguments)?));
        }
    }
    if let Some(intrinsic) = optional(record, "LLVMIntrinsic")? {
        if !written.is_empty() {
            let problem = "sets both `LLVMIntrinsic` and `intrinsic_selects`";
            findings.push(
                Finding::of(Code::BothMappingForms, op, problem)
                    .help("move `LLVMIntrinsic` into the list, with no arguments selected"),
            );
        }
        written.push((record, intrinsic, Vec::new()));
    }

    let mut mappings = Vec::new();
    for (select, intrinsic_record, arguments) in written {
        let name = match unprefixed(intrinsic_record, "int_") {
            Ok(name) => name,
            Err(finding) => {
                findings.push(finding.related(&op.location, format!("`{}` maps it", op.name)));
                continue;
            }
        };
        let intrinsic = intrinsic(intrinsic_record, name)?;
        let location = select.location();
        let mut selection = Vec::new();
        for &argument in &arguments {
            match selected(argument, &intrinsic, op)? {
                Ok(selected) => selection.push(selected),
                Err(finding) => findings.push(finding.related(&location, "in this mapping")),
            }
        }
        if selection.len() == arguments.len() {
            mappings.push(Mapping {
                intrinsic,
                selection,
                location,
            });
        }
    }
    Ok(mappings)
}

/// The IR names of all the `dx` intrinsics, mapped or not.
pub(in crate::dxil) fn dx_intrinsics(records: &Records) -> Vec<String> {
    let declared = records
        .derived("Intrinsic")
        .into_iter()
        .filter_map(|record| {
            let name = unprefixed(record, "int_")
                .ok()
                .filter(|name| name.starts_with("dx_"))?;
            intrinsic(record, name).ok()
        });
    declared.map(|intrinsic| intrinsic.llvm_name).collect()
}

/// The rest of a record's name, which the C++ uses as a name of its own.
fn unprefixed<'a>(record: Record<'a>, prefix: &str) -> Result<&'a str, Finding> {
    record
        .name()
        .strip_prefix(prefix)
        .filter(|rest| is_identifier(rest))
        .ok_or_else(|| {
            let problem = format!("is not `{prefix}` followed by a name that C++ accepts");
            Finding::new(Code::InvalidName, record.name(), record.location(), problem)
                .help(format!("give it a name of the form `{prefix}name`"))
        })
}

fn intrinsic(record: Record<'_>, name: &str) -> Result<Intrinsic, Diagnostic> {
    let llvm_name = optional::<String>(record, "LLVMName")?.filter(|name| !name.is_empty());
    let is_variadic = |parameters: &List<'_>| {
        let last = parameters
            .iter()
            .next_back()
            .and_then(|ty| ty.get::<Record<'_>>());
        last.is_some_and(|ty| ty.name() == "llvm_vararg_ty")
    };
    let parameters = optional(record, "ParamTypes")?.filter(|list| !is_variadic(list));
    Ok(Intrinsic {
        name: name.to_owned(),
        llvm_name: llvm_name.unwrap_or_else(|| default_llvm_name(name)),
        parameter_count: parameters.map(List::len),
    })
}

/// The outer error is a record that cannot be read, the inner one a value that is out of range.
fn selected(
    record: Record<'_>,
    intrinsic: &Intrinsic,
    op: &Operation,
) -> Result<Result<Selected, Finding>, Diagnostic> {
    let (constant_type, field) = if record.field("is_i8").is_none() {
        (constant_type(record.get("type")?)?, "value")
    } else if record.get("is_i8")? {
        (Some(Scalar::I8), "value")
    } else if record.get("is_i32")? {
        (Some(Scalar::I32), "value")
    } else {
        (None, "index")
    };
    let value = record.get(field)?;
    Ok(match constant_type {
        Some(ty) => constant(ty, value, intrinsic, op),
        None => argument(value, intrinsic, op),
    })
}

fn constant_type(kind: Record<'_>) -> Result<Option<Scalar>, Diagnostic> {
    match kind.name().strip_prefix(KIND_PREFIX) {
        Some("Index") => Ok(None),
        Some("I1") => Ok(Some(Scalar::I1)),
        Some("I8") => Ok(Some(Scalar::I8)),
        Some("I16") => Ok(Some(Scalar::I16)),
        Some("I32") => Ok(Some(Scalar::I32)),
        _ => {
            let name = kind.name();
            let message = format!("`{name}` is none of `{KIND_PREFIX}Index`, I1, I8, I16 and I32");
            Err(Diagnostic::error(message, kind.location()))
        }
    }
}

fn constant(
    ty: Scalar,
    value: i64,
    intrinsic: &Intrinsic,
    op: &Operation,
) -> Result<Selected, Finding> {
    let (lowest, highest) = (-1_i64 << (ty.bits() - 1), (1_i64 << ty.bits()) - 1);
    if (lowest..=highest).contains(&value) {
        return Ok(Selected::Constant(ty, value));
    }
    let name = &intrinsic.llvm_name;
    let problem = format!("selects {value} for `{name}`, which does not fit in {ty}");
    Err(Finding::of(Code::ConstantRange, op, problem)
        .help(format!("use a value from {lowest} to {highest}")))
}

fn argument(index: i64, intrinsic: &Intrinsic, op: &Operation) -> Result<Selected, Finding> {
    let limit = intrinsic.parameter_count.unwrap_or(i32::MAX as usize);
    if let Some(index) = usize::try_from(index).ok().filter(|&index| index < limit) {
        return Ok(Selected::Argument(index));
    }
    let name = &intrinsic.llvm_name;
    let problem = format!("selects argument {index} of `{name}`, which has no such parameter");
    let help = match intrinsic.parameter_count {
        None => "count the intrinsic's parameters from 0".to_owned(),
        Some(0) => "select constants only: the intrinsic has no parameters".to_owned(),
        Some(1) => "use index 0, its only parameter".to_owned(),
        Some(count) => format!("use an index from 0 to {}", count - 1),
    };
    Err(Finding::of(Code::ArgumentIndex, op, problem).help(help))
}
