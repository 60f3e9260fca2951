//! The C++ function that finds rows by one key.

use itertools::Itertools;

use super::rows::Spelling;
use crate::backends::tables::cell::{Cell, Kind};
use crate::backends::tables::model::{Column, Lookup, Strategy, Table};
use crate::writers::cpp::{Cpp, Layout};

/// The type of a key's field, given the type that a string has in that place.
pub(super) fn key_type(column: &Column<'_>, string_type: &str) -> String {
    match column.kind {
        Kind::Bit => "bool".to_owned(),
        Kind::Bits(width) => format!("uint{}_t", Kind::storage_width(width)),
        Kind::Text => string_type.to_owned(),
        Kind::Enum | Kind::Instruction | Kind::Intrinsic => "unsigned".to_owned(),
    }
}

pub(super) struct Function<'t, 'a> {
    table: &'t Table<'a>,
    lookup: &'t Lookup,
    spelling: &'t Spelling<'t>,
}

impl<'t, 'a> Function<'t, 'a> {
    pub(super) fn new(
        table: &'t Table<'a>,
        lookup: &'t Lookup,
        spelling: &'t Spelling<'t>,
    ) -> Self {
        Self {
            table,
            lookup,
            spelling,
        }
    }

    fn key(&self) -> impl Iterator<Item = &Column<'_>> {
        (self.lookup.key.iter()).map(|&column| &self.table.columns[column])
    }

    fn fields(&self, string_type: &str) -> impl Iterator<Item = String> {
        self.key()
            .map(move |column| format!("{} {}", key_type(column, string_type), column.name))
    }

    /// The name of the array that it searches, and the type of that array's elements.
    fn searched(&self) -> (&str, &str) {
        if self.lookup.is_primary {
            (&self.table.name, self.table.row_type)
        } else {
            ("Index", "IndexType")
        }
    }

    /// The value of the searched array's `field`, which holds this column.
    fn stored(&self, column: &Column<'_>, field: &str) -> String {
        if column.kind == Kind::Text && self.spelling.strings().is_some() {
            format!("{}Strings[{field}]", self.table.name)
        } else {
            field.to_owned()
        }
    }

    pub(super) fn signature(&self) -> String {
        let pointer = format!("const {} *", self.table.row_type);
        let result = if self.lookup.returns_range {
            format!("llvm::iterator_range<{pointer}> ")
        } else {
            pointer
        };
        let parameters = self.fields("StringRef").join(", ");
        format!("{result}{}({parameters})", self.lookup.name)
    }

    pub(super) fn write(&self, out: &mut Cpp) {
        writeln!(out, "\n{} {{", self.signature());
        if !self.lookup.is_primary {
            self.write_index(out);
        }
        match self.lookup.strategy {
            Strategy::Search => self.write_search(out),
            Strategy::EarlyOut => {
                self.write_range_check(out);
                self.write_search(out);
            }
            Strategy::Direct => {
                self.write_range_check(out);
                self.write_direct(out);
            }
            Strategy::Sparse { slots } => self.write_sparse(out, slots),
        }
        out.push("}\n");
    }

    fn write_index(&self, out: &mut Cpp) {
        let string_type = self
            .spelling
            .strings()
            .map_or("const char *", |_| "unsigned");
        out.push("  struct IndexType {\n");
        for field in self.fields(string_type) {
            writeln!(out, "    {field};");
        }
        out.push("    unsigned _index;\n  };\n");
        out.push("  static const struct IndexType Index[] = {\n");
        for &row in &self.lookup.order {
            out.push("    { ");
            out.separated(", ", self.table.key(self.lookup, row), |out, cell| {
                self.spelling.write_key_cell(out, cell);
            });
            writeln!(out, ", {row} }},");
        }
        out.push("  };\n\n");
    }

    /// The key's first field in the row that has this rank in the key's order.
    fn leading_cell(&self, rank: usize) -> &Cell<'_> {
        &self.table.rows[self.lookup.order[rank]].cells[self.lookup.key[0]]
    }

    fn leading_column(&self) -> &Column<'_> {
        &self.table.columns[self.lookup.key[0]]
    }

    fn write_range_check(&self, out: &mut Cpp) {
        let column = self.leading_column();
        let (name, ty) = (column.name, key_type(column, ""));
        let (clamp, cast) = match out.layout() {
            Layout::Llvm22 => ("std::clamp".to_owned(), format!("({ty})")),
            Layout::Main => (format!("std::clamp<{ty}>"), String::new()),
        };
        write!(out, "  if (({ty}){name} != {clamp}({cast}{name}");
        for rank in [0, self.table.rows.len() - 1] {
            write!(out, ", {cast}");
            self.spelling.write_cell(out, self.leading_cell(rank));
        }
        out.push("))\n    return nullptr;\n\n");
    }

    fn write_direct(&self, out: &mut Cpp) {
        writeln!(out, "  auto Table = ArrayRef({});", self.searched().0);
        write!(out, "  size_t Idx = {} - ", self.leading_column().name);
        self.spelling.write_cell(out, self.leading_cell(0));
        if self.lookup.is_primary {
            out.push(";\n  return &Table[Idx];\n");
        } else {
            writeln!(out, ";\n  return &{}[Table[Idx]._index];", self.table.name);
        }
    }

    fn write_sparse(&self, out: &mut Cpp, slots: usize) {
        let (table, key) = (&self.table.name, self.leading_column().name);
        writeln!(out, "  if ({key} >= {slots})\n    return nullptr;");
        writeln!(out, "  const auto *Entry = &{table}[{key}];");
        writeln!(out, "  return Entry->{key} == {key} ? Entry : nullptr;");
    }

    fn write_key(&self, out: &mut Cpp) {
        out.push("  struct KeyType {\n");
        for field in self.fields("std::string") {
            writeln!(out, "    {field};");
        }
        let mut values = self.key().map(|column| match column.kind {
            Kind::Text => format!("{}.upper()", column.name),
            _ => column.name.to_owned(),
        });
        writeln!(out, "  }};\n  KeyType Key = {{{}}};", values.join(", "));
    }

    fn write_search(&self, out: &mut Cpp) {
        let (array, element) = self.searched();
        self.write_key(out);
        out.push("  struct Comp {\n");
        self.write_comparison(out, element, "KeyType");
        if self.lookup.returns_range {
            self.write_comparison(out, "KeyType", element);
        }
        writeln!(out, "  }};\n  auto Table = ArrayRef({array});");
        let arguments = "Table.begin(), Table.end(), Key, Comp()";
        if self.lookup.returns_range {
            writeln!(out, "  auto It = std::equal_range({arguments});");
            return out.push("  return llvm::make_range(It.first, It.second);\n");
        }
        writeln!(out, "  auto Idx = std::lower_bound({arguments});");
        out.push("  if (Idx == Table.end()");
        for column in self.key() {
            let found = self.stored(column, &format!("Idx->{}", column.name));
            write!(out, " ||\n      Key.{} != {found}", column.name);
        }
        out.push(")\n    return nullptr;\n\n");
        if self.lookup.is_primary {
            out.push("  return &*Idx;\n");
        } else {
            writeln!(out, "  return &{}[Idx->_index];", self.table.name);
        }
    }

    fn write_comparison(&self, out: &mut Cpp, left: &str, right: &str) {
        let parameters = format!("const {left} &LHS, const {right} &RHS");
        writeln!(out, "    bool operator()({parameters}) const {{");
        for column in self.key() {
            if column.kind == Kind::Text {
                self.write_string_comparison(out, column);
                continue;
            }
            let name = column.name;
            let cast = column.enumeration.map_or("", |_| "(unsigned)");
            for (sign, outcome) in OUTCOMES {
                writeln!(out, "      if ({cast}LHS.{name} {sign} {cast}RHS.{name})");
                writeln!(out, "        return {outcome};");
            }
        }
        out.push("      return false;\n    }\n");
    }

    /// Only an index can have strings in its key, so the left side is always the stored string.
    fn write_string_comparison(&self, out: &mut Cpp, column: &Column<'_>) {
        let name = column.name;
        let ordering = match out.layout() {
            Layout::Llvm22 => format!("StringRef(LHS.{name}).compare(RHS.{name})"),
            Layout::Main => {
                let stored = self.stored(column, &format!("LHS.{name}"));
                writeln!(out, "      StringRef LHS{name}Str = {stored};");
                writeln!(out, "      StringRef RHS{name}Str = RHS.{name};");
                format!("LHS{name}Str.compare(RHS{name}Str)")
            }
        };
        writeln!(out, "      int Cmp{name} = {ordering};");
        for (sign, outcome) in OUTCOMES {
            writeln!(out, "      if (Cmp{name} {sign} 0) return {outcome};");
        }
    }
}

/// The result of the less-than comparison when a field has this ordering.
const OUTCOMES: [(char, bool); 2] = [('<', true), ('>', false)];
