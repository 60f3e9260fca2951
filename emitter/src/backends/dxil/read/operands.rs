//! Enums, and the operands of one operation with their rules.

use std::collections::HashMap;

use tdparse::{Diagnostic, Record, RecordId, Records};
use tdrs_dispatch::rows::{Enumeration, Enumerator, List, Operand, Rule};
use tdrs_dispatch::{Condition, Test};

use super::{optional, rules, text, unsigned, version};
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, EnumDefinition, OperandNotes};
use crate::backends::reading::error_in;

pub(super) type Enums = HashMap<RecordId, EnumDefinition>;

/// The enums that have values.
pub(super) fn enums(records: &Records, findings: &mut Vec<Finding>) -> Enums {
    let mut enums = Enums::new();
    for value in records.derived_in_order("DXILEnumValue") {
        if let Err(cause) = add_value(value, &mut enums) {
            findings.push(Finding::malformed(value, &cause));
        }
    }
    enums
}

fn add_value(value: Record<'_>, enums: &mut Enums) -> Result<(), Diagnostic> {
    let owner: Record<'_> = value.get("Enum")?;
    let name = value.name().strip_prefix(owner.name());
    let name = name.and_then(|rest| rest.strip_prefix('_'));
    let number = unsigned(value, "Value")?;
    let name = name.unwrap_or(value.name()).to_owned().into();
    let enumerator = Enumerator(name, number, version(value.get("Since")?)?);
    let definition = enums.entry(owner.id()).or_insert(EnumDefinition {
        row: Enumeration {
            name: owner.name().to_owned().into(),
            code: text(owner, "Code")?.into(),
            is_flags: owner.get("IsFlags")?,
            values: List::default(),
        },
        doc: text(owner, "Doc")?,
        value_docs: Vec::new(),
    });
    let values = definition.row.values.to_mut();
    if let Some(Enumerator(other, ..)) = values.iter().find(|other| other.1 == number) {
        let message = format!("`{other}` of `{}` is {number} too", owner.name());
        return Err(error_in(value, message));
    }
    values.push(enumerator);
    definition.value_docs.push(text(value, "Doc")?);
    Ok(())
}

/// Gives `op` the operands and the rules that its record has.
pub(super) fn read(
    record: Record<'_>,
    op: &mut Definition,
    enums: &Enums,
    findings: &mut Vec<Finding>,
) -> Result<(), Diagnostic> {
    let mut operands: Vec<Record<'_>> = optional(record, "operands")?.unwrap_or_default();
    // A `let arguments` may replace the signature that a parent class has named.
    let types = operands
        .iter()
        .map(|it| Ok(it.get::<Record<'_>>("Type")?.name()));
    let types: Vec<&str> = types.collect::<Result<_, Diagnostic>>()?;
    let is_replaced = !types.is_empty() && !types.iter().eq(op.arguments.iter().map(|ty| &ty.name));
    let mut own_rules: Vec<Record<'_>> = optional(record, "call_rules")?.unwrap_or_default();
    if is_replaced {
        operands.clear();
        own_rules.clear();
    }
    for &operand in &operands {
        let values = enums.get(&operand.get::<Record<'_>>("Values")?.id());
        op.row.operands.to_mut().push(Operand {
            name: text(operand, "Name")?.into(),
            values: values.map(|definition| definition.row.clone()),
        });
        op.notes.push(OperandNotes {
            doc: text(operand, "Doc")?,
            is_optional: operand.get("IsOptional")?,
            is_computed: operand.get("IsComputed")?,
        });
    }

    let mut written = Vec::new();
    for (position, operand) in operands.iter().enumerate() {
        let rules = operand.get::<Vec<Record<'_>>>("Rules")?.into_iter();
        written.extend(rules.map(|rule| (rule, Some(position))));
    }
    written.extend(own_rules.into_iter().map(|rule| (rule, None)));
    for (rule, this) in written {
        match rules::read(rule, op, this) {
            Ok(rules) => op.row.rules.to_mut().extend(rules),
            Err(cause) => {
                let problem = format!("has a faulty rule: {}", cause.message());
                let finding = Finding::of(Code::MalformedRule, op, problem);
                findings.push(finding.related(cause.location(), "this rule"));
            }
        }
    }
    require_literals(op);
    Ok(())
}

/// Adds a rule for each `const` argument that has none of its own.
fn require_literals(op: &mut Definition) {
    for &position in &op.const_arguments {
        if !op.row.requires_literal(position) {
            op.row.rules.to_mut().push(Rule {
                code: "Instr.OpConst".into(),
                needs: Condition::Is(Test::Literal(position)),
                when: List::default(),
            });
        }
    }
}
