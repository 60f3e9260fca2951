//! A model as the tables of a dispatcher.

use std::collections::BTreeMap;

use tdrs_dispatch::rows::{ContainerRows, Expansion, List, Mapping, Name, Operation, Tables};

use super::{Definition, Model};

/// The model's own operations, mappings and expansions come first. The built-in definitions supply
/// the expansions and the operations that it lacks, and the names and enums of operands.
impl From<&Model> for Tables {
    fn from(model: &Model) -> Self {
        let Some(built_in) = model.built_in() else {
            return own_tables(model);
        };
        let model = model.described_by(built_in);
        let mut rows = Rows::of(&model);
        rows.fall_back_on(built_in, &model);
        rows.sorted()
    }
}

/// The tables of `model` alone. Operations are in the model's order.
pub(super) fn own_tables(model: &Model) -> Tables {
    Rows::of(model).sorted()
}

/// The [`Tables::expansions`] of `model` alone.
pub(super) fn own_expansions(model: &Model) -> List<Expansion> {
    sorted_by_name(expansions(model).collect(), |row| &row.name)
}

/// Tables that are not sorted yet.
#[derive(Default)]
struct Rows {
    operations: Vec<Operation>,
    by_name: BTreeMap<Name, usize>,
    by_opcode: BTreeMap<u32, usize>,
    mappings: Vec<Mapping>,
    fallback_mappings: Vec<Mapping>,
    expansions: Vec<Expansion>,
    container: ContainerRows,
}

impl Rows {
    fn of(model: &Model) -> Self {
        let mut rows = Self::default();
        for (position, op) in model.operations.iter().enumerate() {
            rows.operations.push(op.row.clone());
            rows.by_opcode.insert(op.opcode, position);
            // A record's name wins over the same name in another operation's `dxil_name`.
            rows.by_name.insert(op.name.clone(), position);
            if let Some(name) = &op.dxil_name {
                rows.by_name.entry(name.clone()).or_insert(position);
            }
            rows.mappings.extend(mappings(op, position));
        }
        rows.expansions = expansions(model).collect();
        rows.container = model.container.clone();
        rows
    }

    fn fall_back_on(&mut self, built_in: &Model, own: &Model) {
        for specified in &built_in.operations {
            let is_same =
                |op: &Definition| op.opcode == specified.opcode && op.agrees_with(specified);
            let position = own.operations.iter().position(is_same).unwrap_or_else(|| {
                self.operations.push(specified.row.clone());
                self.operations.len() - 1
            });
            self.by_opcode.entry(specified.opcode).or_insert(position);
            let names = specified.names().map(|name| (name.clone(), position));
            self.by_name.extend(names);
            self.fallback_mappings.extend(mappings(specified, position));
        }
        // The last expansion that applies is used, so the built-in ones go first.
        self.expansions.splice(0..0, expansions(built_in));
    }

    fn sorted(self) -> Tables {
        Tables {
            operations: self.operations.into(),
            by_name: self.by_name.into_iter().collect(),
            by_opcode: self.by_opcode.into_iter().collect(),
            mappings: sorted_by_name(self.mappings, |row| &row.name),
            fallback_mappings: sorted_by_name(self.fallback_mappings, |row| &row.name),
            expansions: sorted_by_name(self.expansions, |row| &row.name),
            container: self.container,
        }
    }
}

fn sorted_by_name<T: Clone>(mut rows: Vec<T>, name: fn(&T) -> &Name) -> List<T> {
    rows.sort_by(|a, b| name(a).cmp(name(b)));
    rows.into()
}

fn mappings(op: &Definition, position: usize) -> impl Iterator<Item = Mapping> {
    op.mappings.iter().map(move |written| Mapping {
        name: written.intrinsic.llvm_name.clone().into(),
        operation: position,
        arity: written.intrinsic.parameter_count,
        selection: written.selection.clone().into(),
    })
}

fn expansions(model: &Model) -> impl Iterator<Item = Expansion> {
    model.expansions.iter().map(|pattern| pattern.row.clone())
}
