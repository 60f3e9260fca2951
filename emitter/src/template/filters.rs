//! The filters that tdrs adds, and stricter forms of Jinja's own.

use minijinja::value::{Kwargs, Rest, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, State, Value, filters};
use tdparse::Record;

use super::values::{Node, as_record, invalid};
use crate::rust::{self, Case};

type TextFilter = fn(&str) -> String;
type RecordFilter = fn(Record<'static>) -> Value;

pub(super) fn add_to(environment: &mut Environment<'static>) {
    let text_filters: [(&str, TextFilter); 7] = [
        ("c_string", c_string),
        ("rust_string", rust::string_literal),
        ("snake_case", |text| Case::Snake.convert(text)),
        ("screaming_snake_case", |text| {
            Case::ScreamingSnake.convert(text)
        }),
        ("kebab_case", |text| {
            Case::Snake.convert(text).replace('_', "-")
        }),
        ("pascal_case", |text| Case::UpperCamel.convert(text)),
        ("camel_case", camel_case),
    ];
    for (name, filter) in text_filters {
        environment.add_filter(name, move |value: &Value| {
            let text = value
                .as_str()
                .or_else(|| as_record(value).map(Record::name));
            text.map(filter)
                .ok_or_else(|| wrong_operand(name, "a string or a record", value))
        });
    }

    let record_filters: [(&str, RecordFilter); 2] = [
        ("superclasses", |def| {
            def.superclasses().map(Record::name).collect()
        }),
        ("location", |def| {
            let at = def.location();
            format!(
                "{}:{}",
                at.path().file_name().unwrap_or_default().display(),
                at.line()
            )
            .into()
        }),
    ];
    for (name, filter) in record_filters {
        environment.add_filter(name, move |value: &Value| {
            as_record(value)
                .map(filter)
                .ok_or_else(|| wrong_operand(name, "a record", value))
        });
    }
    check_attributes_first(environment);
}

fn wrong_operand(filter: &str, expected: &str, value: &Value) -> Error {
    invalid(format!("`{filter}` takes {expected}, not {}", value.kind()))
}

/// `text` in quotes, in ASCII. Octal escapes have a fixed length, so a digit may follow one.
fn c_string(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            // Two question marks in a row could start a trigraph.
            b'?' if literal.ends_with('?') => literal.push_str("\\?"),
            b'"' | b'\\' | b'\n' | b'\r' | b'\t' => {
                literal.extend(char::from(byte).escape_default())
            }
            b' '..=b'~' => literal.push(byte.into()),
            _ => literal.push_str(&format!("\\{byte:03o}")),
        }
    }
    literal + "\""
}

fn camel_case(text: &str) -> String {
    let snake = Case::Snake.convert(text);
    let (first, rest) = snake.split_once('_').unwrap_or((&snake, ""));
    format!("{first}{}", Case::UpperCamel.convert(rest))
}

/// Jinja's filters that take an attribute by name sort, select or join a misspelt one in silence.
/// These forms first read it from every item.
fn check_attributes_first(environment: &mut Environment<'static>) {
    // Each comes with the position of its `attribute` argument, where that needs no keyword.
    let takers = [
        ("groupby", Value::from_function(filters::groupby), Some(1)),
        ("join", Value::from_function(filters::join), Some(2)),
        ("map", Value::from_function(filters::map), None),
        ("max", Value::from_function(filters::max), None),
        ("min", Value::from_function(filters::min), None),
        (
            "rejectattr",
            Value::from_function(filters::rejectattr),
            Some(1),
        ),
        (
            "selectattr",
            Value::from_function(filters::selectattr),
            Some(1),
        ),
        ("sort", Value::from_function(filters::sort), None),
        ("sum", Value::from_function(filters::sum), Some(1)),
        ("unique", Value::from_function(filters::unique), None),
    ];
    for (name, filter, position) in takers {
        environment.add_filter(
            name,
            move |state: &mut State<'_, '_>, arguments: Rest<ValueOrKwargs>| {
                let arguments = arguments.into_values();
                let (positional, keywords): (&[Value], Kwargs) = from_args(&arguments)?;
                let attribute = keywords.peek::<Option<&Value>>("attribute")?;
                let attribute = attribute
                    .or_else(|| positional.get(position?))
                    .and_then(Value::as_str);
                if let (Some(paths), Some(items)) = (attribute, positional.first()) {
                    for item in items.try_iter()? {
                        paths
                            .split(',')
                            .try_for_each(|path| require_path(&item, path.trim()))?;
                    }
                }
                filter.call(state, &arguments)
            },
        );
    }
}

fn require_path(item: &Value, path: &str) -> Result<(), Error> {
    let step = |value: Value, name: &str| match (value.downcast_object_ref::<Node>(), name.parse())
    {
        (Some(node), _) => node.require(name),
        (None, Ok(index)) => value.get_item_by_index(index),
        (None, Err(_)) => value.get_attr(name),
    };
    path.split('.').try_fold(item.clone(), step).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c_strings_hold_any_text() {
        assert_eq!(c_string("a\"b\\c\n'"), r#""a\"b\\c\n'""#);
        assert_eq!(c_string("é1\0"), r#""\303\2511\000""#);
        assert_eq!(c_string("???/"), r#""?\?\?/""#);
    }

    #[test]
    fn camel_case_lowers_a_whole_first_word() {
        assert_eq!(camel_case("SPIRVType"), "spirvType");
        assert_eq!(camel_case("read_only"), "readOnly");
        assert_eq!(camel_case(""), "");
    }
}
