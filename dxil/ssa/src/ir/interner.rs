//! An arena in which equal values share one handle.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::ops::Index;

use cranelift_entity::{EntityRef, PrimaryMap};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Spares a small shader most of the rehashing.
pub(super) const FIRST_CAPACITY: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Interner<H: EntityRef, T> {
    values: PrimaryMap<H, T>,
    handles: HashTable<H>,
}

impl<H: EntityRef, T: Hash + Eq> Interner<H, T> {
    /// Starts with `values`, whose handles count from zero.
    pub(super) fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut interner = Self {
            values: PrimaryMap::with_capacity(FIRST_CAPACITY),
            handles: HashTable::with_capacity(FIRST_CAPACITY),
        };
        values.into_iter().for_each(|it| _ = interner.add(it));
        interner
    }

    #[inline]
    pub(super) fn intern(&mut self, value: T) -> H {
        self.find(&value).unwrap_or_else(|| self.add(value))
    }

    /// Like [`Self::intern`], but copies `value` only if it is new.
    pub(super) fn intern_borrowed<'v, B>(&mut self, value: &'v B) -> H
    where
        B: Hash + Eq + ?Sized,
        T: Borrow<B> + From<&'v B>,
    {
        self.find(value).unwrap_or_else(|| self.add(value.into()))
    }

    #[inline]
    fn find<B>(&self, value: &B) -> Option<H>
    where
        B: Hash + Eq + ?Sized,
        T: Borrow<B>,
    {
        let is_same = |&handle: &H| self.values[handle].borrow() == value;
        let hash = FxBuildHasher.hash_one(value);
        self.handles.find(hash, is_same).copied()
    }

    #[cold]
    fn add(&mut self, value: T) -> H {
        let handle = self.values.push(value);
        let hash = |&handle: &H| FxBuildHasher.hash_one(&self.values[handle]);
        self.handles.insert_unique(hash(&handle), handle, hash);
        handle
    }
}

impl<H: EntityRef, T> Index<H> for Interner<H, T> {
    type Output = T;

    fn index(&self, handle: H) -> &T {
        &self.values[handle]
    }
}
