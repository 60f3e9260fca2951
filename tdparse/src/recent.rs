//! A small cache for questions that are asked again and again.

use std::hash::Hash;

use crate::intern::hash_of;

/// Keeps the latest answer for each slot, so a look-up is one comparison. It may forget any.
///
/// With more slots than the default, those of the evaluator drop out of the processor's cache between
/// look-ups. They then save instructions but cost time.
#[derive(Clone)]
pub(crate) struct Recent<K, V, const SLOTS: usize = 512>(Box<[Option<(K, V)>; SLOTS]>);

impl<K: Copy, V: Copy, const SLOTS: usize> Default for Recent<K, V, SLOTS> {
    fn default() -> Self {
        // Built in place: `Box::new` would build it on the stack and copy it.
        let slots = vec![None; SLOTS].into_boxed_slice().try_into();
        Self(slots.unwrap_or_else(|_| Box::new([None; SLOTS])))
    }
}

impl<K: Copy + Eq + Hash, V: Copy, const SLOTS: usize> Recent<K, V, SLOTS> {
    #[inline(always)]
    fn slot(key: K) -> usize {
        hash_of(key) as usize % SLOTS
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: K) -> Option<V> {
        let (known, answer) = self.0[Self::slot(key)]?;
        (known == key).then_some(answer)
    }

    #[inline(always)]
    pub(crate) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        let (known, answer) = self.0[Self::slot(key)].as_mut()?;
        (*known == key).then_some(answer)
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, key: K, answer: V) -> V {
        self.0[Self::slot(key)] = Some((key, answer));
        answer
    }
}
