//! Operations on the bits of integers, and the view of a `bits<n>` field as an encoding.

use std::ops::Range;

use itertools::Itertools;
use minijinja::{Environment, Error, Value};
use tdparse::{Bits, ValueKind};

use super::wrong_operand;
use crate::template::values::{List, Node, as_record, bit, invalid};

/// An integer in two's complement, in which every bit from the 128th on equals `is_negative`.
#[derive(Clone, Copy)]
struct Integer {
    bits: u128,
    is_negative: bool,
}

impl Integer {
    fn read(filter: &str, value: &Value) -> Result<Self, Error> {
        let unsigned = u128::try_from(value.clone()).map(|bits| (bits, false));
        let signed = || i128::try_from(value.clone()).map(|n| (n.cast_unsigned(), n < 0));
        match unsigned.or_else(|_| signed()) {
            Ok((bits, is_negative)) if value.is_integer() => Ok(Self { bits, is_negative }),
            _ => Err(wrong_operand(filter, "integers", value)),
        }
    }

    fn to_value(self) -> Result<Value, Error> {
        let signed = self.bits.cast_signed();
        match (self.is_negative, i64::try_from(signed)) {
            (false, _) => Ok(unsigned(self.bits)),
            (true, _) if signed >= 0 => Err(too_wide()),
            (true, Ok(small)) => Ok(small.into()),
            (true, Err(_)) => Ok(signed.into()),
        }
    }

    fn combine(self, other: Self, operation: fn(u128, u128) -> u128) -> Self {
        Self {
            bits: operation(self.bits, other.bits),
            is_negative: operation(self.is_negative.into(), other.is_negative.into()) == 1,
        }
    }

    fn shifted_right(self, count: u32) -> Self {
        let bits = match self.is_negative {
            true => !(!self.bits).unbounded_shr(count),
            false => self.bits.unbounded_shr(count),
        };
        Self { bits, ..self }
    }

    /// Its lowest `width` bits.
    fn low(self, width: u32) -> Result<u128, Error> {
        let unused = u128::BITS.checked_sub(width).ok_or_else(too_wide)?;
        Ok(self.bits & u128::MAX.unbounded_shr(unused))
    }
}

fn too_wide() -> Error {
    invalid("the result does not fit in 128 bits")
}

fn unsigned(number: u128) -> Value {
    u64::try_from(number).map_or_else(|_| number.into(), Value::from)
}

/// The positions from `high` down to `low`, as TableGen writes them.
fn positions(high: u32, low: u32) -> Result<Range<u32>, Error> {
    match high.checked_add(1) {
        Some(end) if low <= high => Ok(low..end),
        _ => Err(invalid(format!(
            "bits {high} to {low} are no range; the highest comes first"
        ))),
    }
}

type Operation = fn(u128, u128) -> u128;

pub(super) fn add_to(environment: &mut Environment<'static>) {
    let operations: [(&str, Operation); 3] = [
        ("bit_and", |a, b| a & b),
        ("bit_or", |a, b| a | b),
        ("bit_xor", |a, b| a ^ b),
    ];
    for (name, operation) in operations {
        environment.add_filter(name, move |left: &Value, right: &Value| {
            let (left, right) = (Integer::read(name, left)?, Integer::read(name, right)?);
            left.combine(right, operation).to_value()
        });
    }
    environment.add_filter("bit_not", |value: &Value, width: u32| {
        let number = Integer::read("bit_not", value)?;
        let bits = !number.bits;
        Integer { bits, ..number }.low(width).map(unsigned)
    });
    environment.add_filter("shift_left", |value: &Value, count: u32| {
        let number = Integer::read("shift_left", value)?;
        let bits = number.bits.unbounded_shl(count);
        let shifted = Integer { bits, ..number };
        match shifted.shifted_right(count).bits == number.bits {
            true => shifted.to_value(),
            false => Err(too_wide()),
        }
    });
    environment.add_filter("shift_right", |value: &Value, count: u32| {
        let number = Integer::read("shift_right", value)?;
        number.shifted_right(count).to_value()
    });
    environment.add_filter("bit_slice", |value: &Value, high: u32, low: u32| {
        let width = positions(high, low)?.len() as u32;
        let number = Integer::read("bit_slice", value)?;
        number.shifted_right(low).low(width).map(unsigned)
    });
    environment.add_filter("bit_count", |value: &Value| {
        match Integer::read("bit_count", value)? {
            Integer {
                is_negative: true, ..
            } => Err(invalid("a negative number has endless ones")),
            Integer { bits, .. } => Ok(bits.count_ones()),
        }
    });
    environment.add_filter("binary", |value: &Value, width: u32| {
        let number = Integer::read("binary", value)?;
        if number.shifted_right(width).bits != 0 {
            return Err(invalid(format!("{value} does not fit in {width} bits")));
        }
        Ok(format!("{:01$b}", number.low(width)?, width as usize))
    });
    environment.add_filter("bits", view);
}

