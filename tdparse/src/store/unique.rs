//! Keeps each node once, mostly without visiting the hash index, which is too large for the cache.
//!
//! Every node and text remembers the first node that was filed beside it. A new node is filed beside
//! the first of its [`Anchors`] that is free, and only failing that in the index. An anchor never
//! becomes free again, so a look-up that meets a free one knows that the node is new.

use super::node::Summary;
use super::{Form, Node, Store, TypeId, Value};
use crate::intern::{EmptySlot, is_long};

/// The youngest node and the youngest text among a node's parts, or `?` where it has none. These are
/// the likeliest to be free, and to be in the cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Anchors {
    node: Value,
    text: Value,
}

impl Anchors {
    #[inline(always)]
    pub(super) fn among(parts: impl IntoIterator<Item = Value>) -> Self {
        parts
            .into_iter()
            .fold(Self::default(), |mut anchors, part| {
                if part.is_node() && part.payload() >= anchors.node.payload() {
                    anchors.node = part;
                } else if part.is_text() && part.payload() >= anchors.text.payload() {
                    anchors.text = part;
                }
                anchors
            })
    }

    /// A long sequence has none, so that it is found in constant time.
    #[inline(always)]
    pub(super) fn of_items(items: &[Value]) -> Self {
        if is_long::<Value>(items.len()) {
            return Self::default();
        }
        Self::among(items.iter().copied())
    }
}

/// Where a node that was not found is to be filed.
#[derive(Clone, Copy)]
pub(super) enum Vacancy {
    BesideNode(Value),
    BesideText(Value),
    InIndex(EmptySlot),
    /// For a node that is never looked up.
    Nowhere,
}

impl Store {
    #[inline(always)]
    pub(super) fn find_node(
        &self,
        Anchors { node, text }: Anchors,
        hash: impl FnOnce() -> u32,
        is_match: impl Fn(&Node) -> bool,
    ) -> Result<Value, Vacancy> {
        if node.is_node() {
            match self.beside_nodes[node.payload() as usize] {
                Value::UNSET => return Err(Vacancy::BesideNode(node)),
                first if is_match(self.node(first)) => return Ok(first),
                _ => {}
            }
        }
        if text.is_text() {
            match self.texts.data(text.payload()).beside {
                Value::UNSET => return Err(Vacancy::BesideText(text)),
                first if is_match(self.node(first)) => return Ok(first),
                _ => {}
            }
        }
        let is_match = |entry: u32| is_match(self.node(Value::from_bits(entry)));
        let known = self.node_index.find(hash(), is_match);
        known.map(Value::from_bits).map_err(Vacancy::InIndex)
    }

    #[inline(always)]
    pub(super) fn add_node(
        &mut self,
        vacancy: Vacancy,
        form: Form,
        ty: TypeId,
        parts: Summary,
    ) -> Value {
        let value = self.push_node(form, ty, parts);
        self.beside_nodes.push(Value::UNSET);
        match vacancy {
            Vacancy::BesideNode(node) => self.beside_nodes[node.payload() as usize] = value,
            Vacancy::BesideText(text) => self.texts.data_mut(text.payload()).beside = value,
            Vacancy::InIndex(slot) => self.node_index.insert(slot, value.to_bits()),
            Vacancy::Nowhere => {}
        }
        value
    }
}
