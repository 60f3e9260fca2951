//! The operations as a Markdown page.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use tdparse::Records;

use super::{Model, Operation, describe, read};
use crate::markdown;

const COLUMNS: [&str; 10] = [
    "Opcode",
    "Name",
    "Shader model",
    "Stages",
    "Function",
    "Signature",
    "Overloads",
    "Attributes",
    "Intrinsics",
    "Description",
];

const INTRODUCTION: &str = "\
An operation is a call of its function, with the opcode as a first `i32` argument. Where it has
overloads, `T` is the overload type, and the function's name ends in that type. Shader model 6.N is
DXIL 1.N. Beside an intrinsic, `$N` is its argument N.";

pub(super) struct ReferencePage<'a> {
    pub(super) model: &'a Model,
    /// The model holds only the intrinsics that are mapped, as there are thousands of others.
    pub(super) records: &'a Records,
}

impl Display for ReferencePage<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let input = self
            .records
            .input()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        writeln!(out, "# DXIL operations\n")?;
        let input = markdown::text(&input);
        writeln!(
            out,
            "Generated from {input} by `tdrs emit --format markdown`.\n"
        )?;
        writeln!(out, "{INTRODUCTION}\n")?;
        writeln!(out, "| {} |", COLUMNS.join(" | "))?;
        writeln!(out, "|{}", " --- |".repeat(COLUMNS.len()))?;
        for op in &self.model.operations {
            writeln!(out, "| {} |", cells(op).join(" | "))?;
        }

        writeln!(out, "\n## Intrinsics that no operation maps\n")?;
        let unmapped = self.unmapped_intrinsics();
        if unmapped.is_empty() {
            return writeln!(out, "Every `dx` intrinsic is mapped.");
        }
        unmapped
            .iter()
            .try_for_each(|name| writeln!(out, "- {}", markdown::text(name)))
    }
}

impl ReferencePage<'_> {
    fn unmapped_intrinsics(&self) -> Vec<String> {
        let mappings = self.model.operations.iter().flat_map(|op| &op.mappings);
        let mapped: HashSet<&String> = mappings.map(|it| &it.intrinsic.llvm_name).collect();
        let mut names = read::dx_intrinsics(self.records);
        names.retain(|name| !mapped.contains(name));
        names
    }
}

fn cells(op: &Operation) -> [String; COLUMNS.len()] {
    let version = op.first_version();
    let name = match &op.dxil_name {
        Some(dxil_name) => format!("{} ({dxil_name})", op.name),
        None => op.name.clone(),
    };
    [
        op.opcode.to_string(),
        markdown::text(&name),
        format!("{}.{}", u64::from(version.major) + 5, version.minor),
        markdown::text(&describe::by_version(op, &op.stages)),
        markdown::text(&op.function_name(None)),
        markdown::text(&op.signature()),
        markdown::text(&describe::overloads(op)),
        markdown::text(&describe::by_version(op, &op.attributes)),
        op.mappings
            .iter()
            .map(|mapping| markdown::text(&mapping.to_string()))
            .join("<br>"),
        markdown::text(&op.doc),
    ]
}
