//! Faults that llvm-tblgen lets through, where a table contradicts itself.

use std::collections::HashMap;

use itertools::Itertools;

use crate::backends::dxil::describe::signature;
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{ByVersion, Definition, Model, ParamType, Shape, Type, Version};

pub(super) fn find(model: &Model, findings: &mut Vec<Finding>) {
    findings.extend(function_clashes(model));
    for op in &model.operations {
        findings.extend(overload_mismatch(op));
        findings.extend(void_argument(op));
        findings.extend(duplicate_versions(op));
        findings.extend(parameter_counts(op));
    }
}

fn overload_mismatch(op: &Definition) -> Option<Finding> {
    match (op.types().find(|ty| ty.is_overload), op.has_overloads()) {
        (Some(ty), false) => {
            let problem = format!("uses `{}`, but lists no overloads", ty.name);
            let help = format!(
                "list them in `overloads`, or put a fixed type for `{}`",
                ty.name
            );
            Some(Finding::of(Code::MissingOverloads, op, problem).help(help))
        }
        (None, true) => Some(
            Finding::of(
                Code::UnusedOverloads,
                op,
                "lists overloads, but never uses `OverloadTy`",
            )
            .help("put `OverloadTy` where the type varies, or drop `overloads`"),
        ),
        _ => None,
    }
}

fn void_argument(op: &Definition) -> Option<Finding> {
    let position = (op.arguments.iter()).position(|ty| ty.shape == Shape::Fixed(Type::Void))?;
    let problem = format!("takes `VoidTy` as argument {position}, but no value has that type");
    Some(Finding::of(Code::CppType, op, problem).help("leave it out of `arguments`"))
}

fn duplicate_versions(op: &Definition) -> impl Iterator<Item = Finding> {
    let lists: [(&str, Vec<Version>); 4] = [
        ("overloads", op.overloads.versions().collect()),
        ("vector_overloads", op.vector_overloads.versions().collect()),
        ("stages", op.written_stages.versions().collect()),
        ("attributes", op.written_attributes.versions().collect()),
    ];
    lists.into_iter().flat_map(move |(field, versions)| {
        versions.into_iter().duplicates().map(move |version| {
            let problem = format!("lists DXIL {version} twice in `{field}`");
            Finding::of(Code::DuplicateVersion, op, problem)
                .help("merge the two entries, or give one of them a later version")
        })
    })
}

/// Only a warning, as a hand-written pass may reshape the arguments first.
fn parameter_counts(op: &Definition) -> impl Iterator<Item = Finding> {
    op.mappings
        .iter()
        .filter(|mapping| mapping.selection.is_empty())
        .filter_map(|mapping| {
            let (name, taken) = (&mapping.intrinsic.llvm_name, op.arguments.len());
            let passed = mapping
                .intrinsic
                .parameter_count
                .filter(|&passed| passed != taken)?;
            let problem = format!("has an argument count of {taken}, but `{name}` passes {passed}");
            Some(
                Finding::of(Code::ParameterCount, op, problem)
                    .related(&mapping.location, "in this mapping")
                    .help("select the arguments with `IntrinArgIndex`"),
            )
        })
}

/// A module declares each `dx.op` function once, so all of its users must agree on its type.
fn function_clashes(model: &Model) -> Vec<Finding> {
    let mut declared: HashMap<String, (&Definition, Vec<Shape>)> = HashMap::new();
    let mut findings = Vec::new();
    for op in &model.operations {
        let mut clash = None;
        for overload in named_overloads(op) {
            let (function, shapes) = (op.function_name(overload), op.shapes(overload));
            let (owner, expected) = declared
                .entry(function.clone())
                .or_insert((op, shapes.clone()));
            if *expected != shapes && clash.is_none() {
                let problem = format!("declares `{function}` as `{}`", signature(&shapes));
                let other = format!("`{}` declares it as `{}`", owner.name, signature(expected));
                let finding =
                    Finding::of(Code::FunctionClash, op, format!("{problem}, but {other}"));
                clash = Some(
                    finding
                        .clashes_with(owner, "the other declaration")
                        .help("make the signatures agree, or give one of them another class"),
                );
            }
        }
        findings.extend(clash);
    }
    findings
}

/// The overloads whose function names the table decides. `None` is the name with no suffix.
fn named_overloads(op: &Definition) -> Vec<Option<&ParamType>> {
    if op.has_overloads() || op.overload_position().is_some() {
        op.overloads
            .items()
            .filter(|ty| ty.scalar().is_some())
            .map(Some)
            .collect()
    } else {
        vec![None]
    }
}
