//! The engine's settings, and the names that every template can use.

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, Error, UndefinedBehavior, Value, escape_formatter};
use tdparse::{Record, Records};

use super::values::{Node, as_record, invalid, misspelt, record};
use super::{dxil, filters};

pub(super) fn new(records: &'static Records) -> Environment<'static> {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect("the default delimiters are valid"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    // Otherwise only debug builds say which expression failed.
    environment.set_debug(true);
    environment.set_formatter(|out, state, value| {
        if value.is_none() {
            return Err(invalid(
                "this value is unset, so it has no text; test it with `is none`",
            ));
        }
        escape_formatter(out, state, value)
    });

    let input = records.input().file_name().unwrap_or_default();
    environment.add_global("input", input.to_string_lossy());
    environment.add_global("defs", Node::Defs(records));
    environment.add_global("dxil", dxil::model(records));
    environment.add_function("derived", move |class: &str| -> Result<Value, Error> {
        require_class(records, class)?;
        Ok(records.derived(class).into_iter().map(record).collect())
    });
    environment.add_function("fail", |message: String| Err::<Value, _>(invalid(message)));

    environment.add_test("record", |value: &Value| as_record(value).is_some());
    environment.add_test("dag", |value: &Value| {
        matches!(value.downcast_object_ref(), Some(Node::Dag(..)))
    });
    environment.add_test("anonymous", |value: &Value| {
        as_record(value).is_some_and(Record::is_anonymous)
    });
    environment.add_test(
        "derived",
        move |value: &Value, class: &str| -> Result<bool, Error> {
            require_class(records, class)?;
            Ok(as_record(value).is_some_and(|def| def.is_a(class)))
        },
    );
    filters::add_to(&mut environment);
    environment
}

/// A misspelt class would otherwise just have no defs.
fn require_class(records: &Records, name: &str) -> Result<(), Error> {
    records.class(name).map(drop).ok_or_else(|| {
        let classes = records.classes().into_iter().map(Record::name);
        misspelt(&format!("there is no class `{name}`"), name, classes)
    })
}
