//! Records and their values as a template sees them. A field is converted only when it is read.

use std::cmp::Ordering;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::value::{DynObject, Enumerator, Object, ObjectRepr};
use minijinja::{Error, ErrorKind, Value};
use rustc_hash::FxHashMap;
use tdparse::{Bits, Field, Record, RecordId, Records, Text, ValueId, ValueKind, closest_name};

/// Lists of this length and more are converted once, so that a loop can index them.
const LONG: usize = 16;

/// The records and their converted lists. The engine cannot borrow, so this is shared by `Arc`.
pub(super) struct Catalog {
    pub(super) records: Records,
    converted: Mutex<FxHashMap<Cached, Value>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cached {
    /// A list, or the arguments of a dag.
    Items(ValueId),
    Derived(RecordId),
    DefNames,
    DefsInOrder,
}

impl Catalog {
    pub(super) fn new(records: &Records) -> Arc<Self> {
        Arc::new(Self {
            records: records.clone(),
            converted: Mutex::default(),
        })
    }

    /// Empties the cache. Its values refer back to the catalog, which would otherwise never be freed.
    pub(super) fn forget(&self) {
        self.converted().clear();
    }

    fn converted(&self) -> MutexGuard<'_, FxHashMap<Cached, Value>> {
        (self.converted.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    fn cached<I: Iterator<Item = Value>>(&self, key: Cached, items: impl FnOnce() -> I) -> Value {
        if let Some(list) = self.converted().get(&key) {
            return list.clone();
        }
        let list = List::of(items());
        self.converted().insert(key, list.clone());
        list
    }

    pub(super) fn defs(self: &Arc<Self>) -> Value {
        Value::from_object(Node::Defs(Arc::clone(self)))
    }

    pub(super) fn record(self: &Arc<Self>, record: Record<'_>) -> Value {
        Value::from_object(Node::Record(Arc::clone(self), record.id()))
    }

    pub(super) fn derived(self: &Arc<Self>, class: Record<'_>) -> Value {
        self.cached(Cached::Derived(class.id()), || {
            let defs = self.records.derived(class.name()).into_iter();
            defs.map(|def| self.record(def))
        })
    }

    fn def_names(&self) -> Value {
        self.cached(Cached::DefNames, || {
            (self.records.defs().into_iter()).map(|def| def.name().into())
        })
    }

    fn convert(self: &Arc<Self>, value: tdparse::Value<'_>) -> Value {
        match value.kind() {
            ValueKind::Bits(bits) => convert_bits(bits),
            ValueKind::Int(number) => number.into(),
            ValueKind::String(string) => text(string),
            ValueKind::List(list) => self.items(value, list.iter().map(|item| self.convert(item))),
            ValueKind::Dag(_) => Value::from_object(Node::Dag(Arc::clone(self), value.id())),
            ValueKind::Def(def) => self.record(def),
            _ => bit(value),
        }
    }

    fn items(&self, of: tdparse::Value<'_>, items: impl ExactSizeIterator<Item = Value>) -> Value {
        match items.len() {
            ..LONG => List::of(items),
            _ => self.cached(Cached::Items(of.id()), || items),
        }
    }

    fn dag_member(self: &Arc<Self>, id: ValueId, name: &str) -> Option<Value> {
        let value = self.records.value(id)?;
        let dag: tdparse::Dag<'_> = value.get()?;
        let argument = |(value, name): (_, Option<Text<'_>>)| {
            let members = [
                ("value", self.convert(value)),
                ("name", name.map(text).into()),
            ];
            Node::structure("a dag's argument", members)
        };
        match name {
            "operator" => Some(self.convert(dag.operator())),
            "name" => Some(dag.name().map(text).into()),
            "args" => Some(self.items(value, dag.args().map(argument))),
            _ => None,
        }
    }
}

/// Anything that has named members. Reading one that it lacks with a dot is an error on the spot,
/// where the engine would pass an undefined value on and might print it as nothing.
pub(super) enum Node {
    Defs(Arc<Catalog>),
    Record(Arc<Catalog>, RecordId),
    Dag(Arc<Catalog>, ValueId),
    Struct(Struct),
}

/// A fixed set of members, computed in advance.
pub(super) struct Struct {
    /// A phrase for what they describe.
    what: &'static str,
    members: Vec<(&'static str, Value)>,
}

impl Node {
    pub(super) fn structure(
        what: &'static str,
        members: impl Into<Vec<(&'static str, Value)>>,
    ) -> Value {
        let members = members.into();
        Value::from_object(Self::Struct(Struct { what, members }))
    }

    pub(super) fn require(&self, name: &str) -> Result<Value, Error> {
        self.get(name).ok_or_else(|| {
            let missing = match self {
                Self::Defs(_) => format!("there is no def `{name}`"),
                Self::Record(..) => format!("`{self:?}` has no field `{name}`"),
                Self::Dag(..) => format!("a dag has no `{name}`"),
                Self::Struct(Struct { what, .. }) => format!("{what} has no `{name}`"),
            };
            let own_name = self.record().map(|_| "NAME");
            misspelt(&missing, name, self.names().into_iter().chain(own_name))
        })
    }

    /// Whether it prints as a name or in TableGen's spelling, and not as a map.
    pub(super) fn prints_as_text(&self) -> bool {
        !matches!(self, Self::Struct(..))
    }

    /// Every def in the order of definition, if this is `defs`.
    pub(super) fn defs_in_order(&self) -> Option<Value> {
        let Self::Defs(catalog) = self else {
            return None;
        };
        Some(catalog.cached(Cached::DefsInOrder, || {
            (catalog.records.defs_in_order()).map(|def| catalog.record(def))
        }))
    }

    fn record(&self) -> Option<Record<'_>> {
        match self {
            Self::Record(catalog, id) => catalog.records.record(*id),
            _ => None,
        }
    }

