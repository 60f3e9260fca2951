//! The order in which llvm-tblgen lists a set of strings that it keeps in a hash table.
//!
//! Some generated files show that order, so the same bytes take the same table: one that starts
//! with 16 slots, and doubles when it is more than three quarters full.

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use crate::writers::cpp::Layout;

const FIRST_SIZE: usize = 16;

/// The distinct `keys`, in the order of their slots once they have been inserted in turn.
pub(super) fn arrange<'a>(
    keys: impl IntoIterator<Item = &'a [u8]>,
    layout: Layout,
) -> Vec<&'a [u8]> {
    let mut slots = vec![None; FIRST_SIZE];
    for (key, count) in keys.into_iter().unique().zip(1..) {
        insert(&mut slots, key, layout);
        if count * 4 > slots.len() * 3 {
            let doubled = vec![None; slots.len() * 2];
            for key in std::mem::replace(&mut slots, doubled).into_iter().flatten() {
                insert(&mut slots, key, layout);
            }
        }
    }
    slots.into_iter().flatten().collect()
}

fn insert<'a>(slots: &mut [Option<&'a [u8]>], key: &'a [u8], layout: Layout) {
    let mut at = xxh3_64(key) as usize % slots.len();
    let mut collisions = 0;
    while slots[at].is_some() {
        collisions += 1;
        let stride = match layout {
            Layout::Llvm22 => collisions,
            Layout::Main => 1,
        };
        at = (at + stride) % slots.len();
    }
    slots[at] = Some(key);
}
