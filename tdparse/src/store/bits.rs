//! `bits<n>` values, kept as runs so that the cost follows the fields of an encoding, not its width.

use super::node::Summary;
use super::unique::Anchors;
use super::{Deps, Form, Node, Shape, Store, TypeId, Value};
use crate::intern::hash_of_slice;

/// Neighbouring bits of one kind.
///
/// Equal values have equal runs: a run is as long as it can be, and of two `Known` runs in a row
/// the first is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Run {
    Unset {
        len: u32,
    },
    Known {
        len: u32,
        bits: u32,
    },
    /// Bits `start..start + len` of an open value.
    Part {
        len: u32,
        start: u32,
        of: Value,
    },
    /// An open value of type `bit`.
    Single(Value),
}

impl Default for Run {
    fn default() -> Self {
        Self::Unset { len: 0 }
    }
}

fn low_bits(bits: u64, len: u32) -> u32 {
    (bits & ((1 << len) - 1)) as u32
}

impl Run {
    #[inline]
    pub(crate) fn len(self) -> u32 {
        match self {
            Self::Unset { len } | Self::Known { len, .. } | Self::Part { len, .. } => len,
            Self::Single(_) => 1,
        }
    }

    /// The open value that it is taken from, and where in that it starts.
    #[inline(always)]
    pub(crate) fn taken_from(self) -> Option<(Value, u32)> {
        match self {
            Self::Part { of, start, .. } => Some((of, start)),
            Self::Single(bit) => Some((bit, 0)),
            Self::Unset { .. } | Self::Known { .. } => None,
        }
    }

    pub(super) fn source(&self) -> Option<Value> {
        Some(self.taken_from()?.0)
    }

    /// Bits `start..start + len` of a value, if its handle holds them all.
    #[inline(always)]
    pub(crate) fn of_inline(value: Value, start: u32, len: u32) -> Option<Self> {
        let (width, bits) = match value.shape() {
            Shape::Bit(is_set) => (1, is_set.into()),
            Shape::Packed { width, bits } => (width, bits),
            _ => return None,
        };
        (start + len <= width).then(|| Self::Known { len: width, bits }.slice(start, len))
    }

    /// `len` bits from `skip` on.
    #[inline]
    pub(crate) fn slice(self, skip: u32, len: u32) -> Self {
        match self {
            Self::Unset { .. } => Self::Unset { len },
            Self::Known { bits, .. } => Self::Known {
                len,
                bits: low_bits(u64::from(bits >> skip), len),
            },
            Self::Part { start, of, .. } => Self::Part {
                len,
                start: start + skip,
                of,
            },
            Self::Single(_) => self,
        }
    }
}

/// Gathers bits, least significant first.
pub(crate) struct BitsBuilder {
    runs: Vec<Run>,
    width: u32,
}

impl BitsBuilder {
    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, run: Run) {
        self.width += run.len();
        match (self.runs.last_mut(), run) {
            (Some(Run::Unset { len }), Run::Unset { len: more }) => *len += more,
            (
                Some(Run::Known { len, bits }),
                Run::Known {
                    len: more,
                    bits: high,
                },
            ) => {
                let all = u64::from(*bits) | u64::from(high) << *len;
                let total = *len + more;
                (*len, *bits) = (total.min(32), all as u32);
                if total > 32 {
                    self.runs.push(Run::Known {
                        len: total - 32,
                        bits: (all >> 32) as u32,
                    });
                }
            }
            (
                Some(Run::Part { len, start, of }),
                Run::Part {
                    len: more,
                    start: next,
                    of: same,
                },
            ) if *of == same && *start + *len == next => {
                *len += more;
            }
            _ => self.runs.push(run),
        }
    }

    /// Appends bits `start..start + len` of any value.
    #[inline]
    pub(crate) fn push_slice(&mut self, store: &Store, value: Value, start: u32, len: u32) {
        store.for_each_run(value, start, len, |_, run| self.push(run));
    }

    /// Appends the low `width` bits of a number, and zeros past its 64th.
    pub(crate) fn push_number(&mut self, number: u64, width: u32) {
        for start in (0..width).step_by(32) {
            let len = (width - start).min(32);
            let bits = low_bits(number.checked_shr(start).unwrap_or(0), len);
            self.push(Run::Known { len, bits });
        }
    }
}

impl Store {
    #[inline]
    pub(crate) fn bits_builder(&mut self) -> BitsBuilder {
        BitsBuilder {
            runs: self.spare_runs.pop().unwrap_or_default(),
            width: 0,
        }
    }

    #[inline]
    pub(crate) fn discard(&mut self, mut builder: BitsBuilder) {
        builder.runs.clear();
        self.spare_runs.push(builder.runs);
    }

    #[inline(always)]
    pub(crate) fn bits(&mut self, builder: BitsBuilder) -> Value {
        let value = match *builder.runs {
            [] => Value::packed(0, 0),
            [Run::Known { len, bits }] if len <= Value::WIDEST_PACKED => Value::packed(len, bits),
            ref runs => self.intern_runs(runs, builder.width),
        };
        self.discard(builder);
        value
    }

