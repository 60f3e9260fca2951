//! Python's read-only methods of strings, lists and dictionaries, and the two guards that are called as
//! methods.

use minijinja::value::ValueKind;
use minijinja::{Error, ErrorKind, State, Value};
use minijinja_contrib::pycompat;

use super::strict::{Strict, all_text};
use crate::template::containers::{self, Container};
use crate::template::guards::{KNOWN, OWN, require_known};
use crate::template::limits::{self, BYTES_PER_FUEL, ITEMS_PER_FUEL};
use crate::template::values::{Node, invalid, is_from_records};

pub(super) fn call(
    strict: &Strict,
    state: &mut State<'_, '_>,
    value: &Value,
    name: &str,
    arguments: &[Value],
) -> Result<Value, Error> {
    require_known(state, value)?;
    strict.budget.check_steps(state)?;
    let result = match (value.kind(), name) {
        (_, KNOWN) => return Ok(value.clone()),
        (_, OWN) => value.clone(),
        (ValueKind::String, "replace") => {
            state.apply_filter(name, &[std::slice::from_ref(value), arguments].concat())?
        }
        (ValueKind::String, "join") if arguments.len() == 1 => {
            state.apply_filter(name, &[arguments[0].clone(), value.clone()])?
        }
        (ValueKind::String, "format") => format(state, value, arguments)?,
        (ValueKind::Seq | ValueKind::Iterable, "append" | "extend" | "pop") => {
            return Err(invalid(
                "this list cannot change; `| list` makes a copy that can",
            ));
        }
        // An imported template is a map too, and its macros may have any name.
        (ValueKind::Map, _) if !is_data(value) => return Err(ErrorKind::UnknownMethod.into()),
        (ValueKind::Map, "get") => {
            return pycompat::unknown_method_callback(state, value, name, arguments);
        }
        _ => {
            let result = pycompat::unknown_method_callback(state, value, name, arguments)?;
            strict.budget.spend(state, cost(value, name, &result))?;
            result
        }
    };
    containers::own(&strict.budget, state, result)
}

/// The steps for what a method has read. The engine charges only for its result.
fn cost(value: &Value, name: &str, result: &Value) -> usize {
    match (value.as_str(), name) {
        (Some(_), "startswith" | "endswith") => 0,
        (Some(text), "find") => result.as_usize().unwrap_or(text.len()) / BYTES_PER_FUEL,
        (Some(text), "rfind") => (text.len() - result.as_usize().unwrap_or(0)) / BYTES_PER_FUEL,
        (Some(text), _) => text.len() / BYTES_PER_FUEL,
        (None, "count") => value.len().unwrap_or(0) / ITEMS_PER_FUEL,
        (None, _) => 0,
    }
}

fn is_data(map: &Value) -> bool {
    is_from_records(map) || map.is_kwargs() || map.downcast_object_ref::<Container>().is_some()
}

fn format(state: &mut State<'_, '_>, format: &Value, arguments: &[Value]) -> Result<Value, Error> {
    all_text(state, arguments)?;
    let fields = format.as_str().unwrap_or_default().split('{').skip(1);
    let specifications = fields.filter_map(|field| field.split_once('}')?.0.split_once(':'));
    let widths = specifications
        .flat_map(|(_, specification)| specification.split(|c: char| !c.is_ascii_digit()))
        .filter(|digits| !digits.is_empty())
        .map(|digits| digits.parse().unwrap_or(usize::MAX));
    limits::check_bytes(widths.fold(0, usize::saturating_add))?;
    // A def is passed as its name, so that `{0.Field}` cannot print an unset field as `None`.
    let as_text = |argument: &Value| match argument.downcast_object_ref::<Node>() {
        Some(node) if node.prints_as_text() => argument.to_string().into(),
        _ => argument.clone(),
    };
    let arguments: Vec<Value> = arguments.iter().map(as_text).collect();
    pycompat::unknown_method_callback(state, format, "format", &arguments)
}
