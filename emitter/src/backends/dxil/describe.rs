//! Operations and intrinsics in words, as messages, the reference page and diffs show them.

use std::fmt::Display;

use itertools::Itertools;
use tdparse::Record;
use tdrs_dispatch::rows::{Expansion, Rule};

use super::{ByVersion, Definition, Since, Version, read};
use crate::backends::intrinsics::signature;

/// A result and then its arguments, as `float(float, i8)`.
pub(super) fn signature(types: impl IntoIterator<Item = impl Display>) -> String {
    let mut types = types.into_iter();
    let result = types.next().map(|ty| ty.to_string()).unwrap_or_default();
    format!("{result}({})", types.format(", "))
}

/// Overloads of every kind.
pub(super) fn overloads(op: &Definition) -> String {
    let vectors = op.vector_overloads.iter().map(|entry| {
        format!(
            "from {}: vectors of {}",
            entry.0,
            entry.1.iter().format(", ")
        )
    });
    let user = op.user_overload.iter().map(ToString::to_string);
    let parts = [by_version(op, &op.overloads)]
        .into_iter()
        .chain(user)
        .chain(vectors);
    parts.filter(|part| !part.is_empty()).join("; ")
}

/// Such as `half, float; from 1.3: half, float, double`. Empty where no version lists anything.
pub(super) fn by_version<T: Clone + Display>(op: &Definition, list: &[Since<T>]) -> String {
    if list.items().next().is_none() {
        return String::new();
    }
    let first = op.since;
    let at = |version: Version| match list.at(version) {
        [] => "none".to_owned(),
        items => items.iter().join(", "),
    };
    let later = list.versions().filter(|&version| version > first).dedup();
    let later = later.map(|version| format!("from {version}: {}", at(version)));
    [at(first)].into_iter().chain(later).join("; ")
}

/// What a reader wants to know of the operation `def`, as labelled lines of plain text. Empty
/// where it is no DXIL operation. Faults elsewhere in its table do not matter.
pub fn summary(def: Record<'_>) -> Vec<(&'static str, String)> {
    let Some(op) = read::lone_operation(def) else {
        return Vec::new();
    };
    let mut lines = vec![
        ("Opcode", op.opcode.to_string()),
        ("Function", op.function_name(None)),
        ("Signature", named_signature(&op)),
        (
            "Since",
            format!("DXIL {}, shader model {}", op.since, shader_model(op.since)),
        ),
        ("Overloads", overloads(&op)),
        ("Stages", by_version(&op, &op.written_stages)),
        ("Attributes", by_version(&op, &op.written_attributes)),
    ];
    lines.retain(|(_, text)| !text.is_empty());
    lines
}

/// `6.3` for DXIL 1.3.
pub(super) fn shader_model(version: Version) -> String {
    format!("{}.{}", u64::from(version.major) + 5, version.minor)
}

/// A signature with its operands' names and enums: `T(value: T, op: const i8 WaveOpKind)`.
pub(super) fn named_signature(op: &Definition) -> String {
    let operands = op.arguments.iter().enumerate().map(|(position, ty)| {
        let Some(operand) = op.operands.get(position) else {
            return ty.to_string();
        };
        let literal = if op.requires_literal(position) {
            "const "
        } else {
            ""
        };
        let values = operand
            .values
            .iter()
            .map(|values| format!(" {}", values.name));
        format!("{}: {literal}{ty}{}", operand.name, values.format(""))
    });
    format!("{}({})", op.result, operands.format(", "))
}

/// Such as "Sm.Operand: `vertex` is undef where the stage is vertex or pixel".
pub(super) fn rule(op: &Definition, rule: &Rule) -> String {
    let when = rule.when.iter().map(|it| it.words(op)).join(" and ");
    let link = if when.is_empty() { "" } else { " where " };
    format!("{}: {}{link}{when}", rule.code, rule.needs.words(op))
}

/// The calls that a pattern is for, such as `half, float; 3 lanes; before 1.9`. Empty for all.
pub(super) fn scope(pattern: &Expansion) -> String {
    let lanes = pattern.lanes.iter().join(" or ");
    let parts = [
        Some(pattern.elements.iter().join(", ")),
        pattern.on_odd_integers.then(|| "odd integers".to_owned()),
        (!lanes.is_empty()).then(|| format!("{lanes} lanes")),
        (pattern.since > super::FIRST_VERSION).then(|| format!("from {}", pattern.since)),
        pattern.before.map(|end| format!("before {end}")),
        pattern.on_whole_vectors.then(|| "whole vectors".to_owned()),
    ];
    parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .join("; ")
}

/// A type as an intrinsic's def spells it: `llvm_i32_ty`, `LLVMMatchType<0>`.
pub(super) fn type_name(ty: signature::Type<'_>) -> String {
    let name = short_name(ty.record);
    match ty.shape {
        _ if !ty.record.is_anonymous() => name,
        signature::Shape::Matching(overload) | signature::Shape::ElementOf(overload) => {
            format!("{name}<{overload}>")
        }
        signature::Shape::SameLanes { overload, element } => {
            format!("{name}<{overload}, {element}>")
        }
        _ => name,
    }
}

/// A def's name, or the class of one that has none.
fn short_name(def: Record<'_>) -> String {
    let class = def.parents().next().filter(|_| def.is_anonymous());
    class.unwrap_or(def).name().to_owned()
}
