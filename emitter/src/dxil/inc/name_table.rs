//! Names packed into one C array, where a name that ends another shares its bytes.

use std::fmt;

use itertools::Itertools;

pub(super) struct NameTable<'a> {
    /// Each stored name with its offset, ordered by the names read backwards. That puts a name
    /// that is left out directly before a stored name that ends in it.
    stored: Vec<(&'a str, usize)>,
}

impl<'a> NameTable<'a> {
    pub(super) fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let mut names = names
            .sorted_unstable_by(|a, b| backwards(a).cmp(backwards(b)))
            .peekable();
        let mut stored = Vec::new();
        let mut offset = 0;
        while let Some(name) = names.next() {
            if !names.peek().is_some_and(|next| next.ends_with(name)) {
                stored.push((name, offset));
                offset += name.len() + 1;
            }
        }
        Self { stored }
    }

    /// Where `name`, one of those that the table was made from, starts.
    pub(super) fn offset(&self, name: &str) -> usize {
        let index = self
            .stored
            .partition_point(|(other, _)| backwards(other).lt(backwards(name)));
        let (holder, offset) = self.stored[index];
        offset + holder.len() - name.len()
    }

    /// The array's definition. The names are identifiers, so none needs an escape.
    pub(super) fn definition(&self, array: &str, as_literals: bool) -> impl fmt::Display {
        let rows = self.stored.iter();
        if as_literals {
            let rows = rows.map(|(name, offset)| format!("  /* {offset} */ \"{name}\\000\"\n"));
            format!(
                "\n#ifdef __GNUC__\n\
                 #pragma GCC diagnostic push\n\
                 #pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\
                 #endif\n  static const char {array}[] = {{\n{}}};\n\
                 #ifdef __GNUC__\n\
                 #pragma GCC diagnostic pop\n\
                 #endif\n",
                rows.format("")
            )
        } else {
            let mut rows = rows.map(|(name, offset)| {
                let letters = name
                    .chars()
                    .format_with("", |c, f| f(&format_args!("'{c}', ")));
                format!("  /* {offset} */ {letters}0,\n")
            });
            let rows = if self.stored.is_empty() {
                "  /* dummy */ 0\n"
            } else {
                &rows.join("")
            };
            format!("  static const char {array}[] = {{\n{rows}  0\n}};\n")
        }
    }
}

fn backwards(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().rev()
}

#[cfg(test)]
mod tests {
    use super::NameTable;

    #[test]
    fn a_suffix_points_into_the_first_name_that_ends_in_it() {
        let names = ["Zb", "b", "XAb", "Ab", "A_9", "Zb"];
        let table = NameTable::new(names.into_iter());
        assert_eq!(table.stored, [("A_9", 0), ("XAb", 4), ("Zb", 8)]);
        assert_eq!(names.map(|name| table.offset(name)), [8, 6, 4, 5, 0, 8]);
    }
}
