//! The numbers that a target gives its instructions, which decide whether a key's values are
//! consecutive.

use std::cell::OnceCell;
use std::collections::HashMap;

use itertools::Itertools;
use tdparse::{Record, Records};

use super::cell::Instruction;

/// The instructions that every LLVM 22 target starts with, by number, as `-gen-instr-info` lists
/// them. No `.td` file states this order.
const GENERIC: &str = include_str!("generic_opcodes.txt");

/// Numbers the instructions on first use, as most files never ask.
pub(super) struct Opcodes<'a> {
    records: &'a Records,
    numbers: OnceCell<HashMap<&'a str, i64>>,
}

impl<'a> Opcodes<'a> {
    pub(super) fn new(records: &'a Records) -> Self {
        Self {
            records,
            numbers: OnceCell::new(),
        }
    }

    pub(super) fn number(&self, instruction: &str) -> Option<i64> {
        self.numbers
            .get_or_init(|| self.number_all())
            .get(instruction)
            .copied()
    }

    fn number_all(&self) -> HashMap<&'a str, i64> {
        let (generic, own): (Vec<_>, Vec<_>) = self
            .records
            .derived("Instruction")
            .into_iter()
            .partition(is_generic);
        // Another LLVM's generic instructions have other numbers. They get none, and are searched for.
        let known = GENERIC.split_whitespace().collect_vec();
        let is_llvm_22 = generic
            .iter()
            .map(|def| def.name())
            .sorted()
            .eq(known.iter().copied().sorted());
        let own = own.into_iter().map(Instruction::of).sorted_unstable();
        let known = known.into_iter().filter(|_| is_llvm_22);
        known
            .chain(own.map(|instruction| instruction.name))
            .zip(0..)
            .collect()
    }
}

fn is_generic(instruction: &Record<'_>) -> bool {
    instruction
        .field("Namespace")
        .and_then(|field| field.value().get())
        == Some("TargetOpcode")
}
