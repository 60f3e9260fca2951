//! When something is available, as a C++ condition.

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Value, ValueKind};

use crate::backends::reading::{error_in, optional};
use crate::stack::with_room;

/// The condition of an availability predicate, which is empty where it always holds.
pub(super) fn of(predicate: Record<'_>) -> Result<String, Diagnostic> {
    match optional::<Option<Value<'_>>>(predicate, "CondDag")?.flatten() {
        Some(expression) => Ok(lower(predicate, expression)?.text),
        None => predicate.get("Cond"),
    }
}

struct Expression {
    text: String,
    /// Whether it joins operands with `&&` or `||`.
    is_compound: bool,
}

fn lower(predicate: Record<'_>, value: Value<'_>) -> Result<Expression, Diagnostic> {
    let refuse = |fault: String| error_in(predicate, format!("this predicate {fault}"));
    let simple = |text| Expression {
        text,
        is_compound: false,
    };
    let dag = match value.kind() {
        ValueKind::Def(leaf) if leaf.is_a("LibcallPredicate") => {
            return leaf.get("Cond").map(simple);
        }
        ValueKind::Dag(dag) => dag,
        _ => {
            return Err(refuse(format!(
                "holds `{value}`, which is no `LibcallPredicate`"
            )));
        }
    };
    let operator = dag.operator();
    let operands = dag
        .args()
        .map(|(operand, _)| with_room(|| lower(predicate, operand)));
    let joint = match (operator.get().map_or("", Record::name), operands.len()) {
        ("all_of", 1..) => " && ",
        ("any_of", 1..) => " || ",
        ("not", 1) => {
            let operand: String = operands.map_ok(|operand| operand.text).try_collect()?;
            return Ok(simple(format!("!({operand})")));
        }
        ("all_of" | "any_of", _) => return Err(refuse(format!("has an empty `{operator}`"))),
        ("not", count) => return Err(refuse(format!("has a `not` of {count} operands"))),
        _ => {
            return Err(refuse(format!("uses `{operator}` as an operator"))
                .with_help("use `all_of`, `any_of` or `not`"));
        }
    };
    let mut operands: Vec<_> = operands.try_collect()?;
    // With one operand there is no operator, so no brackets are added.
    if operands.len() == 1 {
        return Ok(operands.remove(0));
    }
    let mut texts = operands.iter().map(|operand| match operand.is_compound {
        true => format!("({})", operand.text),
        false => operand.text.clone(),
    });
    Ok(Expression {
        text: texts.join(joint),
        is_compound: true,
    })
}
