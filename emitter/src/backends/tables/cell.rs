//! The values that a table can hold, and the order that they sort in.

use std::borrow::Cow;
use std::cmp::Ordering;

use tdparse::{Bits, Diagnostic, Record, Text};

use super::model::Entry;
use crate::backends::intrinsics::Intrinsic;
use crate::backends::reading::if_declared;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bit,
    Bits(u32),
    /// Strings, C++ code, or a mixture.
    Text,
    Enum,
    Instruction,
    Intrinsic,
}

impl Kind {
    /// The width of the narrowest unsigned type that holds `bits<width>`, up to 64.
    pub(super) fn storage_width(width: u32) -> u32 {
        width.clamp(8, 64).next_power_of_two()
    }
}

#[derive(Debug)]
pub(super) enum Cell<'a> {
    Bit(bool),
    Bits(u64),
    Text {
        text: Text<'a>,
        is_code: bool,
        /// The C++ spelling in upper case, quotes included.
        sort_key: Vec<u8>,
    },
    Enum(Entry<'a>),
    Instruction(Instruction<'a>),
    Intrinsic(Box<Intrinsic<'a>>),
}

/// Ordered as a target numbers its own instructions: pseudo-instructions first, then by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Instruction<'a> {
    is_real: bool,
    pub(super) name: &'a str,
}

impl<'a> Instruction<'a> {
    pub(super) fn of(def: Record<'a>) -> Result<Self, Diagnostic> {
        Ok(Self {
            is_real: if_declared(def, "isPseudo")? != Some(true),
            name: def.name(),
        })
    }
}

impl<'a> Cell<'a> {
    pub(super) fn text(text: Text<'a>, is_code: bool) -> Self {
        let quote: &[u8] = if is_code { b"" } else { b"\"" };
        let mut sort_key = [quote, text.as_bytes(), quote].concat();
        sort_key.make_ascii_uppercase();
        Self::Text {
            text,
            is_code,
            sort_key,
        }
    }

    /// The bytes of a text that is not code.
    pub(super) fn string(&self) -> Option<&[u8]> {
        match self {
            Self::Text {
                text,
                is_code: false,
                ..
            } => Some(text.as_bytes()),
            _ => None,
        }
    }

    /// The bytes of a string or of code, as an index holds them.
    pub(super) fn upper_case(&self) -> Option<&[u8]> {
        let Self::Text {
            sort_key, is_code, ..
        } = self
        else {
            return None;
        };
        let quote = usize::from(!is_code);
        Some(&sort_key[quote..sort_key.len() - quote])
    }

    /// The value as a person would write it, which for a number is in decimal.
    pub(super) fn plain_text(&self) -> Cow<'_, str> {
        match self {
            Self::Bit(bit) => bit.to_string().into(),
            Self::Bits(number) => number.to_string().into(),
            Self::Text { text, .. } => text.to_string_lossy(),
            Self::Enum(entry) => entry.name.into(),
            Self::Instruction(instruction) => instruction.name.into(),
            Self::Intrinsic(intrinsic) => intrinsic.llvm_name.as_str().into(),
        }
    }

    /// The number in a cell that holds one. llvm-tblgen takes 64 bits as signed.
    pub(super) fn number(&self) -> Option<i64> {
        match *self {
            Self::Bit(bit) => Some(bit.into()),
            Self::Bits(number) => Some(number.cast_signed()),
            Self::Enum(entry) => Some(entry.value),
            _ => None,
        }
    }

    /// Compares two cells of one column.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (
                Self::Text { sort_key: left, .. },
                Self::Text {
                    sort_key: right, ..
                },
            ) => left.cmp(right),
            (Self::Instruction(left), Self::Instruction(right)) => left.cmp(right),
            // llvm-tblgen sorts a table by target first, though it numbers intrinsics by name.
            (Self::Intrinsic(left), Self::Intrinsic(right)) => {
                (left.target, &left.llvm_name).cmp(&(right.target, &right.llvm_name))
            }
            _ => self.number().cmp(&other.number()),
        }
    }
}

/// The number that llvm-tblgen reads from `bits`: an unknown bit is 0, and bit 64 wraps to bit 0.
pub(super) fn number_in(bits: Bits<'_>) -> u64 {
    bits.to_u64().unwrap_or_else(|| {
        (0..)
            .zip(bits.iter())
            .filter(|(_, bit)| bit.get() == Some(true))
            .fold(0, |number, (position, _)| {
                number | 1_u64.wrapping_shl(position)
            })
    })
}
