//! What changed in an operation's operands and rules.

use itertools::Itertools;
use tdparse::Record;

use crate::backends::dxil::{Definition, describe};
use crate::backends::reading::lenient;
use crate::diff::Change;

/// The fields that operands and rules are read from. An operand has rules too.
pub(super) const FIELDS: [&str; 2] = ["operands", "call_rules"];

pub(super) fn operand_changes(old: &Definition, new: &Definition) -> Vec<Change> {
    let [before, after] = [old, new].map(names);
    let mut changes = Change::sequence("operands", &before, &after);
    // An operand is the same one where it keeps its name, or else its place.
    for (at, name) in after.iter().enumerate() {
        let same_place = (before.len() == after.len()).then_some(at);
        let Some(was) = before.iter().position(|it| it == name).or(same_place) else {
            continue;
        };
        for ((fact, had), (_, has)) in facts(old, was).into_iter().zip(facts(new, at)) {
            let change = Change::between(format!("{name}.{fact}"), had, has);
            changes.extend(change.map(|it| it.breaking(fact == "enum")));
        }
    }
    changes
}

/// A new rule can refuse a call that is legal today.
pub(super) fn rule_changes(old: &Definition, new: &Definition) -> Vec<Change> {
    let changes = Change::set("rules", &rules(old), &rules(new)).into_iter();
    let mark = |change: Change| {
        let is_new = change.new_value().is_some();
        change.breaking(is_new)
    };
    changes.map(mark).collect()
}

/// The operands and rules of an operation that is new.
pub(super) fn properties(op: &Definition) -> impl Iterator<Item = Change> {
    let signature = (!op.operands.is_empty()).then(|| describe::named_signature(op));
    let signature = signature.map(|it| Change::added("operands", it));
    signature
        .into_iter()
        .chain(rules(op).into_iter().map(|it| Change::added("rules", it)))
}

/// The defs of an operation's operands and rules. Some of them are named.
pub(super) fn parts(op: Record<'_>) -> Vec<Record<'_>> {
    fn listed<'a>(record: Record<'a>, field: &str) -> Vec<Record<'a>> {
        lenient(record, field).unwrap_or_default()
    }
    let own = FIELDS
        .into_iter()
        .flat_map(|field| listed(op, field))
        .collect_vec();
    let nested = own.iter().flat_map(|&operand| listed(operand, "Rules"));
    nested.chain(own.iter().copied()).collect()
}

fn names(op: &Definition) -> Vec<String> {
    op.operands.iter().map(|it| it.name.to_string()).collect()
}

fn facts(op: &Definition, at: usize) -> [(&'static str, String); 4] {
    let (values, notes) = (op.operands[at].values.as_ref(), &op.notes[at]);
    [
        ("enum", values.map_or("none", |it| &it.name).to_owned()),
        ("optional", notes.is_optional.to_string()),
        ("computed", notes.is_computed.to_string()),
        ("doc", notes.doc.clone()),
    ]
}

/// Leaves out the rules that `const_arguments` implies, as that field is compared itself.
fn rules(op: &Definition) -> Vec<String> {
    let written = op
        .rules
        .iter()
        .filter(|rule| !op.operands.is_empty() || rule.code != "Instr.OpConst");
    written.map(|rule| describe::rule(op, rule)).collect()
}