    fn get(&self, name: &str) -> Option<Value> {
        match self {
            Self::Defs(catalog) => Some(catalog.record(catalog.records.def(name)?)),
            Self::Record(..) if name == "NAME" => Some(self.record()?.name().into()),
            Self::Record(catalog, _) => Some(catalog.convert(self.record()?.field(name)?.value())),
            Self::Dag(catalog, id) => catalog.dag_member(*id, name),
            Self::Struct(Struct { members, .. }) => {
                let member = members.iter().find(|(key, _)| *key == name);
                member.map(|(_, value)| value.clone())
            }
        }
    }

    fn names(&self) -> Vec<&str> {
        match self {
            Self::Defs(catalog) => (catalog.records.defs().into_iter().map(Record::name)).collect(),
            Self::Record(..) => {
                let fields = self.record().into_iter().flat_map(Record::fields);
                fields.map(Field::name).collect()
            }
            Self::Dag(..) => vec!["operator", "name", "args"],
            Self::Struct(Struct { members, .. }) => members.iter().map(|(key, _)| *key).collect(),
        }
    }
}

impl Object for Node {
    /// `node["name"]` and `"name" in node`, by which a template asks whether a member is there.
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get(key.as_str()?)
    }

    /// `node.name`. An error is returned as a value, which the engine then raises.
    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        Some(self.require(key).unwrap_or_else(Value::from))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        match &**self {
            Self::Defs(catalog) => match catalog.def_names().try_iter() {
                Ok(names) => Enumerator::Iter(Box::new(names)),
                Err(_) => Enumerator::Empty,
            },
            _ => Enumerator::Values(self.names().into_iter().map(Value::from).collect()),
        }
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }

    /// Records compare by name. Comparing their fields would not end where they refer to each other.
    fn custom_cmp(self: &Arc<Self>, other: &DynObject) -> Option<Ordering> {
        let other = other.downcast_ref::<Self>()?.record()?;
        Some(self.record()?.name().cmp(other.name()))
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Defs(_) => f.write_str("<defs>"),
            Self::Record(..) => f.write_str(self.record().map_or("", Record::name)),
            Self::Dag(catalog, id) => {
                (catalog.records.value(*id)).map_or(Ok(()), |dag| write!(f, "{dag}"))
            }
            Self::Struct(Struct { members, .. }) => {
                f.debug_map().entries(members.iter().cloned()).finish()
            }
        }
    }
}

/// A list of the records' values. It cannot change, so it can be shared.
#[derive(Debug)]
pub(super) struct List {
    items: Vec<Value>,
    /// `tojson` writes a list of bits as one string.
    is_bits: bool,
}

impl List {
    pub(super) fn of(items: impl Iterator<Item = Value>) -> Value {
        let (items, is_bits) = (items.collect(), false);
        Value::from_object(Self { items, is_bits })
    }

    pub(super) fn of_bits(bits: impl Iterator<Item = Value>) -> Value {
        let (items, is_bits) = (bits.collect(), true);
        Value::from_object(Self { items, is_bits })
    }
}

impl Object for List {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.items.get(key.as_usize()?).cloned()
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.items.len())
    }
}

pub(super) fn as_record(value: &Value) -> Option<Record<'_>> {
    value.downcast_object_ref::<Node>()?.record()
}

/// Whether the value comes from the records, and so contains nothing that a template made.
pub(super) fn is_from_records(value: &Value) -> bool {
    value.downcast_object_ref::<Node>().is_some() || value.downcast_object_ref::<List>().is_some()
}

/// Whether `tojson` writes it as the text that it prints as.
pub(super) fn prints_itself(value: &Value) -> bool {
    let is_bits = (value.downcast_object_ref::<List>()).is_some_and(|list| list.is_bits);
    is_bits || value.downcast_object_ref::<Node>().is_some()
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

/// 0, 1, `none`, or the text of an expression that is still open.
pub(super) fn bit(value: tdparse::Value<'_>) -> Value {
    match value.kind() {
        ValueKind::Unset => Value::from(()),
        ValueKind::Bit(bit) => u8::from(bit).into(),
        _ => value.to_string().into(),
    }
}

/// A number where the bits make one, `none` where all are unset, or else a list of the bits.
fn convert_bits(bits: Bits<'_>) -> Value {
    let number = bits.to_u64().map(u128::from).or_else(|| {
        let append = |number: u128, bit: tdparse::Value<'_>| {
            Some(number.checked_mul(2)? + u128::from(bit.get::<bool>()?))
        };
        bits.iter().rev().try_fold(0, append)
    });
    let is_unset = |bit: tdparse::Value<'_>| matches!(bit.kind(), ValueKind::Unset);
    match number {
        Some(number) => u64::try_from(number).map_or_else(|_| number.into(), Value::from),
        None if bits.iter().all(is_unset) => Value::from(()),
        None => List::of_bits(bits.iter().map(bit)),
    }
}

fn text(text: Text<'_>) -> Value {
    text.to_string_lossy().into()
}
