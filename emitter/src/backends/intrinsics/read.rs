//! Reads, checks and numbers every intrinsic.

use std::mem;

use rustc_hash::FxHashMap;
use tdparse::{Column, Diagnostic, Record, RecordId, Records, Severity, Value, ValueId};

use super::declaration::NameReader;
use super::properties::Properties;
use super::type_checks::{check_defaults, check_types};
use super::{Details, Encoding, Entry, Intrinsics, clashes};
use crate::Error;
use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, if_declared, if_declared_in, warning_in};
use crate::threads::side_by_side;
use crate::writers::cpp::Layout;

/// The properties that an intrinsic can have as a node of a selection DAG, each after `SDNP`.
const NODE_PROPERTIES: [&str; 11] = [
    "Associative",
    "Commutative",
    "HasChain",
    "InGlue",
    "MayLoad",
    "MayStore",
    "MemOperand",
    "OptInGlue",
    "OutGlue",
    "SideEffect",
    "Variadic",
];

impl<'a> Intrinsics<'a> {
    /// Reads the defs of class `Intrinsic`. It is an error if the file has no such class.
    pub fn read(records: &'a Records) -> Result<Self, Error> {
        if records.class("Intrinsic").is_none() {
            return Err(Error::MissingClass {
                class: "Intrinsic",
                declared_in: "llvm/IR/Intrinsics.td",
            });
        }
        Faults::refusing(|faults| {
            let intrinsics = Self::gather(records, faults);
            // Main keeps gaining properties, and they do not affect the enums.
            if records.llvm_version() == 22 {
                intrinsics.require_known_properties(faults);
            }
            Ok(intrinsics)
        })
    }

    /// The intrinsics whose names can be read, whatever other faults they have.
    pub(super) fn gather(records: &'a Records, faults: &Faults) -> Self {
        let defs = records.derived_in_order("Intrinsic");
        // The names take longer, so they stay on the thread that is already running.
        let ((details, reader), sorted) = side_by_side(
            || read_details(records, &defs),
            || read_sorted(records, &defs),
        );
        if reader.faults.count() > 0 || sorted.len() < defs.len() {
            faults.append(faults_by_name(records));
        }
        let mut clashes = clashes::find(&sorted, &details);
        if clashes.iter().any(|it| it.severity() == Severity::Error) {
            faults.add(mem::take(&mut clashes));
        }
        let warnings = sorted.iter().filter_map(redundant_name).chain(clashes);
        Self {
            records,
            warnings: warnings.collect(),
            sorted,
            details,
            encodings: reader.encodings,
            properties: reader.properties,
        }
    }

    pub(super) fn require_known_properties(&self, faults: &Faults) {
        let unknown = self.properties.iter().flat_map(|listed| &listed.unknown);
        unknown.for_each(|it| faults.add(it.clone()));
    }
}

/// The intrinsics in the order of their numbers, less those whose names have a fault.
fn read_sorted<'a>(records: &'a Records, defs: &[Record<'a>]) -> Vec<Entry<'a>> {
    let names = NameReader::new(records);
    let mut sorted = Vec::with_capacity(defs.len());
    for (details, &def) in defs.iter().enumerate() {
        if let Ok(intrinsic) = names.read(def) {
            sorted.push(Entry { intrinsic, details });
        }
    }
    let by_number = |a: &Entry<'_>, b: &Entry<'_>| {
        (a.intrinsic.order(), a.details).cmp(&(b.intrinsic.order(), b.details))
    };
    // Sorting each target separately takes fewer comparisons. The final sort then has work to do only if
    // a target's prefix contains punctuation.
    sorted.sort_unstable_by_key(|entry| entry.intrinsic.target);
    for of_target in sorted.chunk_by_mut(|a, b| a.intrinsic.target == b.intrinsic.target) {
        of_target.sort_unstable_by(by_number);
    }
    sorted.sort_unstable_by(by_number);
    sorted
}

/// The details of `defs`, and the reader that holds what they refer to.
fn read_details<'a>(records: &'a Records, defs: &[Record<'a>]) -> (Vec<Details>, Reader<'a>) {
    let mut reader = Reader::new(records);
    let details = defs.iter().map(|&def| reader.details(def)).collect();
    (details, reader)
}

/// Definition order is the fastest to read, but the first fault to report is the first by name, as in
/// llvm-tblgen.
fn faults_by_name(records: &Records) -> Faults {
    let (names, mut reader) = (NameReader::new(records), Reader::new(records));
    for def in records.derived("Intrinsic") {
        reader.faults.note(names.read(def));
        reader.details(def);
    }
    reader.faults
}

/// The fields that are read of every intrinsic.
struct Columns<'a> {
    type_info: Column<'a>,
    properties: Column<'a>,
    disables_implied: Column<'a>,
    node_properties: Column<'a>,
}

