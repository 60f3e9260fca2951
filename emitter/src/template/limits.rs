//! The limits on a rendering, and the counts of what it has used.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};

use minijinja::value::Tuple;
use minijinja::{Error, ErrorKind, State, Value};
use rustc_hash::FxHashMap;

use super::lock;
use super::values::invalid;

const MIB: usize = 1 << 20;

const STEPS: u64 = 100_000_000;
/// The limit on steps grows with the number of defs.
const STEPS_PER_DEF: u64 = 1_000;
const STEPS_PER_WALK: u64 = 4;
/// Bytes of text written, into the output or into a macro's or a block's result.
const OUTPUT: usize = 256 * MIB;
/// Bytes in one string.
pub(super) const STRING: usize = 64 * MIB;
/// Items in one list.
const ITEMS: usize = 4_000_000;
/// Bytes in all the strings, lists and maps that a template has made and still holds.
const MEMORY: usize = 256 * MIB;
/// Levels of lists, maps and namespaces within one another.
pub(super) const DEPTH: usize = 100;

/// The engine counts in fuel: one for an instruction, or for this many bytes made or read.
pub(super) const BYTES_PER_FUEL: usize = 64;
/// Or for this many items that it visits.
pub(super) const ITEMS_PER_FUEL: usize = 2;
/// The fuel for one call of a filter, which bounds what it can allocate before it returns.
pub(super) const FILTER_FUEL: u64 = (3 * STRING / BYTES_PER_FUEL) as u64;

/// Strings and tuples of this many bytes or more count towards the memory until they are freed.
pub(super) const LONG_STRING: usize = 1024;
/// The freed ones are looked for when they could add up to this many bytes.
const SWEEP: usize = 16 * MIB;

/// What one rendering has used.
#[derive(Debug, Default)]
pub(super) struct Budget {
    most_steps: u64,
    /// Fuel that does not count as steps.
    waived: AtomicU64,
    /// Steps that the engine does not see.
    unmetered: AtomicU64,
    written: AtomicUsize,
    in_containers: AtomicUsize,
    followed: Mutex<Followed>,
}

#[derive(Debug, Default)]
struct Followed {
    by_address: FxHashMap<usize, Large>,
    /// The bytes that were in use at the last sweep.
    live: usize,
    added: usize,
}

/// A value of the engine's own, which tells nobody when it is freed.
#[derive(Debug)]
enum Large {
    Text(Arc<str>),
    Tuple(Arc<Tuple>),
}

impl Large {
    fn address(&self) -> usize {
        match self {
            Self::Text(text) => Arc::as_ptr(text).addr(),
            Self::Tuple(tuple) => Arc::as_ptr(tuple).addr(),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Tuple(tuple) => tuple.len() * size_of::<Value>(),
        }
    }

    fn is_in_use(&self) -> bool {
        match self {
            Self::Text(text) => Arc::strong_count(text) > 1,
            Self::Tuple(tuple) => Arc::strong_count(tuple) > 1,
        }
    }
}

impl Budget {
    pub(super) fn new(defs: usize) -> Self {
        Self {
            most_steps: STEPS + STEPS_PER_DEF * defs as u64,
            ..Self::default()
        }
    }

    /// The fuel to give the engine. It is more than the limit on steps, because some fuel is not counted
    /// as steps.
    pub(super) fn fuel(&self) -> u64 {
        10 * self.most_steps
    }

    pub(super) fn check_steps(&self, state: &State<'_, '_>) -> Result<(), Error> {
        let (consumed, _) = state.fuel_levels().unwrap_or_default();
        self.check_steps_after(consumed.saturating_sub(self.waived.load(Relaxed)))
    }

    /// Pays for work that the engine does not see, before it is done.
    pub(super) fn spend(&self, state: &State<'_, '_>, steps: usize) -> Result<(), Error> {
        state.consume_fuel(steps as u64)?;
        self.check_steps(state)
    }

    pub(super) fn check_steps_after(&self, metered: u64) -> Result<(), Error> {
        match metered + self.unmetered.load(Relaxed) <= self.most_steps {
            true => Ok(()),
            false => Err(ErrorKind::OutOfFuel.into()),
        }
    }

    /// Counts one pass over a list or a map, and returns whether the limit allows it. The engine compares
    /// two lists in one instruction, which takes exponential time if they share parts.
    pub(super) fn allows_walk(&self, items: usize) -> bool {
        let steps = STEPS_PER_WALK + (items / BYTES_PER_FUEL) as u64;
        self.unmetered.fetch_add(steps, Relaxed) + steps <= self.most_steps
    }

