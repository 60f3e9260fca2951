//! Reads, checks and numbers every intrinsic.

use rustc_hash::FxHashMap;
use tdparse::{Column, Diagnostic, Record, RecordId, Records, Severity, Value, ValueId};

use super::declaration::NameReader;
use super::properties::Properties;
use super::type_checks::{check_defaults, check_types};
use super::{Details, Encoding, Entry, Intrinsics, clashes};
use crate::Error;
use crate::backends::reading::{Faults, error_in, if_declared, if_declared_in, warning_in};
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
        let (intrinsics, clashes) = Self::of_defs(records, &records.derived_in_order("Intrinsic"))?;
        if !clashes.is_empty() {
            return Err(clashes.into());
        }
        // Main keeps gaining properties, and they do not affect the enums.
        if records.llvm_version() == 22 {
            intrinsics.require_known_properties()?;
        }
        Ok(intrinsics)
    }

    /// The intrinsics that can be read, and every fault of the others.
    pub(super) fn gather(records: &'a Records) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        let mut defs = records.derived_in_order("Intrinsic");
        if let Ok(read) = Self::of_defs(records, &defs) {
            return Ok(read);
        }
        let (names, mut reader) = (NameReader::new(records), Reader::new(records)?);
        let mut faults = Faults::default();
        defs.retain(|&def| {
            let has_name = faults.note(names.read(def)).is_some();
            faults.note(reader.details(def)).is_some() && has_name
        });
        let (intrinsics, clashes) = Self::of_defs(records, &defs)?;
        Ok((intrinsics, [faults.0, clashes].concat()))
    }

    /// Reads `defs`. If their names clash, it also gives all that there is to say of that.
    fn of_defs(
        records: &'a Records,
        defs: &[Record<'a>],
    ) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        // The names take longer, so they stay on the thread that is already running.
        let read = side_by_side(
            || read_details(records, defs),
            || read_sorted(records, defs),
        );
        let ((details, reader), sorted) = match read {
            (Ok(details), Ok(sorted)) => (details, sorted),
            (Err(fault), _) | (_, Err(fault)) => {
                return Err(first_fault_by_name(records).err().unwrap_or(fault));
            }
        };
        let clashes = clashes::find(&sorted, &details);
        let (errors, warnings) = match clashes.iter().any(|it| it.severity() == Severity::Error) {
            true => (clashes, Vec::new()),
            false => (Vec::new(), clashes),
        };
        let warnings = sorted.iter().filter_map(redundant_name).chain(warnings);
        let intrinsics = Self {
            records,
            warnings: warnings.collect(),
            sorted,
            details,
            encodings: reader.encodings,
            properties: reader.properties,
        };
        Ok((intrinsics, errors))
    }

    pub(super) fn require_known_properties(&self) -> Result<(), Diagnostic> {
        let mut unknown = self.properties.iter().flat_map(|listed| &listed.unknown);
        unknown.next().cloned().map_or(Ok(()), Err)
    }
}

/// The intrinsics in the order of their numbers.
fn read_sorted<'a>(
    records: &'a Records,
    defs: &[Record<'a>],
) -> Result<Vec<Entry<'a>>, Diagnostic> {
    let names = NameReader::new(records);
    let mut sorted = Vec::with_capacity(defs.len());
    for (details, &def) in defs.iter().enumerate() {
        let intrinsic = names.read(def)?;
        sorted.push(Entry { intrinsic, details });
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
    Ok(sorted)
}

/// The details of `defs`, and the reader that holds what they refer to.
fn read_details<'a>(
    records: &'a Records,
    defs: &[Record<'a>],
) -> Result<(Vec<Details>, Reader<'a>), Diagnostic> {
    let mut reader = Reader::new(records)?;
    let mut details = Vec::with_capacity(defs.len());
    for &def in defs {
        details.push(reader.details(def)?);
    }
    Ok((details, reader))
}

/// Definition order is the fastest to read, but the error to report is the first by name, as in
/// llvm-tblgen.
fn first_fault_by_name(records: &Records) -> Result<(), Diagnostic> {
    let (names, mut reader) = (NameReader::new(records), Reader::new(records)?);
    for def in records.derived("Intrinsic") {
        names.read(def)?;
        reader.details(def)?;
    }
    Ok(())
}

/// The fields that are read of every intrinsic.
struct Columns<'a> {
    type_info: Column<'a>,
    properties: Column<'a>,
    disables_implied: Column<'a>,
    node_properties: Column<'a>,
}

/// Thousands of intrinsics share far fewer lists of types and of properties, so each distinct list
/// is read once.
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
}

impl<'a> Reader<'a> {
    fn new(records: &'a Records) -> Result<Self, Diagnostic> {
        let mut implied = Vec::new();
        for property in records.derived("IntrinsicProperty") {
            if if_declared(property, "IsDefault")? == Some(true) {
                implied.push(property);
            }
        }
        Ok(Self {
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
        })
    }

    fn details(&mut self, def: Record<'a>) -> Result<Details, Diagnostic> {
        let (encoding, is_overloaded) = self.read_types(def)?;
        let properties = self.read_properties(def)?;
        check_defaults(def, &self.properties[properties].defaults)?;
        let node_properties = if_declared_in::<Vec<_>>(def, self.columns.node_properties)?;
        check_node_properties(def, &node_properties.unwrap_or_default())?;
        Ok(Details {
            encoding,
            is_overloaded,
            properties,
        })
    }

    /// Checks the types of `def`, and gives their entry in `known_types`.
    fn read_types(&mut self, def: Record<'a>) -> Result<(usize, bool), Diagnostic> {
        let type_info: Record<'a> = self.columns.type_info.get(def)?;
        if let Some(&known) = self.known_types.get(&type_info.id()) {
            return Ok(known);
        }
        check_types(def, type_info, self.layout)?;
        let entry = (self.encodings.len(), type_info.get("isOverloaded")?);
        self.encodings.push(read_encoding(type_info));
        self.known_types.insert(type_info.id(), entry);
        Ok(entry)
    }

    fn read_properties(&mut self, def: Record<'a>) -> Result<usize, Diagnostic> {
        let takes_implied = if_declared_in(def, self.columns.disables_implied)? == Some(false);
        let list: Value<'a> = self.columns.properties.get(def)?;
        let key = (list.id(), takes_implied);
        if let Some(&position) = self.known_properties.get(&key) {
            return Ok(position);
        }
        let mut listed: Vec<Record<'a>> = self.columns.properties.get(def)?;
        if takes_implied {
            listed.extend(&self.implied);
        }
        let position = self.properties.len();
        self.properties.push(Properties::read(def, &listed)?);
        self.known_properties.insert(key, position);
        Ok(position)
    }
}

fn read_encoding(type_info: Record<'_>) -> Encoding {
    let codes = type_info.get::<Vec<i64>>("TypeSig")?;
    Ok(codes.iter().map(|&code| code as u8).collect())
}

fn check_node_properties(def: Record<'_>, listed: &[Record<'_>]) -> Result<(), Diagnostic> {
    let is_known = |property: &Record<'_>| {
        let name = property.name().strip_prefix("SDNP");
        name.is_some_and(|name| NODE_PROPERTIES.contains(&name))
    };
    match listed.iter().find(|property| !is_known(property)) {
        Some(property) => {
            let message = format!("`{def}` has `{property}`, which is no property of DAG nodes");
            Err(error_in(def, message))
        }
        None => Ok(()),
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