    #[inline(never)]
    fn intern_runs(&mut self, runs: &[Run], width: u32) -> Value {
        let is_match =
            |node: &Node| matches!(node.form, Form::Bits(seq) if self.runs.get(seq) == runs);
        let anchors = Anchors::among(runs.iter().filter_map(Run::source));
        let known = self.find_node(anchors, || hash_of_slice(runs), is_match);
        known.unwrap_or_else(|vacancy| {
            let mut summary = Summary::default();
            for run in runs {
                summary.add(self, run.source().unwrap_or_default());
                if matches!(*run, Run::Single(bit) if !self.is_own_bit(bit)) {
                    summary = summary.depending_on(Deps::ANY);
                }
            }
            let (form, ty) = (Form::Bits(self.runs.push(runs)), self.types.bits(width));
            self.add_node(vacancy, form, ty, summary)
        })
    }

    #[inline]
    pub(crate) fn bits_from(&mut self, number: u64, width: u32) -> Value {
        if width <= Value::WIDEST_PACKED {
            return Value::packed(width, low_bits(number, width));
        }
        let mut builder = self.bits_builder();
        builder.push_number(number, width);
        self.bits(builder)
    }

    /// The run at a position of a [`Form::Bits`].
    #[inline]
    pub(crate) fn run(&self, position: usize) -> Run {
        self.runs.at(position)
    }

    /// Whether it is spelt out bit by bit, unlike an open expression of a `bits` type.
    #[inline]
    pub(crate) fn is_bits(&self, value: Value) -> bool {
        matches!(value.shape(), Shape::Packed { .. })
            || matches!(self.form(value), Some(Form::Bits(_)))
    }

    /// Whether bit zero of an open value is that value.
    fn is_own_bit(&self, value: Value) -> bool {
        self.type_of(value) == TypeId::BIT
            && !(matches!(self.form(value), Some(Form::Cond(_) | Form::Foldl(_)))
                && self.language.indexes_folded_bit())
    }

    /// The run that holds just a value of type `bit`, or `?`.
    #[inline]
    pub(crate) fn run_of(&self, bit: Value) -> Run {
        match (bit.shape(), self.form(bit)) {
            (Shape::Unset, _) => Run::Unset { len: 1 },
            (Shape::Bit(is_set), _) => Run::Known {
                len: 1,
                bits: is_set.into(),
            },
            (_, Some(Form::BitOf(of, start))) => Run::Part { len: 1, start, of },
            _ => Run::Single(bit),
        }
    }

    /// Visits bits `start..start + len` of any value: each run, with its distance from `start`.
    #[inline]
    pub(crate) fn for_each_run(
        &self,
        value: Value,
        start: u32,
        len: u32,
        mut visit: impl FnMut(u32, Run),
    ) {
        let packed;
        let runs = match (value.shape(), self.form(value)) {
            (Shape::Unset, _) => &[],
            (Shape::Packed { width, bits }, _) => {
                packed = [Run::Known { len: width, bits }];
                &packed[..]
            }
            (_, Some(Form::Bits(runs))) => self.runs.get(runs),
            _ => return self.for_each_scalar_run(value, start, len, visit),
        };
        let (mut skip, mut done) = (start, 0);
        for run in runs {
            if done == len {
                return;
            }
            let Some(available @ 1..) = run.len().checked_sub(skip) else {
                skip -= run.len();
                continue;
            };
            let taken = available.min(len - done);
            visit(done, run.slice(skip, taken));
            (skip, done) = (0, done + taken);
        }
        if done < len {
            visit(done, Run::Unset { len: len - done });
        }
    }

    #[inline]
    fn for_each_scalar_run(
        &self,
        value: Value,
        start: u32,
        len: u32,
        mut visit: impl FnMut(u32, Run),
    ) {
        if let Some(int) = self.as_int(value) {
            for done in (0..len).step_by(32) {
                let len = (len - done).min(32);
                let bits = low_bits(int.cast_unsigned().rotate_right(start + done), len);
                visit(done, Run::Known { len, bits });
            }
        } else if self.is_own_bit(value) {
            (0..len).for_each(|done| visit(done, self.run_of(value)));
        } else if len > 0 {
            let of = value;
            visit(0, Run::Part { len, start, of });
        }
    }

    /// One bit of any value.
    #[inline]
    pub(crate) fn bit(&mut self, value: Value, index: u32) -> Value {
        let mut found = Run::default();
        self.for_each_run(value, index, 1, |_, run| found = run);
        match found {
            Run::Unset { .. } => Value::UNSET,
            Run::Known { bits, .. } => Value::bit(bits == 1),
            Run::Part { start, of, .. } => self.expression(Form::BitOf(of, start), TypeId::BIT),
            Run::Single(bit) => bit,
        }
    }

    /// The number that a `bits` spells if all are known. As in llvm-tblgen, bit 64 counts as bit 0.
    pub(super) fn known_bits(&self, runs: crate::intern::Seq) -> Option<i64> {
        let mut number = 0_u64;
        for (index, run) in self.runs.get(runs).iter().enumerate() {
            let Run::Known { bits, .. } = *run else {
                return None;
            };
            number |= u64::from(bits) << (index % 2 * 32);
        }
        Some(number.cast_signed())
    }
}
