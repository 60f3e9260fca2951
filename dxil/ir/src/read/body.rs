//! The blocks and instructions of a function, with an index of its definitions and uses.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexer::Kind;
use super::tokens::Tokens;
use super::{Instruction, Name, Opcode, Operand, SyntaxError};

#[derive(Default)]
pub(crate) struct Body<'a> {
    pub(crate) instructions: Vec<Instruction<'a>>,
    pub(crate) blocks: Vec<Block>,
    /// The position of the instruction that gives each name its value.
    definitions: FxHashMap<Name, usize>,
    /// The position of each block.
    labels: FxHashMap<Name, usize>,
    parameters: FxHashSet<Name>,
    /// Pairs of a definition and an instruction that uses it, in order.
    uses: OnceLock<Vec<(u32, u32)>>,
    /// For each block, the positions of the instructions that branch to it.
    branches: OnceLock<Vec<Vec<usize>>>,
}

pub(crate) struct Block {
    /// Its number, where it takes the next one without saying so.
    pub(crate) unwritten_label: Option<Name>,
    pub(crate) instructions: Range<usize>,
}

/// The numbers that unnamed values and blocks take.
#[derive(Default)]
struct Numbering(u32);

impl Numbering {
    fn name(&mut self, written: Option<Name>) -> Name {
        let name = written.unwrap_or(Name::from_number(self.0));
        self.0 = name.number().map_or(self.0, |number| number + 1);
        name
    }
}

impl<'a> Body<'a> {
    /// Reads the insides of a function's parentheses and of its braces.
    pub(super) fn read(
        parameters: Tokens<'a>,
        mut tokens: Tokens<'a>,
    ) -> Result<Self, SyntaxError> {
        let mut body = Self::default();
        let mut numbering = Numbering::default();
        for parameter in parameters.split().filter(|run| !run.is_word(&["..."])) {
            let last = parameter.rest().steps().last();
            let name = numbering.name(last.and_then(|last| last.name(Kind::Local)));
            body.parameters.insert(name);
        }
        let mut is_in_block = false;
        while !tokens.is_empty() {
            let position = body.instructions.len();
            let label = tokens.name(Kind::Label);
            if label.is_some() || !is_in_block {
                let name = numbering.name(label);
                body.labels.insert(name, body.blocks.len());
                body.blocks.push(Block {
                    unwritten_label: label.is_none().then_some(name),
                    instructions: position..position,
                });
                is_in_block = true;
                tokens.eat(Kind::Label);
                continue;
            }
            let block = body.blocks.len() - 1;
            let mut instruction = Instruction::read(&mut tokens, block as u32)?;
            if instruction.name.is_some() || instruction.has_result() {
                let name = numbering.name(instruction.name);
                instruction.name = Some(name);
                body.definitions.insert(name, position);
            }
            is_in_block = !matches!(instruction.opcode, Opcode::Terminator | Opcode::Invoke);
            body.instructions.push(instruction);
            body.blocks[block].instructions.end += 1;
        }
        Ok(body)
    }

    /// The position of the instruction that defines `name`.
    pub(crate) fn position(&self, name: Name) -> Option<usize> {
        self.definitions.get(&name).copied()
    }

    /// The instruction whose result is `operand`.
    pub(crate) fn definition(&self, operand: Operand<'_>) -> Option<&Instruction<'a>> {
        Some(&self.instructions[self.position(operand.local()?)?])
    }

    /// Whether a value or a block has this name.
    pub(crate) fn has_name(&self, name: Name) -> bool {
        self.definitions.contains_key(&name)
            || self.labels.contains_key(&name)
            || self.parameters.contains(&name)
    }

    /// The positions of the instructions that use the result of the one at `position`.
    pub(crate) fn users(&self, position: usize) -> impl Iterator<Item = usize> {
        let uses = self.uses.get_or_init(|| {
            let mut uses = Vec::new();
            for (instruction, user) in self.instructions.iter().zip(0..) {
                let names = instruction.operands.mentions(Kind::Local);
                uses.extend(names.filter_map(|name| Some((self.position(name)? as u32, user))));
            }
            uses.sort_unstable();
            uses
        });
        let first = uses.partition_point(|&(used, _)| (used as usize) < position);
        let uses = uses[first..].iter();
        uses.map_while(move |&(used, user)| (used as usize == position).then_some(user as usize))
    }

    /// The positions of the instructions that branch to `block`.
    pub(crate) fn branches_to(&self, block: u32) -> &[usize] {
        let branches = self.branches.get_or_init(|| {
            let mut branches = vec![Vec::new(); self.blocks.len()];
            for (from, block) in self.blocks.iter().enumerate() {
                (self.successors(from))
                    .for_each(|to| branches[to].push(block.instructions.end - 1));
            }
            branches
        });
        &branches[block as usize]
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        let last = self.instructions[self.blocks[block].instructions.clone()].last();
        let labels = last.into_iter().flat_map(Instruction::successors);
        labels.filter_map(|label| self.labels.get(&label).copied())
    }

    /// The positions of all instructions, each after those whose results it uses, unless it is a
    /// `phi` in a loop or cannot be reached.
    pub(crate) fn in_dominance_order(&self) -> impl Iterator<Item = usize> {
        let mut is_seen = vec![false; self.blocks.len()];
        let mut postorder = Vec::new();
        let mut pending = Vec::from_iter((!self.blocks.is_empty()).then_some((0, false)));
        while let Some((block, is_done)) = pending.pop() {
            if is_done {
                postorder.push(block);
            } else if !std::mem::replace(&mut is_seen[block], true) {
                pending.push((block, true));
                pending.extend(self.successors(block).map(|next| (next, false)));
            }
        }
        let unreachable = (0..self.blocks.len()).filter(move |&block| !is_seen[block]);
        let blocks = postorder.into_iter().rev().chain(unreachable);
        blocks.flat_map(|block| self.blocks[block].instructions.clone())
    }
}
