//! The three ways in which schemas have mapped intrinsics to an operation.

use tdparse::{Diagnostic, Record, Records};

use super::{is_identifier, optional};
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, Intrinsic, MappingDefinition, Selected, Type};
use crate::backends::intrinsics::{self, signature};
use crate::backends::reading::lenient;

/// Each field that lists mappings, with the field in which one of those selects arguments.
const LISTS: [(&str, &str); 2] = [("intrinsics", "arg_selects"), ("intrinsic_selects", "args")];
/// The field that maps one intrinsic, with no selection.
const SINGLE: &str = "LLVMIntrinsic";
/// The fields in which one schema or another maps intrinsics.
pub(in crate::backends::dxil) const MAPPING_FIELDS: [&str; 3] = [LISTS[0].0, LISTS[1].0, SINGLE];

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
    op: &Definition,
    findings: &mut Vec<Finding>,
) -> Result<Vec<MappingDefinition>, Diagnostic> {
    let mut written = Vec::new();
    for (list, arguments) in LISTS {
        for select in optional::<Vec<Record<'_>>>(record, list)?.unwrap_or_default() {
            written.push((select, select.get("intrinsic")?, select.get(arguments)?));
        }
    }
    if let Some(intrinsic) = optional(record, SINGLE)? {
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
        if let Err(finding) = unprefixed(intrinsic_record, "int_") {
            findings.push(finding.related(&op.location, format!("`{}` maps it", op.name)));
            continue;
        }
        let intrinsic = intrinsic(intrinsic_record)?;
        let location = select.location();
        let mut selection = Vec::new();
        for &argument in &arguments {
            match selected(argument, &intrinsic, op)? {
                Ok(selected) => selection.push(selected),
                Err(finding) => findings.push(finding.related(&location, "in this mapping")),
            }
        }
        if selection.len() == arguments.len() {
            mappings.push(MappingDefinition {
                intrinsic,
                selection,
                location,
            });
        }
    }
    Ok(mappings)
}

/// The intrinsics that the operation `record` names, whether or not its mappings are sound.
pub(super) fn intrinsics_of(record: Record<'_>) -> impl Iterator<Item = Record<'_>> {
    let lists = LISTS.map(|(list, _)| lenient::<Vec<Record<'_>>>(record, list));
    let listed = lists.into_iter().flatten().flatten();
    let listed = listed.filter_map(|it| lenient(it, "intrinsic"));
    listed.chain(lenient(record, SINGLE))
}

/// The IR names of all the `dx` intrinsics, mapped or not.
pub(in crate::backends::dxil) fn dx_intrinsics(records: &Records) -> Vec<String> {
    let declared = records.derived("Intrinsic").into_iter();
    let declared = declared.filter_map(|record| intrinsics::Intrinsic::read(record).ok());
    let of_dx = declared.filter(|intrinsic| intrinsic.name.starts_with("dx_"));
    of_dx.map(|intrinsic| intrinsic.llvm_name).collect()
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

pub(super) fn intrinsic(record: Record<'_>) -> Result<Intrinsic, Diagnostic> {
    let names = intrinsics::Intrinsic::read(record)?;
    let signature = signature::Signature::read(record)?;
    Ok(Intrinsic {
        name: names.name.to_owned(),
        llvm_name: names.llvm_name,
        parameter_count: (!signature.is_variadic).then_some(signature.parameters.len()),
        results: signature.results.iter().map(fixed_element).collect(),
        parameters: signature.parameters.iter().map(fixed_element).collect(),
    })
}

/// The project's own `LLVMType`s have only their names, such as `llvm_i32_ty` and `llvm_half_ty`.
fn fixed_element(ty: &signature::Type<'_>) -> Option<&'static Type> {
    let element = match ty.shape {
        signature::Shape::Fixed { element, .. } | signature::Shape::SameLanes { element, .. } => {
            element
        }
        _ => ty
            .record
            .name()
            .strip_prefix("llvm_")?
            .strip_suffix("_ty")?,
    };
    Some(match element {
        "f16" | "half" => &Type::Half,
        "f32" | "float" => &Type::Float,
        "f64" | "double" => &Type::Double,
        "i1" => &Type::I1,
        "i8" => &Type::I8,
        "i16" => &Type::I16,
        "i32" => &Type::I32,
        "i64" => &Type::I64,
        _ => return None,
    })
}

/// The outer error is a record that cannot be read, the inner one a value that is out of range.
fn selected(
    record: Record<'_>,
    intrinsic: &Intrinsic,
    op: &Definition,
) -> Result<Result<Selected, Finding>, Diagnostic> {
    let (constant_width, field) = if record.field("is_i8").is_none() {
        (constant_width(record.get("type")?)?, "value")
    } else if record.get("is_i8")? {
        (Some(8), "value")
    } else if record.get("is_i32")? {
        (Some(32), "value")
    } else {
        (None, "index")
    };
    let value = record.get(field)?;
    Ok(match constant_width {
        Some(bits) => constant(bits, value, intrinsic, op),
        None => argument(value, intrinsic, op),
    })
}

fn constant_width(kind: Record<'_>) -> Result<Option<u32>, Diagnostic> {
    match kind.name().strip_prefix(KIND_PREFIX) {
        Some("Index") => Ok(None),
        Some("I1") => Ok(Some(1)),
        Some("I8") => Ok(Some(8)),
        Some("I16") => Ok(Some(16)),
        Some("I32") => Ok(Some(32)),
        _ => {
            let name = kind.name();
            let message = format!("`{name}` is none of `{KIND_PREFIX}Index`, I1, I8, I16 and I32");
            Err(Diagnostic::error(message, kind.location()))
        }
    }
}

fn constant(
    bits: u32,
    value: i64,
    intrinsic: &Intrinsic,
    op: &Definition,
) -> Result<Selected, Finding> {
    let (lowest, highest) = (-1_i64 << (bits - 1), (1_i64 << bits) - 1);
    if (lowest..=highest).contains(&value) {
        return Ok(Selected::Constant(bits, value));
    }
    let name = &intrinsic.llvm_name;
    let problem = format!("selects {value} for `{name}`, which does not fit in i{bits}");
    Err(Finding::of(Code::ConstantRange, op, problem)
        .help(format!("use a value from {lowest} to {highest}")))
}

fn argument(index: i64, intrinsic: &Intrinsic, op: &Definition) -> Result<Selected, Finding> {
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
