//! The 32-bit handle of a value.

use wide::u8x16;

use super::DefId;
use crate::id::Id;

/// Three bits of tag and 29 of payload. Small values are their own payload, and whether a value can
/// still change shows in its tag, so finished values are passed over without touching memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Value(u32);

const PAYLOAD_BITS: u32 = 29;
const PAYLOAD: u32 = (1 << PAYLOAD_BITS) - 1;

const SIMPLE: u32 = 0;
const INT: u32 = 1;
const PACKED: u32 = 2;
const DEF: u32 = 3;
const STRING: u32 = 4;
const CODE: u32 = 5;
const CLOSED: u32 = 6;
const OPEN: u32 = 7;

/// What a handle alone says.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Unset,
    Bit(bool),
    Int(i64),
    /// A `bits<n>` whose bits are all known.
    Packed {
        width: u32,
        bits: u32,
    },
    Def(DefId),
    Text {
        is_code: bool,
    },
    /// Anything else: the store has its [`Node`](super::Node).
    Node,
}

impl Value {
    pub(crate) const UNSET: Self = Self(0);
    /// These two are not values. They mark a variable that a pass leaves as it is, and say why.
    pub(crate) const UNBOUND: Self = Self::new(OPEN, PAYLOAD);
    pub(crate) const HIDDEN: Self = Self::new(OPEN, PAYLOAD - 1);
    pub(super) const WIDEST_PACKED: u32 = 24;

    const fn new(tag: u32, payload: u32) -> Self {
        Self(tag << PAYLOAD_BITS | payload)
    }

    pub(crate) const fn bit(is_set: bool) -> Self {
        Self::new(SIMPLE, 2 | is_set as u32)
    }

    /// An `int` that is one or zero.
    pub(crate) const fn truth(holds: bool) -> Self {
        Self::new(INT, holds as u32)
    }

    #[inline]
    pub(crate) fn small_int(int: i64) -> Option<Self> {
        let value = Self::new(INT, int as u32 & PAYLOAD);
        (value.signed_payload() == int).then_some(value)
    }

    #[inline]
    pub(super) fn packed(width: u32, bits: u32) -> Self {
        Self::new(PACKED, width << Self::WIDEST_PACKED | bits)
    }

    #[inline]
    pub(crate) fn def(def: DefId) -> Self {
        Self::new(DEF, def.index() as u32)
    }

    #[inline]
    pub(super) fn text(id: u32, is_code: bool) -> Self {
        Self::new(if is_code { CODE } else { STRING }, id)
    }

    #[inline]
    pub(super) fn node(id: u32, is_open: bool) -> Self {
        Self::new(if is_open { OPEN } else { CLOSED }, id)
    }

    #[inline]
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    fn tag(self) -> u32 {
        self.0 >> PAYLOAD_BITS
    }

    #[inline]
    pub(super) fn payload(self) -> u32 {
        self.0 & PAYLOAD
    }

    #[inline]
    fn signed_payload(self) -> i64 {
        i64::from((self.0 << (32 - PAYLOAD_BITS)).cast_signed() >> (32 - PAYLOAD_BITS))
    }

    /// The number in a `bit`, a small `int` or packed `bits`.
    #[inline(always)]
    pub(super) fn inline_number(self) -> Option<i64> {
        if self.tag() == INT {
            Some(self.signed_payload())
        } else if self.0 | 1 == Self::bit(true).0 {
            Some((self.0 & 1).into())
        } else {
            (self.tag() == PACKED).then(|| (self.0 & ((1 << Self::WIDEST_PACKED) - 1)).into())
        }
    }

    /// The result of `!eq`, where the handles alone give it.
    #[inline(always)]
    pub(crate) fn equals(self, other: Self) -> Option<bool> {
        if self.tag() == other.tag() && matches!(self.tag(), INT | DEF | STRING) {
            return Some(self == other);
        }
        (self.is_text() && other.is_text()).then(|| self.payload() == other.payload())
    }

    /// Whether it is, or holds, an expression that has not folded.
    #[inline]
    pub(crate) fn is_open(self) -> bool {
        self.0 >= OPEN << PAYLOAD_BITS
    }

    #[inline]
    pub(super) fn is_node(self) -> bool {
        self.0 >= CLOSED << PAYLOAD_BITS
    }

    #[inline]
    pub(crate) fn is_text(self) -> bool {
        matches!(self.tag(), STRING | CODE)
    }

    #[inline]
    pub(crate) fn is_code(self) -> bool {
        self.tag() == CODE
    }

    /// The same text, marked as written in `[{ }]` or not.
    #[inline]
    pub(crate) fn with_code(self, is_code: bool) -> Self {
        Self::text(self.payload(), is_code)
    }

    #[inline]
    pub(crate) fn as_def(self) -> Option<DefId> {
        (self.tag() == DEF).then(|| DefId::at(self.payload() as usize))
    }

    #[inline(always)]
    pub(crate) fn shape(self) -> Shape {
        match self.tag() {
            SIMPLE if self == Self::UNSET => Shape::Unset,
            SIMPLE => Shape::Bit(self.0 & 1 == 1),
            INT => Shape::Int(self.signed_payload()),
            PACKED => Shape::Packed {
                width: self.payload() >> Self::WIDEST_PACKED,
                bits: self.0 & ((1 << Self::WIDEST_PACKED) - 1),
            },
            DEF => Shape::Def(DefId::at(self.payload() as usize)),
            STRING | CODE => Shape::Text {
                is_code: self.is_code(),
            },
            _ => Shape::Node,
        }
    }
}

/// The first open value of a record from `slot` on, and its slot.
#[inline(always)]
pub(crate) fn next_open(values: &[Value], mut slot: usize) -> Option<(usize, Value)> {
    loop {
        let &value = values.get(slot)?;
        if value.is_open() {
            return Some((slot, value));
        }
        // Most fields of a large record are closed, so they are passed many at a time.
        slot += values[slot..].first_chunk().map_or(1, closed_prefix);
    }
}

/// How many of the first values are closed.
#[inline(always)]
fn closed_prefix(chunk: &[Value; 16]) -> usize {
    let tags = u8x16::new(chunk.map(|value| value.tag() as u8));
    let open = tags.cmp_eq(u8x16::splat(OPEN as u8)).move_mask() as u16;
    open.trailing_zeros() as usize
}
