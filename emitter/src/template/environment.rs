//! The engine's settings, and the names that every template can use.

use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Rest, ValueOrKwargs};
use minijinja::{AutoEscape, Environment, Error, State, UndefinedBehavior, Value, functions};
use tdparse::{Record, Records};

use super::limits::Budget;
use super::values::{Catalog, Node, as_record, invalid, misspelt};
use super::{comparisons, containers, dxil, filters, guards};
use crate::backends::reading::input_name;

pub(super) fn syntax() -> SyntaxConfig {
    let syntax = SyntaxConfig::builder().keep_trailing_newline(true).build();
    syntax.expect("the default delimiters are valid")
}

pub(super) fn new(catalog: &Arc<Catalog>, budget: &Arc<Budget>) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_syntax(syntax());
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_fuel(Some(budget.fuel()));
    // Otherwise only debug builds say which expression failed.
    environment.set_debug(true);

    add_records(&mut environment, catalog);
    add_functions(&mut environment, budget);
    filters::add_to(&mut environment, budget);
    guards::add_to(&mut environment, budget);
    comparisons::add_to(&mut environment, budget);
    environment
}

fn add_records(environment: &mut Environment<'static>, shared: &Arc<Catalog>) {
    environment.add_global("input", input_name(&shared.records));
    environment.add_global("defs", shared.defs());
    environment.add_global("dxil", dxil::model(shared));
    let catalog = Arc::clone(shared);
    environment.add_function("derived", move |name: &str| {
        class(&catalog.records, name).map(|class| catalog.derived(class))
    });

    environment.add_test("record", |value: &Value| as_record(value).is_some());
    environment.add_test("dag", |value: &Value| {
        matches!(value.downcast_object_ref(), Some(Node::Dag(..)))
    });
    environment.add_test("anonymous", |value: &Value| {
        as_record(value).is_some_and(Record::is_anonymous)
    });
    let catalog = Arc::clone(shared);
    environment.add_test("derived", move |value: &Value, name: &str| {
        class(&catalog.records, name).map(|_| as_record(value).is_some_and(|def| def.is_a(name)))
    });
}

fn add_functions(environment: &mut Environment<'static>, budget: &Arc<Budget>) {
    environment.add_function("fail", |message: String| Err::<Value, _>(invalid(message)));
    environment.add_function("cycler", |items: Rest<Value>| {
        minijinja_contrib::globals::cycler(items.0)
    });
    environment.add_function("joiner", minijinja_contrib::globals::joiner);
    for name in ["dict", "namespace"] {
        let (budget, dict) = (Arc::clone(budget), Value::from_function(functions::dict));
        let make = move |state: &mut State<'_, '_>, arguments: Rest<ValueOrKwargs>| {
            let map = dict.call(state, &arguments.into_values())?;
            containers::own(&budget, state, map)
        };
        environment.add_function(name, make);
    }
}

/// A misspelt class would otherwise just have no defs.
fn class<'r>(records: &'r Records, name: &str) -> Result<Record<'r>, Error> {
    records.class(name).ok_or_else(|| {
        let classes = records.classes().into_iter().map(Record::name);
        misspelt(&format!("there is no class `{name}`"), name, classes)
    })
}
