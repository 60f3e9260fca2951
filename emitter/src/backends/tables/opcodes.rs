//! The numbers that a target gives its instructions, which decide whether a key's values are
//! consecutive.

use std::cell::OnceCell;
use std::collections::HashMap;

use itertools::Itertools;
use tdparse::{Record, Records};

use super::cell::Instruction;
use crate::backends::reading::lenient;

/// The instructions that every LLVM 22 target starts with, by number, as `-gen-instr-info` lists
/// them. Their order is the one fact here that no `.td` file states.
const GENERIC_ORDER: &str = include_str!("generic_opcodes.txt");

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

    /// `None` if the records do not give the number. The key is then found by binary search, which is
    /// always correct.
    pub(super) fn number(&self, instruction: &str) -> Option<i64> {
        self.numbers
            .get_or_init(|| self.number_all())
            .get(instruction)
            .copied()
    }

    fn number_all(&self) -> HashMap<&'a str, i64> {
        let instructions = self.records.derived("Instruction").into_iter();
        // A target's form of a standard pseudo-instruction shares that one's number.
        let (generic, own): (Vec<_>, Vec<_>) = instructions
            .filter(|def| !def.is_a("TargetSpecializedStandardPseudoInstruction"))
            .partition(is_generic);
        let own = own.into_iter().flat_map(Instruction::of).sorted_unstable();
        let own = own.map(|instruction| instruction.name);

        let known = GENERIC_ORDER.split_whitespace();
        let names = generic.iter().map(|def| def.name()).sorted_unstable();
        let is_order_known = names.eq(known.clone().sorted_unstable());
        (known.filter(|_| is_order_known).zip(0..))
            .chain(own.zip(generic.len() as i64..))
            .collect()
    }
}

fn is_generic(instruction: &Record<'_>) -> bool {
    lenient(*instruction, "Namespace") == Some("TargetOpcode")
}
