//! What changed between two tables, operation by operation.

mod definitions;
mod operands;
mod operation;

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use tdparse::Record;

use super::read::MAPPING_FIELDS;
use super::{Definition, Model};
use crate::backends::intrinsics::compare as intrinsics;
use crate::diff::{Change, Comparison, Item, Section};

/// The other fields that [`operation::changes`] compares and some schema lacks.
const OPTIONAL_FIELDS: [&str; 6] = [
    "dxil_name",
    "const_arguments",
    "vector_overloads",
    "user_overload",
    "operands",
    "call_rules",
];

/// Adds the operations, enums, expansions and intrinsics that differ.
pub(super) fn tables(old: &Model, new: &Model, comparison: &mut Comparison<'_>) {
    let classes = intrinsics::classes(comparison.old, comparison.new);
    let has_new_classes = !classes.is_empty();
    let mut section = Section::new("operation");
    for pair in paired_operations(old, new) {
        section.push(match pair {
            EitherOrBoth::Both(before, after) => edited(before, after, has_new_classes, comparison),
            EitherOrBoth::Left(op) => {
                claim(comparison.old.def(&op.name), comparison);
                let item = Item::removed(&op.name).with_detail(operation::summary(op));
                item.breaking(true)
            }
            EitherOrBoth::Right(op) => {
                claim(comparison.new.def(&op.name), comparison);
                let item = Item::added(&op.name).with_detail(operation::summary(op));
                item.with_changes(operation::properties(op))
            }
        });
    }
    comparison.add(section);
    definitions::enums(old, new, comparison);
    definitions::expansions(old, new, comparison);
    intrinsics::remaining(Some("dx"), has_new_classes, comparison);
    comparison.add(classes);
}

/// Operations pair up by name, and those left over by opcode.
fn paired_operations<'m>(old: &'m Model, new: &'m Model) -> Vec<EitherOrBoth<&'m Definition>> {
    let mut unpaired: FxHashMap<&str, &Definition> =
        old.operations.iter().map(|op| (&*op.name, op)).collect();
    let by_name = (new.operations.iter())
        .map(|op| (unpaired.remove(&*op.name), op))
        .collect_vec();
    let left_over = old
        .operations
        .iter()
        .filter(|op| unpaired.contains_key(&*op.name));
    let mut by_opcode = left_over.rev().into_group_map_by(|op| op.opcode);
    let mut pairs = Vec::new();
    for (before, after) in by_name {
        let before = before.or_else(|| by_opcode.get_mut(&after.opcode)?.pop());
        pairs.push(match before {
            Some(before) => EitherOrBoth::Both(before, after),
            None => EitherOrBoth::Right(after),
        });
    }
    let gone = by_opcode
        .into_values()
        .flatten()
        .sorted_by_key(|op| (op.opcode, &op.name));
    pairs.extend(gone.map(EitherOrBoth::Left));
    pairs
}

fn edited(
    old: &Definition,
    new: &Definition,
    has_new_classes: bool,
    comparison: &mut Comparison<'_>,
) -> Item {
    let changes = operation::changes(old, new);
    let defs = [comparison.old.def(&old.name), comparison.new.def(&new.name)];
    if let [Some(before), Some(after)] = defs {
        comparison.rename(before, after);
        comparison.claim_fields(after, &explained(before, after, &changes));
        let mut fields = changes.iter().filter_map(Change::value_of);
        if fields.any(|it| operands::FIELDS.contains(&it)) {
            for part in [before, after].into_iter().flat_map(operands::parts) {
                comparison.claim_as(part, "DXILOperand");
                comparison.claim_as(part, "DXILRule");
            }
        }
    }
    let mut item = if old.name == new.name {
        Item::changed(&new.name, changes)
    } else {
        Item::renamed(&old.name, &new.name, changes)
    };
    for mapping in &new.mappings {
        let name = format!("int_{}", mapping.intrinsic.name);
        let changes = intrinsics::changes(&name, has_new_classes, comparison);
        if !changes.is_empty() {
            item = item.with_changes(changes).also_named(name);
        }
    }
    item
}

/// The fields whose differences `changes` account for. Any other stays a difference of the record,
/// as a list's order does, which means nothing to DXIL and yet shows in the generated code.
fn explained<'a>(old: Record<'a>, new: Record<'a>, changes: &[Change]) -> Vec<&'a str> {
    let are_alike = |first: &str, second: &str| {
        let families = [&MAPPING_FIELDS[..], &operands::FIELDS];
        first == second
            || families
                .iter()
                .any(|it| it.contains(&first) && it.contains(&second))
    };
    let is_shown = |name| {
        changes
            .iter()
            .filter_map(Change::value_of)
            .any(|it| are_alike(it, name))
    };
    // Where only one side has such a field, the schemas differ and not the operation.
    let is_schema = |name| {
        let is_read = MAPPING_FIELDS.contains(&name) || OPTIONAL_FIELDS.contains(&name);
        is_read && old.field(name).and(new.field(name)).is_none()
    };
    let names = old.fields().chain(new.fields()).map(|field| field.name());
    names
        .filter(|&name| is_shown(name) || is_schema(name))
        .collect()
}

fn claim<'a>(def: Option<Record<'a>>, comparison: &mut Comparison<'a>) {
    if let Some(def) = def {
        comparison.claim(def);
    }
}
