//! Everything that one run builds: values, types, layouts, classes and defs.
//!
//! The store only grows, and values are immutable and interned: two are equal exactly when their
//! handles are. It knows how values are kept and converted, and nothing of when they are computed.

mod bits;
mod convert;
mod extent;
mod hierarchy;
mod layout;
mod mention;
mod node;
mod origin;
mod print;
mod record;
mod sequence;
mod text;
mod trail;
mod types;
mod unique;
mod value;
mod variables;

pub(crate) use bits::Run;
pub(crate) use extent::Extents;
pub(crate) use hierarchy::{ClassId, Hierarchy, Parents};
pub(crate) use layout::{FieldDecl, LayoutId};
pub(crate) use mention::Referent;
pub use mention::Role;
pub(crate) use node::{Call, CallId, Deps, Form, Node};
pub(crate) use origin::{OriginId, SiteId, SiteKind, Step, StepId, StepKind};
pub(crate) use print::{Printer, printed_order};
pub(crate) use record::{
    Body, Check, Class, Def, DefId, Global, Health, Multiclass, MulticlassId, Naming, Param,
};
pub(crate) use sequence::Foldl;
pub(crate) use text::Name;
pub(crate) use trail::{Assigned, Binder, Choice, Mark, MarkKind};
pub(crate) use types::{TypeForm, TypeId};
pub(crate) use value::{Shape, Value, next_open};

use rustc_hash::FxHashMap;

use crate::diagnostic::Fault;
use crate::id::{IdVec, SOME_ROOM, make_room};
use crate::intern::{Index, Pool, Texts};
use crate::limits::{self, Limit};
use crate::version::Language;

#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(crate) language: Language,
    pub(crate) types: types::Types,
    pub(crate) layouts: layout::Layouts,
    pub(crate) origins: origin::Origins,
    pub(crate) trails: trail::Trails,
    /// `None` unless names are indexed.
    pub(crate) mention_log: Option<Vec<mention::Mention>>,
    pub(crate) classes: IdVec<ClassId, Class>,
    pub(crate) multiclasses: IdVec<MulticlassId, Multiclass>,
    pub(crate) globals: Vec<Global>,
    pub(crate) defs: IdVec<DefId, Def>,
    /// The values of every def's fields, def after def.
    pub(crate) fields: Vec<Value>,
    pub(crate) calls: IdVec<CallId, Call>,
    call_index: Index,
    texts: Texts<text::Meanings>,
    /// The text `anonymous_N` by `N`, or `?`. These are not in the index of `texts`.
    anonymous_texts: Vec<Value>,
    names: IdVec<Name, text::NameData>,
    nodes: Vec<Node>,
    /// For each node, the one that is filed beside it, or `?`.
    beside_nodes: Vec<Value>,
    node_index: Index,
    items: Pool<Value>,
    runs: Pool<Run>,
    /// The results of long concatenations, which would be copied again before they were recognised.
    joins: FxHashMap<(Value, Value), Value>,
    spare_bytes: Vec<u8>,
    spare_items: Vec<Value>,
    spare_runs: Vec<Vec<Run>>,
    /// Making a value cannot fail: one that is too large is noted here for [`Self::check_limits`].
    exceeded: Option<Limit>,
    /// Whether it has the room for a large input.
    is_large: bool,
}

impl Store {
    pub(crate) fn new(language: Language) -> Self {
        let mut store = Self {
            language,
            ..Self::default()
        };
        store.make_room(SOME_ROOM);
        store
    }

    /// Makes much more room, once the input proves to be large. Allocators give such blocks pages of
    /// their own, which cost nothing until they are used, but are too slow to start for a small input.
    pub(crate) fn make_room_if_large(&mut self) {
        const MANY_DEFS: usize = 2 << 10;
        const MUCH_ROOM: usize = 512 << 10;
        if !self.is_large && self.defs.len() >= MANY_DEFS {
            self.is_large = true;
            self.make_room(MUCH_ROOM);
        }
    }

    /// Readies it for about `count` more values, and the records and texts that come with them.
    pub(crate) fn make_room(&mut self, count: usize) {
        self.classes.make_room(count / 8);
        self.defs.make_room(count / 3);
        self.calls.make_room(count / 3);
        self.origins.make_room(count / 2);
        self.runs.make_room(count / 2);
        self.texts.make_room(count);
        make_room(&mut self.nodes, count);
        make_room(&mut self.beside_nodes, count);
        self.items.make_room(count * 2);
        make_room(&mut self.fields, count * 4);
        if let Some(log) = &mut self.mention_log {
            make_room(log, count);
        }
    }

    /// Whether a handle, which may come from another store, is one of this store.
    pub(crate) fn holds(&self, value: Value) -> bool {
        match value.shape() {
            Shape::Def(def) => self.defs.contains(def),
            Shape::Text { .. } => (value.payload() as usize) < self.texts.len(),
            Shape::Node => (value.payload() as usize) < self.nodes.len(),
            Shape::Unset | Shape::Bit(_) | Shape::Int(_) | Shape::Packed { .. } => true,
        }
    }

    /// Roughly the bytes that a copy takes.
    pub(crate) fn size(&self) -> usize {
        size_of_val(self.nodes.as_slice())
            + size_of_val(self.fields.as_slice())
            + self.texts.bytes()
    }

    /// Goes on although a value was too large, since that value is given up.
    pub(crate) fn forgive_excess(&mut self) {
        self.exceeded = None;
    }

    #[inline]
    pub(crate) fn check_limits(&self) -> Result<(), Fault> {
        if let Some(limit) = self.exceeded {
            return Err(limit.exceeded());
        }
        let nodes = size_of_val(self.nodes.as_slice());
        limits::STORAGE.check(nodes + self.texts.bytes() + self.items.bytes() + self.runs.bytes())
    }
}
