//! The operations as a Markdown page.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use tdparse::Records;
use tdrs_dispatch::rows::Enumerator;

use super::{Definition, EnumDefinition, Model, describe, read};
use crate::backends::reading::input_name;
use crate::writers::markdown;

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
        writeln!(out, "# DXIL operations\n")?;
        let input = markdown::text(&input_name(self.records));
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

        self.enums(out)?;
        self.expansions(out)?;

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
    fn enums(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if !self.model.enums.is_empty() {
            writeln!(out, "\n## Enums")?;
        }
        for EnumDefinition {
            row,
            doc,
            value_docs,
        } in &self.model.enums
        {
            let flags = if row.is_flags {
                " Its values can be combined."
            } else {
                ""
            };
            writeln!(
                out,
                "\n### {}\n\n{}{flags}\n",
                markdown::text(&row.name),
                markdown::text(doc)
            )?;
            writeln!(
                out,
                "| Value | Name | Shader model | Description |\n|{}",
                " --- |".repeat(4)
            )?;
            for (Enumerator(name, value, since), doc) in row.values.iter().zip(value_docs) {
                let (name, model) = (markdown::text(name), describe::shader_model(*since));
                writeln!(
                    out,
                    "| {value} | {name} | {model} | {} |",
                    markdown::text(doc)
                )?;
            }
        }
        Ok(())
    }

    fn expansions(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if !self.model.expansions.is_empty() {
            writeln!(
                out,
                "\n## Expansions\n\n| Call | For | Expansion |\n|{}",
                " --- |".repeat(3)
            )?;
        }
        let patterns = self.model.expansions.iter();
        for pattern in patterns.sorted_by_key(|pattern| &pattern.intrinsic.llvm_name) {
            let cells = [
                &pattern.call,
                &describe::scope(&pattern.row),
                &pattern.expansion,
            ];
            writeln!(
                out,
                "| {} |",
                cells.map(|cell| markdown::text(cell)).join(" | ")
            )?;
        }
        Ok(())
    }

    fn unmapped_intrinsics(&self) -> Vec<String> {
        let mappings = self.model.operations.iter().flat_map(|op| &op.mappings);
        let expanded = self
            .model
            .expansions
            .iter()
            .map(|pattern| &pattern.intrinsic.llvm_name);
        let mapped = mappings.map(|it| &it.intrinsic.llvm_name).chain(expanded);
        let mapped: HashSet<&String> = mapped.collect();
        let mut names = read::dx_intrinsics(self.records);
        names.retain(|name| !mapped.contains(name));
        names
    }
}

fn cells(op: &Definition) -> [String; COLUMNS.len()] {
    let name = match &op.dxil_name {
        Some(dxil_name) => format!("{} ({dxil_name})", op.name),
        None => op.name.to_string(),
    };
    [
        op.opcode.to_string(),
        markdown::text(&name),
        describe::shader_model(op.since),
        markdown::text(&describe::by_version(op, &op.written_stages)),
        markdown::text(&op.function_name(None)),
        markdown::text(&describe::named_signature(op)),
        markdown::text(&describe::overloads(op)),
        markdown::text(&describe::by_version(op, &op.written_attributes)),
        op.mappings
            .iter()
            .map(|mapping| markdown::text(&mapping.to_string()))
            .join("<br>"),
        markdown::text(&op.doc),
    ]
}
