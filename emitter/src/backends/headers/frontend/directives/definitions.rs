//! `-gen-directive-impl`: Flang's parts, Clang's list of clauses, and the functions that the header
//! declares.

use itertools::Itertools;
use tdparse::Record;

use super::model::{Clause, Directive, Keyword, Language, Spelling, identifier, identifier_of};
use super::{clause_sets, flang, leaves, properties};
use crate::backends::faults::Faults;
use crate::backends::reading::error_in;
use crate::writers::cpp::{Cpp, Layout, introsort};

pub(super) fn write(language: &Language<'_>, faults: &Faults) -> Vec<u8> {
    let mut out = Cpp::new(language.layout);
    clause_sets::for_flang(&mut out, language, faults);
    flang::write(&mut out, language, faults);
    clause_sets::for_clang(&mut out, language, faults);
    out.section("GEN_CLANG_CLAUSE_CLASS", |out| {
        clang_clauses(out, language, faults)
    });
    out.section("GEN_DIRECTIVES_IMPL", |out| {
        functions(out, language, faults)
    });
    out.finish()
}

fn clang_clauses(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    let prefix = language.clause_prefix;
    write!(
        out,
        r"#ifndef CLAUSE
#define CLAUSE(Enum, Str, Implicit)
#endif
#ifndef CLAUSE_CLASS
#define CLAUSE_CLASS(Enum, Str, Class)
#endif
#ifndef CLAUSE_NO_CLASS
#define CLAUSE_NO_CLASS(Enum, Str)
#endif

#define __CLAUSE(Name, Class)                      \
  CLAUSE({prefix}##Name, #Name, /* Implicit */ false) \
  CLAUSE_CLASS({prefix}##Name, #Name, Class)
#define __CLAUSE_NO_CLASS(Name)                    \
  CLAUSE({prefix}##Name, #Name, /* Implicit */ false) \
  CLAUSE_NO_CLASS({prefix}##Name, #Name)
#define __IMPLICIT_CLAUSE_CLASS(Name, Str, Class)  \
  CLAUSE({prefix}##Name, Str, /* Implicit */ true)    \
  CLAUSE_CLASS({prefix}##Name, Str, Class)
#define __IMPLICIT_CLAUSE_NO_CLASS(Name, Str)      \
  CLAUSE({prefix}##Name, Str, /* Implicit */ true)    \
  CLAUSE_NO_CLASS({prefix}##Name, Str)

"
    );
    for clause in &language.clauses {
        let name = identifier(clause.keyword.name);
        match (
            clause.is_implicit,
            faults.get(clause.keyword.record, "clangClass"),
        ) {
            (false, "") => writeln!(out, "__CLAUSE_NO_CLASS({name})"),
            (false, class) => writeln!(out, "__CLAUSE({name}, {class})"),
            (true, "") => writeln!(out, "__IMPLICIT_CLAUSE_NO_CLASS({name}, \"{name}\")"),
            (true, class) => writeln!(out, "__IMPLICIT_CLAUSE_CLASS({name}, \"{name}\", {class})"),
        }
    }
    out.push(
        "
#undef __IMPLICIT_CLAUSE_NO_CLASS
#undef __IMPLICIT_CLAUSE_CLASS
#undef __CLAUSE_NO_CLASS
#undef __CLAUSE
#undef CLAUSE_NO_CLASS
#undef CLAUSE_CLASS
#undef CLAUSE
",
    );
}

fn functions(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    out.push(
        "#include \"llvm/Frontend/Directive/Spelling.h\"\n\
         #include \"llvm/Support/ErrorHandling.h\"\n\
         #include <utility>\n\n",
    );
    let directives = language.directive_keywords();
    let written = directives.iter().map(|&directive| (directive, false));
    kind_function(out, language, "Directive", &written.collect_vec(), faults);
    name_function(out, language, language.name, "Directive", &directives);

    let clauses = (language.clauses.iter()).map(|clause| (&clause.keyword, clause.is_implicit));
    kind_function(out, language, "Clause", &clauses.collect_vec(), faults);
    let clauses = language.clause_keywords();
    name_function(out, language, language.name, "Clause", &clauses);

    for clause in language.clauses_with_values() {
        value_functions(out, language, clause, faults);
    }
    allowed_clauses(out, language);
    match language.layout {
        Layout::Llvm22 => properties::define(out, language, faults),
        Layout::Main => {
            allowed_loop_modifiers(out, language);
            let modifiers = language.loop_modifiers.iter().collect_vec();
            name_function(out, language, "", "LoopModifier", &modifiers);
        }
    }
    leaves::write(out, language);
}

/// The position of the default def, which stands for unknown text. If there is none, the error points at
/// `owner`.
fn default_of<'a>(
    defs: impl IntoIterator<Item = Record<'a>>,
    what: &str,
    owner: Record<'a>,
    faults: &Faults,
) -> Option<usize> {
    let known = faults.count();
    let position = defs
        .into_iter()
        .position(|def| faults.get(def, "isDefault"));
    if position.is_none() && faults.count() == known {
        let error = error_in(owner, format!("`{owner}` has no default {what}"));
        faults.add(error.with_help("set `isDefault` on the one that stands for unknown text"));
    }
    position
}

/// From a spelling to its enumerator. Each keyword comes with whether it is implicit, in which case
/// its spellings count as unknown.
fn kind_function(
    out: &mut Cpp,
    language: &Language<'_>,
    kind: &str,
    keywords: &[(&Keyword<'_>, bool)],
    faults: &Faults,
) {
    let defs = keywords.iter().map(|(keyword, _)| keyword.record);
    let Some(default) = default_of(defs, &kind.to_lowercase(), language.record, faults) else {
        return;
    };
    let (default, _) = keywords[default];
    let (scope, name) = (language.scope(), language.name);
    writeln!(
        out,
        "std::pair<{scope}::{kind}, llvm::directive::VersionRange> \
         {scope}::get{name}{kind}KindAndVersions(llvm::StringRef Str) {{\n  \
         directive::VersionRange All; // Default-initialized to \"all versions\"\n  \
         return StringSwitch<std::pair<{kind}, directive::VersionRange>>(Str)"
    );
    for &(keyword, is_implicit) in keywords {
        let enumerator = &if is_implicit { default } else { keyword }.enumerator;
        for Spelling { text, versions } in &keyword.spellings {
            write!(out, "    .Case(\"{text}\", {{{enumerator}, ");
            match *versions {
                Spelling::EVERY_VERSION => out.push("All})\n"),
                (first, last) => writeln!(out, "{{{first}, {last}}}}})"),
            }
        }
    }
    writeln!(out, "    .Default({{{}, All}});\n}}\n", default.enumerator);
}

/// From an enumerator to its spelling in a version. `name` precedes `kind` in the function's name.
fn name_function(
    out: &mut Cpp,
    language: &Language<'_>,
    name: &str,
    kind: &str,
    keywords: &[&Keyword<'_>],
) {
    let scope = language.scope();
    writeln!(
        out,
        "llvm::StringRef {scope}::get{name}{kind}Name({scope}::{kind} Kind, unsigned Version) {{\n  \
         switch (Kind) {{"
    );
    for keyword in keywords {
        let enumerator = &keyword.enumerator;
        if let [only] = keyword.spellings[..] {
            writeln!(
                out,
                "    case {enumerator}:\n      return \"{}\";",
                only.text
            );
            continue;
        }
        writeln!(
            out,
            "    case {enumerator}: {{\n      \
             static constexpr llvm::directive::Spelling {enumerator}_spellings[] = {{"
        );
        let mut spellings = keyword.spellings.clone();
        introsort::sort(&mut spellings, &|a, b| a.versions < b.versions);
        for Spelling { text, versions } in spellings {
            let (first, last) = versions;
            writeln!(out, "          {{\"{text}\", {{{first}, {last}}}}},");
        }
        writeln!(
            out,
            "      }};\n      \
             return llvm::directive::FindName({enumerator}_spellings, Version);\n    }}"
        );
    }
    close_switch(out, name, kind);
}

fn close_switch(out: &mut Cpp, name: &str, kind: &str) {
    writeln!(
        out,
        "  }}\n  llvm_unreachable(\"Invalid {name} {kind} kind\");\n}}\n"
    );
}

/// From a word to one of a clause's values, and back.
fn value_functions(out: &mut Cpp, language: &Language<'_>, clause: &Clause<'_>, faults: &Faults) {
    let (scope, name, kind) = (language.scope(), language.name, clause.value_enum);
    let values = clause.values.iter().copied();
    let default = default_of(values.clone(), "value", clause.keyword.record, faults);
    let default = clause.values[default.unwrap_or(0)];
    let words: Vec<String> = values.map(|it| identifier_of(it, faults)).collect();

    writeln!(
        out,
        "{scope}::{kind} {scope}::get{kind}(llvm::StringRef Str) {{\n  \
         return StringSwitch<{kind}>(Str)"
    );
    for (value, word) in clause.values.iter().zip(&words) {
        writeln!(out, "    .Case(\"{word}\",{value})");
    }
    writeln!(out, "    .Default({default});\n}}\n");

    writeln!(
        out,
        "llvm::StringRef {scope}::get{name}{kind}Name({scope}::{kind} x) {{\n  switch (x) {{"
    );
    for (value, word) in clause.values.iter().zip(&words) {
        writeln!(out, "    case {value}:\n      return \"{word}\";");
    }
    close_switch(out, name, kind);
}

fn allowed_clauses(out: &mut Cpp, language: &Language<'_>) {
    let scope = language.scope();
    writeln!(
        out,
        "bool {scope}::isAllowedClauseForDirective({scope}::Directive D, {scope}::Clause C, \
         unsigned Version) {{\n  \
         assert(unsigned(D) <= Directive_enumSize);\n  \
         assert(unsigned(C) <= Clause_enumSize);"
    );
    nested_switch(out, language, "C", |directive| {
        let cases = directive.clauses.iter().flatten().map(|allowance| {
            let (first, last) = allowance.versions;
            let label = language.clauses[allowance.clause]
                .keyword
                .enumerator
                .clone();
            (label, format!("{first} <= Version && {last} >= Version"))
        });
        cases.unique_by(|(label, _)| label.clone()).collect()
    });
}

fn allowed_loop_modifiers(out: &mut Cpp, language: &Language<'_>) {
    let scope = language.scope();
    writeln!(
        out,
        "bool {scope}::isAllowedLoopModifier({scope}::Directive D, {scope}::LoopModifier LM) {{\n  \
         assert(unsigned(D) <= Directive_enumSize);"
    );
    nested_switch(out, language, "LM", |directive| {
        let modifiers = directive.loop_modifiers.iter().unique();
        let labels = modifiers.map(|&at| &language.loop_modifiers[at].enumerator);
        labels
            .map(|label| (format!("LoopModifier::{label}"), "true".to_owned()))
            .collect()
    });
}

/// Ends a function with a switch on the directive, and within it one on `inner`. `cases` are its labels
/// with their results, and the default is `false`.
fn nested_switch(
    out: &mut Cpp,
    language: &Language<'_>,
    inner: &str,
    cases: impl Fn(&Directive<'_>) -> Vec<(String, String)>,
) {
    out.push("  switch (D) {\n");
    for directive in &language.directives {
        writeln!(out, "    case {}:", directive.keyword.enumerator);
        let cases = cases(directive);
        if cases.is_empty() {
            out.push("      return false;\n");
        } else {
            writeln!(out, "      switch ({inner}) {{");
            for (label, result) in cases {
                writeln!(out, "        case {label}:\n          return {result};");
            }
            out.push("        default:\n          return false;\n      }\n");
        }
        out.push("      break;\n");
    }
    close_switch(out, language.name, "Directive");
}
