//! A function's code: its blocks in order, each with its instructions in order.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};

use super::uses::{UseEntry, UseLink, UseList};
use super::{Inst, Instruction, Module, Name, Op, Position, Type, Value};

handle! {
    /// A basic block in one function's body.
    pub struct Block
}

#[derive(Clone, Debug, Default)]
pub(super) struct BlockData {
    name: Option<Name>,
    is_placed: bool,
    previous: PackedOption<Block>,
    next: PackedOption<Block>,
    first: PackedOption<Inst>,
    last: PackedOption<Inst>,
    pub(super) uses: UseList,
}

/// An argument of a defined function.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Its type.
    pub ty: Type,
    /// Its name.
    pub name: Option<Name>,
    pub(super) uses: UseList,
}

/// The code of a function. Handles stay valid when what they name is removed.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub(super) arguments: Vec<Argument>,
    pub(super) blocks: PrimaryMap<Block, BlockData>,
    instructions: PrimaryMap<Inst, Instruction>,
    pub(super) use_entries: PrimaryMap<UseEntry, UseLink>,
    first_block: PackedOption<Block>,
    last_block: PackedOption<Block>,
}

/// Reading.
impl Body {
    /// A body with arguments of these types, and no block.
    pub fn new(parameters: &[Type]) -> Self {
        let argument = |&ty| Argument {
            ty,
            name: None,
            uses: UseList::default(),
        };
        Self {
            arguments: parameters.iter().map(argument).collect(),
            ..Self::default()
        }
    }

    /// The function's arguments.
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    /// The function's arguments, to rename or retype.
    pub fn arguments_mut(&mut self) -> &mut [Argument] {
        &mut self.arguments
    }

    /// The type of an operand.
    pub fn type_of(&self, module: &Module, value: impl Into<Value>) -> Type {
        match value.into() {
            Value::Inst(inst) => self[inst].ty,
            Value::Argument(index) => self.arguments[index as usize].ty,
            Value::Constant(constant) => module.constant_type(constant),
            Value::Block(_) => Type::LABEL,
            Value::Metadata(_) => Type::METADATA,
        }
    }

    /// The block where the function starts.
    pub fn entry(&self) -> Option<Block> {
        self.first_block.expand()
    }

