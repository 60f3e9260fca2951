//! Values, and views of those that have parts.

use std::borrow::Cow;
use std::fmt;

use super::{FromValue, Record, Records, handle_traits};
use crate::store::{self, Form, Printer, Run, Shape};

/// A value. Equality and hashing take constant time, and `Display` gives TableGen's spelling.
///
/// Values of different [`Records`] are never equal.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    records: &'a Records,
    key: ValueId,
}

/// Finds a value again in the [`Records`] that it came from, without borrowing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueId {
    stored: store::Value,
    /// Makes it this bit of `stored`, for which the store may have no value of its own.
    bit: Option<u32>,
}

handle_traits!(Value, key);

/// What a [`Value`] is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ValueKind<'a> {
    /// `?`
    Unset,
    /// A `bit`.
    Bit(bool),
    /// A `bits<n>`.
    Bits(Bits<'a>),
    /// An `int`.
    Int(i64),
    /// A `string` or `code`.
    String(Text<'a>),
    /// A `list<T>`.
    List(List<'a>),
    /// A `dag`.
    Dag(Dag<'a>),
    /// A reference to a def.
    Def(Record<'a>),
    /// An expression that is still open, as in a class, in a `field` field, or in bits that name an
    /// unset field.
    Unresolved(Unresolved<'a>),
}

impl Records {
    /// The value that has this [`Value::id`].
    pub fn value(&self, id: ValueId) -> Option<Value<'_>> {
        let (records, key) = (self, id);
        self.store
            .holds(id.stored)
            .then_some(Value { records, key })
    }
}

impl<'a> Value<'a> {
    pub(super) fn new(records: &'a Records, stored: store::Value) -> Self {
        let (stored, bit) = match stored.is_open().then(|| records.store.node(stored).form) {
            Some(Form::BitOf(of, index)) => (of, Some(index)),
            _ => (stored, None),
        };
        let key = ValueId { stored, bit };
        Self { records, key }
    }

    /// Its id.
    pub fn id(self) -> ValueId {
        self.key
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> ValueKind<'a> {
        let (store, stored) = (&self.records.store, self.key.stored);
        match (stored.shape(), store.form(stored)) {
            _ if self.key.bit.is_some() => ValueKind::Unresolved(Unresolved(self)),
            (Shape::Unset, _) => ValueKind::Unset,
            (Shape::Bit(is_set), _) => ValueKind::Bit(is_set),
            (Shape::Def(def), _) => ValueKind::Def(self.records.of_def(def)),
            (Shape::Text { .. }, _) => ValueKind::String(self.text(stored)),
            (Shape::Packed { .. }, _) | (_, Some(Form::Bits(_))) => ValueKind::Bits(Bits(self)),
            (_, Some(Form::List(_))) => ValueKind::List(List(self)),
            (_, Some(Form::Dag(_))) => ValueKind::Dag(Dag(self)),
            _ => store
                .as_int(stored)
                .map_or(ValueKind::Unresolved(Unresolved(self)), ValueKind::Int),
        }
    }

    /// It as a Rust value, if it is one of that type.
    pub fn get<T: FromValue<'a>>(self) -> Option<T> {
        T::from_value(self)
    }

    /// Appends TableGen's spelling, with a string's bytes as they are.
    pub fn write_text(self, out: &mut Vec<u8>) {
        self.print(self.records.store.printer(out));
    }

    /// The same, but `custom` sees the value, and each part of it that is to be written, first. It
    /// gives `true` where it has written that itself.
    pub fn write_with(
        self,
        out: &mut Vec<u8>,
        custom: &mut dyn FnMut(Value<'a>, &mut Vec<u8>) -> bool,
    ) {
        if self.key.bit.is_some() && custom(self, out) {
            return;
        }
        let custom = &mut |part, out: &mut Vec<u8>| custom(Value::new(self.records, part), out);
        self.print(self.records.store.printer(out).customised(custom));
    }

    fn print(self, mut printer: Printer<'_>) {
        match self.key.bit {
            Some(index) => printer.bit_of(self.key.stored, index),
            None => printer.value(self.key.stored),
        };
    }

    pub(super) fn to_int(self) -> Option<i64> {
        self.records
            .store
            .to_int(self.key.stored)
            .filter(|_| self.key.bit.is_none())
    }

    fn text(self, text: store::Value) -> Text<'a> {
        Text {
            bytes: self.records.store.text(text),
            is_code: text.is_code(),
        }
    }

    fn optional_text(self, text: store::Value) -> Option<Text<'a>> {
        text.is_text().then(|| self.text(text))
    }

    /// The stored items of a list or dag.
    fn items(self) -> &'a [store::Value] {
        let (store, stored) = (&self.records.store, self.key.stored);
        store.items(
            store
                .as_list(stored)
                .or(store.as_dag(stored))
                .unwrap_or_default(),
        )
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_text(&mut text);
        f.pad(&String::from_utf8_lossy(&text))
    }
}

/// An expression that has not folded.
#[derive(Clone, Copy, Debug)]
pub struct Unresolved<'a>(Value<'a>);

