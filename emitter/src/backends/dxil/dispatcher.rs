//! A model's rows as a [`Dispatcher`].

use super::{Definition, Model};
use crate::runtime::{Dispatcher, Mapping};

impl Dispatcher {
    /// The dispatcher for the operations of `model`. The table's own mappings, operations and
    /// expansions come first. The embedded definitions serve for the expansions and the operations
    /// that it lacks, and give names and enums to the operations that agree with them.
    pub fn new(model: &Model) -> Self {
        let Some(dxil) = model.beneath() else {
            return Self::of(model);
        };
        let model = model.described_by(dxil);
        let mut dispatcher = Self::of(&model);
        for specified in &dxil.operations {
            let own = model.operations.iter();
            let own = own
                .clone()
                .position(|op| op.opcode == specified.opcode && op.agrees_with(specified));
            let at = own.unwrap_or_else(|| {
                dispatcher.operations.push(specified.row.clone());
                dispatcher.operations.len() - 1
            });
            dispatcher.by_opcode.entry(specified.opcode).or_insert(at);
            dispatcher
                .by_name
                .extend(specified.names().map(|name| (name.clone(), at)));
            dispatcher.spare_mappings.extend(mappings(specified, at));
        }
        let spare = dxil.expansions.iter().map(|pattern| pattern.row.clone());
        dispatcher.expansions.splice(0..0, spare);
        dispatcher.sorted()
    }

    /// The rows of `model` alone.
    pub(super) fn of(model: &Model) -> Self {
        let mut dispatcher = Self::default();
        for (at, op) in model.operations.iter().enumerate() {
            dispatcher.operations.push(op.row.clone());
            dispatcher.by_opcode.insert(op.opcode, at);
            dispatcher
                .by_name
                .extend(op.names().map(|name| (name.clone(), at)));
            dispatcher.mappings.extend(mappings(op, at));
        }
        let patterns = model.expansions.iter();
        dispatcher.expansions = patterns.map(|pattern| pattern.row.clone()).collect();
        dispatcher.sorted()
    }

    fn sorted(mut self) -> Self {
        self.mappings.sort_by(|a, b| a.name.cmp(&b.name));
        self.spare_mappings.sort_by(|a, b| a.name.cmp(&b.name));
        self.expansions.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }
}

fn mappings(op: &Definition, at: usize) -> impl Iterator<Item = Mapping> {
    op.mappings.iter().map(move |written| Mapping {
        name: written.intrinsic.llvm_name.clone(),
        opcode: at,
        arity: written.intrinsic.parameter_count,
        selection: written.selection.clone(),
    })
}
