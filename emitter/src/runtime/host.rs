//! The names that the runtime leaves open, for tables that are read at run time.

use rustc_hash::FxHashMap;

use super::{
    Expander, Expansion, Fact, LowerError, Mapping, Operation, Route, Shape, Target, Type, Vectors,
    expansions_of,
};

pub(super) type Name = String;
pub(super) type List<T> = Vec<T>;
/// A position in [`Dispatcher::operations`].
pub(super) type OpCode = usize;

/// The middle of a function's name, `dx.op.<class>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpClass(pub(crate) String);

impl OpClass {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }
}

/// A `DXILOpParamType` record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParamType {
    /// The record's name, such as `Int32Ty`.
    pub(crate) name: String,
    /// The record's `isOverload`: whether the C++ reads a call's overload from this type.
    pub(crate) is_overload: bool,
    /// What the name stands for.
    pub(crate) shape: Shape,
}

impl ParamType {
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape.clone()
    }
}

/// Lowers calls as the generated module would, with no need to generate and compile it.
#[derive(Debug, Default)]
pub struct Dispatcher {
    /// The table's own operations by opcode, then those of DXIL's that it lacks.
    pub(crate) operations: Vec<Operation>,
    pub(crate) by_name: FxHashMap<String, OpCode>,
    pub(crate) by_opcode: FxHashMap<u32, OpCode>,
    /// The table's own, by name.
    pub(crate) mappings: Vec<Mapping>,
    /// DXIL's, by name. They serve only patterns, so that a mapping which the table lacks shows.
    pub(crate) spare_mappings: Vec<Mapping>,
    /// By name, and within that as written.
    pub(crate) expansions: Vec<Expansion>,
}

impl Dispatcher {
    pub(super) fn named(&self, name: &str) -> Option<&Operation> {
        self.by_name.get(name).map(|&at| &self.operations[at])
    }

    pub(super) fn numbered(&self, opcode: u32) -> Option<&Operation> {
        self.by_opcode.get(&opcode).map(|&at| &self.operations[at])
    }

    pub(crate) fn mapped(&self, name: &str, target: Target) -> Option<Route<'_>> {
        self.route(&self.mappings, name, target)
    }

    pub(super) fn mapped_in_patterns(&self, name: &str, target: Target) -> Option<Route<'_>> {
        let own = self.mapped(name, target);
        own.or_else(|| self.route(&self.spare_mappings, name, target))
    }

    pub(crate) fn expansions(&self, name: &str) -> &[Expansion] {
        expansions_of(&self.expansions, name)
    }

    /// The type that `expansion` gives for arguments of these types, with nothing built.
    pub(crate) fn try_expansion(
        &self,
        expansion: &Expansion,
        target: Target,
        inputs: &[(Type, Fact)],
        result: &Type,
    ) -> Result<Type, LowerError> {
        let mut expander = Expander::new(self, target, None, Vectors::Keep, inputs);
        let value = expander.run(expansion, (0..inputs.len()).collect(), Some(result))?;
        Ok(expander.draft.ty(value).clone())
    }

    fn route<'a>(&'a self, rows: &'a [Mapping], name: &str, target: Target) -> Option<Route<'a>> {
        let found = rows.binary_search_by_key(&name, |row| &row.name);
        let mapping = &rows[found.ok()?];
        Some(Route {
            operation: &self.operations[mapping.opcode],
            mapping: Some(mapping),
            target,
        })
    }
}
