//! The options that Clang reads straight into the members of a structure, and writes back from them.

use itertools::Itertools;
use tdparse::Record;

use super::model::{Options, bytes, enumerator, optional_bytes, split_values};
use super::tables::{Tables, literal, part};
use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, optional};
use crate::writers::cpp::Cpp;

/// An option's words, with the enumerator that each stands for.
struct ValueTable<'a> {
    name: String,
    rows: Vec<(&'a [u8], String)>,
}

/// These are in definition order, because one may depend on the value of an earlier one.
pub(super) fn write<'a>(
    out: &mut Cpp,
    options: &Options<'a>,
    tables: &Tables<'a>,
    faults: &Faults,
) {
    let mut value_tables = Vec::new();
    for option in options.sorted.iter().sorted_by_key(|each| each.record.id()) {
        let record = option.record;
        if optional_bytes(record, "KeyPath", faults).is_none_or(<[u8]>::is_empty) {
            continue;
        }
        let table = ValueTable::read(record, faults);
        let position = table.as_ref().map_or(-1, |_| value_tables.len() as i64);
        value_tables.extend(table);

        let prefix: &str = faults.get(record, "MacroPrefix");
        let name = format!("{prefix}OPTION_WITH_MARSHALLING");
        part(out, &name, |out| {
            write!(out, "{name}(");
            tables.write_arguments(out, option, faults);
            out.push(", ");
            out.push(more_arguments(record, faults).join(&b", "[..]));
            writeln!(out, ", {position})");
        });
    }
    out.push("\n");
    part(out, "SIMPLE_ENUM_VALUE_TABLE", |out| {
        write_value_tables(out, &value_tables);
    });
}

/// The arguments between those of `OPTION` and the position of the table of values.
fn more_arguments(record: Record<'_>, faults: &Faults) -> Vec<Vec<u8>> {
    let code = |field: &str| bytes(record, field, faults).to_vec();
    let scope = scope(record, faults);
    let default = bytes(record, "DefaultValue", faults);
    let implied = optional_bytes(record, "ImpliedValue", faults).unwrap_or(default);
    let mut arguments = vec![
        code("ShouldParse"),
        vec![b'0' + u8::from(faults.get::<bool>(record, "ShouldAlwaysEmit"))],
        code("KeyPath"),
        [scope.as_bytes(), default].concat(),
        code("ImpliedCheck"),
        [scope.as_bytes(), implied].concat(),
        code("Normalizer"),
        code("Denormalizer"),
    ];
    // On LLVM main, `Option` no longer has these fields.
    for field in ["ValueMerger", "ValueExtractor"] {
        if record.field(field).is_some() {
            arguments.push(code(field));
        }
    }
    arguments
}

/// What precedes each of an option's values.
fn scope(record: Record<'_>, faults: &Faults) -> String {
    match faults.get(record, "NormalizedValuesScope") {
        "" => String::new(),
        scope => format!("{scope}::"),
    }
}

impl<'a> ValueTable<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Option<Self> {
        let values: Vec<&str> = faults.or_default(optional(record, "NormalizedValues"))?;
        let words = split_values(bytes(record, "Values", faults));
        if words.len() > values.len() {
            let message = format!(
                "`{record}` has {} `Values`, and `NormalizedValues` for only {}",
                words.len(),
                values.len()
            );
            faults.add(error_in(record, message));
        }
        let scope = scope(record, faults);
        let values = values.iter().map(|value| format!("{scope}{value}"));
        Some(Self {
            name: format!("{}ValueTable", enumerator(record, faults)),
            rows: words.into_iter().zip(values).collect(),
        })
    }
}

fn write_value_tables(out: &mut Cpp, tables: &[ValueTable<'_>]) {
    out.push(
        "
struct SimpleEnumValue {
  const char *Name;
  unsigned Value;
};

struct SimpleEnumValueTable {
  const SimpleEnumValue *Table;
  unsigned Size;
};
",
    );
    for ValueTable { name, rows } in tables {
        writeln!(out, "static const SimpleEnumValue {name}[] = {{");
        for (word, value) in rows {
            out.push("{");
            literal(out, Some(word));
            write!(out, ",static_cast<unsigned>({value})}},");
        }
        out.push("};\n");
    }
    out.push("static const SimpleEnumValueTable SimpleEnumValueTables[] = {");
    for ValueTable { name, .. } in tables {
        writeln!(out, "{{{name}, std::size({name})}},");
    }
    out.push(
        "};\nstatic const unsigned SimpleEnumValueTablesSize = std::size(SimpleEnumValueTables);\n",
    );
}