    /// The blocks, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        successors(self.entry(), |&block| self.blocks[block].next.expand())
    }

    /// Whether `block` is among the function's blocks.
    pub fn has_block(&self, block: Block) -> bool {
        self.blocks[block].is_placed
    }

    /// The name of `block`.
    pub fn block_name(&self, block: Block) -> Option<Name> {
        self.blocks[block].name
    }

    /// The instructions of `block`, in order.
    pub fn insts(&self, block: Block) -> impl Iterator<Item = Inst> {
        successors(self.blocks[block].first.expand(), |&inst| self.next(inst))
    }

    /// Every instruction, in order. Collect them to change the body on the way.
    pub fn all_insts(&self) -> impl Iterator<Item = Inst> {
        successors(self.first_from(self.first_block), |&inst| {
            let in_later_block = || self.first_from(self.blocks[self.block_of(inst)?].next);
            self.next(inst).or_else(in_later_block)
        })
    }

    /// The first instruction in `block` or after it.
    fn first_from(&self, block: PackedOption<Block>) -> Option<Inst> {
        successors(block.expand(), |&block| self.blocks[block].next.expand())
            .find_map(|block| self.blocks[block].first.expand())
    }

    /// The instructions of `blocks`, in that order.
    pub fn insts_of(&self, blocks: impl IntoIterator<Item = Block>) -> Vec<Inst> {
        let mut insts = Vec::with_capacity(self.instructions.len());
        (blocks.into_iter()).for_each(|block| insts.extend(self.insts(block)));
        insts
    }

    /// A table with a default entry for each instruction, so that filling it never has to grow it.
    pub fn inst_table<V: Clone + Default>(&self) -> SecondaryMap<Inst, V> {
        let mut table = SecondaryMap::new();
        table.resize(self.instructions.len());
        table
    }

    /// The same for each block.
    pub fn block_table<V: Clone + Default>(&self) -> SecondaryMap<Block, V> {
        let mut table = SecondaryMap::new();
        table.resize(self.blocks.len());
        table
    }

    /// The phis at the start of `block`.
    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        (self.insts(block)).take_while(|&inst| self[inst].op == Op::Phi)
    }

    /// The place in `block` after its phis.
    pub fn after_phis(&self, block: Block) -> Position {
        let first = self.insts(block).find(|&inst| self[inst].op != Op::Phi);
        first.map_or(Position::End(block), Position::Before)
    }

    /// The first place after `inst` for an instruction that is no phi, unless `inst` was removed.
    pub fn after(&self, inst: Inst) -> Option<Position> {
        let block = self.block_of(inst)?;
        Some(match self.next(inst) {
            _ if self[inst].op == Op::Phi => self.after_phis(block),
            Some(next) => Position::Before(next),
            None => Position::End(block),
        })
    }

    /// The instruction that ends `block`, if it has one yet.
    pub fn terminator(&self, block: Block) -> Option<Inst> {
        let last = self.blocks[block].last.expand();
        last.filter(|&inst| self[inst].op.is_terminator())
    }

    /// The blocks that `block` may go to, once for each edge.
    pub fn successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> {
        let terminator = self.terminator(block).into_iter();
        terminator.flat_map(|inst| self[inst].successors())
    }

    /// The blocks that may go to `block`, once for each edge.
    pub fn predecessors(&self, block: Block) -> Vec<Block> {
        let users = self.uses(block).into_iter().map(|it| it.user);
        let branches = users.filter(|&user| self[user].op.is_terminator());
        branches.filter_map(|user| self.block_of(user)).collect()
    }

    /// The block that `inst` is in, unless it was removed.
    pub fn block_of(&self, inst: Inst) -> Option<Block> {
        self[inst].block.expand()
    }

    /// The instruction after `inst` in its block.
    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self[inst].next.expand()
    }

    /// The instruction before `inst` in its block.
    pub fn previous(&self, inst: Inst) -> Option<Inst> {
        self[inst].previous.expand()
    }

    /// The instruction whose result `value` is.
    pub fn producer(&self, value: Value) -> Option<&Instruction> {
        Some(&self[value.as_inst()?])
    }
}

/// Changing instructions.
impl Body {
    /// The place before all the code. A body that has no block gets one.
    pub fn start(&mut self) -> Position {
        let entry = self.entry().unwrap_or_else(|| self.append_block(None));
        self.after_phis(entry)
    }

    /// Adds an instruction at `position`.
    pub fn insert(&mut self, position: Position, instruction: Instruction) -> Inst {
        let inst = self.create(instruction);
        self.move_to(position, inst);
        inst
    }

    /// Makes an instruction that is in no block until it is [moved](Self::move_to) to one.
    pub fn create(&mut self, mut instruction: Instruction) -> Inst {
        instruction.uses = UseList::default();
        instruction.block = None.into();
        let inst = self.instructions.push(instruction);
        for index in 0..self[inst].operands.len() {
            self.add_use(inst, index, self[inst].operands[index]);
        }
        inst
    }

    /// Moves `inst` to `position`, which is not before `inst` itself or a removed instruction.
    pub fn move_to(&mut self, position: Position, inst: Inst) {
        self.unlink(inst);
        let (block, previous, next) = match position {
            Position::End(block) => (block, self.blocks[block].last, None),
            Position::Before(next) => {
                let block = self.block_of(next);
                let block = block.expect("a position is in a block");
                (block, self[next].previous, Some(next))
            }
        };
        let placed = &mut self[inst];
        (placed.block, placed.previous, placed.next) = (block.into(), previous, next.into());
        match previous.expand() {
            Some(previous) => self[previous].next = inst.into(),
            None => self.blocks[block].first = inst.into(),
        }
        match next {
            Some(next) => self[next].previous = inst.into(),
            None => self.blocks[block].last = inst.into(),
        }
    }

