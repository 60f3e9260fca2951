//! The filters of Jinja that the engine lacks, or spells otherwise.

use minijinja::value::{Kwargs, Rest, ValueKind, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, ErrorKind, State, Value, filters};
use minijinja_contrib::filters as contrib;

use crate::template::limits;
use crate::template::values::{invalid, prints_itself};

/// JSON is indented by at most this much a level.
const WIDEST_INDENT: usize = 16;

pub(super) fn add_to(environment: &mut Environment<'static>) {
    environment.add_filter("center", center);
    environment.add_filter("filesizeformat", contrib::filesizeformat);
    environment.add_filter("forceescape", forceescape);
    environment.add_filter("striptags", contrib::striptags);
    environment.add_filter("tojson", tojson);
    environment.add_filter("wordcount", contrib::wordcount);
    environment.add_filter("xmlattr", xmlattr);

    let truncate = Value::from_function(contrib::truncate);
    let wordwrap = Value::from_function(contrib::wordwrap);
    for (name, filter, parameters) in [
        (
            "truncate",
            truncate,
            ["length", "killwords", "end", "leeway"],
        ),
        (
            "wordwrap",
            wordwrap,
            [
                "width",
                "break_long_words",
                "wrapstring",
                "break_on_hyphens",
            ],
        ),
    ] {
        let by_position =
            move |state: &mut State<'_, '_>, text: String, rest: Rest<ValueOrKwargs>| {
                let keywords = as_keywords(&parameters, &rest.into_values())?;
                filter.call(state, &[text.into(), keywords.into()])
            };
        environment.add_filter(name, by_position);
    }
}

/// Gives names to the arguments that came by position.
fn as_keywords(parameters: &[&'static str], arguments: &[Value]) -> Result<Kwargs, Error> {
    let (positional, keywords): (&[Value], Kwargs) = from_args(arguments)?;
    if positional.len() > parameters.len() {
        return Err(ErrorKind::TooManyArguments.into());
    }
    let placed = parameters.iter().copied().zip(positional.iter().cloned());
    let named = keywords.args().map(|name| Ok((name, keywords.peek(name)?)));
    placed.map(Ok).chain(named).collect()
}

fn center(text: String, rest: Rest<ValueOrKwargs>) -> Result<String, Error> {
    let keywords = as_keywords(&["width"], &rest.into_values())?;
    let width = keywords.get::<Option<usize>>("width")?.unwrap_or(80);
    keywords.assert_all_used()?;
    limits::check_bytes(width)?;
    let room = width.saturating_sub(text.chars().count());
    // Python puts an odd space on the left only in an odd width.
    let left = room / 2 + (room & width & 1);
    Ok([" ".repeat(left), text, " ".repeat(room - left)].concat())
}

fn forceescape(state: &mut State<'_, '_>, text: String) -> Result<Value, Error> {
    filters::escape(state, &text.into())
}

/// A map as the attributes of an element. Those that are `none` are left out.
fn xmlattr(state: &mut State<'_, '_>, members: &Value) -> Result<Value, Error> {
    let mut text = String::new();
    for key in members.try_iter()? {
        let (name, value) = (key.to_string(), members.get_item(&key)?);
        if name.contains(|c: char| c.is_whitespace() || "/>=".contains(c)) {
            return Err(invalid(format!("`{name}` cannot name an attribute")));
        }
        if !value.is_none() {
            let [name, value] = [key, value].map(|part| filters::escape(state, &part));
            text.push_str(&format!(" {}=\"{}\"", name?, value?));
        }
    }
    Ok(Value::from_safe_string(text))
}

fn tojson(value: &Value, rest: Rest<ValueOrKwargs>) -> Result<Value, Error> {
    let keywords = as_keywords(&["indent"], &rest.into_values())?;
    let indent: Option<&Value> = keywords.peek("indent")?;
    if indent.and_then(Value::as_usize) > Some(WIDEST_INDENT) {
        return Err(invalid(format!("the limit on `indent` is {WIDEST_INDENT}")));
    }
    filters::tojson(&without_records(value)?, None, keywords)
}

/// Replaces each def and dag by its text, because fields may refer to each other in a cycle.
fn without_records(value: &Value) -> Result<Value, Error> {
    match value.kind() {
        _ if prints_itself(value) => Ok(value.to_string().into()),
        ValueKind::Seq | ValueKind::Iterable => {
            (value.try_iter()?.map(|item| without_records(&item))).collect()
        }
        ValueKind::Map => {
            let pair = |key: Value| {
                let member = without_records(&value.get_item(&key)?)?;
                Ok((without_records(&key)?, member))
            };
            let pairs = value.try_iter()?.map(pair);
            pairs
                .collect::<Result<Vec<_>, Error>>()
                .map(Value::from_pairs)
        }
        _ => Ok(value.clone()),
    }
}
