//! Sequences packed into one C array, where a sequence that ends another shares its elements.

use itertools::Itertools;

use super::{Cpp, Escaped};

pub(crate) struct SuffixTable<'a, T> {
    /// Each stored sequence with its offset, sorted by the reversed sequences. In that order, a suffix
    /// comes directly before a stored sequence that ends with it.
    stored: Vec<(&'a [T], usize)>,
    size: usize,
}

impl<'a, T: Ord> SuffixTable<'a, T> {
    /// A table with room for a terminator after each stored sequence.
    pub(crate) fn terminated(sequences: impl IntoIterator<Item = &'a [T]>) -> Self {
        Self::new(sequences, 1)
    }

    /// A table of sequences whose lengths are kept elsewhere.
    pub(crate) fn unterminated(sequences: impl IntoIterator<Item = &'a [T]>) -> Self {
        Self::new(sequences, 0)
    }

    fn new(sequences: impl IntoIterator<Item = &'a [T]>, gap: usize) -> Self {
        let mut sequences = sequences
            .into_iter()
            .sorted_unstable_by(|left, right| left.iter().rev().cmp(right.iter().rev()))
            .peekable();
        let mut stored = Vec::new();
        let mut size = 0;
        while let Some(sequence) = sequences.next() {
            if !sequences
                .peek()
                .is_some_and(|next| next.ends_with(sequence))
            {
                stored.push((sequence, size));
                size += sequence.len() + gap;
            }
        }
        Self { stored, size }
    }

    /// Where `sequence`, one of those that the table was made from, starts.
    pub(crate) fn offset(&self, sequence: &[T]) -> usize {
        let is_before = |other: &[T]| other.iter().rev().lt(sequence.iter().rev());
        let index = self.stored.partition_point(|(other, _)| is_before(other));
        let (holder, offset) = self.stored[index];
        offset + holder.len() - sequence.len()
    }

    /// The number of its elements, terminators included.
    pub(crate) fn size(&self) -> usize {
        self.size
    }
}

impl Cpp {
    /// The rows of an array that holds `table`, which has a `terminator` if it was made with room
    /// for one. C++ has no empty arrays, so an empty table gets one `filler`.
    pub(crate) fn suffix_rows<T>(
        &mut self,
        table: &SuffixTable<'_, T>,
        terminator: Option<&str>,
        filler: &str,
        mut write: impl FnMut(&mut Self, &T),
    ) {
        for &(sequence, offset) in &table.stored {
            write!(self, "  /* {offset} */ ");
            for element in sequence {
                write(self, element);
                self.push(", ");
            }
            if let Some(terminator) = terminator {
                write!(self, "{terminator},");
            }
            self.push("\n");
        }
        if table.size == 0 {
            writeln!(self, "  /* dummy */ {filler}");
        }
    }

    /// Defines an array of NUL-terminated names, given the `declaration` that precedes its `=`.
    pub(crate) fn suffix_strings(&mut self, declaration: &str, table: &SuffixTable<'_, u8>) {
        if self.long_string_literals {
            return self.allowing_long_literals(|out| {
                writeln!(out, "{declaration} = {{");
                for &(name, offset) in &table.stored {
                    writeln!(out, "  /* {offset} */ \"{}\\000\"", Escaped(name));
                }
                out.push("};\n");
            });
        }
        writeln!(self, "{declaration} = {{");
        self.suffix_rows(table, Some("0"), "0", |out, &byte| match byte {
            b'\\' | b'\'' => write!(out, "'\\{}'", char::from(byte)),
            b' '..=b'~' => write!(out, "'{}'", char::from(byte)),
            _ => out.number(byte),
        });
        self.push("  0\n};\n");
    }
}

#[cfg(test)]
mod tests {
    use super::SuffixTable;

    #[test]
    fn a_suffix_points_into_the_first_sequence_that_ends_in_it() {
        let names = ["Zb", "b", "XAb", "Ab", "A_9", "Zb"].map(str::as_bytes);
        let table = SuffixTable::terminated(names);
        assert_eq!(names.map(|name| table.offset(name)), [8, 6, 4, 5, 0, 8]);
        assert_eq!(table.size(), 11);
        assert_eq!(SuffixTable::unterminated(names).size(), 8);
    }
}
