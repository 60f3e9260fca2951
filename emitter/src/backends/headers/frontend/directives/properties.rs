//! What a directive is associated with, its category and its source languages: the three functions
//! that LLVM 22 defines with the rest, and main as `constexpr` in the header.

use itertools::Itertools;
use tdparse::{Diagnostic, List, Record};

use super::model::{Directive, Language, identifier_of};
use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, if_declared};
use crate::writers::cpp::{Cpp, Layout};

/// The def that stands for no association of its own, and has no enumerator.
pub(super) const FROM_LEAVES: &str = "AS_FromLeaves";

/// The defs of `Association` that have a meaning, after their `AS_`.
const ASSOCIATIONS: [&str; 7] = [
    "Block",
    "Declaration",
    "Delimited",
    "LoopNest",
    "LoopSeq",
    "None",
    "Separating",
];

struct Function {
    result: &'static str,
    name: &'static str,
    parameter: &'static str,
    /// The comment on the switch's closing brace.
    closing: &'static str,
    /// What it returns for each directive.
    values: fn(&Language<'_>, &Faults) -> Vec<String>,
}

const FUNCTIONS: [Function; 3] = [
    Function {
        result: "Association",
        name: "getDirectiveAssociation",
        parameter: "Dir",
        closing: "switch (Dir)",
        values: associations,
    },
    Function {
        result: "Category",
        name: "getDirectiveCategory",
        parameter: "Dir",
        closing: "switch (Dir)",
        values: categories,
    },
    Function {
        result: "SourceLanguage",
        name: "getDirectiveLanguages",
        parameter: "D",
        closing: "switch(D)",
        values: source_languages,
    },
];

pub(super) fn declare(out: &mut Cpp) {
    for Function { result, name, .. } in FUNCTIONS {
        writeln!(out, "LLVM_ABI {result} {name}(Directive D);");
    }
}

pub(super) fn define(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    let unreachable = "  llvm_unreachable(\"Unexpected directive\");";
    for function in FUNCTIONS {
        let (result, name, parameter) = (function.result, function.name, function.parameter);
        let (specifier, scope) = match language.layout {
            Layout::Llvm22 => ("", format!("{}::", language.scope())),
            Layout::Main => ("constexpr ", String::new()),
        };
        writeln!(
            out,
            "{specifier}{scope}{result} {scope}{name}({scope}Directive {parameter}) {{"
        );
        writeln!(out, "  switch ({parameter}) {{");
        for (directive, value) in language
            .directives
            .iter()
            .zip((function.values)(language, faults))
        {
            let enumerator = &directive.keyword.enumerator;
            writeln!(out, "  case {enumerator}:\n    return {value};");
        }
        writeln!(out, "  }} // {}", function.closing);
        match language.layout {
            Layout::Llvm22 => writeln!(out, "{unreachable}"),
            Layout::Main => writeln!(
                out,
                "#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9\n  abort();\n\
                 #else\n{unreachable}\n#endif"
            ),
        }
        out.push("}\n\n");
    }
}

fn categories(language: &Language<'_>, faults: &Faults) -> Vec<String> {
    let category = |directive: &Directive<'_>| {
        let category = faults.note(directive.keyword.record.get("category"));
        let name = category.map(|def| identifier_of(def, faults));
        format!("Category::{}", name.unwrap_or_default())
    };
    language.directives.iter().map(category).collect()
}

fn source_languages(language: &Language<'_>, faults: &Faults) -> Vec<String> {
    let mask = |directive: &Directive<'_>| {
        let defs: Vec<Record<'_>> = faults.get(directive.keyword.record, "languages");
        let names = defs.into_iter().map(|def| identifier_of(def, faults));
        (names.map(|name| format!("SourceLanguage::{name}"))).join(" | ")
    };
    language.directives.iter().map(mask).collect()
}

fn associations(language: &Language<'_>, faults: &Faults) -> Vec<String> {
    // This combines with any other, so a directive takes no fault from its leaves.
    let stand_in = "None";
    let directives = &language.directives;
    let own = |directive| {
        faults
            .note(own_association(directive))
            .unwrap_or(Some(stand_in))
    };
    let mut known: Vec<Option<&str>> = directives.iter().map(own).collect();
    // A combined directive depends on its leaves, so each round computes those whose leaves are known.
    while let Some(unsettled) = known.iter().position(Option::is_none) {
        let mut is_stuck = true;
        for (at, directive) in directives.iter().enumerate().skip(unsettled) {
            let leaves: Option<Vec<&str>> = directive.leaves.iter().map(|&at| known[at]).collect();
            if let (None, Some(leaves)) = (known[at], leaves) {
                let association = faults.note(combined(directive.keyword.record, &leaves));
                known[at] = Some(association.unwrap_or(stand_in));
                is_stuck = false;
            }
        }
        if is_stuck {
            let record = directives[unsettled].keyword.record;
            let message = format!("the leaves of `{record}` lead round in a circle");
            faults.add(error_in(record, message));
            // The whole circle is one fault.
            let mut next = Some(unsettled);
            while let Some(at) = next {
                known[at] = Some(stand_in);
                next = (directives[at].leaves.iter().copied()).find(|&it| known[it].is_none());
            }
        }
    }
    let names = known.into_iter().flatten();
    names.map(|name| format!("Association::{name}")).collect()
}

/// `None` if the association is derived from the leaves.
fn own_association(directive: &Directive<'_>) -> Result<Option<&'static str>, Diagnostic> {
    let record = directive.keyword.record;
    let def: Record<'_> = record.get("association")?;
    let is_named = |name: &&str| def.name().strip_prefix("AS_") == Some(name);
    // A list that cannot be read has a fault of its own.
    let lists_no_leaves = if_declared::<List<'_>>(record, "leafConstructs")
        .is_ok_and(|list| list.is_none_or(|it| it.is_empty()));
    match ASSOCIATIONS.into_iter().find(is_named) {
        Some(name) => Ok(Some(name)),
        None if def.name() != FROM_LEAVES => {
            let message = format!("`{record}` has the association `{def}`, which has no meaning");
            let known = ASSOCIATIONS.map(|name| format!("`AS_{name}`")).join(", ");
            Err(error_in(record, message).with_help(format!("use {known} or `{FROM_LEAVES}`")))
        }
        None if lists_no_leaves => {
            let message = format!("`{record}` takes its association from leaves, and has none");
            Err(error_in(record, message).with_help("set `association` or `leafConstructs`"))
        }
        None => Ok(None),
    }
}

/// Combines two associations. Any other wins over `None`, and a loop wins over a block.
fn combined<'n>(record: Record<'_>, leaves: &[&'n str]) -> Result<&'n str, Diagnostic> {
    let yields = |weak: &str, strong: &str| {
        weak == strong || weak == "None" || (weak == "Block" && strong.starts_with("Loop"))
    };
    leaves.iter().try_fold("None", |so_far, &next| {
        if yields(so_far, next) {
            Ok(next)
        } else if yields(next, so_far) {
            Ok(so_far)
        } else {
            let message = format!(
                "the leaves of `{record}` have the associations `{so_far}` and `{next}`, \
                 which do not combine"
            );
            Err(error_in(record, message))
        }
    })
}
