//! The filters that spell a name or a string for another language.

use minijinja::{Environment, Error, Value};
use tdparse::Record;

use super::wrong_operand;
use crate::template::values::as_record;
use crate::writers::rust::{self, Case};

type TextFilter = fn(&str) -> String;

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
        environment.add_filter(name, move |value: &Value| text_of(name, value).map(filter));
    }
}

/// A string, or a def's name.
pub(super) fn text_of<'v>(filter: &str, value: &'v Value) -> Result<&'v str, Error> {
    let text = (value.as_str()).or_else(|| as_record(value).map(Record::name));
    text.ok_or_else(|| wrong_operand(filter, "a string or a record", value))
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
