//! An arena in which equal values share one handle.

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Index;

use cranelift_entity::EntityRef;
use indexmap::{Equivalent, IndexSet};
use rustc_hash::FxBuildHasher;

/// Spares a small shader most of the rehashing.
const FIRST_CAPACITY: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Interner<H, T> {
    values: IndexSet<T, FxBuildHasher>,
    handles: PhantomData<H>,
}

impl<H: EntityRef, T: Hash + Eq> Interner<H, T> {
    /// Starts with `values`, whose handles count from zero.
    pub(super) fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut set = IndexSet::with_capacity_and_hasher(FIRST_CAPACITY, FxBuildHasher);
        set.extend(values);
        Self {
            values: set,
            handles: PhantomData,
        }
    }

    pub(super) fn intern(&mut self, value: T) -> H {
        H::new(self.values.insert_full(value).0)
    }

    /// Like [`Self::intern`], but copies `value` only if it is new.
    pub(super) fn intern_borrowed<'v, B>(&mut self, value: &'v B) -> H
    where
        B: Hash + Equivalent<T> + ?Sized,
        T: From<&'v B>,
    {
        self.find(value)
            .unwrap_or_else(|| self.intern(value.into()))
    }

    pub(super) fn find<B: Hash + Equivalent<T> + ?Sized>(&self, value: &B) -> Option<H> {
        self.values.get_index_of(value).map(H::new)
    }
}

impl<H: EntityRef, T> Index<H> for Interner<H, T> {
    type Output = T;

    fn index(&self, handle: H) -> &T {
        &self.values[handle.index()]
    }
}