    /// Discounts the fuel for joining `operand`, because building a long string piece by piece is
    /// ordinary use and is faster than the engine assumes. The engine charges for the operand when it
    /// enters a guard, when it leaves, and at each join.
    pub(super) fn waive_joining(&self, operand: &str, joins: u8) {
        let fuel = (usize::from(joins) + 2) * operand.len() / BYTES_PER_FUEL;
        self.waived.fetch_add(fuel as u64, Relaxed);
    }

    pub(super) fn write(&self, state: &State<'_, '_>, bytes: usize) -> Result<(), Error> {
        if self.written.fetch_add(bytes, Relaxed) + bytes > OUTPUT {
            return Err(exceeded("output size", &mebibytes(OUTPUT)));
        }
        self.check_steps(state)
    }

    /// Checks the size of a value that may be kept, though not of its parts.
    pub(super) fn admit(&self, value: &Value) -> Result<(), Error> {
        let large = if let Some(text) = value.as_str() {
            check_bytes(text.len())?;
            let text = (text.len() >= LONG_STRING).then(|| value.to_str());
            text.flatten().map(Large::Text)
        } else {
            check_items(value.len().unwrap_or(0))?;
            value.downcast_object().map(Large::Tuple)
        };
        let large = large.filter(|large| large.bytes() >= LONG_STRING);
        large.map_or(Ok(()), |large| self.follow(large))
    }

    fn follow(&self, value: Large) -> Result<(), Error> {
        let mut followed = lock(&self.followed);
        let bytes = value.bytes();
        let earlier = followed.by_address.insert(value.address(), value);
        followed.added += earlier.map_or(bytes, |_| 0);
        if followed.added > SWEEP {
            followed.by_address.retain(|_, value| value.is_in_use());
            followed.live = followed.by_address.values().map(Large::bytes).sum();
            followed.added = 0;
        }
        check_memory(followed.live + self.in_containers.load(Relaxed))
    }

    pub(super) fn allocate(&self, bytes: usize) -> Result<(), Error> {
        check_memory(self.in_containers.fetch_add(bytes, Relaxed) + bytes)
    }

    pub(super) fn free(&self, bytes: usize) {
        self.in_containers.fetch_sub(bytes, Relaxed);
    }

    /// If the error is one of the engine's own limits, a message worded like ours.
    pub(super) fn describe(&self, error: &Error) -> Option<String> {
        let (name, amount) = match (error.kind(), error.detail().unwrap_or_default()) {
            (ErrorKind::OutOfFuel, _) => ("steps", self.most_steps.to_string()),
            (_, "recursion limit exceeded") => ("recursion", "500 frames".to_owned()),
            (_, "range has too many elements") => ("a range", "100000 numbers".to_owned()),
            _ => return None,
        };
        Some(message(name, &amount))
    }
}

pub(super) fn check_memory(bytes: usize) -> Result<(), Error> {
    match bytes <= MEMORY {
        true => Ok(()),
        false => Err(exceeded("memory", &mebibytes(MEMORY))),
    }
}

pub(super) fn check_bytes(length: usize) -> Result<(), Error> {
    match length <= STRING {
        true => Ok(()),
        false => Err(string_too_long()),
    }
}

pub(super) fn check_items(count: usize) -> Result<(), Error> {
    match count <= ITEMS {
        true => Ok(()),
        false => Err(list_too_long()),
    }
}

pub(super) fn list_too_long() -> Error {
    exceeded("list size", &format!("{ITEMS} items"))
}

pub(super) fn string_too_long() -> Error {
    exceeded("string size", &mebibytes(STRING))
}

pub(super) fn too_deep() -> Error {
    exceeded("depth", &format!("{DEPTH} levels"))
}

pub(super) fn holds_itself() -> Error {
    let limit = message("depth", &format!("{DEPTH} levels"));
    invalid(format!("this value would hold itself, so {limit}"))
}

fn exceeded(name: &str, amount: &str) -> Error {
    invalid(message(name, amount))
}

fn message(name: &str, amount: &str) -> String {
    format!("the template exceeds the limit on {name}, which is {amount}")
}

fn mebibytes(bytes: usize) -> String {
    format!("{} MiB", bytes / MIB)
}
