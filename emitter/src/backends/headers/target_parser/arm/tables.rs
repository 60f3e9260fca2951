//! AArch64's tables. LLVM 22 has string literals in them, and main offsets into one table.

use itertools::Itertools;

use super::aarch64::{AArch64, Architecture, Extension};
use crate::writers::cpp::{Cpp, Layout, StringTable};

pub(super) fn write(out: &mut Cpp, target: &AArch64<'_>) {
    let strings = &mut Strings((out.layout() == Layout::Main).then(StringTable::new));
    undefining(out, "EMIT_ARCHEXTKIND_ENUM", |out| {
        extension_enum(out, target);
    });
    part(out, "EMIT_EXTENSIONS", |out| {
        extensions(out, target, strings);
    });
    part(out, "EMIT_FMV_INFO", |out| version_features(out, target));
    part(out, "EMIT_EXTENSION_DEPENDENCIES", |out| {
        dependencies(out, target);
    });
    part(out, "EMIT_ARCHITECTURES", |out| match out.layout() {
        Layout::Llvm22 => architecture_constants(out, target, strings),
        Layout::Main => architecture_array(out, target, strings),
    });
    part(out, "EMIT_CPU_ALIAS", |out| aliases(out, target, strings));
    part(out, "EMIT_CPU_INFO", |out| processors(out, target, strings));
    if let Strings(Some(table)) = strings {
        part(out, "EMIT_STRTAB", |out| out.string_table("StrTab", table));
    }
}

