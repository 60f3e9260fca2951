//! How large a record is when it is written out, which sharing can make exponential in its source.
//!
//! A finished value carries its own size. An open one is measured here, if a record keeps it.

use rustc_hash::FxHashMap;

use super::{ClassId, Form, Store, Value};
use crate::diagnostic::Fault;
use crate::{limits, stack};

/// Nearly all open values are this shallow, and too shallow for sharing to matter.
const HARMLESS_DEPTH: u32 = 4;

#[derive(Clone, Default)]
pub(crate) struct Extents {
    /// By node, the size of an open value, or zero until it is measured.
    values: Vec<u32>,
    /// A class and its superclasses, each counted once for every way that it is inherited.
    lineages: FxHashMap<ClassId, usize>,
}

impl Extents {
    pub(crate) fn check_class(&mut self, store: &Store, id: ClassId) -> Result<(), Fault> {
        let hierarchy = &store.types.hierarchy;
        let parents = hierarchy.list(hierarchy.parents_of(id)).iter();
        let superclasses = parents.filter_map(|parent| self.lineages.get(parent)).sum();
        limits::SUPERCLASSES.check(superclasses)?;
        self.lineages.insert(id, superclasses + 1);

        let class = &store.classes[id];
        let defaults = class.params.iter().map(|param| &param.default);
        for &value in defaults.chain(&class.body.values) {
            self.check_value(store, value)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn check_value(&mut self, store: &Store, value: Value) -> Result<(), Fault> {
        if value.is_open() && store.node(value).depth() > HARMLESS_DEPTH {
            let nodes = value.payload() as usize + 1;
            self.values.resize(self.values.len().max(nodes), 0);
            limits::VALUE_SIZE.check(self.size(store, value) as usize)?;
        }
        Ok(())
    }

    /// The parts of a value are older than it, so they have their places in `values` too.
    #[inline(always)]
    fn size(&mut self, store: &Store, value: Value) -> u32 {
        if !value.is_open() {
            return store.summary(&[value]).size() as u32;
        }
        match self.values[value.payload() as usize] {
            0 => stack::descend(store.depth(value), || self.measure(store, value)),
            size => size,
        }
    }

    fn measure(&mut self, store: &Store, value: Value) -> u32 {
        let mut size = 1_u32;
        match store.node(value).form {
            Form::Bits(runs) => {
                for run in store.runs.get(runs) {
                    let each = self.size(store, run.source().unwrap_or_default());
                    size = size.saturating_add(each.saturating_mul(run.len()));
                }
            }
            form => store.for_each_part(form, |part| {
                size = size.saturating_add(self.size(store, part));
            }),
        }
        self.values[value.payload() as usize] = size;
        size
    }
}
