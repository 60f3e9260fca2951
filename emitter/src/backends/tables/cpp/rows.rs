//! A table's rows and cells as C++ initialisers.

use crate::backends::tables::cell::Cell;
use crate::backends::tables::model::{Row, Strategy, Table};
use crate::writers::cpp::{Cpp, Layout, StringTable};

/// How one table's cells are written. LLVM 22 has strings as literals, and main as offsets into a
/// string table.
pub(super) struct Spelling<'t> {
    strings: Option<StringTable<'t>>,
}

impl<'t> Spelling<'t> {
    pub(super) fn new(table: &'t Table<'_>, layout: Layout) -> Self {
        if !table.has_string_table(layout) {
            return Self { strings: None };
        }
        let cells = table.rows.iter().flat_map(|row| &row.cells);
        let written = cells.filter_map(Cell::string);
        let indexes = table.lookups.iter().filter(|lookup| !lookup.is_primary);
        let keys =
            indexes.flat_map(|index| index.order.iter().flat_map(|&row| table.key(index, row)));
        let mut strings = StringTable::new();
        for string in written.chain(keys.filter_map(Cell::upper_case)) {
            strings.add_bytes(string);
        }
        Self {
            strings: Some(strings),
        }
    }

    pub(super) fn strings(&self) -> Option<&StringTable<'t>> {
        self.strings.as_ref()
    }

    pub(super) fn write_cell(&self, out: &mut Cpp, cell: &Cell<'_>) {
        if let Some(string) = cell.string() {
            return self.write_string(out, string);
        }
        match cell {
            Cell::Bits(number) => write!(out, "0x{number:X}"),
            Cell::Text { text, .. } => out.push(text.as_bytes()),
            Cell::Intrinsic(intrinsic) => write!(out, "Intrinsic::{}", intrinsic.name),
            Cell::Bit(_) | Cell::Enum(_) | Cell::Instruction(_) => out.push(&*cell.plain_text()),
        }
    }

    /// A cell as an index holds it, with text in upper case.
    pub(super) fn write_key_cell(&self, out: &mut Cpp, cell: &Cell<'_>) {
        // In LLVM 22, code gets no quotes.
        let is_quoted = self.strings.is_some() || cell.string().is_some();
        match cell.upper_case() {
            Some(text) if is_quoted => self.write_string(out, text),
            Some(code) => out.push(code),
            None => self.write_cell(out, cell),
        }
    }

    /// llvm-tblgen escapes nothing here, so a string may hold C++ escapes.
    fn write_string(&self, out: &mut Cpp, string: &[u8]) {
        let offset = self.strings().and_then(|strings| strings.offset(string));
        if let Some(offset) = offset {
            write!(out, "{offset} /* ");
        }
        out.push("\"");
        out.push(string);
        out.push(if offset.is_some() { "\" */" } else { "\"" });
    }
}

pub(super) fn write(out: &mut Cpp, table: &Table<'_>, spelling: &Spelling<'_>) {
    let write_row = |out: &mut Cpp, position: usize, row: &Row<'_>| {
        out.push("  { ");
        out.separated(", ", &row.cells, |out, cell| spelling.write_cell(out, cell));
        writeln!(out, " }}, // {position}");
    };
    let sparse = table
        .lookups
        .first()
        .and_then(|lookup| match lookup.strategy {
            Strategy::Sparse { slots } => Some((lookup.key[0], slots)),
            _ => None,
        });
    let Some((key, slots)) = sparse else {
        let rows = table.rows.iter().enumerate();
        return rows.for_each(|(position, row)| write_row(out, position, row));
    };
    let mut rows = table.rows.iter().peekable();
    for slot in 0..slots {
        if let Some(row) = rows.next_if(|row| row.cells[key].number() == Some(slot as i64)) {
            write_row(out, slot, row);
            continue;
        }
        // An empty slot is given another slot's key, so that no look-up matches it.
        let other_key = if slot == 0 { "0x1" } else { "0x0" };
        out.push("  { ");
        out.separated(", ", 0..table.columns.len(), |out, column| {
            out.push(if column == key { other_key } else { "{}" });
        });
        writeln!(out, " }}, // {slot}");
    }
}