/// The table of strings, where the layout has one.
struct Strings(Option<StringTable<'static>>);

impl Strings {
    fn write(&mut self, out: &mut Cpp, text: impl AsRef<[u8]>) {
        match &mut self.0 {
            Some(table) => out.number(table.add_bytes(text.as_ref().to_vec())),
            None => out.push([b"\"", text.as_ref(), b"\""].concat()),
        }
    }
}

fn undefining(out: &mut Cpp, name: &str, body: impl FnOnce(&mut Cpp)) {
    writeln!(out, "#ifdef {name}");
    body(out);
    writeln!(out, "#undef {name}\n#endif // {name}");
}

fn part(out: &mut Cpp, name: &str, body: impl FnOnce(&mut Cpp)) {
    undefining(out, name, body);
    out.push("\n");
}

fn extension_enum(out: &mut Cpp, target: &AArch64<'_>) {
    out.push("enum ArchExtKind : unsigned {\n");
    for extension in &target.extensions {
        writeln!(out, "  {},", extension.enumerator);
    }
    out.push("  AEK_NUM_EXTENSIONS\n};\n");
}

fn extensions(out: &mut Cpp, target: &AArch64<'_>, strings: &mut Strings) {
    out.push("inline constexpr ExtensionInfo Extensions[] = {\n");
    for extension in &target.extensions {
        out.push("  {");
        strings.write(out, extension.user_name);
        out.push(", ");
        match (extension.user_alias, out.layout()) {
            ("", Layout::Llvm22) => out.push("{}"),
            (alias, _) => strings.write(out, alias),
        }
        write!(out, ", AArch64::{}, ", extension.enumerator);
        let [on, off] = ['+', '-'].map(|sign| format!("{sign}{}", extension.name));
        let texts = [
            extension.manual_name.as_bytes(),
            extension.description,
            on.as_bytes(),
            off.as_bytes(),
        ];
        out.separated(", ", texts, |out, text| strings.write(out, text));
        out.push("},\n");
    }
    out.push("};\n");
}

fn version_features(out: &mut Cpp, target: &AArch64<'_>) {
    writeln!(
        out,
        "const std::vector<llvm::AArch64::FMVInfo>& llvm::AArch64::getFMVInfo() {{
  static std::vector<FMVInfo> I;
  if(I.size()) return I;
  I.reserve({});",
        target.version_features.len()
    );
    for feature in &target.version_features {
        let (name, priority) = (feature.name, feature.priority);
        let (bit, extension) = match &feature.extension {
            Some((bit, extension)) => (*bit, extension.as_str()),
            None => ("std::nullopt", "std::nullopt"),
        };
        writeln!(
            out,
            "  I.emplace_back(\"{name}\", {bit}, {priority}, {extension});"
        );
    }
    out.push("  return I;\n}\n");
}

fn dependencies(out: &mut Cpp, target: &AArch64<'_>) {
    out.push("inline constexpr ExtensionDependency ExtensionDependencies[] = {\n");
    for Extension {
        enumerator,
        implied,
        ..
    } in &target.extensions
    {
        for earlier in implied {
            writeln!(out, "  {{{earlier}, {enumerator}}},");
        }
    }
    // llvm-tblgen ends the table with this row, whatever the records say.
    out.push("  {AEK_RCPC, AEK_RCPC3},\n};\n");
}

fn architecture_constants(out: &mut Cpp, target: &AArch64<'_>, strings: &mut Strings) {
    for architecture in &target.architectures {
        let constant = architecture.constant();
        writeln!(out, "inline constexpr ArchInfo {constant} = {{");
        architecture_members(out, architecture, "  ", strings);
        out.push("};\n");
    }
    writeln!(
        out,
        "\n/// The set of all architectures\n\
         static constexpr std::array<const ArchInfo *, {}> ArchInfos = {{",
        target.architectures.len()
    );
    for architecture in &target.architectures {
        writeln!(out, "  &{},", architecture.constant());
    }
    out.push("};\n");
}

fn architecture_array(out: &mut Cpp, target: &AArch64<'_>, strings: &mut Strings) {
    writeln!(
        out,
        "\n/// The set of all architectures\n\
         inline constexpr std::array<ArchInfo, {}> ArchInfos = {{{{",
        target.architectures.len()
    );
    for architecture in &target.architectures {
        out.push("  {\n");
        architecture_members(out, architecture, "    ", strings);
        out.push("  },\n");
    }
    out.push("}};\n");
    for (at, architecture) in target.architectures.iter().enumerate() {
        let constant = architecture.constant();
        writeln!(
            out,
            "static constexpr const ArchInfo &{constant} = ArchInfos[{at}];"
        );
    }
}

fn architecture_members(
    out: &mut Cpp,
    architecture: &Architecture<'_>,
    indent: &str,
    strings: &mut Strings,
) {
    let (major, minor) = architecture.version;
    let profile = architecture.profile.to_ascii_uppercase();
    writeln!(out, "{indent}VersionTuple{{{major}, {minor}}},");
    writeln!(out, "{indent}{profile}Profile,");
    for text in [architecture.name(), format!("+{}", architecture.feature)] {
        out.push(indent);
        strings.write(out, text);
        out.push(",\n");
    }
    let extensions = architecture.extensions.iter();
    let set = extensions.map(|each| format!("AArch64::{each}, ")).join("");
    writeln!(out, "{indent}(AArch64::ExtensionBitset({{{set}}}))");
}

fn aliases(out: &mut Cpp, target: &AArch64<'_>, strings: &mut Strings) {
    let padding = match out.layout() {
        Layout::Llvm22 => " ",
        Layout::Main => "",
    };
    out.push("inline constexpr Alias CpuAliases[] = {\n");
    for &(alias, name) in &target.aliases {
        write!(out, "  {{{padding}");
        out.separated(", ", [alias, name], |out, text| strings.write(out, text));
        writeln!(out, "{padding}}},");
    }
    out.push("};\n");
}

fn processors(out: &mut Cpp, target: &AArch64<'_>, strings: &mut Strings) {
    out.push("inline constexpr CpuInfo CpuInfos[] = {\n");
    for processor in &target.processors {
        out.push("  {\n    ");
        strings.write(out, processor.name);
        let at = processor.architecture;
        let constant = target.architectures[at].constant();
        match out.layout() {
            Layout::Llvm22 => writeln!(out, ",\n    {constant},"),
            Layout::Main => writeln!(out, ",\n    {at} /* {constant} */,"),
        }
        out.push("    AArch64::ExtensionBitset({\n");
        for extension in &processor.extensions {
            writeln!(out, "      AArch64::{extension},");
        }
        out.push("    })\n  },\n");
    }
    out.push("};\n");
}
