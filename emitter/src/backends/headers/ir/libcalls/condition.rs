//! When something is available, as a C++ condition.

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Value, ValueKind};

use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, optional};
use crate::stack::with_room;

/// Stands in for a condition that has a fault. It is not empty, as the predicate does set one.
const UNKNOWN: &str = "false";

/// The condition of an availability predicate, which is empty where it always holds.
pub(super) fn of(predicate: Record<'_>, faults: &Faults) -> String {
    let text = match faults.or_default(optional::<Option<Value<'_>>>(predicate, "CondDag")) {
        Some(Some(expression)) => lower(predicate, expression, faults).map(|it| it.text),
        _ => predicate.get("Cond"),
    };
    faults.note(text).unwrap_or_else(|| UNKNOWN.to_owned())
}

struct Expression {
    text: String,
    /// Whether it joins operands with `&&` or `||`.
    is_compound: bool,
}

/// Gives a fault of `value` itself, and notes those of its operands.
fn lower(
    predicate: Record<'_>,
    value: Value<'_>,
    faults: &Faults,
) -> Result<Expression, Diagnostic> {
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
    let lowered = |(operand, _)| {
        let operand = faults.note(with_room(|| lower(predicate, operand, faults)));
        operand.unwrap_or_else(|| simple(UNKNOWN.to_owned()))
    };
    let mut operands = dag.args().map(lowered).collect_vec();
    let joint = match (operator.get().map_or("", Record::name), operands.len()) {
        ("all_of", 1..) => " && ",
        ("any_of", 1..) => " || ",
        ("not", 1) => return Ok(simple(format!("!({})", operands[0].text))),
        ("all_of" | "any_of", _) => return Err(refuse(format!("has an empty `{operator}`"))),
        ("not", count) => return Err(refuse(format!("has a `not` of {count} operands"))),
        _ => {
            return Err(refuse(format!("uses `{operator}` as an operator"))
                .with_help("use `all_of`, `any_of` or `not`"));
        }
    };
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