/// Thousands of intrinsics share far fewer lists of types and of properties, so each distinct list
/// is read once, unless it has a fault.
struct Reader<'a> {
    layout: Layout,
    columns: Columns<'a>,
    /// The properties that an intrinsic has unless it sets `DisableDefaultAttributes`.
    implied: Vec<Record<'a>>,
    /// For each `TypeInfo`, its position in `encodings`, and whether any type is overloaded.
    known_types: FxHashMap<RecordId, (usize, bool)>,
    encodings: Vec<Encoding>,
    /// Positions in `properties`, by the list and by whether the implied ones follow it.
    known_properties: FxHashMap<(ValueId, bool), usize>,
    properties: Vec<Properties<'a>>,
    faults: Faults,
}

impl<'a> Reader<'a> {
    fn new(records: &'a Records) -> Self {
        let (mut implied, faults) = (Vec::new(), Faults::default());
        for property in records.derived("IntrinsicProperty") {
            if faults.or_default(if_declared(property, "IsDefault")) == Some(true) {
                implied.push(property);
            }
        }
        Self {
            layout: Layout::of(records),
            columns: Columns {
                type_info: records.column("TypeInfo"),
                properties: records.column("IntrProperties"),
                disables_implied: records.column("DisableDefaultAttributes"),
                node_properties: records.column("Properties"),
            },
            implied,
            known_types: FxHashMap::default(),
            encodings: Vec::new(),
            known_properties: FxHashMap::default(),
            properties: Vec::new(),
            faults,
        }
    }

    fn details(&mut self, def: Record<'a>) -> Details {
        let (encoding, is_overloaded) = self.read_types(def);
        let properties = self.read_properties(def);
        let faults = &self.faults;
        check_defaults(def, &self.properties[properties].defaults, faults);
        let listed = faults.or_default(if_declared_in::<Vec<_>>(def, self.columns.node_properties));
        check_node_properties(def, &listed.unwrap_or_default(), faults);
        Details {
            encoding,
            is_overloaded,
            properties,
        }
    }

    /// Checks the types of `def`, and gives their entry in `known_types`.
    fn read_types(&mut self, def: Record<'a>) -> (usize, bool) {
        let (faults, position) = (&self.faults, self.encodings.len());
        let type_info: Option<Record<'a>> = faults.note(self.columns.type_info.get(def));
        if let Some(&known) = type_info.and_then(|it| self.known_types.get(&it.id())) {
            return known;
        }
        let is_sound = |&it: &Record<'a>| {
            let check = || faults.note(check_types(def, it, self.layout, faults));
            faults.sound(check).is_some()
        };
        // What the classes work out from faulty types has only the same faults.
        let Some(type_info) = type_info.filter(is_sound) else {
            self.encodings.push(Ok(Vec::new()));
            return (position, false);
        };
        let entry = (position, faults.get(type_info, "isOverloaded"));
        self.encodings.push(read_encoding(type_info));
        self.known_types.insert(type_info.id(), entry);
        entry
    }

    fn read_properties(&mut self, def: Record<'a>) -> usize {
        let (faults, columns) = (&self.faults, &self.columns);
        let disables_implied = faults.or_default(if_declared_in(def, columns.disables_implied));
        let takes_implied = disables_implied == Some(false);
        let list: Option<Value<'a>> = faults.note(columns.properties.get(def));
        let key = list.map(|list| (list.id(), takes_implied));
        if let Some(&position) = key.and_then(|key| self.known_properties.get(&key)) {
            return position;
        }
        let (known, position) = (faults.count(), self.properties.len());
        let mut listed: Vec<Record<'a>> = faults.or_default(columns.properties.get(def));
        if takes_implied {
            listed.extend(&self.implied);
        }
        self.properties.push(Properties::read(def, &listed, faults));
        if let Some(key) = key.filter(|_| faults.count() == known) {
            self.known_properties.insert(key, position);
        }
        position
    }
}

fn read_encoding(type_info: Record<'_>) -> Encoding {
    let codes = type_info.get::<Vec<i64>>("TypeSig")?;
    Ok(codes.iter().map(|&code| code as u8).collect())
}

fn check_node_properties(def: Record<'_>, listed: &[Record<'_>], faults: &Faults) {
    let is_known = |property: &Record<'_>| {
        let name = property.name().strip_prefix("SDNP");
        name.is_some_and(|name| NODE_PROPERTIES.contains(&name))
    };
    for property in listed.iter().filter(|property| !is_known(property)) {
        let message = format!("`{def}` has `{property}`, which is no property of DAG nodes");
        faults.add(error_in(def, message));
    }
}

fn redundant_name(Entry { intrinsic, .. }: &Entry<'_>) -> Option<Diagnostic> {
    intrinsic.has_redundant_name.then(|| {
        let message = format!(
            "`{}` spells out `{}`, which is its default name",
            intrinsic.record, intrinsic.llvm_name
        );
        warning_in(intrinsic.record, message).with_help("leave the name out")
    })
}
