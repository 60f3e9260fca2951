//! Guards: the checks that run during rendering, wherever a value is turned into text or stored. The
//! engine has no hook for most of those places, so [`rewrite`](super::rewrite) adds calls to the source.

use std::sync::Arc;

use minijinja::value::ValueKind;
use minijinja::{Environment, Error, State, Value, context, escape_formatter, filters};

use super::containers::{self, Container};
use super::limits::{self, Budget};
use super::values::{Node, invalid};

/// A filter on each operand of `~`, which is told how many operators of a chain will copy it.
pub(super) const TEXT: &str = "__text";
/// The same for `+`.
pub(super) const ADDEND: &str = "__addend";
/// A filter that stands for `*`.
pub(super) const TIMES: &str = "__times";
/// A method on what is looped over or sliced, and on an argument that must not be unset.
pub(super) const KNOWN: &str = "__known";
/// A method on each slice, and on each list or map that is written out.
pub(super) const OWN: &str = "__own";
/// A function that does the work of `set namespace.member`.
pub(super) const ASSIGN: &str = "__assign";
/// A function that gives the text between two tags, which is never escaped.
pub(super) const LITERAL: &str = "__literal";

/// A guess at the length of anything but a string, when printed.
const SHORT_TEXT: usize = 8;

pub(super) fn add_to(environment: &mut Environment<'static>, budget: &Arc<Budget>) {
    let account = Arc::clone(budget);
    environment.set_formatter(move |out, state, value| {
        account.write(state, text_size(state, value)?)?;
        escape_formatter(out, state, value)
    });
    environment.add_function(LITERAL, Value::from_safe_string);
    let account = Arc::clone(budget);
    environment.add_filter(TIMES, move |state: &State<'_, '_>, left, right| {
        times(&account, state, left, right)
    });
    let account = Arc::clone(budget);
    environment.add_filter(
        TEXT,
        move |state: &State<'_, '_>, value: Value, joins: u8| {
            text_size(state, &value)?;
            // If one operand is an object, the engine charges its higher rate for the whole result.
            let value = match value.as_object() {
                Some(_) => value.to_string().into(),
                None => value,
            };
            operand(&account, state, value, joins)
        },
    );
    let account = Arc::clone(budget);
    environment.add_filter(
        ADDEND,
        move |state: &State<'_, '_>, value: Value, joins: u8| {
            require_known(state, &value)?;
            operand(&account, state, containers::snapshot(value), joins)
        },
    );
    environment.add_function(ASSIGN, assign);
}

fn operand(
    budget: &Budget,
    state: &State<'_, '_>,
    value: Value,
    joins: u8,
) -> Result<Value, Error> {
    budget.waive_joining(value.as_str().unwrap_or_default(), joins);
    budget.check_steps(state)?;
    budget.admit(&value).map(|()| value)
}

/// The engine would repeat a string or a tuple before any limit saw the size of the result.
fn times(
    budget: &Budget,
    state: &State<'_, '_>,
    left: Value,
    right: Value,
) -> Result<Value, Error> {
    for (repeated, count) in [(&left, &right), (&right, &left)] {
        require_known(state, repeated)?;
        let count = count.as_usize().unwrap_or(0);
        match repeated.as_str() {
            Some(text) => limits::check_bytes(text.len().saturating_mul(count))?,
            None => limits::check_items(repeated.len().unwrap_or(0).saturating_mul(count))?,
        }
    }
    let integer = |value: &Value| value.as_i64().filter(|_| value.is_integer());
    if let (Some(left), Some(right)) = (integer(&left), integer(&right))
        && let Some(product) = left.checked_mul(right)
    {
        return Ok(product.into());
    }
    let product = (state.env().compile_expression("left * right")?)
        .eval(context! { left, right })
        // A new error has no place yet, so it gets the template's.
        .map_err(|error| invalid(error.detail().unwrap_or("these cannot be multiplied")))?;
    budget.admit(&product).map(|()| product)
}

fn assign(state: &State<'_, '_>, target: &Value, name: Value, value: Value) -> Result<(), Error> {
    require_known(state, target)?;
    let container: &Container = (target.downcast_object_ref()).ok_or_else(|| {
        invalid("only a namespace or a map that the template made has members to set")
    })?;
    container.set(state, name, value)
}

/// Refuses a value that is unset or misspelt.
pub(super) fn require_known(state: &State<'_, '_>, value: &Value) -> Result<(), Error> {
    if value.is_none() {
        return Err(invalid("this value is unset; test it with `is none`"));
    }
    require_defined(state, value)
}

pub(super) fn require_defined(state: &State<'_, '_>, value: &Value) -> Result<(), Error> {
    // The engine's own error names what was undefined, and it allows the result of an `if` with no
    // `else`.
    match value.is_undefined() {
        true => filters::string(state, value).map(drop),
        false => Ok(()),
    }
}

/// About how long `value` is as text. No part of it may be unset or misspelt.
pub(super) fn text_size(state: &State<'_, '_>, value: &Value) -> Result<usize, Error> {
    measure(value, &|part| {
        if part.is_none() {
            let message = match value.is_none() {
                true => "this value is unset, so it has no text; test it with `is none`",
                false => {
                    "a part of this value is unset, so it has no text; test its parts with `is none`"
                }
            };
            return Err(invalid(message));
        }
        require_defined(state, part)
    })
}

/// About how long `value` is as text, with `check` applied to each part that has no parts.
pub(super) fn measure(
    value: &Value,
    check: &dyn Fn(&Value) -> Result<(), Error>,
) -> Result<usize, Error> {
    let has_parts = matches!(
        value.kind(),
        ValueKind::Seq | ValueKind::Iterable | ValueKind::Map
    );
    if !has_parts || value.downcast_object_ref::<Node>().is_some() {
        return check(value).map(|()| value.as_str().map_or(SHORT_TEXT, str::len));
    }
    containers::parts(value).try_fold(SHORT_TEXT, |size, part| {
        let size = size + SHORT_TEXT + measure(&part, check)?;
        limits::check_bytes(size).map(|()| size)
    })
}
