//! A small cache in front of a hash map that is asked the same few questions millions of times.

use crate::id::Id;

const SLOT_BITS: u32 = 11;

/// The latest answer for each of a fixed number of slots, so a look-up is one comparison.
///
/// A key is two ids plus one each, so it is never the zero of an empty slot.
pub(crate) struct Recent<V>(Box<[(u64, V); 1 << SLOT_BITS]>);

impl<V: Copy + Default> Default for Recent<V> {
    fn default() -> Self {
        Self(Box::new([(0, V::default()); 1 << SLOT_BITS]))
    }
}

impl<V: Copy> Recent<V> {
    #[inline(always)]
    fn locate(a: impl Id, b: impl Id) -> (u64, usize) {
        let key = (a.index() as u64 + 1) << 32 | (b.index() as u64 + 1);
        let slot = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS);
        (key, slot as usize)
    }

    #[inline(always)]
    pub(crate) fn get(&self, a: impl Id, b: impl Id) -> Option<V> {
        let (key, slot) = Self::locate(a, b);
        let (known, answer) = self.0[slot];
        (known == key).then_some(answer)
    }

    pub(crate) fn put(&mut self, a: impl Id, b: impl Id, answer: V) -> V {
        let (key, slot) = Self::locate(a, b);
        self.0[slot] = (key, answer);
        answer
    }
}
