//! Writes the tables as C++, byte for byte as `llvm-tblgen -gen-searchable-tables` does.

mod lookup;
mod names;
mod rows;

use std::collections::BTreeSet;

use self::lookup::Function;
pub(super) use self::names::{definitions, scope, string_function};
use self::rows::Spelling;
use super::model::{Enum, Table, Tables};
use crate::ActionOptions;
use crate::writers::cpp::{Cpp, Layout};

pub(super) fn write(tables: &Tables<'_>, options: &ActionOptions) -> Vec<u8> {
    let mut out = Cpp::new(tables.layout).with_long_string_literals(options.long_string_literals);
    let mut macros = BTreeSet::new();
    let mut macro_name = |guard: &str, part: &str| {
        let name = format!("GET_{guard}_{part}");
        macros.insert(name.clone());
        name
    };
    for declared in &tables.enums {
        out.ifdef(&macro_name(&declared.guard, "DECL"), |out| {
            write_enum(out, declared);
        });
    }
    for table in &tables.tables {
        let spelling = Spelling::new(table, tables.layout);
        out.ifdef(&macro_name(&table.guard, "DECL"), |out| {
            write_declarations(out, table, &spelling);
        });
        out.ifdef(&macro_name(&table.guard, "IMPL"), |out| {
            write_definitions(out, table, &spelling);
        });
    }
    for name in macros {
        writeln!(out, "#undef {name}");
    }
    out.finish()
}

fn write_enum(out: &mut Cpp, declared: &Enum<'_>) {
    write!(out, "enum {}", declared.name);
    let underlying_type = declared.underlying_type.filter(|name| !name.is_empty());
    if let (Layout::Main, Some(underlying_type)) = (out.layout(), underlying_type) {
        write!(out, " : {underlying_type}");
    }
    out.push(" {\n");
    for entry in &declared.entries {
        writeln!(out, "  {} = {},", entry.name, entry.value);
    }
    out.push("};\n");
}

fn write_declarations(out: &mut Cpp, table: &Table<'_>, spelling: &Spelling<'_>) {
    for lookup in &table.lookups {
        writeln!(
            out,
            "{};",
            Function::new(table, lookup, spelling).signature()
        );
    }
    if spelling.strings().is_some() {
        let row_type = table.row_type;
        writeln!(out, "StringRef get{row_type}Str(StringTable::Offset);");
    }
}

fn write_definitions(out: &mut Cpp, table: &Table<'_>, spelling: &Spelling<'_>) {
    let Table { name, row_type, .. } = table;
    writeln!(out, "constexpr {row_type} {name}[] = {{");
    rows::write(out, table, spelling);
    out.push(" };\n");
    if let Some(strings) = spelling.strings() {
        out.string_table(&format!("{name}Strings"), strings);
        writeln!(
            out,
            "\nStringRef get{row_type}Str(StringTable::Offset Offset) {{"
        );
        writeln!(out, "  return {name}Strings[Offset];\n}}");
    }
    for lookup in &table.lookups {
        Function::new(table, lookup, spelling).write(out);
    }
}
