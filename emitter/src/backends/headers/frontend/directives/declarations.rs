//! `-gen-directive-decl`: the enums, and the declarations of the functions on them.

use itertools::Itertools;
use tdparse::Record;

use super::model::{Keyword, Language, identifier_of};
use super::properties;
use crate::backends::faults::Faults;
use crate::writers::cpp::{Cpp, Layout};

pub(super) fn write(language: &Language<'_>, faults: &Faults) -> Vec<u8> {
    let header = Header {
        language,
        is_main: language.layout == Layout::Main,
        exports_enumerators: faults.get(language.record, "makeEnumAvailableInNamespace"),
        has_bitmasks: faults.get(language.record, "enableBitmaskEnumInNamespace"),
    };
    let mut out = Cpp::new(language.layout);
    out.include_guard(&format!("LLVM_{}_INC", language.name), |out| {
        header.includes(out);
        out.namespace("llvm", |out| {
            out.namespace(language.namespace, |out| {
                header.enums(out, faults);
                header.functions(out, faults);
            });
            header.iteration_traits(out);
        });
    });
    out.finish()
}

struct Header<'l, 'a> {
    language: &'l Language<'a>,
    /// Main has loop modifiers, and defines some functions here.
    is_main: bool,
    /// Whether enumerators can be named without their enum.
    exports_enumerators: bool,
    has_bitmasks: bool,
}

impl Header<'_, '_> {
    fn includes(&self, out: &mut Cpp) {
        let headers = [
            Some("ADT/ArrayRef.h"),
            self.has_bitmasks.then_some("ADT/BitmaskEnum.h"),
            Some("ADT/Sequence.h"),
            self.is_main.then_some("ADT/STLExtras.h"),
            Some("ADT/StringRef.h"),
            Some("Frontend/Directive/Spelling.h"),
            Some("Support/Compiler.h"),
        ];
        for header in headers.into_iter().flatten() {
            writeln!(out, "#include \"llvm/{header}\"");
        }
        out.push("#include <cstddef>\n#include <utility>\n\n");
    }

    fn enums(&self, out: &mut Cpp, faults: &Faults) {
        let language = self.language;
        if self.has_bitmasks {
            out.push("LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();\n\n");
        }
        let names = |class: &str| -> Vec<String> {
            let defs = language.records.derived(class).into_iter();
            defs.filter(|def| def.name() != properties::FROM_LEAVES)
                .map(|def| identifier_of(def, faults))
                .collect()
        };
        iterable_enum(out, "Association", &names("Association"));
        iterable_enum(out, "Category", &names("Category"));
        bitmask_enum(out, "SourceLanguage", &names("SourceLanguage"));

        self.keyword_enum(out, "Directive", language.directive_keywords());
        self.keyword_enum(out, "Clause", language.clause_keywords());
        if self.is_main {
            let modifiers = language.loop_modifiers.iter().collect();
            self.keyword_enum(out, "LoopModifier", modifiers);
        }
        for clause in language.clauses_with_values() {
            writeln!(out, "enum class {} {{", clause.value_enum);
            for &value in &clause.values {
                writeln!(
                    out,
                    "  {value}={},",
                    faults.get::<i64>(value, "value") as i32
                );
            }
            out.push("};\n");
            if self.exports_enumerators {
                out.push("\n");
                let names = clause.values.iter().copied().map(Record::name);
                export(out, clause.value_enum, names);
            }
        }
    }

    fn keyword_enum(&self, out: &mut Cpp, name: &str, keywords: Vec<&Keyword<'_>>) {
        let enumerators = (keywords.iter().map(|each| each.enumerator.as_str())).collect_vec();
        iterable_enum(out, name, &enumerators);
        if self.exports_enumerators {
            export(out, name, enumerators);
        }
    }