    /// Removes `inst`, which loses its operands. Any users must be changed or removed too.
    pub fn remove(&mut self, inst: Inst) {
        self.truncate_operands(inst, 0);
        self.instructions[inst].operands.shrink_to_fit();
        self.unlink(inst);
    }

    fn unlink(&mut self, inst: Inst) {
        let Some(block) = self[inst].block.take() else {
            return;
        };
        let (previous, next) = (self[inst].previous.take(), self[inst].next.take());
        match previous {
            Some(previous) => self[previous].next = next.into(),
            None => self.blocks[block].first = next.into(),
        }
        match next {
            Some(next) => self[next].previous = previous.into(),
            None => self.blocks[block].last = previous.into(),
        }
    }

    /// Gives back the memory of removed instructions, which nothing may use. This numbers the others
    /// anew, so every [`Inst`] of this body becomes invalid.
    pub fn compact(&mut self) {
        let mut renumbered = self.inst_table::<PackedOption<Inst>>();
        let mut count = 0;
        for inst in self.all_insts() {
            renumbered[inst] = Inst::new(count).into();
            count += 1;
        }
        self.move_instructions(renumbered.clone(), count);
        let link =
            |link: PackedOption<Inst>| link.expand().and_then(|it| renumbered[it].expand()).into();
        for moved in self.instructions.values_mut() {
            for operand in &mut moved.operands {
                if let Value::Inst(used) = operand {
                    *used = renumbered[*used].expect("no removed instruction is used");
                }
            }
            (moved.previous, moved.next, moved.uses) =
                (link(moved.previous), link(moved.next), UseList::default());
        }
        for block in self.blocks.values_mut() {
            (block.first, block.last, block.uses) =
                (link(block.first), link(block.last), UseList::default());
        }
        self.arguments
            .iter_mut()
            .for_each(|it| it.uses = UseList::default());
        self.use_entries.clear();
        for inst in self.instructions.keys() {
            for index in 0..self[inst].operands.len() {
                self.add_use(inst, index, self[inst].operands[index]);
            }
        }
        self.shrink_to_fit();
    }

    /// Moves `count` instructions to their `places`, and drops those that have none. It swaps them,
    /// because a second copy of a large function would double the memory that it takes.
    fn move_instructions(
        &mut self,
        mut places: SecondaryMap<Inst, PackedOption<Inst>>,
        count: usize,
    ) {
        let mut all = Vec::from(std::mem::take(&mut self.instructions));
        for here in (0..all.len()).map(Inst::new) {
            while let Some(place) = places[here].expand().filter(|&place| place != here) {
                all.swap(here.index(), place.index());
                places[here] = std::mem::replace(&mut places[place], place.into());
            }
        }
        all.truncate(count);
        self.instructions = all.into();
    }

    /// Makes room for `count` more instructions.
    pub fn reserve(&mut self, count: usize) {
        self.instructions.reserve(count);
        self.use_entries.reserve(count);
    }

    /// Gives back the memory that was kept for growth.
    pub(crate) fn shrink_to_fit(&mut self) {
        shrink(&mut self.instructions);
        shrink(&mut self.use_entries);
        shrink(&mut self.blocks);
    }
}

/// Shrinking in place would leave a gap behind each function, so a small table is copied instead.
/// The next function then grows in the memory that this one gives back.
fn shrink<K: EntityRef, V>(table: &mut PrimaryMap<K, V>) {
    const MOST_COPIED: usize = 1 << 14;
    let mut values = Vec::from(std::mem::take(table));
    if values.len() <= MOST_COPIED && values.len() < values.capacity() {
        let mut exact = Vec::with_capacity(values.len());
        exact.append(&mut values);
        values = exact;
    }
    values.shrink_to_fit();
    *table = values.into();
}

/// Changing blocks.
impl Body {
    /// Adds an empty block after the last.
    pub fn append_block(&mut self, name: Option<Name>) -> Block {
        let block = self.create_block(name);
        self.place_block(block, None);
        block
    }

    /// Adds an empty block after `previous`.
    pub fn insert_block_after(&mut self, previous: Block, name: Option<Name>) -> Block {
        let block = self.create_block(name);
        self.place_block(block, Some(previous));
        block
    }

