//! Jinja's filters and Python's methods in stricter forms, and the filters that tdrs adds.

mod bits;
mod methods;
mod records;
mod regex;
mod standard;
mod strict;
mod text;

use std::sync::Arc;

use minijinja::{Environment, Error, Value};

use super::limits::Budget;
use super::values::invalid;
use strict::Strict;

pub(super) fn add_to(environment: &mut Environment<'static>, budget: &Arc<Budget>) {
    let strict = Arc::new(Strict::new(budget));
    strict.add_to(environment);
    environment.set_unknown_method_callback(move |state, value, name, arguments| {
        methods::call(&strict, state, value, name, arguments)
    });
    bits::add_to(environment);
    records::add_to(environment);
    regex::add_to(environment, budget);
    text::add_to(environment);
}

fn wrong_operand(filter: &str, expected: &str, value: &Value) -> Error {
    let found = match value.is_none() {
        true => "an unset value".to_owned(),
        false => value.kind().to_string(),
    };
    invalid(format!("`{filter}` takes {expected}, not {found}"))
}
