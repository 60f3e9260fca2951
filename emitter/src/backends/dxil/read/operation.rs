//! One `DXILOp` record.

use itertools::Itertools;
use tdparse::{Diagnostic, Record};
use tdrs_dispatch::rows::{List, Name, Operation};

use super::operands::{self, Enums};
use super::{mappings, optional, param_type, require_identifier, text, version};
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::model::{REMOVED, attribute_named, stages_among};
use crate::backends::dxil::{
    ByVersion, Definition, FIRST_VERSION, ParamType, Since, Stage, UserOverload, Version,
};

/// `None`, with a finding, where the record has no usable opcode.
pub(super) fn read(
    record: Record<'_>,
    enums: &Enums,
    findings: &mut Vec<Finding>,
) -> Result<Option<Definition>, Diagnostic> {
    require_identifier(record, findings);
    let written: i64 = record.get("OpCode")?;
    let Ok(Ok(opcode)) = i32::try_from(written).map(u32::try_from) else {
        let problem = format!("has opcode {written}, which is out of range");
        findings.push(
            Finding::new(Code::OpcodeRange, record.name(), record.location(), problem)
                .help(format!("use an opcode from 0 to {}", i32::MAX))
                .ending(record),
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
    let result = param_type(record.get("result")?)?;
    let overloads = by_version(record.get("overloads")?, types)?;
    let written_stages = by_version(record.get("stages")?, stages)?;
    let written_attributes = by_version(record.get("attributes")?, attributes)?;
    let row = Operation {
        opcode,
        name: record.name().to_owned().into(),
        dxil_name: optional::<String>(record, "dxil_name")?.map(Name::from),
        class: name(record.get("OpClass")?)?.into(),
        since: first_version(&overloads, &written_stages),
        result,
        arguments: each(record.get("arguments")?, param_type)?.into(),
        operands: List::default(),
        overloads: overloads.into(),
        vector_overloads: by_version(vector_overloads, types)?.into(),
        user_overload: optional(record, "user_overload")?
            .map(user_overload)
            .transpose()?,
        stages: understood(&written_stages, |names| {
            stages_among(names)
                .into_iter()
                .filter_map(Stage::from_name)
                .collect()
        }),
        attributes: understood(&written_attributes, |names| {
            names
                .iter()
                .filter_map(|name| attribute_named(name))
                .unique()
                .collect()
        }),
        rules: List::default(),
    };
    let mut op = Definition {
        row,
        doc: text(record, "Doc")?,
        notes: Vec::new(),
        const_arguments: const_arguments(record)?,
        written_stages,
        written_attributes,
        mappings: Vec::new(),
        location: record.location(),
        instantiations: record.locations().into_iter().skip(1).collect(),
    };
    operands::read(record, &mut op, enums, findings)?;
    op.mappings = mappings::read(record, &op, findings)?;
    Ok(Some(op))
}

/// The first version in which some stage may use an operation, with an overload if it lists any.
fn first_version(overloads: &[Since<ParamType>], stages: &[Since<String>]) -> Version {
    let overloaded_since = overloads.versions().next().unwrap_or(FIRST_VERSION);
    (stages.versions().chain([overloaded_since]))
        .filter(|&version| version >= overloaded_since)
        .filter(|&version| stages.at(version).iter().any(|stage| stage != REMOVED))
        .min()
        .unwrap_or(overloaded_since)
}

fn understood<T: Clone>(
    written: &[Since<String>],
    meaning: impl Fn(&[String]) -> List<T>,
) -> List<Since<T>> {
    let entries = written.iter();
    entries
        .map(|Since(version, names)| Since(*version, meaning(names)))
        .collect()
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

fn by_version<T: Clone>(
    entries: Vec<Record<'_>>,
    items: impl Fn(Record<'_>) -> Result<Vec<T>, Diagnostic>,
) -> Result<Vec<Since<T>>, Diagnostic> {
    let since = |entry: Record<'_>| {
        Ok(Since(
            version(entry.get("dxil_version")?)?,
            items(entry)?.into(),
        ))
    };
    let mut entries = each(entries, since)?;
    entries.sort_by_key(|entry| entry.0);
    Ok(entries)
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
