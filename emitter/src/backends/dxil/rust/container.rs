//! The rows of shader flags and semantics as a Rust constant.

use tdrs_dispatch::Version;
use tdrs_dispatch::rows::{ContainerRows, FlagRule, Semantic, SemanticUse, ShaderFlag};

use super::literal::{list, name, variants};
use crate::writers::rust::lines;

pub(super) fn constant(rows: &ContainerRows) -> String {
    format!(
        "const CONTAINER: ContainerRows = ContainerRows {{\n{}{}{}}};\n",
        field("flags", &rows.flags, flag),
        field("flag_rules", &rows.flag_rules, flag_rule),
        field("semantics", &rows.semantics, semantic),
    )
}

fn field<T>(name: &str, rows: &[T], row: fn(&T) -> String) -> String {
    let rows = lines(2, rows, |it| row(it) + ",");
    format!("    {name}: B(&[\n{rows}    ]),\n")
}

fn flag(row: &ShaderFlag) -> String {
    let (name, bit, feature) = (name(&row.name), row.bit, row.feature);
    format!("ShaderFlag {{ name: {name}, bit: {bit}, feature: {feature:?} }}")
}

fn flag_rule(row: &FlagRule) -> String {
    format!(
        "FlagRule {{ opcode: {}, bit: {}, calls: Calls::{:?}, validator: {}, stages: {} }}",
        row.opcode,
        row.bit,
        row.calls,
        version(row.validator),
        variants("Stage", &row.stages),
    )
}

fn semantic(row: &Semantic) -> String {
    let [isoline, triangle, quad] = &row.factor_rows;
    format!(
        "Semantic {{ name: {}, kind: {}, part_number: {}, \
         factor_rows: [B(&{isoline:?}), B(&{triangle:?}), B(&{quad:?})], types: {}, \
         columns: B(&{:?}), max_rows: {:?}, max_index: {:?}, uses: {} }}",
        name(&row.name),
        row.kind,
        row.part_number,
        variants("ComponentType", &row.types),
        row.columns,
        row.max_rows,
        row.max_index,
        list(&row.uses, semantic_use),
    )
}

fn semantic_use(row: &SemanticUse) -> String {
    format!(
        "SemanticUse {{ points: {}, meaning: Meaning::{:?}, since: {}, flags: {:#x} }}",
        variants("Point", &row.points),
        row.meaning,
        version(row.since),
        row.flags,
    )
}

fn version(Version { major, minor }: Version) -> String {
    format!("Version::new({major}, {minor})")
}
