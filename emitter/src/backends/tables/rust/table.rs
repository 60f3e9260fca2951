//! One table as a Rust struct, a static array and its look-up functions.

use std::fmt;

use itertools::Itertools;

use super::enums::RustEnum;
use crate::backends::faults::Faults;
use crate::backends::reading::error_in;
use crate::backends::tables::cell::{Cell, Kind};
use crate::backends::tables::model::{Column, Lookup, Table};
use crate::writers::rust::{Case, doc_comment, identifiers, string_literal};

/// How many row positions go on a line of an index.
const POSITIONS_PER_LINE: usize = 16;

/// The identifiers that a table has in the module's scope.
pub(super) struct Names {
    pub(super) row: String,
    pub(super) rows: String,
    /// One for each look-up.
    pub(super) functions: Vec<String>,
}

pub(super) struct RustTable<'t, 'a> {
    table: &'t Table<'a>,
    names: Names,
    fields: Vec<Field<'t, 'a>>,
}

struct Field<'t, 'a> {
    column: &'t Column<'a>,
    name: String,
    enumeration: Option<&'t RustEnum<'t, 'a>>,
}

/// A key's field in the order that the generated comparison gives it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Number(i128),
    Text(String),
}

impl<'a> Field<'_, 'a> {
    /// Its type, with `string` as the type of any text.
    fn ty(&self, string: &str) -> String {
        match (self.column.kind, self.enumeration) {
            (Kind::Bit, _) => "bool".to_owned(),
            (Kind::Bits(width), _) => format!("u{}", Kind::storage_width(width)),
            (_, Some(enumeration)) => enumeration.name.clone(),
            _ => string.to_owned(),
        }
    }

    fn doc(&self) -> String {
        let name = self.column.name;
        doc_comment(&match self.column.kind {
            Kind::Instruction => format!("The name of the instruction in {name}."),
            Kind::Intrinsic => format!("The name in IR of the intrinsic in {name}."),
            _ => format!("The field {name}."),
        })
    }

    fn literal(&self, cell: &Cell<'a>) -> String {
        match (cell, self.enumeration) {
            (Cell::Enum(entry), Some(enumeration)) => enumeration.path(entry),
            // A column may mix `bit` with `bits<1>`, so the column decides the type.
            (&Cell::Bits(number), _) if self.column.kind == Kind::Bit => (number != 0).to_string(),
            (&Cell::Bit(bit), _) if self.column.kind != Kind::Bit => u8::from(bit).to_string(),
            (Cell::Bit(_) | Cell::Bits(_), _) => cell.plain_text().into_owned(),
            _ => string_literal(&cell.plain_text()),
        }
    }

    /// The expression that compares this field of `row` with the parameter of the same name.
    fn comparison(&self) -> String {
        let name = &self.name;
        match self.column.kind {
            Kind::Text => format!("search::ignoring_case(row.{name}, {name})"),
            Kind::Instruction | Kind::Intrinsic => format!("row.{name}.cmp({name})"),
            Kind::Bit | Kind::Bits(_) | Kind::Enum => format!("row.{name}.cmp(&{name})"),
        }
    }

    fn rank(&self, cell: &Cell<'a>) -> Rank {
        match (cell, self.enumeration) {
            (Cell::Enum(entry), Some(enumeration)) => Rank::Number(enumeration.value(entry)),
            (&Cell::Bit(bit), _) => Rank::Number(bit.into()),
            (&Cell::Bits(number), _) => Rank::Number(number.into()),
            (Cell::Text { .. }, _) => Rank::Text(cell.plain_text().to_ascii_uppercase()),
            _ => Rank::Text(cell.plain_text().into_owned()),
        }
    }
}

impl<'t, 'a> RustTable<'t, 'a> {
    pub(super) fn new(
        table: &'t Table<'a>,
        names: Names,
        enums: &'t [RustEnum<'t, 'a>],
        faults: &Faults,
    ) -> Self {
        check_representable(table, faults);
        // Fields give their names to parameters, which the closures' `row` must not hide.
        let identifiers = identifiers(
            Case::Snake,
            table.columns.iter().map(|column| column.name),
            &["row"],
        );
        let fields = table.columns.iter().zip(identifiers).map(|(column, name)| {
            let enumeration = column.enumeration.filter(|_| column.kind == Kind::Enum);
            Field {
                column,
                name,
                enumeration: enumeration.map(|position| &enums[position]),
            }
        });
        Self {
            table,
            names,
            fields: fields.collect(),
        }
    }

