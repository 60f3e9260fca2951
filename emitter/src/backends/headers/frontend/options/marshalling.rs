//! The options that Clang reads straight into the members of a structure, and writes back from them.

use itertools::Itertools;
use tdparse::{Diagnostic, Record};

use super::model::{Options, bytes, enumerator, optional_bytes, split_values};
use super::tables::{Tables, literal, part};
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
) -> Result<(), Diagnostic> {
    let mut value_tables = Vec::new();
    for option in options.sorted.iter().sorted_by_key(|each| each.record.id()) {
        let record = option.record;
        if optional_bytes(record, "KeyPath")?.is_none_or(<[u8]>::is_empty) {
            continue;
        }
        let table = ValueTable::read(record)?;
        let position = table.as_ref().map_or(-1, |_| value_tables.len() as i64);
        value_tables.extend(table);

        let prefix: &str = record.get("MacroPrefix")?;
        let name = format!("{prefix}OPTION_WITH_MARSHALLING");
        part(out, &name, |out| -> Result<(), Diagnostic> {
            write!(out, "{name}(");
            tables.write_arguments(out, option)?;
            out.push(", ");
            out.push(more_arguments(record)?.join(&b", "[..]));
            writeln!(out, ", {position})");
            Ok(())
        })?;
    }
    out.push("\n");
    part(out, "SIMPLE_ENUM_VALUE_TABLE", |out| {
        write_value_tables(out, &value_tables);
    });
    Ok(())
}

/// The arguments between those of `OPTION` and the position of the table of values.
fn more_arguments(record: Record<'_>) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let code = |field: &str| bytes(record, field).map(<[u8]>::to_vec);
    let scope = scope(record)?;
    let default = bytes(record, "DefaultValue")?;
    let implied = optional_bytes(record, "ImpliedValue")?.unwrap_or(default);
    let mut arguments = vec![
        code("ShouldParse")?,
        vec![b'0' + u8::from(record.get::<bool>("ShouldAlwaysEmit")?)],
        code("KeyPath")?,
        [scope.as_bytes(), default].concat(),
        code("ImpliedCheck")?,
        [scope.as_bytes(), implied].concat(),
        code("Normalizer")?,
        code("Denormalizer")?,
    ];
    // On LLVM main, `Option` no longer has these fields.
    for field in ["ValueMerger", "ValueExtractor"] {
        if record.field(field).is_some() {
            arguments.push(code(field)?);
        }
    }
    Ok(arguments)
}

/// What precedes each of an option's values.
fn scope(record: Record<'_>) -> Result<String, Diagnostic> {
    Ok(match record.get("NormalizedValuesScope")? {
        "" => String::new(),
        scope => format!("{scope}::"),
    })
}

impl<'a> ValueTable<'a> {
    fn read(record: Record<'a>) -> Result<Option<Self>, Diagnostic> {
        let Some(values) = optional::<Vec<&str>>(record, "NormalizedValues")? else {
            return Ok(None);
        };
        let words = split_values(bytes(record, "Values")?);
        if words.len() > values.len() {
            let message = format!(
                "`{record}` has {} `Values`, and `NormalizedValues` for only {}",
                words.len(),
                values.len()
            );
            return Err(error_in(record, message));
        }
        let scope = scope(record)?;
        let values = values.iter().map(|value| format!("{scope}{value}"));
        Ok(Some(Self {
            name: format!("{}ValueTable", enumerator(record)?),
            rows: words.into_iter().zip(values).collect(),
        }))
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
