//! Writes the tables as C++, byte for byte as `llvm-tblgen -gen-searchable-tables` does.
//!
//! The output is bytes rather than text, because strings go into it unescaped and may hold any.

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;

use super::cell::{Cell, Kind};
use super::model::{Column, Enum, Lookup, Strategy, Table, Tables};

pub(super) fn write(tables: &Tables<'_>, out: &mut impl Write) -> io::Result<()> {
    let mut macros = BTreeSet::new();
    let mut open = |out: &mut dyn Write, guard: &str, part: &str| {
        let name = format!("GET_{guard}_{part}");
        writeln!(out, "#ifdef {name}")?;
        macros.insert(name);
        io::Result::Ok(())
    };
    for declared in &tables.enums {
        open(out, &declared.guard, "DECL")?;
        write_enum(declared, out)?;
        writeln!(out, "#endif\n")?;
    }
    for table in &tables.tables {
        let functions = table
            .lookups
            .iter()
            .map(|lookup| Function { table, lookup });
        open(out, &table.guard, "DECL")?;
        for function in functions.clone() {
            writeln!(out, "{};", function.signature())?;
        }
        writeln!(out, "#endif\n")?;
        open(out, &table.guard, "IMPL")?;
        write_rows(table, out)?;
        for function in functions {
            function.write(out)?;
        }
        writeln!(out, "#endif\n")?;
    }
    macros
        .iter()
        .try_for_each(|name| writeln!(out, "#undef {name}"))
}

fn write_enum(declared: &Enum<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "enum {} {{", declared.name)?;
    for entry in &declared.entries {
        writeln!(out, "  {} = {},", entry.name, entry.value)?;
    }
    writeln!(out, "}};")
}

fn write_rows(table: &Table<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "constexpr {} {}[] = {{", table.row_type, table.name)?;
    for (position, row) in table.rows.iter().enumerate() {
        write!(out, "  {{ ")?;
        write_list(&row.cells, out, write_cell)?;
        writeln!(out, " }}, // {position}")?;
    }
    writeln!(out, " }};")
}

