//! The storage behind interning: a hash index, a pool of sequences, and a table of texts.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use crate::id::make_room;

/// Sequences of more bytes than this are hashed by sample and grow in place.
const LONG: usize = 1024;
/// The mean length of a text, where many are descriptions or code.
const MEAN_TEXT_LEN: usize = 64;
/// An index with fewer slots than this grows faster, since its size hardly counts.
const SMALL_INDEX: usize = 1 << 15;

#[inline(always)]
pub(crate) fn hash_of(key: impl Hash) -> u32 {
    let mut hasher = FxHasher::default();
    key.hash(&mut hasher);
    hasher.finish() as u32
}

pub(crate) fn is_long<T>(len: usize) -> bool {
    len * size_of::<T>() > LONG
}

/// Takes constant time, so that growing a sequence by one element does too.
#[inline(always)]
pub(crate) fn hash_of_slice<T: Hash>(items: &[T]) -> u32 {
    if is_long::<T>(items.len()) {
        hash_of_samples(items)
    } else {
        hash_of(items)
    }
}

#[inline(never)]
fn hash_of_samples<T: Hash>(items: &[T]) -> u32 {
    const SAMPLES: usize = 32;
    let mut hasher = FxHasher::default();
    let edge = LONG / 4 / size_of::<T>();
    (items.len(), &items[..edge], &items[items.len() - edge..]).hash(&mut hasher);
    for item in items.iter().step_by(items.len() / SAMPLES) {
        item.hash(&mut hasher);
    }
    hasher.finish() as u32
}

/// Finds the number of an entry that is stored elsewhere, by its hash.
///
/// The slot count is a power of two, and at least a quarter are empty.
#[derive(Clone)]
pub(crate) struct Index {
    /// For each slot, a byte of its hash, or zero if it is empty. These stay in the processor's cache
    /// where the slots do not, and a search for a new entry seldom reads anything else.
    tags: Vec<u8>,
    slots: Vec<u32>,
    /// Each hash and its number, so that growing touches no entry.
    contents: Vec<(u32, u32)>,
}

/// Where a search ended in vain. It holds until the index next changes.
#[derive(Clone, Copy)]
pub(crate) struct EmptySlot {
    hash: u32,
    position: u32,
}

#[inline(always)]
fn tag_of(hash: u32) -> u8 {
    (hash >> 24) as u8 | 1
}

impl Default for Index {
    fn default() -> Self {
        const SLOTS: usize = 512;
        Self {
            tags: vec![0; SLOTS],
            slots: vec![0; SLOTS],
            contents: Vec::with_capacity(SLOTS),
        }
    }
}

impl Index {
    #[inline(always)]
    pub(crate) fn find(&self, hash: u32, is_match: impl Fn(u32) -> bool) -> Result<u32, EmptySlot> {
        let mask = self.tags.len() - 1;
        let mut position = hash as usize & mask;
        loop {
            let tag = self.tags[position];
            if tag == tag_of(hash) && is_match(self.slots[position]) {
                return Ok(self.slots[position]);
            } else if tag == 0 {
                let position = position as u32;
                return Err(EmptySlot { hash, position });
            }
            position = (position + 1) & mask;
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, EmptySlot { hash, position }: EmptySlot, entry: u32) {
        let position = position as usize;
        (self.tags[position], self.slots[position]) = (tag_of(hash), entry);
        self.contents.push((hash, entry));
        if self.contents.len() * 4 > self.slots.len() * 3 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let factor = if self.slots.len() < SMALL_INDEX { 4 } else { 2 };
        let count = self.slots.len() * factor;
        let (mut tags, mut slots) = (vec![0; count], vec![0; count]);
        for &(hash, entry) in &self.contents {
            let mut position = hash as usize & (count - 1);
            while tags[position] != 0 {
                position = (position + 1) & (count - 1);
            }
            (tags[position], slots[position]) = (tag_of(hash), entry);
        }
        (self.tags, self.slots) = (tags, slots);
        let more = count - self.contents.len();
        make_room(&mut self.contents, more);
    }
}

/// A stretch of a [`Pool`] or of any other flat array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seq {
    start: u32,
    len: u32,
}

impl Seq {
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            len: (range.end - range.start) as u32,
        }
    }

    pub(crate) fn len(self) -> usize {
        self.len as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.len == 0
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    /// All but the first `count` elements.
    pub(crate) fn skip(self, count: usize) -> Self {
        Self::new(self.range().start + count..self.range().end)
    }
}

/// Immutable sequences, end to end in one array. Sequences may overlap.
#[derive(Clone)]
pub(crate) struct Pool<T> {
    items: Vec<T>,
    /// How many unused elements start at, or end at, a position. No sequence covers them.
    room_after: FxHashMap<usize, usize>,
    room_before: FxHashMap<usize, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            room_after: FxHashMap::default(),
            room_before: FxHashMap::default(),
        }
    }
}

impl<T: Copy + Default> Pool<T> {
    #[inline]
    pub(crate) fn get(&self, seq: Seq) -> &[T] {
        &self.items[seq.range()]
    }

    /// The element at one of the positions of a [`Seq::range`].
    #[inline]
    pub(crate) fn at(&self, position: usize) -> T {
        self.items[position]
    }

    #[inline]
    pub(crate) fn push(&mut self, items: &[T]) -> Seq {
        let start = self.items.len();
        self.items.extend_from_slice(items);
        Seq::new(start..self.items.len())
    }

    pub(crate) fn make_room(&mut self, count: usize) {
        make_room(&mut self.items, count);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.items.len() * size_of::<T>()
    }

