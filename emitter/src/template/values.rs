//! Records and their values as a template sees them. A field is converted only when it is read.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use minijinja::value::{DynObject, Enumerator, Object};
use minijinja::{Error, ErrorKind, Value};
use tdparse::{Bits, Dag, Field, Record, Records, Text, ValueKind, closest_name};

/// Anything that has named members. Reading one that it lacks with a dot is an error on the spot,
/// where the engine would pass an undefined value on and might print it as nothing.
#[derive(Clone)]
pub(super) enum Node {
    Defs(&'static Records),
    Record(Record<'static>),
    /// A dag, and the same as a value, which prints it.
    Dag(Dag<'static>, tdparse::Value<'static>),
    /// Members that are worked out ahead, and a phrase for what they describe.
    Struct(&'static str, Vec<(&'static str, Value)>),
}

impl From<Node> for Value {
    fn from(node: Node) -> Self {
        Self::from_object(node)
    }
}

impl Node {
    pub(super) fn structure(
        what: &'static str,
        members: impl Into<Vec<(&'static str, Value)>>,
    ) -> Value {
        Self::Struct(what, members.into()).into()
    }

    pub(super) fn require(&self, name: &str) -> Result<Value, Error> {
        self.get(name).ok_or_else(|| {
            let missing = match self {
                Self::Defs(_) => format!("there is no def `{name}`"),
                Self::Record(record) => format!("`{}` has no field `{name}`", record.name()),
                Self::Dag(..) => format!("a dag has no `{name}`"),
                Self::Struct(what, _) => format!("{what} has no `{name}`"),
            };
            let own_name = matches!(self, Self::Record(_)).then_some("NAME");
            misspelt(&missing, name, self.names().into_iter().chain(own_name))
        })
    }

    fn get(&self, name: &str) -> Option<Value> {
        match (self, name) {
            (Self::Defs(records), _) => records.def(name).map(record),
            (Self::Record(record), "NAME") => Some(record.name().into()),
            (Self::Record(record), _) => record.field(name).map(|field| convert(field.value())),
            (Self::Dag(dag, _), "operator") => Some(convert(dag.operator())),
            (Self::Dag(dag, _), "name") => Some(dag.name().map(text).into()),
            (Self::Dag(dag, _), "args") => Some(dag.args().map(argument).collect()),
            (Self::Dag(..), _) => None,
            (Self::Struct(_, members), _) => members
                .iter()
                .find(|(key, _)| *key == name)
                .map(|(_, value)| value.clone()),
        }
    }

    fn names(&self) -> Vec<&'static str> {
        match self {
            Self::Defs(records) => records.defs().into_iter().map(Record::name).collect(),
            Self::Record(record) => record.fields().map(Field::name).collect(),
            Self::Dag(..) => vec!["operator", "name", "args"],
            Self::Struct(_, members) => members.iter().map(|(key, _)| *key).collect(),
        }
    }
}

impl Object for Node {
    /// `node["name"]` and `"name" in node`, by which a template asks whether a member is there.
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get(key.as_str()?)
    }

    /// `node.name`. The engine raises an error that it is given as a value.
    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        Some(self.require(key).unwrap_or_else(Value::from))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.names().into_iter().map(Value::from).collect())
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }

    /// Records compare by name. Comparing their fields would not end where they refer to each other.
    fn custom_cmp(self: &Arc<Self>, other: &DynObject) -> Option<Ordering> {
        match (&**self, other.downcast_ref()?) {
            (Self::Record(left), Self::Record(right)) => Some(left.name().cmp(right.name())),
            _ => None,
        }
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Defs(_) => f.write_str("<defs>"),
            Self::Record(record) => f.write_str(record.name()),
            Self::Dag(_, value) => write!(f, "{value}"),
            Self::Struct(_, members) => f.debug_map().entries(members.iter().cloned()).finish(),
        }
    }
}

pub(super) fn record(record: Record<'static>) -> Value {
    Node::Record(record).into()
}

pub(super) fn as_record(value: &Value) -> Option<Record<'static>> {
    match value.downcast_object_ref()? {
        Node::Record(record) => Some(*record),
        _ => None,
    }
}

pub(super) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.into())
}

/// The error that `name` is `missing`, with the candidate that may have been meant.
pub(super) fn misspelt<'c>(
    missing: &str,
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Error {
    match closest_name(name, candidates) {
        Some(closest) => invalid(format!("{missing}; did you mean `{closest}`?")),
        None => invalid(missing),
    }
}

fn convert(value: tdparse::Value<'static>) -> Value {
    match value.kind() {
        ValueKind::Unset => Value::from(()),
        ValueKind::Bit(bit) => u8::from(bit).into(),
        ValueKind::Bits(bits) => convert_bits(bits),
        ValueKind::Int(number) => number.into(),
        ValueKind::String(string) => text(string),
        ValueKind::List(list) => list.iter().map(convert).collect(),
        ValueKind::Dag(dag) => Node::Dag(dag, value).into(),
        ValueKind::Def(def) => record(def),
        _ => value.to_string().into(),
    }
}

/// A number where the bits make one, `none` where all are unset, or else a list of the bits.
fn convert_bits(bits: Bits<'static>) -> Value {
    let number = bits.to_u64().map(u128::from).or_else(|| {
        let append = |number: u128, bit: tdparse::Value<'_>| {
            Some(number.checked_mul(2)? + u128::from(bit.get::<bool>()?))
        };
        bits.iter().rev().try_fold(0, append)
    });
    match number {
        Some(number) => u64::try_from(number).map_or_else(|_| number.into(), Value::from),
        None if bits
            .iter()
            .all(|bit| matches!(bit.kind(), ValueKind::Unset)) =>
        {
            Value::from(())
        }
        None => bits.iter().map(convert).collect(),
    }
}

fn text(text: Text<'_>) -> Value {
    text.to_string_lossy().into()
}

fn argument((value, name): (tdparse::Value<'static>, Option<Text<'_>>)) -> Value {
    Node::structure(
        "a dag's argument",
        [("value", convert(value)), ("name", name.map(text).into())],
    )
}
