//! Which instructions use each value, and the edits that change that.
//!
//! Each result, argument and block has a linked list of the operands that have ever held it. An
//! edit only adds to a list, and a query skips the entries that no longer hold, so both are cheap.

use cranelift_entity::packed_option::PackedOption;
use smallvec::SmallVec;

use super::{Block, Body, Inst, Value};

/// One operand of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Use {
    /// The instruction.
    pub user: Inst,
    /// The position among its operands.
    pub index: u32,
}

handle! {
    /// An entry of a [`UseList`].
    pub(super) struct UseEntry
}

/// A use, and the entry before it in its list.
pub(super) type UseLink = (Use, PackedOption<UseEntry>);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct UseList {
    last: PackedOption<UseEntry>,
    /// The uses that still hold.
    count: u32,
}

impl Body {
    /// The operands that hold `value`. Constants and metadata are not tracked, and have none.
    pub fn uses(&self, value: impl Into<Value>) -> Vec<Use> {
        let mut uses: Vec<_> = self.listed_uses(value.into()).collect();
        // An operand that lost the value and got it back has two entries.
        uses.reverse();
        uses.sort_unstable();
        uses.dedup();
        uses
    }

    /// The uses of `value` from the latest, in which one may come twice.
    fn listed_uses(&self, value: Value) -> impl Iterator<Item = Use> {
        let last = self.use_list(value).and_then(|list| list.last.expand());
        let entries = std::iter::successors(last, |&entry| self.use_entries[entry].1.expand());
        let uses = entries.map(|entry| self.use_entries[entry].0);
        uses.filter(move |it| self[it.user].operands.get(it.index as usize) == Some(&value))
    }

    /// Whether any instruction but `branch` may go to `block`.
    pub fn has_other_predecessor(&self, block: Block, branch: Inst) -> bool {
        let mut users = self.listed_uses(block.into()).map(|it| it.user);
        users.any(|user| user != branch && self[user].op.is_terminator())
    }

    /// The instructions that use `value`, once each.
    pub fn users(&self, value: impl Into<Value>) -> Vec<Inst> {
        let mut users: Vec<_> = self.uses(value).into_iter().map(|it| it.user).collect();
        users.dedup();
        users
    }

    /// How many operands hold `value`. It takes constant time.
    pub fn use_count(&self, value: impl Into<Value>) -> u32 {
        self.use_list(value.into()).map_or(0, |list| list.count)
    }

    /// Changes one operand.
    pub fn set_operand(&mut self, user: Inst, index: usize, value: impl Into<Value>) {
        let value = value.into();
        let old = std::mem::replace(&mut self[user].operands[index], value);
        if old != value {
            self.drop_use(old);
            self.add_use(user, index, value);
        }
    }

    /// Changes all the operands.
    pub fn set_operands(&mut self, user: Inst, operands: &[Value]) {
        self.truncate_operands(user, operands.len());
        for (index, &value) in operands.iter().enumerate() {
            if index < self[user].operands.len() {
                self.set_operand(user, index, value);
            } else {
                self.push_operand(user, value);
            }
        }
    }

    /// Adds an operand after the last.
    pub fn push_operand(&mut self, user: Inst, value: impl Into<Value>) {
        let value = value.into();
        self.add_use(user, self[user].operands.len(), value);
        self[user].operands.push(value);
    }

    /// Drops the operands after the first `length`.
    pub fn truncate_operands(&mut self, user: Inst, length: usize) {
        while self[user].operands.len() > length
            && let Some(old) = self[user].operands.pop()
        {
            self.drop_use(old);
        }
    }

    /// Makes every operand that holds `old` hold `new`. `old` is not a constant.
    pub fn replace_uses(&mut self, old: impl Into<Value>, new: impl Into<Value>) {
        let new = new.into();
        for it in self.listed_uses(old.into()).collect::<SmallVec<[Use; 8]>>() {
            self.set_operand(it.user, it.index as usize, new);
        }
    }

    /// Removes `inst`, and gives its users `new`, which takes over its name if it has none.
    pub fn replace(&mut self, inst: Inst, new: impl Into<Value>) {
        let new = new.into();
        if let Value::Inst(heir) = new {
            self[heir].name = self[heir].name.or(self[inst].name);
        }
        self.replace_uses(inst, new);
        self.remove(inst);
    }

    pub(super) fn add_use(&mut self, user: Inst, index: usize, value: Value) {
        let entry = self.use_entries.next_key();
        if let Some(list) = self.use_list_mut(value) {
            let earlier = std::mem::replace(&mut list.last, entry.into());
            list.count += 1;
            let index = index as u32;
            self.use_entries.push((Use { user, index }, earlier));
        }
    }

    fn drop_use(&mut self, value: Value) {
        if let Some(list) = self.use_list_mut(value) {
            list.count -= 1;
            if list.count == 0 {
                list.last = None.into();
            }
        }
    }

    fn use_list(&self, value: Value) -> Option<UseList> {
        match value {
            Value::Inst(inst) => Some(self[inst].uses),
            Value::Argument(index) => Some(self.arguments[index as usize].uses),
            Value::Block(block) => Some(self.blocks[block].uses),
            Value::Constant(_) | Value::Metadata(_) => None,
        }
    }

    fn use_list_mut(&mut self, value: Value) -> Option<&mut UseList> {
        match value {
            Value::Inst(inst) => Some(&mut self[inst].uses),
            Value::Argument(index) => Some(&mut self.arguments[index as usize].uses),
            Value::Block(block) => Some(&mut self.blocks[block].uses),
            Value::Constant(_) | Value::Metadata(_) => None,
        }
    }
}
