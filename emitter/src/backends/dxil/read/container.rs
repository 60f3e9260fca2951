//! The records of shader flags and semantics.

use tdparse::{Diagnostic, Record};
use tdrs_dispatch::rows::{
    Calls, ContainerRows, FlagRule, List, Meaning, Point, Semantic, SemanticUse, ShaderFlag,
};
use tdrs_dispatch::{ComponentType, Stage};

use super::{Reader, unsigned, version};
use crate::backends::dxil::model::ALL_STAGES;
use crate::backends::reading::{error_in, optional};

pub(super) fn read(reader: &mut Reader<'_>) -> ContainerRows {
    let mut flag_rules = (reader.each("DXILSetsFlag", |it, _| flag_rules(it))).concat();
    flag_rules.sort_by_key(|rule| rule.opcode);
    let mut flags = reader.each("DXILShaderFlag", |it, _| flag(it));
    flags.sort_by_key(|flag| flag.bit);
    ContainerRows {
        flags: flags.into(),
        flag_rules: flag_rules.into(),
        semantics: reader.each("DXILSemantic", |it, _| semantic(it)).into(),
    }
}

fn flag(record: Record<'_>) -> Result<ShaderFlag, Diagnostic> {
    let name = record.name();
    let feature = optional::<i64>(record, "Feature")?;
    Ok(ShaderFlag {
        name: name.strip_prefix("Flag_").unwrap_or(name).to_owned().into(),
        bit: bit(record, "Bit")?,
        feature: feature.map(|_| bit(record, "Feature")).transpose()?,
    })
}

fn bit(record: Record<'_>, field: &str) -> Result<u32, Diagnostic> {
    match unsigned(record, field)? {
        bit @ 0..64 => Ok(bit),
        _ => Err(error_in(record, format!("`{field}` must be below 64"))),
    }
}

fn flag_rules(record: Record<'_>) -> Result<Vec<FlagRule>, Diagnostic> {
    let mut stages: Vec<Record<'_>> = record.get("inStages")?;
    if stages.iter().any(|stage| stage.name() == ALL_STAGES) {
        stages.clear();
    }
    let stages = stages.into_iter().map(|it| word(it, "", Stage::from_name));
    let stages: List<Stage> = stages.collect::<Result<_, _>>()?;
    let rule = |operation| {
        Ok(FlagRule {
            opcode: unsigned(operation, "OpCode")?,
            bit: bit(record.get("Flag")?, "Bit")?,
            calls: word(record.get("Calls")?, "Calls_", Calls::from_name)?,
            validator: version(record.get("validator")?)?,
            stages: stages.clone(),
        })
    };
    let operations: Vec<Record<'_>> = record.get("Operations")?;
    operations.into_iter().map(rule).collect()
}

fn semantic(record: Record<'_>) -> Result<Semantic, Diagnostic> {
    let limit = |field| {
        let stated = optional::<i64>(record, field)?;
        stated.map(|_| unsigned(record, field)).transpose()
    };
    Ok(Semantic {
        name: record.name().to_owned().into(),
        kind: unsigned(record, "Kind")?,
        part_number: unsigned(record, "partNumber")?,
        factor_rows: [
            numbers(record, "isolineRows")?,
            numbers(record, "triangleRows")?,
            numbers(record, "quadRows")?,
        ],
        types: each(record, "types", component_type)?,
        columns: numbers(record, "columns")?,
        max_rows: limit("maxRows")?,
        max_index: limit("maxIndex")?,
        uses: each(record, "Uses", semantic_use)?,
    })
}

fn semantic_use(record: Record<'_>) -> Result<SemanticUse, Diagnostic> {
    let flags = each(record, "Flags", |flag| bit(flag, "Bit"))?;
    Ok(SemanticUse {
        points: each(record, "Points", |it| word(it, "", Point::from_name))?,
        meaning: word(record.get("Meaning")?, "As_", Meaning::from_name)?,
        since: version(record.get("Since")?)?,
        flags: flags.iter().fold(0, |flags, bit| flags | 1 << bit),
    })
}

fn component_type(record: Record<'_>) -> Result<ComponentType, Diagnostic> {
    ComponentType::from_value(unsigned(record, "Value")?)
        .ok_or_else(|| error_in(record, "this is no component type"))
}

/// Reads each record of the list `field`.
fn each<'a, T: Clone>(
    record: Record<'a>,
    field: &str,
    read: impl Fn(Record<'a>) -> Result<T, Diagnostic>,
) -> Result<List<T>, Diagnostic> {
    let items: Vec<Record<'a>> = record.get(field)?;
    items.into_iter().map(read).collect()
}

fn numbers(record: Record<'_>, field: &str) -> Result<List<u32>, Diagnostic> {
    let numbers: Vec<i64> = record.get(field)?;
    let numbers: Result<_, _> = numbers.into_iter().map(u32::try_from).collect();
    numbers.map_err(|_| error_in(record, format!("a number of `{field}` is out of range")))
}

/// The variant that a record stands for, by its name after `prefix`.
fn word<T>(
    record: Record<'_>,
    prefix: &str,
    from_name: fn(&str) -> Option<T>,
) -> Result<T, Diagnostic> {
    let name = record.name();
    (name.strip_prefix(prefix).and_then(from_name))
        .ok_or_else(|| error_in(record, format!("tdrs does not know what `{name}` means")))
}
