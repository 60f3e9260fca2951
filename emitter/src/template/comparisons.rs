//! Comparisons and `in`, as tests that count what they read. The engine's operators compare strings
//! of any length in one step, put an unset value before every number, and look for one in a string as
//! `None`.

use std::sync::Arc;

use minijinja::value::ValueKind;
use minijinja::{Environment, Error, State, Value, tests};

use super::containers::snapshot;
use super::guards::{require_defined, require_known, text_size};
use super::limits::{BYTES_PER_FUEL, Budget, ITEMS_PER_FUEL, LONG_STRING};
use super::values::{as_record, invalid};

/// The test that stands for the operator `in`.
pub(super) const IN: &str = "__in";
/// A filter that changes nothing. The engine charges for a string that passes through it.
pub(super) const READ: &str = "__read";
/// The same, for a value that is compared by order. It refuses one that is unset, in whole or in part.
pub(super) const ORDERED: &str = "__ordered";

type Relation = fn(&Value, &Value) -> bool;

/// The test that stands for each operator, followed by the engine's own tests that do the same.
const RELATIONS: [(&[&str], Relation); 6] = [
    (&["__eq", "==", "eq", "equalto"], Value::eq),
    (&["__ne", "!=", "ne"], Value::ne),
    (&["__lt", "<", "lt", "lessthan"], Value::lt),
    (&["__le", "<=", "le"], Value::le),
    (&["__gt", ">", "gt", "greaterthan"], Value::gt),
    (&["__ge", ">=", "ge"], Value::ge),
];

/// The name of the test that stands for `operator`.
pub(super) fn test_for(operator: &str) -> Option<&'static str> {
    let (names, _) = RELATIONS.iter().find(|(names, _)| names[1] == operator)?;
    Some(names[0])
}

pub(super) fn add_to(environment: &mut Environment<'static>, budget: &Arc<Budget>) {
    for (names, holds) in RELATIONS {
        let is_order = names[1].starts_with(['<', '>']);
        for &name in names {
            let (budget, is_operator) = (Arc::clone(budget), name == names[0]);
            let test = move |state: &State<'_, '_>, left: &Value, right: &Value| {
                if is_operator {
                    require_defined(state, left)?;
                    require_defined(state, right)?;
                }
                charge(&budget, state, left, right)?;
                if is_order {
                    require_order(left, right)?;
                }
                Ok::<_, Error>(holds(left, right))
            };
            environment.add_test(name, test);
        }
    }
    for name in [IN, "in"] {
        let budget = Arc::clone(budget);
        let test = move |state: &State<'_, '_>, item: &Value, within: &Value| {
            if name == IN {
                require_defined(state, item)?;
                require_container(state, within)?;
            }
            contains(&budget, state, item, within)
        };
        environment.add_test(name, test);
    }
    environment.add_filter(READ, |value: Value| value);
    environment.add_filter(ORDERED, |value: Value| {
        require_order(&value, &value).map(|()| value)
    });
}

fn require_order(left: &Value, right: &Value) -> Result<(), Error> {
    let is_list = |value: &Value| value.kind() == ValueKind::Seq;
    let is_unset = |value: &Value| {
        let items = is_list(value).then(|| value.try_iter().ok()).flatten();
        value.is_none() || items.is_some_and(|mut items| items.any(|item| item.is_none()))
    };
    if is_unset(left) || is_unset(right) {
        return Err(invalid(
            "an unset value is neither less nor greater than another; test it with `is none`",
        ));
    }
    if is_list(left) && right.is_number() || left.is_number() && is_list(right) {
        return Err(invalid(
            "a list, such as bits that are not all known, is neither less nor greater than a number",
        ));
    }
    Ok(())
}

fn require_container(state: &State<'_, '_>, value: &Value) -> Result<(), Error> {
    match value.kind() {
        ValueKind::Bool | ValueKind::Number => Err(invalid(format!(
            "`in` looks in a string, a list or a map, not in a {}",
            value.kind()
        ))),
        _ => require_defined(state, value),
    }
}

fn contains(
    budget: &Budget,
    state: &State<'_, '_>,
    item: &Value,
    within: &Value,
) -> Result<bool, Error> {
    match within.kind() {
        ValueKind::None => require_known(state, within)?,
        ValueKind::String => drop(text_size(state, item)?),
        ValueKind::Seq | ValueKind::Iterable if length(item) >= LONG_STRING => {
            for other in within.try_iter()? {
                budget.spend(state, 1)?;
                charge(budget, state, item, &other)?;
                if *item == other {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        _ => state.consume_fuel((length(item) / BYTES_PER_FUEL) as u64)?,
    }
    // Searching a snapshot is faster: the engine would lock a mutable list once for each item.
    if let Some(items) = snapshot(within.clone()).downcast_object_ref::<Vec<Value>>() {
        let found = items.iter().position(|other| other == item);
        budget.spend(state, found.unwrap_or(items.len()) / ITEMS_PER_FUEL)?;
        return Ok(found.is_some());
    }
    let found = tests::is_in(state, item, within)?;
    budget.check_steps(state).map(|()| found)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, str::len)
}

/// Charges the steps for comparing two values, assuming that both are read in full.
fn charge(
    budget: &Budget,
    state: &State<'_, '_>,
    left: &Value,
    right: &Value,
) -> Result<(), Error> {
    let has_items = |value: &Value| value.as_object().is_some() && as_record(value).is_none();
    if !has_items(left) || !has_items(right) {
        return match length(left).min(length(right)) / BYTES_PER_FUEL {
            0 => Ok(()),
            fuel => budget.spend(state, fuel),
        };
    }
    if tests::is_sameas(left, right) {
        return Ok(());
    }
    budget.spend(
        state,
        left.len().min(right.len()).unwrap_or(0) / ITEMS_PER_FUEL,
    )?;
    if left.kind() != ValueKind::Seq || right.kind() != ValueKind::Seq {
        return Ok(());
    }
    let mut pairs = left.try_iter()?.zip(right.try_iter()?);
    pairs.try_for_each(|(left, right)| charge(budget, state, &left, &right))
}
