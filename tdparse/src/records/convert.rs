//! Values as Rust types.

use super::{Bits, Dag, List, Record, Text, Value, ValueKind};

/// The Rust types that [`Record::get`] and [`Value::get`] give.
///
/// | Type | Takes |
/// | --- | --- |
/// | `i64` | an `int`, a `bit`, or a `bits` whose bits are all known |
/// | `bool` | any of those that is 0 or 1 |
/// | `&str`, `String` | a string that is UTF-8 |
/// | [`Text`], [`Record`], [`Bits`], [`List`], [`Dag`] | a value of that kind |
/// | [`Value`] | anything |
/// | `Vec<T>` | a list of what `T` takes |
/// | `Option<T>` | what `T` takes, or `?` as `None` |
pub trait FromValue<'a>: Convert<'a> {}

impl<'a, T: Convert<'a>> FromValue<'a> for T {}

use sealed::Convert;

mod sealed {
    #[expect(unnameable_types, reason = "it seals `FromValue`")]
    pub trait Convert<'a>: Sized {
        fn from_value(value: super::Value<'a>) -> Option<Self>;
        /// What it takes, for a message.
        fn expected() -> String;
    }
}

macro_rules! conversions {
    ($($ty:ty, $expected:literal, |$value:ident| $body:expr;)*) => {$(
        impl<'a> Convert<'a> for $ty {
            fn from_value($value: Value<'a>) -> Option<Self> {
                $body
            }

            fn expected() -> String {
                $expected.to_owned()
            }
        }
    )*};
}

macro_rules! of_kind {
    ($value:ident, $kind:ident) => {
        match $value.kind() {
            ValueKind::$kind(inner) => Some(inner),
            _ => None,
        }
    };
}

conversions! {
    Value<'a>, "a value", |value| Some(value);
    i64, "a number", |value| value.to_int();
    bool, "0 or 1", |value| value.to_int().filter(|int| matches!(int, 0 | 1)).map(|int| int == 1);
    &'a str, "a UTF-8 string", |value| str::from_utf8(value.get::<Text<'a>>()?.as_bytes()).ok();
    String, "a UTF-8 string", |value| value.get::<&str>().map(str::to_owned);
    Text<'a>, "a string", |value| of_kind!(value, String);
    Record<'a>, "a def", |value| of_kind!(value, Def);
    Bits<'a>, "bits", |value| of_kind!(value, Bits);
    List<'a>, "a list", |value| of_kind!(value, List);
    Dag<'a>, "a dag", |value| of_kind!(value, Dag);
}

impl<'a, T: Convert<'a>> Convert<'a> for Vec<T> {
    fn from_value(value: Value<'a>) -> Option<Self> {
        let list = value.get::<List<'a>>()?;
        // Collecting into an `Option` would lose the length, and grow step by step.
        let mut items = Vec::with_capacity(list.len());
        for item in list.iter() {
            items.push(T::from_value(item)?);
        }
        Some(items)
    }

    fn expected() -> String {
        format!("a list with {} in each place", T::expected())
    }
}

impl<'a, T: Convert<'a>> Convert<'a> for Option<T> {
    fn from_value(value: Value<'a>) -> Option<Self> {
        match value.kind() {
            ValueKind::Unset => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }

    fn expected() -> String {
        format!("{} or `?`", T::expected())
    }
}