impl<'a> Unresolved<'a> {
    /// The name, where the expression is a variable.
    pub fn variable(self) -> Option<Text<'a>> {
        let store = &self.0.records.store;
        match (store.form(self.0.key.stored)?, self.0.key.bit) {
            (Form::Var(name), None) => Some(self.0.text(store.name_text(name))),
            _ => None,
        }
    }

    /// The operand and the index, where the expression is one bit of another.
    pub fn bit_of(self) -> Option<(Value<'a>, u32)> {
        Some((
            Value::new(self.0.records, self.0.key.stored),
            self.0.key.bit?,
        ))
    }
}

/// A TableGen string, which is any bytes. `Display` is lossy.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    bytes: &'a [u8],
    is_code: bool,
}

impl<'a> Text<'a> {
    /// Its bytes.
    pub fn as_bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// It as UTF-8, with U+FFFD for any bytes that are not.
    pub fn to_string_lossy(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }

    /// Whether it was written as `[{ }]`.
    pub fn is_code(self) -> bool {
        self.is_code
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_string_lossy())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string_lossy(), f)
    }
}

/// A `bits<n>`.
#[derive(Clone, Copy, Debug)]
pub struct Bits<'a>(Value<'a>);

impl<'a> Bits<'a> {
    /// How many bits it has.
    pub fn width(self) -> u32 {
        let store = &self.0.records.store;
        store
            .types
            .width(store.type_of(self.0.key.stored))
            .unwrap_or_default()
    }

    /// Each bit, least significant first: a `Bit`, `Unset` or `Unresolved`.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + use<'a> {
        let records = self.0.records;
        let mut keys = Vec::with_capacity(self.width() as usize);
        records
            .store
            .for_each_run(self.0.key.stored, 0, self.width(), |_, run| {
                keys.extend((0..run.len()).map(|index| {
                    let (stored, bit) = match run.slice(index, 1) {
                        Run::Unset { .. } => (store::Value::UNSET, None),
                        Run::Known { bits, .. } => (store::Value::bit(bits == 1), None),
                        Run::Part { start, of, .. } => (of, Some(start)),
                        Run::Single(bit) => (bit, None),
                    };
                    ValueId { stored, bit }
                }));
            });
        keys.into_iter().map(|key| Value { records, key })
    }

    /// The number that it spells, unless a bit is not known or a set bit lies past the 64th.
    pub fn to_u64(self) -> Option<u64> {
        let number = self.0.to_int()?.cast_unsigned();
        let is_set = |bit: Value<'_>| bit.to_int() == Some(1);
        (self.width() <= u64::BITS || !self.iter().skip(64).any(is_set)).then_some(number)
    }
}

/// A `list<T>`.
#[derive(Clone, Copy, Debug)]
pub struct List<'a>(Value<'a>);

impl<'a> List<'a> {
    /// How many elements it has.
    pub fn len(self) -> usize {
        self.0.items().len()
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The element at an index.
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        self.0
            .items()
            .get(index)
            .map(|&item| Value::new(self.0.records, item))
    }

    /// Its elements.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + use<'a> {
        self.0
            .items()
            .iter()
            .map(|&item| Value::new(self.0.records, item))
    }
}

/// A `dag`.
#[derive(Clone, Copy, Debug)]
pub struct Dag<'a>(Value<'a>);

impl<'a> Dag<'a> {
    /// Its operator.
    pub fn operator(self) -> Value<'a> {
        Value::new(self.0.records, self.0.items()[0])
    }

    /// The operator's `:$name`, without the `$`.
    pub fn name(self) -> Option<Text<'a>> {
        self.0.optional_text(self.0.items()[1])
    }

    /// Each argument with its name.
    pub fn args(self) -> impl ExactSizeIterator<Item = (Value<'a>, Option<Text<'a>>)> + use<'a> {
        let pairs = self.0.items()[2..].chunks_exact(2);
        pairs.map(move |pair| {
            (
                Value::new(self.0.records, pair[0]),
                self.0.optional_text(pair[1]),
            )
        })
    }
}
