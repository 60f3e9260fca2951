//! Which variable a pointer to ordinary memory points into.

use itertools::Itertools;

use crate::lower::Program;
use crate::read::{Instruction, Name, Opcode, Operand};

/// How many casts and `getelementptr`s may stand between a variable and a pointer into it.
const LONGEST_CHAIN: usize = 64;

/// An instruction, by the position of its function and its own.
pub(super) type At = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Global(Name),
    Alloca(At),
}

/// A place in a variable, at an offset that may not be known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Cell(pub(super) Variable, pub(super) Option<u32>);

impl<'a> Program<'_, 'a> {
    /// The place in a global or an `alloca` that `pointer` points to.
    pub(super) fn cell(&self, function: usize, mut pointer: Operand<'a>) -> Option<Cell> {
        let body = &self.module.definitions[function].body;
        let mut offset = Some(0u32);
        for _ in 0..LONGEST_CHAIN {
            if let Some(global) = pointer.global() {
                return Some(Cell(Variable::Global(global), offset));
            }
            let position = pointer.local().and_then(|name| body.position(name));
            let address = match position.map(|it| (it, &body.instructions[it])) {
                None => pointer.element_address()?,
                Some((position, definition)) => match definition.opcode {
                    Opcode::Alloca => {
                        return Some(Cell(Variable::Alloca((function, position)), offset));
                    }
                    Opcode::GetElementPtr => definition.element_address().ok()?,
                    Opcode::Cast => {
                        pointer = definition.typed_operands::<1>().ok()?[0].operand;
                        continue;
                    }
                    Opcode::Load => {
                        pointer = self.only_stored(function, definition)?;
                        continue;
                    }
                    _ => return None,
                },
            };
            let (constant, scaled) = self.layout.offset(&address)?;
            offset = offset
                .filter(|_| scaled.is_empty())
                .map(|it| it.wrapping_add(constant));
            pointer = address.base;
        }
        None
    }

    /// What `load` gives, where it reads an `alloca` that is written once and otherwise only read.
    fn only_stored(&self, function: usize, load: &Instruction<'a>) -> Option<Operand<'a>> {
        let body = &self.module.definitions[function].body;
        let [pointer] = load.typed_operands().ok()?;
        let slot = body.position(pointer.operand.local()?)?;
        let users = body.users(slot).take(LONGEST_CHAIN + 1).collect_vec();
        (body.instructions[slot].opcode == Opcode::Alloca && users.len() <= LONGEST_CHAIN)
            .then_some(())?;
        let users = users.into_iter().map(|user| &body.instructions[user]);
        let store = users
            .filter(|user| user.opcode != Opcode::Load)
            .exactly_one()
            .ok()?;
        let [value, destination] = store.typed_operands().ok()?;
        (store.opcode == Opcode::Store && destination.operand == pointer.operand)
            .then_some(value.operand)
    }
}

impl Cell {
    pub(super) fn moved(self, by: Option<u32>) -> Self {
        Self(self.0, self.1.zip(by).map(|(at, by)| at.wrapping_add(by)))
    }
}
