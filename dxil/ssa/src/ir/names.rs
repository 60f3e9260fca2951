//! Interned strings. Most values have a name of their own, so all of them share one buffer.

use std::hash::Hasher;
use std::num::NonZeroU32;
use std::ops::{Index, Range};

use cranelift_entity::EntityRef;
use hashbrown::HashTable;
use rustc_hash::FxHasher;

/// An interned string. `module[name]` gives its text.
// It counts from one, so that an `Option` of it is no larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(NonZeroU32);

impl EntityRef for Name {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Names {
    text: String,
    /// Where each name starts in `text`, and then where the last one ends.
    bounds: Vec<usize>,
    /// Each name is beside its hash, so that the table can grow without reading the text again.
    table: HashTable<(Name, ShortHash)>,
}

impl Names {
    pub(super) fn with_capacity(count: usize) -> Self {
        Self {
            text: String::new(),
            bounds: vec![0],
            table: HashTable::with_capacity(count),
        }
    }

    pub(super) fn find(&self, text: &[u8]) -> Option<Name> {
        self.find_hashed(text, ShortHash::of(text))
    }

    pub(super) fn intern(&mut self, text: &str) -> Name {
        let hash = ShortHash::of(text.as_bytes());
        self.find_hashed(text.as_bytes(), hash).unwrap_or_else(|| {
            self.text.push_str(text);
            self.add_last(hash)
        })
    }

    /// The name that is `stem`, followed by each of `suffixes`.
    pub(super) fn intern_suffixed(&mut self, stem: Name, suffixes: &[&str]) -> Name {
        let start = self.text.len();
        self.text.extend_from_within(self.range(stem));
        self.text.extend(suffixes.iter().copied());
        let text = &self.text.as_bytes()[start..];
        let hash = ShortHash::of(text);
        let Some(known) = self.find_hashed(text, hash) else {
            return self.add_last(hash);
        };
        self.text.truncate(start);
        known
    }

    fn find_hashed(&self, text: &[u8], hash: ShortHash) -> Option<Name> {
        let is_same = |&(name, other): &(Name, ShortHash)| {
            other == hash && &self.text.as_bytes()[self.range(name)] == text
        };
        Some(self.table.find(hash.widened(), is_same)?.0)
    }

    /// Makes a name of the text that follows the last one.
    fn add_last(&mut self, hash: ShortHash) -> Name {
        let name = Name::new(self.table.len());
        self.bounds.push(self.text.len());
        (self.table).insert_unique(hash.widened(), (name, hash), |entry| entry.1.widened());
        name
    }

    fn range(&self, name: Name) -> Range<usize> {
        self.bounds[name.index()]..self.bounds[name.index() + 1]
    }
}

impl Index<Name> for Names {
    type Output = str;

    #[inline]
    fn index(&self, name: Name) -> &str {
        &self.text[self.range(name)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ShortHash(u32);

impl ShortHash {
    fn of(text: &[u8]) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write(text);
        Self(hasher.finish() as u32)
    }

    /// The table reads both the highest and the lowest bits of a hash.
    fn widened(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}