    fn write_struct(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "/// A row of [`{}`].", self.names.rows)?;
        writeln!(f, "#[rustfmt::skip]\n#[allow(dead_code)]")?;
        writeln!(f, "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]")?;
        writeln!(f, "pub struct {} {{", self.names.row)?;
        for field in &self.fields {
            writeln!(
                f,
                "    {}\n    pub {}: {},",
                field.doc(),
                field.name,
                field.ty("&'static str")
            )?;
        }
        writeln!(f, "}}")
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Names {
            row: row_type,
            rows,
            ..
        } = &self.names;
        writeln!(
            f,
            "{}",
            doc_comment(&format!(
                "The table {}, in the same order as in C++.",
                self.table.name
            ))
        )?;
        writeln!(f, "#[rustfmt::skip]\n#[allow(dead_code)]")?;
        writeln!(f, "pub static {rows}: &[{row_type}] = &[")?;
        for row in &self.table.rows {
            let fields =
                self.fields
                    .iter()
                    .zip(&row.cells)
                    .format_with(", ", |(field, cell), write| {
                        write(&format_args!("{}: {}", field.name, field.literal(cell)))
                    });
            writeln!(f, "    {row_type} {{ {fields} }},")?;
        }
        writeln!(f, "];")
    }

    fn write_lookup(&self, lookup: &Lookup, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Names { row, rows, .. } = &self.names;
        let key = lookup
            .key
            .iter()
            .unique()
            .map(|&column| &self.fields[column])
            .collect_vec();
        let (found, result, finish) = if lookup.returns_range {
            ("Every row", format!("&'static [{row}]"), "")
        } else {
            (
                "The first row",
                format!("Option<&'static {row}>"),
                ".first()",
            )
        };
        let has_text = key.iter().any(|field| field.column.kind == Kind::Text);
        let case = if has_text {
            " Strings match whatever the case of their ASCII letters."
        } else {
            ""
        };
        let parameters = key
            .iter()
            .map(|field| format!("{}: {}", field.name, field.ty("&str")))
            .join(", ");
        writeln!(f, "/// {found} of [`{rows}`] that has this key.{case}")?;
        writeln!(
            f,
            "#[rustfmt::skip]\n#[allow(dead_code, clippy::disallowed_names, clippy::too_many_arguments)]"
        )?;
        writeln!(f, "pub fn {name}({parameters}) -> {result} {{")?;

        let comparisons = key.iter().map(|field| field.comparison());
        let compare = comparisons.reduce(|earlier, next| format!("{earlier}.then({next})"));
        let compare = compare.map_or_else(
            || "|_| core::cmp::Ordering::Equal".to_owned(),
            |body| format!("|row| {body}"),
        );
        let order = self.order(lookup);
        if order.is_sorted() {
            return writeln!(f, "    search::sorted({rows}, {compare}){finish}\n}}");
        }
        writeln!(f, "    search::indexed({rows}, &[")?;
        for line in order.chunks(POSITIONS_PER_LINE) {
            writeln!(f, "        {},", line.iter().format(", "))?;
        }
        writeln!(f, "    ], {compare}){finish}\n}}")
    }

    /// The rows' positions as the Rust comparison sorts them. That is not always C++'s order:
    /// instructions have no numbers here, and 64 bits are unsigned.
    fn order(&self, lookup: &Lookup) -> Vec<usize> {
        let mut order = lookup.order.clone();
        order.sort_by_cached_key(|&row| {
            let cells = &self.table.rows[row].cells;
            lookup
                .key
                .iter()
                .map(|&column| self.fields[column].rank(&cells[column]))
                .collect_vec()
        });
        order
    }
}

impl fmt::Display for RustTable<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_struct(f)?;
        writeln!(f)?;
        self.write_rows(f)?;
        for (lookup, name) in self.table.lookups.iter().zip(&self.names.functions) {
            writeln!(f)?;
            self.write_lookup(lookup, name, f)?;
        }
        Ok(())
    }
}

/// Refuses the values that Rust cannot represent exactly.
fn check_representable(table: &Table<'_>, faults: &Faults) {
    for (position, row) in table.rows.iter().enumerate() {
        for (column, cell) in table.columns.iter().zip(&row.cells) {
            let fault = match (column.kind, cell) {
                // Every row has that width.
                (Kind::Bits(65..), _) if position == 0 => "is wider than 64 bits",
                (_, Cell::Text { text, .. }) if str::from_utf8(text.as_bytes()).is_err() => {
                    "is not UTF-8"
                }
                _ => continue,
            };
            let message = format!(
                "`{}` of `{}` {fault}, so a Rust table cannot hold it",
                column.name,
                row.record.name()
            );
            faults.add(
                error_in(row.record, message)
                    .with_related(table.origin.location(), "it is a row of this table")
                    .with_help("`--format inc` writes the C++ alone"),
            );
        }
    }
}