fn write_list<T, W: Write>(
    items: impl IntoIterator<Item = T>,
    out: &mut W,
    write_item: impl Fn(T, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    for (position, item) in items.into_iter().enumerate() {
        if position > 0 {
            out.write_all(b", ")?;
        }
        write_item(item, out)?;
    }
    Ok(())
}

fn write_cell(cell: &Cell<'_>, out: &mut impl Write) -> io::Result<()> {
    match cell {
        Cell::Bits(number) => write!(out, "0x{number:X}"),
        Cell::Text { text, is_code, .. } => {
            let quote = Cell::quote(*is_code);
            [quote, text.as_bytes(), quote]
                .iter()
                .try_for_each(|part| out.write_all(part))
        }
        Cell::Intrinsic(intrinsic) => write!(out, "Intrinsic::{}", intrinsic.name),
        Cell::Bit(_) | Cell::Enum(_) | Cell::Instruction(_) => {
            out.write_all(cell.plain_text().as_bytes())
        }
    }
}

/// The type of a key's field, given the type that a string has in that place.
fn key_type(column: &Column<'_>, string_type: &str) -> String {
    match column.kind {
        Kind::Bit => "bool".to_owned(),
        Kind::Bits(width) => format!("uint{}_t", Kind::storage_width(width)),
        Kind::Text => string_type.to_owned(),
        Kind::Enum | Kind::Instruction | Kind::Intrinsic => "unsigned".to_owned(),
    }
}

/// A look-up function.
struct Function<'t, 'a> {
    table: &'t Table<'a>,
    lookup: &'t Lookup,
}

impl Function<'_, '_> {
    fn key(&self) -> impl Iterator<Item = &Column<'_>> {
        self.lookup
            .key
            .iter()
            .map(|&column| &self.table.columns[column])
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

    fn signature(&self) -> String {
        let pointer = format!("const {} *", self.table.row_type);
        let result = if self.lookup.returns_range {
            format!("llvm::iterator_range<{pointer}> ")
        } else {
            pointer
        };
        format!(
            "{result}{}({})",
            self.lookup.name,
            self.fields("StringRef").join(", ")
        )
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{} {{", self.signature())?;
        if !self.lookup.is_primary {
            self.write_index(out)?;
        }
        if self.lookup.strategy != Strategy::Search {
            self.write_range_check(out)?;
        }
        if self.lookup.strategy == Strategy::Direct {
            self.write_direct(out)?;
        } else {
            self.write_key(out)?;
            self.write_search(out)?;
        }
        writeln!(out, "}}")
    }

    fn write_index(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  struct IndexType {{")?;
        for field in self.fields("const char *") {
            writeln!(out, "    {field};")?;
        }
        writeln!(out, "    unsigned _index;\n  }};")?;
        writeln!(out, "  static const struct IndexType Index[] = {{")?;
        for &row in &self.lookup.order {
            let cells = self
                .lookup
                .key
                .iter()
                .map(|&column| &self.table.rows[row].cells[column]);
            write!(out, "    {{ ")?;
            write_list(cells, out, |cell, out| match cell {
                Cell::Text { folded, .. } => out.write_all(folded),
                _ => write_cell(cell, out),
            })?;
            writeln!(out, ", {row} }},")?;
        }
        writeln!(out, "  }};\n")
    }

    /// The key's first field in the row that has this rank in the key's order.
    fn leading_cell(&self, rank: usize) -> &Cell<'_> {
        &self.table.rows[self.lookup.order[rank]].cells[self.lookup.key[0]]
    }

    fn leading_column(&self) -> &Column<'_> {
        &self.table.columns[self.lookup.key[0]]
    }

    fn write_range_check(&self, out: &mut impl Write) -> io::Result<()> {
        let column = self.leading_column();
        let (name, cast) = (column.name, key_type(column, ""));
        write!(out, "  if (({cast}){name} != std::clamp(({cast}){name}")?;
        for rank in [0, self.table.rows.len() - 1] {
            write!(out, ", ({cast})")?;
            write_cell(self.leading_cell(rank), out)?;
        }
        writeln!(out, "))\n    return nullptr;\n")
    }

    fn write_direct(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  auto Table = ArrayRef({});", self.searched().0)?;
        write!(out, "  size_t Idx = {} - ", self.leading_column().name)?;
        write_cell(self.leading_cell(0), out)?;
        if self.lookup.is_primary {
            writeln!(out, ";\n  return &Table[Idx];")
        } else {
            writeln!(out, ";\n  return &{}[Table[Idx]._index];", self.table.name)
        }
    }

    fn write_key(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  struct KeyType {{")?;
        for field in self.fields("std::string") {
            writeln!(out, "    {field};")?;
        }
        let mut values = self.key().map(|column| match column.kind {
            Kind::Text => format!("{}.upper()", column.name),
            _ => column.name.to_owned(),
        });
        writeln!(out, "  }};\n  KeyType Key = {{{}}};", values.join(", "))
    }

    fn write_search(&self, out: &mut impl Write) -> io::Result<()> {
        let (array, element) = self.searched();
        writeln!(out, "  struct Comp {{")?;
        self.write_comparison(element, "KeyType", out)?;
        if self.lookup.returns_range {
            self.write_comparison("KeyType", element, out)?;
        }
        writeln!(out, "  }};\n  auto Table = ArrayRef({array});")?;
        let arguments = "Table.begin(), Table.end(), Key, Comp()";
        if self.lookup.returns_range {
            writeln!(out, "  auto It = std::equal_range({arguments});")?;
            return writeln!(out, "  return llvm::make_range(It.first, It.second);");
        }
        writeln!(out, "  auto Idx = std::lower_bound({arguments});")?;
        write!(out, "  if (Idx == Table.end()")?;
        for Column { name, .. } in self.key() {
            write!(out, " ||\n      Key.{name} != Idx->{name}")?;
        }
        writeln!(out, ")\n    return nullptr;\n")?;
        if self.lookup.is_primary {
            writeln!(out, "  return &*Idx;")
        } else {
            writeln!(out, "  return &{}[Idx->_index];", self.table.name)
        }
    }

    fn write_comparison(&self, left: &str, right: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "    bool operator()(const {left} &LHS, const {right} &RHS) const {{"
        )?;
        for Column {
            name,
            kind,
            enumeration,
        } in self.key()
        {
            let outcomes = [('<', true), ('>', false)];
            if *kind == Kind::Text {
                writeln!(
                    out,
                    "      int Cmp{name} = StringRef(LHS.{name}).compare(RHS.{name});"
                )?;
                for (sign, outcome) in outcomes {
                    writeln!(out, "      if (Cmp{name} {sign} 0) return {outcome};")?;
                }
                continue;
            }
            let cast = if enumeration.is_some() {
                "(unsigned)"
            } else {
                ""
            };
            for (sign, outcome) in outcomes {
                writeln!(out, "      if ({cast}LHS.{name} {sign} {cast}RHS.{name})")?;
                writeln!(out, "        return {outcome};")?;
            }
        }
        writeln!(out, "      return false;\n    }}")
    }
}
