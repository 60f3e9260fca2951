//! Selected constants that are no value of their operand's enum.

use itertools::Itertools;
use tdrs_dispatch::rows::Enumerator;

use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, MappingDefinition, Selected, Version};

/// The findings of one mapping. A table that names no operands takes the enums of `specified`.
pub(super) fn in_mapping(
    op: &Definition,
    specified: Option<&Definition>,
    mapping: &MappingDefinition,
) -> Vec<Finding> {
    let alike =
        specified.filter(|it| op.operands.is_empty() && it.arguments.len() == op.arguments.len());
    let finding = |(position, selected): (usize, &Selected)| {
        let &Selected::Constant(_, value) = selected else {
            return None;
        };
        let (operand, help) = stray(alike.unwrap_or(op), position, value)?;
        let name = &mapping.intrinsic.llvm_name;
        let problem = format!("selects {value} for `{name}`, {operand}");
        let finding = Finding::of(Code::EnumValue, op, problem);
        Some(
            finding
                .related(&mapping.location, "in this mapping")
                .help(help),
        )
    };
    mapping
        .selection
        .iter()
        .enumerate()
        .filter_map(finding)
        .collect()
}

/// Where `value` is outside the operand's enum: the end of a sentence that says so, and help.
fn stray(op: &Definition, position: usize, value: i64) -> Option<(String, String)> {
    let operand = op.operands.get(position)?;
    let values = operand
        .values
        .as_ref()
        .filter(|it| !it.has(value, Version::NEWEST))?;
    let known =
        (values.values.iter()).map(|Enumerator(name, value, _)| format!("{value} ({name})"));
    let choice = if values.is_flags {
        "combine"
    } else {
        "use one of"
    };
    Some((
        format!(
            "but `{}` takes a `{}`, which has no such value",
            operand.name, values.name
        ),
        format!("{choice} {}", known.format(", ")),
    ))
}
