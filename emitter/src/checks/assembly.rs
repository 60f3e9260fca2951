//! Assembly strings that print an operand which their instruction does not have.

use itertools::Itertools;
use tdparse::{Dag, Record, Records, Text, closest_name};

use super::Check;
use crate::Finding;
use crate::backends::reading::{error_in, has_defs, lenient};

const CODE: &str = "unknown-operand";
const OPERAND_LISTS: [&str; 2] = ["OutOperandList", "InOperandList"];

pub(super) const CHECK: Check = Check {
    subject: "assembly strings",
    applies: |records| {
        let class = records.class("Instruction");
        class.is_some_and(|it| it.field("AsmString").is_some()) && has_defs(records, "Instruction")
    },
    find,
    codes: &[CODE],
};

fn find(records: &Records) -> Vec<Finding> {
    let instructions = records.derived_in_order("Instruction").into_iter();
    instructions.flat_map(unknown_operands).collect()
}

fn unknown_operands(instruction: Record<'_>) -> Vec<Finding> {
    let text: &str = lenient(instruction, "AsmString").unwrap_or_default();
    let mut printed = printed_operands(text).peekable();
    if printed.peek().is_none() {
        return Vec::new();
    }
    let mut names = Vec::new();
    for list in OPERAND_LISTS {
        match lenient(instruction, list) {
            Some(operands) => add_names(operands, &mut names),
            None => return Vec::new(),
        }
    }
    let is_unknown = |name: &&str| !names.iter().any(|it| it.as_bytes() == name.as_bytes());
    let finding = |name: &str| {
        let names = names.iter().map(|it| it.to_string_lossy()).collect_vec();
        let help = match closest_name(name, names.iter().map(|it| &**it)) {
            Some(closest) => format!("did you mean `${closest}`?"),
            None if names.is_empty() => "add the operand, or write `$$` for a dollar sign".into(),
            None => format!("use one of `${}`, or add the operand", names.join("`, `$")),
        };
        let message = format!("`{instruction}` prints `${name}`, but has no such operand");
        let error = error_in(instruction, message)
            .with_note(format!("its assembly string is {text:?}"))
            .with_help(help);
        Finding::about(instruction, CODE, error)
    };
    printed.filter(is_unknown).unique().map(finding).collect()
}

/// The parts of a complex operand can have names too, as in `(ins (memory $base, $offset):$at)`.
fn add_names<'a>(operands: Dag<'a>, names: &mut Vec<Text<'a>>) {
    for (operand, name) in operands.args() {
        let parts = operand.get::<Dag<'a>>().into_iter().flat_map(Dag::args);
        names.extend(name.into_iter().chain(parts.filter_map(|(_, name)| name)));
    }
}

/// The name in each `$name`, `${name}` and `${name:modifier}`.
fn printed_operands(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(['$', '\\'])?..];
            let after = &rest[1..];
            // `$$` and `\$` are a dollar sign.
            if rest.starts_with('\\') || after.starts_with('$') {
                rest = after.strip_prefix(['$', '\\']).unwrap_or(after);
                continue;
            }
            let start = after.strip_prefix('{').unwrap_or(after);
            rest = start.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
            // `${:comment}` names no operand.
            if rest.len() < start.len() {
                return Some(&start[..start.len() - rest.len()]);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_operands_are_found() {
        let text = r"op{l}\t{$a, ${b}|${c:sub}.x} $$d \$e \\$f ${:comment} $";
        assert_eq!(printed_operands(text).collect_vec(), ["a", "b", "c", "f"]);
    }
}
