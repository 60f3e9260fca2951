//! Jinja's filters as templates get them. The engine's own turn an unset value into `None`, 0 or
//! nothing, pass over a misspelt attribute, and build a result of any size.

use std::sync::Arc;

use minijinja::value::{Kwargs, Rest, ValueOrKwargs, from_args};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, State, Value, filters};

use super::standard;
use crate::template::containers;
use crate::template::guards::{measure, require_defined, require_known, text_size};
use crate::template::limits::{self, Budget};
use crate::template::values::Node;

/// Refuses the arguments for which a filter would invent a value. The first argument is the filter's
/// operand.
type Check = fn(&State<'_, '_>, &[Value]) -> Result<(), Error>;

/// The filters that are not listed here or under [`with_attributes`] need no check.
const CHECKS: [(&[&str], Check); 8] = [
    (
        &[
            "capitalize",
            "center",
            "e",
            "escape",
            "filesizeformat",
            "forceescape",
            "indent",
            "lines",
            "lower",
            "safe",
            "split",
            "string",
            "striptags",
            "title",
            "trim",
            "truncate",
            "upper",
            "urlencode",
            "wordcount",
            "wordwrap",
        ],
        |state, arguments| all_text(state, &arguments[..1]),
    ),
    (&["replace"], all_text),
    (&["format"], format_arguments),
    (&["join"], joined),
    (&["int", "float"], number),
    (&["pprint", "tojson", "xmlattr"], |state, arguments| {
        measure(&arguments[0], &|part| require_defined(state, part)).map(drop)
    }),
    (
        &["batch", "dictsort", "items", "list", "reverse", "slice"],
        |state, arguments| require_known(state, &arguments[0]),
    ),
    (&["chain", "zip"], |state, arguments| {
        (arguments.iter()).try_for_each(|list| require_known(state, list))
    }),
];

