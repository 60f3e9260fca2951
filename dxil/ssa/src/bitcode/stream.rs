//! The bitstream under bitcode: nested blocks of records, which abbreviations make shorter.

/// How an abbreviation holds one number of a record.
#[derive(Clone, Copy)]
pub(super) enum Field {
    /// It is always this, and takes no room.
    Literal(u64),
    /// In this many bits.
    Fixed(u32),
    /// In as many chunks of this many bits as it needs.
    Variable(u32),
    /// A letter, a digit, `.` or `_`, in six bits.
    Char6,
    /// All the remaining numbers, each held as the next field says.
    Array,
}

/// The fields of a record, starting with its code.
pub(super) type Abbreviation = &'static [Field];

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;

#[derive(Clone, Copy)]
struct OpenBlock {
    /// The bits of the number that starts each entry.
    id_width: u32,
    abbreviations: &'static [Abbreviation],
    /// Where the block's contents start, just after the word that holds their length.
    start: usize,
}

pub(super) struct Stream {
    bytes: Vec<u8>,
    /// The bits that do not fill a word yet.
    pending: u64,
    pending_bits: u32,
    block: OpenBlock,
    outer_blocks: Vec<OpenBlock>,
}

impl Stream {
    pub(super) fn new() -> Self {
        Self {
            bytes: b"BC\xC0\xDE".to_vec(),
            pending: 0,
            pending_bits: 0,
            block: OpenBlock {
                id_width: 2,
                abbreviations: &[],
                start: 0,
            },
            outer_blocks: Vec::new(),
        }
    }

    /// Opens a block, in which each record takes the first of `abbreviations` that fits it.
    pub(super) fn enter(&mut self, id: u64, abbreviations: &'static [Abbreviation]) {
        let id_width = (UNABBREVIATED + abbreviations.len() as u64).ilog2() + 1;
        self.fixed(ENTER_BLOCK, self.block.id_width);
        self.variable(id, 8);
        self.variable(id_width.into(), 4);
        self.align();
        self.bytes.extend([0; 4]);
        self.outer_blocks.push(self.block);
        self.block = OpenBlock {
            id_width,
            abbreviations,
            start: self.bytes.len(),
        };
        abbreviations.iter().for_each(|it| self.define(it));
    }

    pub(super) fn leave(&mut self) {
        self.fixed(END_BLOCK, self.block.id_width);
        self.align();
        let start = self.block.start;
        let words = (self.bytes.len() - start) as u32 / 4;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
        self.block = self.outer_blocks.pop().unwrap_or(self.block);
    }

    /// A stream for what comes later in the open block, to [append](Self::append) after a block.
    pub(super) fn continuation(&self) -> Self {
        Self {
            bytes: Vec::new(),
            block: self.block,
            ..Self::new()
        }
    }

    /// Both streams must have just left a block, so that they end on a word.
    pub(super) fn append(&mut self, later: &Self) {
        self.bytes.extend(&later.bytes);
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub(super) fn record(&mut self, code: u64, numbers: &[u64]) {
        let OpenBlock {
            id_width,
            abbreviations,
            ..
        } = self.block;
        let fits = |it: &Abbreviation| {
            matches!(it[0], Field::Literal(own) if own == code) && fits(&it[1..], numbers)
        };
        let Some(index) = abbreviations.iter().position(fits) else {
            self.fixed(UNABBREVIATED, id_width);
            self.variable(code, 6);
            self.variable(numbers.len() as u64, 6);
            return numbers.iter().for_each(|&it| self.variable(it, 6));
        };
        self.fixed(FIRST_ABBREVIATION + index as u64, id_width);
        let (scalars, element) = split_array(&abbreviations[index][1..]);
        for (&field, &number) in scalars.iter().zip(numbers) {
            self.field(field, number);
        }
        if let Some(element) = element {
            let rest = &numbers[scalars.len()..];
            self.variable(rest.len() as u64, 6);
            rest.iter().for_each(|&it| self.field(element, it));
        }
    }

    /// A record of `numbers`, and then the bytes of `text`.
    pub(super) fn text_record(&mut self, code: u64, numbers: &[u64], text: impl AsRef<[u8]>) {
        let bytes = text.as_ref().iter().map(|&byte| u64::from(byte));
        self.record(
            code,
            &numbers.iter().copied().chain(bytes).collect::<Vec<_>>(),
        );
    }

    fn define(&mut self, abbreviation: Abbreviation) {
        self.fixed(DEFINE_ABBREVIATION, self.block.id_width);
        self.variable(abbreviation.len() as u64, 5);
        for &field in abbreviation {
            let (encoding, width) = match field {
                Field::Literal(value) => {
                    self.fixed(1, 1);
                    self.variable(value, 8);
                    continue;
                }
                Field::Fixed(width) => (1, Some(width)),
                Field::Variable(width) => (2, Some(width)),
                Field::Array => (3, None),
                Field::Char6 => (4, None),
            };
            self.fixed(encoding << 1, 4);
            width.into_iter().for_each(|it| self.variable(it.into(), 5));
        }
    }

    fn field(&mut self, field: Field, number: u64) {
        match field {
            Field::Fixed(width) => self.fixed(number, width),
            Field::Variable(width) => self.variable(number, width),
            Field::Char6 => self.fixed(char6(number).unwrap_or(0), 6),
            Field::Literal(_) | Field::Array => {}
        }
    }

    fn fixed(&mut self, number: u64, width: u32) {
        self.pending |= number << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_bits -= 32;
        }
    }

    fn variable(&mut self, mut number: u64, width: u32) {
        let more = 1 << (width - 1);
        while number >= more {
            self.fixed(number & (more - 1) | more, width);
            number >>= width - 1;
        }
        self.fixed(number, width);
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }
}

/// The fields before an array, and how the array holds its elements.
fn split_array(fields: &[Field]) -> (&[Field], Option<Field>) {
    match fields {
        [scalars @ .., Field::Array, element] => (scalars, Some(*element)),
        _ => (fields, None),
    }
}

fn fits(fields: &[Field], numbers: &[u64]) -> bool {
    let holds = |field: Field, number: u64| match field {
        Field::Literal(value) => number == value,
        Field::Fixed(width) => number >> width == 0,
        Field::Char6 => char6(number).is_some(),
        Field::Variable(_) | Field::Array => true,
    };
    let (scalars, element) = split_array(fields);
    numbers
        .split_at_checked(scalars.len())
        .is_some_and(|(first, rest)| {
            scalars
                .iter()
                .zip(first)
                .all(|(&field, &number)| holds(field, number))
                && rest
                    .iter()
                    .all(|&number| element.is_some_and(|it| holds(it, number)))
        })
}

fn char6(number: u64) -> Option<u64> {
    Some(u64::from(match u8::try_from(number).ok()? {
        letter @ b'a'..=b'z' => letter - b'a',
        letter @ b'A'..=b'Z' => letter - b'A' + 26,
        digit @ b'0'..=b'9' => digit - b'0' + 52,
        b'.' => 62,
        b'_' => 63,
        _ => return None,
    }))
}
