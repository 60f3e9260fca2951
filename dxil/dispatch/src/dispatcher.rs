//! The dispatcher, and look-ups in its tables.

use alloc::collections::BTreeSet;

use super::mapping::Route;
use super::nearest::nearest;
use super::rows::{Expansion, Mapping, Operation, Tables};
use super::{LowerError, Target};

/// The ids of the rules that the dispatcher checks by itself, with no row in the tables.
const FIXED_CODES: [&str; 10] = [
    "Instr.CallOload",
    "Instr.ExpDXILOpCodeRequiresExpSM",
    "Instr.IllegalDXILOpCode",
    "Instr.IllegalDXILOpFunction",
    "Instr.Oload",
    "Instr.OpConst",
    "Lowering.Undefined",
    "Sm.IncompatibleShaderModel",
    "Sm.Opcode",
    "Sm.OpcodeInInvalidFunction",
];

/// Builds and checks `dx.op` calls, and lowers intrinsics to them, as its tables say.
#[derive(Clone, Debug, Default)]
pub struct Dispatcher {
    tables: Tables,
}

impl Dispatcher {
    /// A dispatcher for tables that are read at run time, such as a `&Model` of `tdrs-emitter`.
    pub fn new(tables: impl Into<Tables>) -> Self {
        Self::from_tables(tables.into())
    }

    /// The same as [`Self::new`], for a constant.
    #[must_use]
    pub const fn from_tables(tables: Tables) -> Self {
        Self { tables }
    }

    /// The data that it works from.
    #[must_use]
    pub const fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The operation that has this opcode.
    #[must_use]
    pub fn operation(&self, opcode: u32) -> Option<&Operation> {
        let index = &self.tables.by_opcode;
        let found = index.binary_search_by_key(&opcode, |entry| entry.0).ok()?;
        Some(&self.tables.operations[index[found].1])
    }

    /// The operation that LLVM or DXIL calls `name`.
    #[must_use]
    pub fn operation_named(&self, name: &str) -> Option<&Operation> {
        let index = &self.tables.by_name;
        let found = index.binary_search_by_key(&name, |entry| &entry.0).ok()?;
        Some(&self.tables.operations[index[found].1])
    }

    /// The names of the intrinsics that map to one operation, sorted.
    pub fn intrinsic_names(&self) -> impl Iterator<Item = &str> {
        self.tables.mappings.iter().map(|mapping| &*mapping.name)
    }

    /// The names of the intrinsics that have an expansion, sorted.
    pub fn expansion_names(&self) -> impl Iterator<Item = &str> {
        let groups = self.tables.expansions.chunk_by(|a, b| a.name == b.name);
        groups.map(|group| &*group[0].name)
    }

    /// Every [code](LowerError::code) with which [`Self::check`] can refuse a call, sorted.
    pub fn rule_codes(&self) -> impl Iterator<Item = &str> {
        let mut codes = BTreeSet::from(FIXED_CODES);
        for operation in self.tables.operations.iter() {
            let enums = operation.operands.iter().flat_map(|it| &it.values);
            codes.extend(enums.map(|it| &*it.code));
            codes.extend(operation.rules.iter().map(|it| &*it.code));
        }
        codes.into_iter()
    }

    pub(crate) fn require(&self, operation: &str) -> Result<&Operation, LowerError> {
        let found = self.operation_named(operation);
        let names = self.tables.by_name.iter().map(|entry| &*entry.0);
        found.ok_or_else(|| LowerError::undefined(operation, nearest(operation, names)))
    }

    pub(crate) fn is_mapped(&self, name: &str) -> bool {
        find_mapping(&self.tables.mappings, name).is_some()
    }

    pub(crate) fn mapped(&self, name: &str, target: Target) -> Option<Route<'_>> {
        let mapping = find_mapping(&self.tables.mappings, name)?;
        Some(self.route(mapping, target))
    }

    pub(crate) fn mapped_in_patterns(&self, name: &str, target: Target) -> Option<Route<'_>> {
        let mapping = find_mapping(&self.tables.mappings, name)
            .or_else(|| find_mapping(&self.tables.fallback_mappings, name))?;
        Some(self.route(mapping, target))
    }

    pub(crate) fn expansions(&self, name: &str) -> &[Expansion] {
        let all = &self.tables.expansions;
        let start = all.partition_point(|row| &*row.name < name);
        let end = all.partition_point(|row| &*row.name <= name);
        &all[start..end]
    }

    fn route<'a>(&'a self, mapping: &'a Mapping, target: Target) -> Route<'a> {
        Route {
            operation: &self.tables.operations[mapping.operation],
            mapping: Some(mapping),
            target,
        }
    }
}

fn find_mapping<'a>(sorted: &'a [Mapping], name: &str) -> Option<&'a Mapping> {
    let found = sorted.binary_search_by_key(&name, |mapping| &mapping.name);
    found.ok().map(|index| &sorted[index])
}