    fn functions(&self, out: &mut Cpp, faults: &Faults) {
        let (language, name) = (self.language, self.language.name);
        if self.is_main {
            out.push("// Constexpr functions.\n\n");
            properties::define(out, language, faults);
        }
        out.push("// Enumeration helper functions\n");
        for (kind, parameter, gap) in [("Directive", 'D', ""), ("Clause", 'C', "\n")] {
            write!(
                out,
                "LLVM_ABI std::pair<{kind}, directive::VersionRange> \
                 get{name}{kind}KindAndVersions(StringRef Str);\n{gap}\
                 inline {kind} get{name}{kind}Kind(StringRef Str) {{\n  \
                 return get{name}{kind}KindAndVersions(Str).first;\n}}\n\n\
                 LLVM_ABI StringRef get{name}{kind}Name({kind} {parameter}, unsigned Ver = 0);\n\n"
            );
        }
        writeln!(
            out,
            "/// Return true if \\p C is a valid clause for \\p D in version \\p Version.\n\
             LLVM_ABI bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version);\n\n\
             constexpr std::size_t getMaxLeafCount() {{ return {}; }}",
            language.most_leaves()
        );
        if self.is_main {
            out.push(
                "LLVM_ABI bool isAllowedLoopModifier(Directive D, LoopModifier LM);\n\
                 LLVM_ABI StringRef getLoopModifierName(LoopModifier LM, unsigned Ver = 0);\n",
            );
        } else {
            properties::declare(out);
        }
        if self.exports_enumerators {
            for kind in language.clauses_with_values().map(|each| each.value_enum) {
                writeln!(out, "LLVM_ABI {kind} get{kind}(StringRef Str);");
                writeln!(out, "LLVM_ABI StringRef get{name}{kind}Name({kind} x);");
            }
        }
    }

    fn iteration_traits(&self, out: &mut Cpp) {
        let enums = ["Association", "Category", "Directive", "Clause"];
        for name in (enums.into_iter()).chain(self.is_main.then_some("LoopModifier")) {
            writeln!(
                out,
                "\ntemplate <> struct enum_iteration_traits<{}::{name}> {{\n  \
                 static constexpr bool is_iterable = true;\n}};",
                self.language.namespace
            );
        }
    }
}

fn iterable_enum(out: &mut Cpp, name: &str, enumerators: &[impl AsRef<str>]) {
    writeln!(out, "enum class {name} {{");
    for (at, enumerator) in enumerators.iter().map(AsRef::as_ref).enumerate() {
        writeln!(out, "  {enumerator},");
        if at == 0 {
            writeln!(out, "  First_ = {enumerator},");
        }
        if at + 1 == enumerators.len() {
            writeln!(out, "  Last_ = {enumerator},");
        }
    }
    close_enum(out, name, enumerators.len());
}

fn bitmask_enum(out: &mut Cpp, name: &str, enumerators: &[String]) {
    let (ty, suffix) = match enumerators.len() {
        ..=32 => ("uint32_t", "U"),
        _ => ("uint64_t", "ULL"),
    };
    writeln!(out, "enum class {name} : {ty} {{");
    for (enumerator, bit) in enumerators.iter().zip(0..) {
        let mask = 1_u64.wrapping_shl(bit);
        writeln!(out, "  {enumerator} = {mask}{suffix},");
    }
    if let Some(last) = enumerators.last() {
        writeln!(out, "  LLVM_MARK_AS_BITMASK_ENUM(/*LargestValue=*/{last})");
    }
    close_enum(out, name, enumerators.len());
}

fn close_enum(out: &mut Cpp, name: &str, size: usize) {
    writeln!(
        out,
        "}};\n\nstatic constexpr std::size_t {name}_enumSize = {size};\n"
    );
}

fn export<'e>(out: &mut Cpp, name: &str, enumerators: impl IntoIterator<Item = &'e str>) {
    for enumerator in enumerators {
        writeln!(out, "constexpr auto {enumerator} = {name}::{enumerator};");
    }
    out.push("\n");
}
