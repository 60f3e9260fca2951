//! Values in TableGen's spelling, with bits as numbers and ranges, and with the fields of an
//! anonymous record in place of its number.

use itertools::Itertools;
use tdparse::{Record, Value, ValueKind};

/// Records can share parts, so their text can grow exponentially. Past these limits, names are printed.
const MOST_BYTES: usize = 1 << 20;
const MOST_DEPTH: usize = 16;
/// A wider number is written in hexadecimal.
const MOST_BINARY_DIGITS: usize = 16;
/// A step shows this much of a value or a source line. The final value is never cut.
const BRIEF_CHARS: usize = 160;

pub(super) fn value(value: Value<'_>) -> String {
    text(|out| Writer::default().value(value, out))
}

/// A line for each field.
pub(super) fn fields(record: Record<'_>) -> String {
    text(|out| Writer::default().fields(record, out))
}

/// One line of limited length, in which anonymous records keep their numbers.
pub(super) fn brief(value: Value<'_>) -> String {
    shortened(&text(|out| value.write_with(out, &mut write_bits)))
}

pub(super) fn shortened(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(BRIEF_CHARS).collect();
    start + if chars.next().is_some() { "..." } else { "" }
}

/// Bits, given with the most significant first, as `0x1f00` or `{ 0b10, rd{4-0}, 0b?? }`.
pub(super) fn bits(bits: &[Value<'_>]) -> String {
    let runs = bits.chunk_by(|&high, &low| match (origin(high), origin(low)) {
        (Some((of, high)), Some((same, low))) => of == same && high == low + 1,
        _ => digit(high).is_some() && digit(low).is_some(),
    });
    let run = |run: &[Value<'_>]| match (origin(run[0]), run.iter().map(|&it| digit(it)).collect())
    {
        (Some((of, high)), _) => format!("{of}{}", range(high, high + 1 - run.len() as u32)),
        (None, Some::<String>(digits)) => number(&digits, run.len() == bits.len()),
        (None, None) => run[0].to_string(),
    };
    match &runs.map(run).collect_vec()[..] {
        [only] => only.clone(),
        runs => format!("{{ {} }}", runs.join(", ")),
    }
}

/// `{6-0}`, or `{3}`.
pub(super) fn range(first: u32, last: u32) -> String {
    if first == last {
        format!("{{{first}}}")
    } else {
        format!("{{{first}-{last}}}")
    }
}

fn number(digits: &str, is_whole: bool) -> String {
    if digits.len() == 1 {
        return digits.to_owned();
    }
    if !is_whole || digits.len() <= MOST_BINARY_DIGITS || digits.contains('?') {
        return format!("0b{digits}");
    }
    let nibble = |bits: &[u8]| bits.iter().fold(0, |sum, bit| 2 * sum + (bit - b'0'));
    let nibbles = digits.as_bytes().rchunks(4).rev().map(nibble);
    let hex = format!("{:x}", nibbles.skip_while(|&it| it == 0).format(""));
    if hex.is_empty() {
        "0".to_owned()
    } else {
        format!("0x{hex}")
    }
}

fn digit(bit: Value<'_>) -> Option<char> {
    match bit.kind() {
        ValueKind::Bit(is_set) => Some(if is_set { '1' } else { '0' }),
        ValueKind::Unset => Some('?'),
        _ => None,
    }
}

/// The value that `bit` is taken from, and its position there.
fn origin(bit: Value<'_>) -> Option<(Value<'_>, u32)> {
    match bit.kind() {
        ValueKind::Unresolved(unresolved) => unresolved.bit_of(),
        _ => None,
    }
}

fn write_bits(value: Value<'_>, out: &mut Vec<u8>) -> bool {
    let ValueKind::Bits(all) = value.kind() else {
        return false;
    };
    out.extend(bits(&all.iter().rev().collect_vec()).bytes());
    true
}

fn text(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8_lossy(&out).into_owned()
}

#[derive(Default)]
struct Writer<'a> {
    /// The records that are being written out. A field that refers back to one prints its name.
    open: Vec<Record<'a>>,
}

impl<'a> Writer<'a> {
    fn indent(&self) -> String {
        "  ".repeat(self.open.len())
    }

    fn fields(&mut self, record: Record<'a>, out: &mut Vec<u8>) {
        self.open.push(record);
        for field in record.fields() {
            out.extend(format!("{}{} {} = ", self.indent(), field.ty(), field.name()).bytes());
            self.value(field.value(), out);
            out.extend(b";\n");
        }
        self.open.pop();
    }

    fn value(&mut self, value: Value<'a>, out: &mut Vec<u8>) {
        value.write_with(out, &mut |part, out| match part.kind() {
            ValueKind::Def(def) => self.anonymous(def, out),
            _ => write_bits(part, out),
        });
    }

    /// Writes the fields of `def` in place of its name if it should, and says whether it did.
    fn anonymous(&mut self, def: Record<'a>, out: &mut Vec<u8>) -> bool {
        let has_room = self.open.len() < MOST_DEPTH && out.len() < MOST_BYTES;
        if !def.is_anonymous() || !has_room || self.open.contains(&def) {
            return false;
        }
        out.extend(def.parents().last().map_or("def", Record::name).bytes());
        out.extend(b" {");
        if def.fields().next().is_some() {
            out.push(b'\n');
            self.fields(def, out);
            out.extend(self.indent().bytes());
        }
        out.push(b'}');
        true
    }
}
