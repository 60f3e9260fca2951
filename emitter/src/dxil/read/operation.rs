//! One `DXILOp` record.

use tdparse::{Diagnostic, Record, Text};

use super::{mappings, optional, param_type, require_identifier, version};
use crate::dxil::finding::{Code, Finding};
use crate::dxil::{ByVersion, Operation, Since, UserOverload};

/// `None`, with a finding, where the record has no usable opcode.
pub(super) fn read(
    record: Record<'_>,
    findings: &mut Vec<Finding>,
) -> Result<Option<Operation>, Diagnostic> {
    require_identifier(record, findings);
    let written: i64 = record.get("OpCode")?;
    let Ok(Ok(opcode)) = i32::try_from(written).map(u32::try_from) else {
        let problem = format!("has opcode {written}, which is out of range");
        findings.push(
            Finding::new(Code::OpcodeRange, record.name(), record.location(), problem)
                .help(format!("use an opcode from 0 to {}", i32::MAX)),
        );
        return Ok(None);
    };

    let types = |entry: Record<'_>| each(entry.get("overload_types")?, param_type);
    let stages = |entry: Record<'_>| each(entry.get("shader_stages")?, name);
    let attributes = |entry: Record<'_>| {
        let field = if entry.field("op_attrs").is_some() {
            "op_attrs"
        } else {
            "fn_attrs"
        };
        each(entry.get(field)?, name)
    };
    let vector_overloads = optional(record, "vector_overloads")?.unwrap_or_default();
    let mut op = Operation {
        name: record.name().to_owned(),
        dxil_name: optional(record, "dxil_name")?,
        opcode,
        class: name(record.get("OpClass")?)?,
        doc: record
            .get::<Text<'_>>("Doc")?
            .to_string_lossy()
            .into_owned(),
        result: param_type(record.get("result")?)?,
        arguments: each(record.get("arguments")?, param_type)?,
        const_arguments: const_arguments(record)?,
        overloads: by_version(record.get("overloads")?, types)?,
        vector_overloads: by_version(vector_overloads, types)?,
        user_overload: optional(record, "user_overload")?
            .map(user_overload)
            .transpose()?,
        stages: by_version(record.get("stages")?, stages)?,
        attributes: by_version(record.get("attributes")?, attributes)?,
        mappings: Vec::new(),
        location: record.location(),
        instantiations: record.locations().into_iter().skip(1).collect(),
    };
    op.mappings = mappings::read(record, &op, findings)?;
    Ok(Some(op))
}

fn each<T>(
    records: Vec<Record<'_>>,
    read: impl Fn(Record<'_>) -> Result<T, Diagnostic>,
) -> Result<Vec<T>, Diagnostic> {
    records.into_iter().map(read).collect()
}

fn name(record: Record<'_>) -> Result<String, Diagnostic> {
    Ok(record.name().to_owned())
}

fn by_version<T>(
    entries: Vec<Record<'_>>,
    items: impl Fn(Record<'_>) -> Result<Vec<T>, Diagnostic>,
) -> Result<ByVersion<T>, Diagnostic> {
    let since = |entry: Record<'_>| {
        Ok(Since {
            version: version(entry.get("dxil_version")?)?,
            items: items(entry)?,
        })
    };
    each(entries, since).map(ByVersion::new)
}

fn const_arguments(record: Record<'_>) -> Result<Vec<usize>, Diagnostic> {
    let count = record.get::<tdparse::List<'_>>("arguments")?.len();
    let positions: Vec<i64> = optional(record, "const_arguments")?.unwrap_or_default();
    let checked = |position| {
        usize::try_from(position)
            .ok()
            .filter(|&position| position < count)
            .ok_or_else(|| {
                let message =
                    format!("`const_arguments` holds {position}, and no argument is there");
                Diagnostic::error(message, record.location())
            })
    };
    positions.into_iter().map(checked).collect()
}

fn user_overload(record: Record<'_>) -> Result<UserOverload, Diagnostic> {
    match record.name() {
        "UserStruct" => Ok(UserOverload::Struct),
        "UserObject" => Ok(UserOverload::Object),
        other => {
            let message = format!("`user_overload` is `{other}`, not `UserStruct` or `UserObject`");
            Err(Diagnostic::error(message, record.location()))
        }
    }
}