/// The filters that go through a list, with the position of their `attribute` argument where that
/// needs no keyword.
fn with_attributes() -> [(&'static str, Value, Option<usize>); 11] {
    [
        ("groupby", Value::from_function(filters::groupby), Some(1)),
        ("map", Value::from_function(filters::map), None),
        ("max", Value::from_function(filters::max), None),
        ("min", Value::from_function(filters::min), None),
        ("reject", Value::from_function(filters::reject), None),
        (
            "rejectattr",
            Value::from_function(filters::rejectattr),
            Some(1),
        ),
        ("select", Value::from_function(filters::select), None),
        (
            "selectattr",
            Value::from_function(filters::selectattr),
            Some(1),
        ),
        ("sort", Value::from_function(filters::sort), None),
        ("sum", Value::from_function(filters::sum), Some(1)),
        ("unique", Value::from_function(filters::unique), None),
    ]
}

pub(super) struct Strict {
    pub(super) budget: Arc<Budget>,
    /// An engine with the unwrapped filters and little fuel, so that a call fails before it allocates
    /// much.
    plain: Environment<'static>,
}

impl Strict {
    pub(super) fn new(budget: &Arc<Budget>) -> Self {
        let mut plain = Environment::new();
        plain.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        plain.set_fuel(Some(limits::FILTER_FUEL));
        standard::add_to(&mut plain);
        Self {
            budget: Arc::clone(budget),
            plain,
        }
    }

    pub(super) fn add_to(self: &Arc<Self>, environment: &mut Environment<'static>) {
        for (names, check) in CHECKS {
            for &name in names {
                self.add(environment, name, move |strict, state, arguments| {
                    check(state, arguments)?;
                    strict.call_plain(state, name, arguments)
                });
            }
        }
        for (name, filter, position) in with_attributes() {
            self.add(environment, name, move |_, state, arguments| {
                let keys = keys(state, arguments, position)?;
                if matches!(name, "max" | "min" | "sum") {
                    keys.iter().try_for_each(|key| require_known(state, key))?;
                }
                filter.call(state, arguments)
            });
        }
        for name in ["startingwith", "endingwith"] {
            let strict = Arc::clone(self);
            environment.add_test(
                name,
                move |state: &State<'_, '_>, arguments: Rest<Value>| {
                    all_text(state, &arguments)?;
                    strict.plain.empty_state().perform_test(name, &arguments)
                },
            );
        }
    }

    fn add(
        self: &Arc<Self>,
        environment: &mut Environment<'static>,
        name: &'static str,
        call: impl Fn(&Self, &mut State<'_, '_>, &[Value]) -> Result<Value, Error>
        + Send
        + Sync
        + 'static,
    ) {
        let strict = Arc::clone(self);
        let filter = move |state: &mut State<'_, '_>, arguments: Rest<ValueOrKwargs>| {
            let arguments = arguments.into_values();
            strict.budget.check_steps(state)?;
            for argument in &arguments {
                require_defined(state, argument)?;
                strict.budget.admit(argument)?;
            }
            let result = call(&strict, state, &arguments)?;
            containers::own(&strict.budget, state, result)
        };
        environment.add_filter(name, filter);
    }

    fn call_plain(
        &self,
        state: &State<'_, '_>,
        name: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        // Within `autoescape`, filters escape too. A template's name is what turns that on.
        let escaping = match state.auto_escape() {
            AutoEscape::Html => Some(self.plain.template_from_named_str(".html", "")?),
            _ => None,
        };
        let mut inner = match &escaping {
            Some(template) => template.new_state(),
            None => self.plain.empty_state(),
        };
        let result = (inner.apply_filter(name, arguments)).map_err(|error| match error.kind() {
            ErrorKind::OutOfFuel if matches!(name, "batch" | "slice" | "list") => {
                limits::list_too_long()
            }
            ErrorKind::OutOfFuel => limits::string_too_long(),
            _ => error,
        })?;
        state.consume_fuel(inner.fuel_levels().unwrap_or_default().0)?;
        Ok(result)
    }
}

pub(super) fn all_text(state: &State<'_, '_>, values: &[Value]) -> Result<(), Error> {
    (values.iter()).try_for_each(|value| text_size(state, value).map(drop))
}

/// With keys, as in `%(Name)s`, only those members of the argument count.
fn format_arguments(state: &State<'_, '_>, arguments: &[Value]) -> Result<(), Error> {
    let format = arguments[0].as_str().unwrap_or_default().replace("%%", "");
    let keys = format.split("%(").skip(1);
    let keys: Vec<&str> = keys
        .filter_map(|rest| Some(rest.split_once(')')?.0))
        .collect();
    match arguments {
        [_, members] if !keys.is_empty() => {
            (keys.iter()).try_for_each(|key| all_text(state, &[member(members.clone(), key)?]))
        }
        _ => all_text(state, arguments),
    }
}

fn joined(state: &State<'_, '_>, arguments: &[Value]) -> Result<(), Error> {
    let items = keys(state, arguments, Some(2))?;
    text_size(state, &items.into())?;
    let separator = arguments.get(1).filter(|separator| !separator.is_kwargs());
    separator.map_or(Ok(()), |separator| text_size(state, separator).map(drop))
}

/// `int` and `float` take an unset value only with a default.
fn number(state: &State<'_, '_>, arguments: &[Value]) -> Result<(), Error> {
    let (positional, keywords): (&[Value], Kwargs) = from_args(arguments)?;
    match positional.len() > 1 || keywords.has("default") {
        true => Ok(()),
        false => require_known(state, &arguments[0]),
    }
}

/// What a filter looks at in each item of its operand: the item, or the attributes that it is given.
fn keys(
    state: &State<'_, '_>,
    arguments: &[Value],
    position: Option<usize>,
) -> Result<Vec<Value>, Error> {
    require_known(state, &arguments[0])?;
    let items = arguments[0].try_iter()?;
    let (positional, keywords): (&[Value], Kwargs) = from_args(arguments)?;
    let attribute = keywords.peek::<Option<&Value>>("attribute")?;
    let attribute = attribute.or_else(|| positional.get(position?));
    let Some(paths) = attribute.and_then(Value::as_str) else {
        return Ok(items.collect());
    };
    let mut keys = Vec::new();
    for item in items {
        for path in paths.split(',') {
            keys.push(path.trim().split('.').try_fold(item.clone(), member)?);
        }
    }
    Ok(keys)
}

fn member(value: Value, name: &str) -> Result<Value, Error> {
    match (value.downcast_object_ref::<Node>(), name.parse()) {
        (Some(node), _) => node.require(name),
        (None, Ok(index)) => value.get_item_by_index(index),
        (None, Err(_)) => value.get_attr(name),
    }
}
