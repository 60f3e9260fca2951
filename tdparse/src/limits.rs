//! The bounds that turn runaway input into an error. `docs/language.md` lists them.

use crate::diagnostic::{Fault, Sequel};

/// A bound on one kind of growth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    name: &'static str,
    unit: &'static str,
    pub(crate) most: usize,
}

/// A fuzzer must reach a limit in milliseconds to tell it from a hang.
const fn limit(name: &'static str, unit: &'static str, most: usize, fuzzing: usize) -> Limit {
    let most = if cfg!(fuzzing) { fuzzing } else { most };
    Limit { name, unit, most }
}

pub(crate) const INCLUDE_DEPTH: Limit = limit("include depth", "files", 200, 8);
pub(crate) const INCLUDES: Limit = limit("include count", "files", 100_000, 64);
pub(crate) const SOURCE_SIZE: Limit = limit("source size", "bytes", 1 << 30, 1 << 20);
pub(crate) const NESTING: Limit = limit("nesting", "levels", 2_000, 100);
pub(crate) const VALUE_DEPTH: Limit = limit("value depth", "levels", 4_000, 200);
pub(crate) const INSTANTIATION_DEPTH: Limit = limit("instantiation depth", "levels", 10_000, 50);
pub(crate) const STRING_LENGTH: Limit = limit("string length", "bytes", 1 << 26, 1 << 14);
pub(crate) const LIST_LENGTH: Limit = limit("list length", "elements", 1 << 24, 1 << 10);
pub(crate) const BITS_WIDTH: Limit = limit("bits width", "bits", 1 << 20, 1 << 10);
pub(crate) const VALUE_SIZE: Limit = limit("value size", "parts", 1 << 28, 1 << 16);
pub(crate) const SUPERCLASSES: Limit = limit("superclass count", "superclasses", 100_000, 100);
pub(crate) const RECORDS: Limit = limit("record count", "records", 10_000_000, 5_000);
pub(crate) const ITERATIONS: Limit = limit("iteration count", "iterations", 50_000_000, 20_000);
pub(crate) const SUBSTITUTIONS: Limit =
    limit("substitution count", "substitutions", 100_000_000, 100_000);
pub(crate) const FIELDS: Limit = limit("field count", "fields", 1 << 28, 1 << 20);
pub(crate) const STORAGE: Limit = limit("value storage", "bytes", 1 << 30, 1 << 24);
pub(crate) const STACK: Limit = limit("evaluation stack", "bytes", 200 << 20, 8 << 20);

impl Limit {
    #[inline]
    pub(crate) fn check(self, amount: usize) -> Result<(), Fault> {
        if amount <= self.most {
            Ok(())
        } else {
            Err(self.exceeded())
        }
    }

    #[cold]
    pub(crate) fn exceeded(self) -> Fault {
        Fault::new(self.message()).sequel(Sequel::Runaway)
    }

    pub(crate) fn message(self) -> String {
        let Self { name, unit, most } = self;
        format!("the {name} limit of {most} {unit} is exceeded")
    }
}
