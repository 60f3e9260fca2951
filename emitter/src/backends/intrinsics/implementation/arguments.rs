//! What is known of single arguments: how they are printed, and their default values.

use itertools::Itertools;

use super::{Intrinsics, NO_INTRINSIC, Part};
use crate::backends::intrinsics::properties::{Annotation, Properties};
use crate::writers::cpp::{Cpp, Layout, SuffixTable};

pub(super) fn write_annotations(out: &mut Cpp, all: &Intrinsics<'_>) {
    let part = Part {
        guard: "GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS",
        comment: "\n",
        ending: "\n#endif // {}\n",
    };
    part.write(out, |out| {
        out.push(
            "void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, \
             const Constant *ImmArgVal) {\n  using namespace Intrinsic;\n  switch (IID) {\n",
        );
        for entry in &all.sorted {
            let annotations = &all.properties_of(entry).annotations;
            if annotations.is_empty() {
                continue;
            }
            writeln!(
                out,
                "  case {}:\n    switch (ArgIdx) {{",
                entry.intrinsic.name
            );
            for &annotation in annotations {
                write_annotation(out, annotation, entry.intrinsic.target);
            }
            out.push("    }\n    break;\n");
        }
        out.push("  default:\n    break;\n  }\n}");
    });
}

fn write_annotation(out: &mut Cpp, annotation: Annotation<'_>, target: &str) {
    writeln!(out, "    case {}:", annotation.parameter);
    if !annotation.name.is_empty() || out.layout() == Layout::Llvm22 {
        writeln!(out, "      OS << \"{}=\";", annotation.name);
    }
    if !annotation.printer.is_empty() {
        let scope = if target.is_empty() { "" } else { "::" };
        writeln!(
            out,
            "      {target}{scope}{}(OS, ImmArgVal);",
            annotation.printer
        );
    }
    out.push("      return;\n");
}

/// A word with the number of defaults and the first parameter that has one, then the values.
fn encoded_defaults(properties: &Properties<'_>) -> Option<Vec<u64>> {
    let defaults = &properties.defaults;
    let header = (defaults.len() as u64) << 32 | *defaults.keys().next()? as u64;
    let values = defaults.values().map(|value| value.cast_unsigned());
    Some([header].into_iter().chain(values).collect())
}

pub(super) fn write_defaults(out: &mut Cpp, all: &Intrinsics<'_>) {
    let encoded = all.properties.iter().map(encoded_defaults).collect_vec();
    let table = SuffixTable::terminated(encoded.iter().flatten().map(Vec::as_slice));
    out.section("GET_INTRINSIC_DEFAULT_ARG_VALUES", |out| {
        out.push("static constexpr uint64_t DefaultArgValuesTable[] = {\n");
        out.push("  0, // offset 0: sentinel for intrinsics without defaults\n");
        out.suffix_rows(&table, Some("  0"), "  0", |out, word| {
            write!(out, "  {word}")
        });
        out.push("};\n\nstatic constexpr uint32_t DefaultArgValuesTableOffset[] = {\n");
        writeln!(out, "  0, // {NO_INTRINSIC}");
        for entry in &all.sorted {
            let words = encoded[all.details_of(entry).properties].as_ref();
            writeln!(
                out,
                "  {},",
                words.map_or(0, |words| table.offset(words) + 1)
            );
        }
        out.push(DEFAULTS_FUNCTION);
    });
}

const DEFAULTS_FUNCTION: &str = "};


std::pair<unsigned, ArrayRef<uint64_t>>
Intrinsic::getAllDefaultArgValues(ID IID) {
  uint32_t Offset = DefaultArgValuesTableOffset[IID];
  uint64_t Header = DefaultArgValuesTable[Offset];
  uint32_t FirstDefault = Header & 0xFFFFFFFFu;
  uint32_t NumDefaults = (Header >> 32) & 0xFFFFFFFFu;
  if (NumDefaults == 0)
    return {0, {}};
  return {FirstDefault,
          ArrayRef(&DefaultArgValuesTable[Offset + 1], NumDefaults)};
}
";
