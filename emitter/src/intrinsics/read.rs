//! Reads, checks and numbers every intrinsic.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records, Severity, Value};

use super::properties::Properties;
use super::type_checks::{check_defaults, check_types};
use super::{Details, Entry, Intrinsic, Intrinsics, clashes};
use crate::Error;
use crate::cpp::Layout;
use crate::reading::{error_in, optional, warning_in};
use crate::threads::side_by_side;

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
        let mut reader = Reader::new(records)?;
        let defs = records.derived_in_order("Intrinsic");
        let read_details = || defs.iter().map(|&def| reader.details(def)).try_collect();
        let (sorted, details): (_, Vec<_>) = match side_by_side(|| read_sorted(&defs), read_details)
        {
            (Ok(sorted), Ok(details)) => (sorted, details),
            (Err(fault), _) | (_, Err(fault)) => {
                return Err(first_fault_by_name(records).err().unwrap_or(fault).into());
            }
        };
        let clashes = clashes::find(&sorted, &details);
        if clashes
            .iter()
            .any(|clash| clash.severity() == Severity::Error)
        {
            return Err(clashes.into());
        }
        let warnings = sorted.iter().filter_map(redundant_name).chain(clashes);
        let intrinsics = Self {
            records,
            warnings: warnings.collect(),
            sorted,
            details,
            properties: reader.properties,
        };
        // Main keeps gaining properties, and they do not affect the enums.
        if records.llvm_version() == 22 {
            intrinsics.require_known_properties()?;
        }
        Ok(intrinsics)
    }

    pub(super) fn require_known_properties(&self) -> Result<(), Diagnostic> {
        let mut unknown = self.properties.iter().flat_map(|listed| &listed.unknown);
        unknown.next().cloned().map_or(Ok(()), Err)
    }
}

/// The intrinsics in the order of their numbers.
fn read_sorted<'a>(defs: &[Record<'a>]) -> Result<Vec<Entry<'a>>, Diagnostic> {
    let mut sorted = Vec::with_capacity(defs.len());
    for (details, &def) in defs.iter().enumerate() {
        let intrinsic = Intrinsic::read_checked(def)?;
        sorted.push(Entry { intrinsic, details });
    }
    // There are few targets, so this sort is cheap, and it halves what the next compares.
    sorted.sort_unstable_by_key(|entry| entry.intrinsic.target);
    for of_target in sorted.chunk_by_mut(|a, b| a.intrinsic.target == b.intrinsic.target) {
        of_target.sort_unstable_by(|a, b| {
            (&a.intrinsic.llvm_name, a.details).cmp(&(&b.intrinsic.llvm_name, b.details))
        });
    }
    Ok(sorted)
}

/// The order of definition is the fastest to read, but llvm-tblgen's first fault is by name.
fn first_fault_by_name(records: &Records) -> Result<(), Diagnostic> {
    let mut reader = Reader::new(records)?;
    for def in records.derived("Intrinsic") {
        Intrinsic::read_checked(def)?;
        reader.details(def)?;
    }
    Ok(())
}

/// Thousands of intrinsics share a few hundred lists of types and of properties, so each distinct
/// list is read once.
struct Reader<'a> {
    layout: Layout,
    /// The properties that an intrinsic has unless it sets `DisableDefaultAttributes`.
    implied: Vec<Record<'a>>,
    /// For each `TypeInfo` that has been checked.
    is_overloaded: FxHashMap<Record<'a>, bool>,
    /// Positions in `properties`, by the list and by whether the implied ones follow it.
    positions: FxHashMap<(Value<'a>, bool), usize>,
    properties: Vec<Properties<'a>>,
}

impl<'a> Reader<'a> {
    fn new(records: &'a Records) -> Result<Self, Diagnostic> {
        let mut implied = Vec::new();
        for property in records.derived("IntrinsicProperty") {
            if optional(property, "IsDefault")? == Some(true) {
                implied.push(property);
            }
        }
        Ok(Self {
            layout: Layout::of(records),
            implied,
            is_overloaded: FxHashMap::default(),
            positions: FxHashMap::default(),
            properties: Vec::new(),
        })
    }

    fn details(&mut self, def: Record<'a>) -> Result<Details<'a>, Diagnostic> {
        let type_info = def.get("TypeInfo")?;
        let details = Details {
            type_info,
            is_overloaded: self.read_types(def, type_info)?,
            properties: self.read_properties(def)?,
        };
        check_defaults(def, &self.properties[details.properties].defaults)?;
        check_node_properties(def)?;
        Ok(details)
    }

    /// Checks the types of `def`, and gives whether any is overloaded.
    fn read_types(&mut self, def: Record<'a>, type_info: Record<'a>) -> Result<bool, Diagnostic> {
        if let Some(&known) = self.is_overloaded.get(&type_info) {
            return Ok(known);
        }
        check_types(def, type_info, self.layout)?;
        let is_overloaded = type_info.get("isOverloaded")?;
        self.is_overloaded.insert(type_info, is_overloaded);
        Ok(is_overloaded)
    }

    fn read_properties(&mut self, def: Record<'a>) -> Result<usize, Diagnostic> {
        let takes_implied = optional(def, "DisableDefaultAttributes")? == Some(false);
        let key = (def.get("IntrProperties")?, takes_implied);
        if let Some(&position) = self.positions.get(&key) {
            return Ok(position);
        }
        let mut listed: Vec<Record<'a>> = def.get("IntrProperties")?;
        if takes_implied {
            listed.extend(&self.implied);
        }
        let position = self.properties.len();
        self.properties.push(Properties::read(def, &listed)?);
        self.positions.insert(key, position);
        Ok(position)
    }
}

fn check_node_properties(def: Record<'_>) -> Result<(), Diagnostic> {
    let is_known = |property: &Record<'_>| {
        let name = property.name().strip_prefix("SDNP");
        name.is_some_and(|name| NODE_PROPERTIES.contains(&name))
    };
    let listed = optional::<Vec<Record<'_>>>(def, "Properties")?.unwrap_or_default();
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
