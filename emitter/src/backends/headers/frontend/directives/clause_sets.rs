//! The sets of clauses that each directive takes, and a map from the directives to them, in the
//! enums of one front end.

use super::model::{CLAUSE_LISTS, Keyword, Language, camel_case};
use crate::backends::faults::Faults;
use crate::writers::cpp::Cpp;

/// What a front end calls things.
struct Names {
    /// The front end's name in the guards of its sections.
    front_end: &'static str,
    /// The namespace that encloses the language's own namespace.
    namespace: &'static str,
    directives: Vec<String>,
    clauses: Vec<String>,
}

pub(super) fn for_flang(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    let qualified = |keywords: Vec<&Keyword<'_>>, scope: &str| {
        let name = |keyword: &Keyword<'_>| format!("{scope}::{}", keyword.enumerator);
        keywords.into_iter().map(name).collect()
    };
    let directive_enum = format!("{}::Directive", language.scope());
    let names = Names {
        front_end: "FLANG",
        namespace: "llvm",
        directives: qualified(language.directive_keywords(), &directive_enum),
        clauses: qualified(language.clause_keywords(), "Clause"),
    };
    write(out, language, &names, faults);
}

/// Clang has enums of its own, and only for OpenACC.
pub(super) fn for_clang(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    if language.name != "OpenACC" {
        return;
    }
    let directive = |keyword: &Keyword<'_>| match keyword.name {
        "unknown" => "clang::OpenACCDirectiveKind::Invalid".to_owned(),
        name => {
            let name = camel_case(&name.replace(' ', "_"));
            format!("clang::OpenACCDirectiveKind::{name}")
        }
    };
    let clause = |keyword: &Keyword<'_>| match faults.get(keyword.record, "clangAccSpelling") {
        "" => format!("OpenACCClauseKind::{}", camel_case(keyword.name)),
        given => format!("OpenACCClauseKind::{given}"),
    };
    let (directives, clauses) = (language.directive_keywords(), language.clause_keywords());
    let names = Names {
        front_end: "CLANG",
        namespace: "clang",
        directives: directives.into_iter().map(directive).collect(),
        clauses: clauses.into_iter().map(clause).collect(),
    };
    write(out, language, &names, faults);
}

fn write(out: &mut Cpp, language: &Language<'_>, names: &Names, faults: &Faults) {
    let set_class = faults.get(language.record, "clauseEnumSetClass");
    let scope = format!("{}::{}", names.namespace, language.namespace);
    let section = format!("GEN_{}_DIRECTIVE_CLAUSE", names.front_end);
    out.section(&format!("{section}_SETS"), |out| {
        out.namespace(scope.strip_suffix("::").unwrap_or(&scope), |out| {
            sets(out, language, names, set_class);
        });
    });
    out.section(&format!("{section}_MAP"), |out| {
        out.push("{\n");
        for (directive, name) in language.directives.iter().zip(&names.directives) {
            writeln!(out, "  {{{name},\n    {{");
            for list in CLAUSE_LISTS {
                let enumerator = &directive.keyword.enumerator;
                writeln!(out, "      {scope}::{list}_{enumerator},");
            }
            out.push("    }\n  },\n");
        }
        out.push("}\n");
    });
}

fn sets(out: &mut Cpp, language: &Language<'_>, names: &Names, set_class: &str) {
    for directive in &language.directives {
        let enumerator = &directive.keyword.enumerator;
        writeln!(out, "// Sets for {}", directive.keyword.name);
        for (list, allowances) in CLAUSE_LISTS.iter().zip(&directive.clauses) {
            writeln!(out, "\nstatic {set_class} {list}_{enumerator} {{");
            for allowance in allowances {
                writeln!(out, "  {},", names.clauses[allowance.clause]);
            }
            out.push("};\n");
        }
    }
}