    /// Concatenates, leaving room at both ends, so that a chain of joins takes linear time.
    pub(crate) fn join(&mut self, left: Seq, right: Seq) -> Seq {
        let (left, right) = (left.range(), right.range());
        if let Some(room) = take_room(&mut self.room_after, left.end, right.len()) {
            let end = left.end + right.len();
            self.room_after.insert(end, room);
            self.items.copy_within(right, left.end);
            return Seq::new(left.start..end);
        }
        if let Some(room) = take_room(&mut self.room_before, right.start, left.len()) {
            let start = right.start - left.len();
            self.room_before.insert(start, room);
            self.items.copy_within(left, start);
            return Seq::new(start..right.end);
        }
        let room = left.len().abs_diff(right.len()) / 2;
        let start = self.items.len() + room;
        self.items.resize(start, T::default());
        self.items.extend_from_within(left);
        self.items.extend_from_within(right);
        let end = self.items.len();
        self.items.resize(end + room, T::default());
        self.room_before.insert(start, room);
        self.room_after.insert(end, room);
        Seq::new(start..end)
    }
}

/// Claims `wanted` elements of the room at `position`, and gives what is left of it.
fn take_room(rooms: &mut FxHashMap<usize, usize>, position: usize, wanted: usize) -> Option<usize> {
    let left = rooms.get(&position)?.checked_sub(wanted)?;
    rooms.remove(&position);
    Some(left)
}

/// Byte strings, each stored once and numbered from zero, with a `T` beside each.
#[derive(Clone, Default)]
pub(crate) struct Texts<T> {
    pool: Pool<u8>,
    entries: Vec<(Seq, T)>,
    index: Index,
}

impl<T: Default> Texts<T> {
    pub(crate) fn make_room(&mut self, count: usize) {
        self.pool.make_room(count * MEAN_TEXT_LEN);
        make_room(&mut self.entries, count);
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.pool.bytes() + size_of_val(self.entries.as_slice())
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> &[u8] {
        self.pool.get(self.entries[id as usize].0)
    }

    /// The `len` bytes that were stored last.
    pub(crate) fn latest(&self, len: usize) -> &[u8] {
        &self.pool.items[self.pool.items.len() - len..]
    }

    #[inline]
    pub(crate) fn data(&self, id: u32) -> &T {
        &self.entries[id as usize].1
    }

    #[inline]
    pub(crate) fn data_mut(&mut self, id: u32) -> &mut T {
        &mut self.entries[id as usize].1
    }

    pub(crate) fn find(&self, text: &[u8]) -> Option<u32> {
        self.find_hashed(text, hash_of_slice(text)).ok()
    }

    #[inline(always)]
    pub(crate) fn intern(&mut self, text: &[u8]) -> u32 {
        self.intern_hashed(text, hash_of_slice(text))
    }

    #[inline(always)]
    pub(crate) fn intern_hashed(&mut self, text: &[u8], hash: u32) -> u32 {
        (self.find_hashed(text, hash)).unwrap_or_else(|slot| self.add_copy(text, slot))
    }

    #[inline(always)]
    fn add_copy(&mut self, text: &[u8], slot: EmptySlot) -> u32 {
        let seq = self.pool.push(text);
        self.add(seq, slot)
    }

    /// Stores the concatenation of `parts` where [`Self::find`] does not see it.
    #[inline]
    pub(crate) fn add_unlisted<const N: usize>(&mut self, parts: [&[u8]; N]) -> u32 {
        let start = self.pool.items.len();
        for part in parts {
            self.pool.push(part);
        }
        let seq = Seq::new(start..self.pool.items.len());
        self.entries.push((seq, T::default()));
        self.entries.len() as u32 - 1
    }

    /// Interns the concatenation of two texts by [`Pool::join`].
    pub(crate) fn join(&mut self, left: u32, right: u32) -> u32 {
        let [left, right] = [left, right].map(|id| self.entries[id as usize].0);
        let seq = self.pool.join(left, right);
        let text = self.pool.get(seq);
        let known = self.find_hashed(text, hash_of_slice(text));
        known.unwrap_or_else(|slot| self.add(seq, slot))
    }

    #[inline(always)]
    fn find_hashed(&self, text: &[u8], hash: u32) -> Result<u32, EmptySlot> {
        self.index.find(hash, |id| self.get(id) == text)
    }

    #[inline(always)]
    fn add(&mut self, seq: Seq, slot: EmptySlot) -> u32 {
        let id = self.entries.len() as u32;
        self.entries.push((seq, T::default()));
        self.index.insert(slot, id);
        id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joins_that_share_a_side_do_not_overwrite_each_other() {
        let mut pool = Pool::default();
        let [long, a, b] = [&[7; 100][..], &[1], &[2]].map(|items: &[u8]| pool.push(items));
        let base = pool.join(long, a);
        let joins = [(base, a), (base, b), (a, base), (b, base)];
        let joined = joins.map(|(left, right)| pool.join(left, right));
        for ((left, right), joined) in joins.into_iter().zip(joined) {
            assert_eq!(pool.get(joined), [pool.get(left), pool.get(right)].concat());
        }
    }

    #[test]
    fn a_chain_of_joins_takes_linear_space() {
        let mut pool = Pool::default();
        let one = pool.push(&[1u8]);
        let chain = (0..10_000).fold(one, |chain, _| {
            let longer = pool.join(chain, one);
            pool.join(one, longer)
        });
        assert_eq!(chain.len(), 20_001);
        assert!(pool.bytes() < 10 * chain.len());
    }
}
