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
    values: FxHashMap<Value, usize>,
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
        (defaults.chain(&class.body.values)).try_for_each(|&value| self.check_value(store, value))
    }

    #[inline]
    pub(crate) fn check_value(&mut self, store: &Store, value: Value) -> Result<(), Fault> {
        if value.is_open() && store.node(value).depth() > HARMLESS_DEPTH {
            limits::VALUE_SIZE.check(self.size(store, value))?;
        }
        Ok(())
    }

    fn size(&mut self, store: &Store, value: Value) -> usize {
        if !value.is_open() {
            return store.summary(&[value]).size();
        }
        let node = store.node(value);
        let is_worth_keeping = node.depth() > HARMLESS_DEPTH || !node.form.has_few_parts();
        if is_worth_keeping && let Some(&size) = self.values.get(&value) {
            return size;
        }
        let mut size = 1_usize;
        let mut add = |part: Value, copies: u32| {
            let own = stack::descend(store.depth(part), || self.size(store, part));
            size = size.saturating_add(own.saturating_mul(copies as usize));
        };
        match store.node(value).form {
            Form::Bits(runs) => {
                for run in store.runs.get(runs) {
                    add(run.source().unwrap_or_default(), run.len());
                }
            }
            form => store.for_each_part(form, |part| add(part, 1)),
        }
        if is_worth_keeping {
            self.values.insert(value, size);
        }
        size
    }
}
