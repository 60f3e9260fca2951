//! What an intrinsic may do to each kind of memory.

use std::fmt;

use itertools::Itertools;

/// The kinds of memory, in the order of their bits.
const LOCATIONS: [&str; 6] = [
    "ArgMem",
    "InaccessibleMem",
    "ErrnoMem",
    "Other",
    "TargetMem0",
    "TargetMem1",
];

/// LLVM's `MemoryEffects`: for each kind of memory, a bit for reading and then one for writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Effects(pub(super) u32);

impl Effects {
    pub(super) const NONE: Self = Self(0);
    pub(super) const READS: Self = Self(0x555);
    pub(super) const WRITES: Self = Self(0xAAA);
    pub(super) const ANY: Self = Self(0xFFF);
    pub(super) const ON_ARGUMENTS: Self = Self(0x3);
    pub(super) const ON_INACCESSIBLE: Self = Self(0xC);

    /// Reads and writes of the memory that has this name.
    pub(super) fn on(location: &str) -> Option<Self> {
        let position = LOCATIONS.iter().position(|&known| known == location)?;
        Some(Self(0b11 << (2 * position)))
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = LOCATIONS.iter().zip(0..).map(|(location, position)| {
            let access =
                ["NoModRef", "Ref", "Mod", "ModRef"][self.0 as usize >> (2 * position) & 3];
            format!("{location}: {access}")
        });
        parts.format(", ").fmt(f)
    }
}