/// `def | bits("Inst")`, or with `high` and `low` a part of the field.
fn view(def: &Value, field: &str, high: Option<u32>, low: Option<u32>) -> Result<Value, Error> {
    let record = as_record(def).ok_or_else(|| wrong_operand("bits", "a record", def))?;
    let Some(bits) = record
        .field(field)
        .and_then(|it| it.value().get::<Bits<'_>>())
    else {
        (def.downcast_object_ref::<Node>())
            .map(|node| node.require(field))
            .transpose()?;
        return Err(invalid(format!("`{record}.{field}` is not a `bits`")));
    };
    let part = match high {
        Some(high) if high >= bits.width() => {
            return Err(invalid(format!("`{record}.{field}` has no bit {high}")));
        }
        Some(high) => positions(high, low.unwrap_or(0))?,
        None => 0..bits.width(),
    };
    let bits = (bits.iter().skip(part.start as usize).take(part.len())).collect_vec();
    let number = |has: fn(ValueKind<'_>) -> bool| {
        match bits.len() <= u128::BITS as usize {
        true => unsigned((bits.iter().rev()).fold(0, |n, bit| n << 1 | u128::from(has(bit.kind())))),
        false => invalid(format!(
            "`{record}.{field}` is wider than 128 bits; take a part, as in `bits(\"{field}\", 63, 0)`"
        ))
        .into(),
    }
    };
    Ok(Node::structure(
        "a view of bits",
        [
            ("width", bits.len().into()),
            ("mask", number(|bit| matches!(bit, ValueKind::Bit(_)))),
            ("value", number(|bit| matches!(bit, ValueKind::Bit(true)))),
            ("unset", number(|bit| matches!(bit, ValueKind::Unset))),
            ("bits", List::of_bits(bits.iter().copied().map(bit))),
            ("ranges", List::of(ranges(&bits).iter().map(Run::to_value))),
        ],
    ))
}

/// A run of consecutive bits that come from consecutive bits of one operand.
struct Run<'a> {
    operand: tdparse::Value<'a>,
    operand_low: usize,
    low: usize,
    width: usize,
}

fn ranges<'a>(bits: &[tdparse::Value<'a>]) -> Vec<Run<'a>> {
    let single = |(low, &bit): (usize, &tdparse::Value<'a>)| {
        let ValueKind::Unresolved(open) = bit.kind() else {
            return None;
        };
        let (operand, index) = open.bit_of().unwrap_or((bit, 0));
        Some(Run {
            operand,
            operand_low: index as usize,
            low,
            width: 1,
        })
    };
    let singles = bits.iter().enumerate().filter_map(single);
    let runs = singles.coalesce(|run, next| {
        let following = (
            run.operand,
            run.operand_low + run.width,
            run.low + run.width,
        );
        match (next.operand, next.operand_low, next.low) == following {
            true => Ok(Run {
                width: run.width + 1,
                ..run
            }),
            false => Err((run, next)),
        }
    });
    runs.collect()
}

impl Run<'_> {
    fn to_value(&self) -> Value {
        Node::structure(
            "a range of bits",
            [
                ("name", self.operand.to_string().into()),
                ("high", (self.low + self.width - 1).into()),
                ("low", self.low.into()),
                ("width", self.width.into()),
                ("operand_high", (self.operand_low + self.width - 1).into()),
                ("operand_low", self.operand_low.into()),
            ],
        )
    }
}