    /// Makes an empty block that is not in the function until it is [placed](Self::place_block).
    pub fn create_block(&mut self, name: Option<Name>) -> Block {
        self.blocks.push(BlockData {
            name,
            ..BlockData::default()
        })
    }

    /// Gives `block` another name, or none.
    pub fn rename_block(&mut self, block: Block, name: Option<Name>) {
        self.blocks[block].name = name;
    }

    /// Moves `block` after `previous`, or else to the end.
    pub fn place_block(&mut self, block: Block, previous: Option<Block>) {
        self.unlink_block(block);
        let previous = previous.or(self.last_block.expand());
        let link = match previous {
            Some(previous) => &mut self.blocks[previous].next,
            None => &mut self.first_block,
        };
        let next = std::mem::replace(link, block.into());
        match next.expand() {
            Some(next) => self.blocks[next].previous = block.into(),
            None => self.last_block = block.into(),
        }
        let placed = &mut self.blocks[block];
        (placed.is_placed, placed.previous, placed.next) = (true, previous.into(), next);
    }

    /// Moves `first` and all that follows it to a new block, and leaves the old block without a
    /// terminator. Phis that named the old block name the new one.
    pub fn split_block(&mut self, first: Inst, name: Option<Name>) -> Block {
        let old = self.block_of(first).expect("a split is in a block");
        let new = self.insert_block_after(old, name);
        self.move_rest(first, new);
        self.rename_in_phis(old, new);
        new
    }

    /// Moves `first` and all that follows it in its block to the end of `block`.
    pub fn move_rest(&mut self, first: Inst, block: Block) {
        let mut next = Some(first);
        while let Some(inst) = next {
            next = self.next(inst);
            self.move_to(Position::End(block), inst);
        }
    }

    /// Makes every phi that takes a value from `old` take it from `new`.
    pub fn rename_in_phis(&mut self, old: Block, new: Block) {
        for it in self.uses(old) {
            if self[it.user].op == Op::Phi {
                self.set_operand(it.user, it.index as usize, new);
            }
        }
    }

    /// Drops from the phis of `to` the values for the edges from `from`, but for `kept` edges.
    pub fn forget_edges(&mut self, from: Block, to: Block, kept: usize) {
        let mut uses = self.uses(from);
        uses.retain(|it| self[it.user].op == Op::Phi && self.block_of(it.user) == Some(to));
        for of_phi in uses.chunk_by(|a, b| a.user == b.user) {
            // From the last, so that the pair which fills each gap is one that stays.
            for it in of_phi.iter().skip(kept).rev() {
                self.remove_pair(it.user, it.index as usize - 1);
            }
        }
    }

    fn remove_pair(&mut self, phi: Inst, index: usize) {
        let last = self[phi].operands.len() - 2;
        for offset in 0..2 {
            self.set_operand(phi, index + offset, self[phi].operands[last + offset]);
        }
        self.truncate_operands(phi, last);
    }

    /// Removes `block`, its instructions, and the values that phis take from it.
    pub fn remove_block(&mut self, block: Block) {
        while let Some(inst) = self.blocks[block].last.expand() {
            self.remove(inst);
        }
        for it in self.uses(block).into_iter().rev() {
            if self[it.user].op == Op::Phi {
                self.remove_pair(it.user, it.index as usize - 1);
            }
        }
        self.unlink_block(block);
    }

    fn unlink_block(&mut self, block: Block) {
        let data = &mut self.blocks[block];
        if !std::mem::take(&mut data.is_placed) {
            return;
        }
        let (previous, next) = (data.previous, data.next);
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = next,
            None => self.first_block = next,
        }
        match next.expand() {
            Some(next) => self.blocks[next].previous = previous,
            None => self.last_block = previous,
        }
    }
}

impl Index<Inst> for Body {
    type Output = Instruction;

    fn index(&self, inst: Inst) -> &Instruction {
        &self.instructions[inst]
    }
}

impl IndexMut<Inst> for Body {
    fn index_mut(&mut self, inst: Inst) -> &mut Instruction {
        &mut self.instructions[inst]
    }
}
