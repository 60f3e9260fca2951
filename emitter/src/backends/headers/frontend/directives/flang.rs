//! Each clause's node in Flang's parse tree, with its parser and unparser.

use itertools::Itertools;

use super::model::{Keyword, Language, camel_case};
use crate::backends::faults::Faults;
use crate::writers::cpp::{Cpp, introsort};

/// The classes of arguments for which Flang has a parser by name, not by type.
const NAMED_PARSERS: [(&str, &str); 5] = [
    ("Name", "name"),
    ("ScalarExpr", "scalarExpr"),
    ("ScalarIntConstantExpr", "scalarIntConstantExpr"),
    ("ScalarIntExpr", "scalarIntExpr"),
    ("ScalarLogicalExpr", "scalarLogicalExpr"),
];

/// A clause in the parse tree.
struct Node<'l, 'a> {
    keyword: &'l Keyword<'a>,
    class: String,
    /// The class of its argument, or nothing.
    argument: &'a str,
    is_optional: bool,
    is_list: bool,
    /// What the unparser writes for an argument that was left out.
    default: &'a str,
    /// A word that stands before the argument, with a colon.
    prefix: &'a str,
    is_prefix_optional: bool,
    has_unparser: bool,
}

pub(super) fn write(out: &mut Cpp, language: &Language<'_>, faults: &Faults) {
    let base: &str = faults.get(language.record, "flangClauseBaseClass");
    let clauses = language.clauses.iter();
    let nodes: Vec<Node<'_, '_>> = clauses
        .map(|each| Node::read(&each.keyword, faults))
        .collect();
    let classes = || nodes.iter().map(|node| &node.class);

    out.section("GEN_FLANG_CLAUSE_PARSER_CLASSES", |out| {
        nodes.iter().for_each(|node| node.declaration(out));
    });
    out.section("GEN_FLANG_CLAUSE_PARSER_CLASSES_LIST", |out| {
        out.separated(", ", classes(), |out, class| writeln!(out, "{class}"));
    });
    out.section("GEN_FLANG_DUMP_PARSE_TREE_CLAUSES", |out| {
        classes().for_each(|class| writeln!(out, "NODE({base}, {class})"));
    });
    out.section("GEN_FLANG_CLAUSE_UNPARSE", |out| {
        let unparsed = nodes.iter().filter(|node| node.has_unparser);
        unparsed.for_each(|node| node.unparser(out, base));
    });
    out.section("GEN_FLANG_CLAUSE_CHECK_ENTER", |out| {
        classes().for_each(|class| writeln!(out, "void Enter(const parser::{base}::{class} &);"));
    });
    out.section("GEN_FLANG_CLAUSE_PARSER_KIND_MAP", |out| {
        kind_map(out, language, &nodes, base);
    });
    out.section("GEN_FLANG_CLAUSES_PARSER", |out| parser(out, &nodes, base));
}

fn kind_map(out: &mut Cpp, language: &Language<'_>, nodes: &[Node<'_, '_>], base: &str) {
    let (scope, name) = (language.scope(), language.name);
    for Node { class, keyword, .. } in nodes {
        writeln!(
            out,
            "if constexpr (std::is_same_v<A, parser::{base}::{class}>)\n  \
             return {scope}::Clause::{};",
            keyword.enumerator
        );
    }
    writeln!(out, "llvm_unreachable(\"Invalid {name} Parser clause\");");
}

/// Spellings are tried in descending order, so that none hides a longer one that starts with it.
fn parser(out: &mut Cpp, nodes: &[Node<'_, '_>], base: &str) {
    let mut choices = (nodes.iter())
        .flat_map(|node| (node.keyword.spellings.iter()).map(move |each| (each.text, node)))
        .collect_vec();
    introsort::sort(&mut choices, &|a, b| a.0 > b.0);
    out.push("TYPE_PARSER(\n");
    for (at, (text, node)) in choices.iter().enumerate() {
        let (class, argument) = (&node.class, node.argument_parser());
        let or = if at + 1 < choices.len() { " ||" } else { "" };
        writeln!(
            out,
            "  \"{text}\" >> construct<{base}>(construct<{base}::{class}>({argument})){or}"
        );
    }
    out.push(")\n");
}

impl<'l, 'a> Node<'l, 'a> {
    fn read(keyword: &'l Keyword<'a>, faults: &Faults) -> Self {
        let record = keyword.record;
        Self {
            keyword,
            class: camel_case(keyword.name),
            argument: faults.get(record, "flangClass"),
            is_optional: faults.get(record, "isValueOptional"),
            is_list: faults.get(record, "isValueList"),
            default: faults.get(record, "defaultValue"),
            prefix: faults.get(record, "prefix"),
            is_prefix_optional: faults.get(record, "isPrefixOptional"),
            has_unparser: !faults.get::<bool>(record, "skipFlangUnparser"),
        }
    }

    fn declaration(&self, out: &mut Cpp) {
        if self.argument.is_empty() {
            return writeln!(out, "EMPTY_CLASS({});", self.class);
        }
        let mut ty = self.argument.to_owned();
        if self.is_list {
            ty = format!("std::list<{ty}>");
        }
        if self.is_optional {
            ty = format!("std::optional<{ty}>");
        }
        writeln!(out, "WRAPPER_CLASS({}, {ty});", self.class);
    }

    fn unparser(&self, out: &mut Cpp, base: &str) {
        let (class, word) = (&self.class, self.keyword.name.to_ascii_uppercase());
        if self.argument.is_empty() {
            return writeln!(
                out,
                "void Before(const {base}::{class} &) {{ Word(\"{word}\"); }}"
            );
        }
        let walk = match self.is_list {
            true => "Walk(x.v, \",\");",
            false => "Walk(x.v);",
        };
        let parenthesised = |body: &str| format!("Put(\"(\");\n  {body}\n  Put(\")\");");
        let argument = match (self.is_optional, self.default) {
            (false, _) => parenthesised(walk),
            (true, "") => "Walk(\"(\", x.v, \")\");".to_owned(),
            (true, default) => parenthesised(&format!(
                "if (x.v.has_value())\n    {walk}\n  else\n    Put(\"{default}\");"
            )),
        };
        writeln!(
            out,
            "void Unparse(const {base}::{class} &x) {{\n  Word(\"{word}\");\n  {argument}\n}}"
        );
    }

    fn argument_parser(&self) -> String {
        if self.argument.is_empty() {
            return String::new();
        }
        let named = NAMED_PARSERS.iter().find(|(of, _)| *of == self.argument);
        let mut parser = match named {
            Some(&(_, name)) => name.to_owned(),
            None => format!("Parser<{}>{{}}", self.argument),
        };
        parser = match (self.prefix, self.is_prefix_optional) {
            ("", _) => parser,
            (prefix, true) => format!("\"{prefix}:\" >> {parser} || {parser}"),
            (prefix, false) => format!("\"{prefix}:\" >> {parser}"),
        };
        if self.is_list {
            parser = format!("nonemptyList({parser})");
        }
        match self.is_optional {
            true => format!("maybe(parenthesized({parser}))"),
            false => format!("parenthesized({parser})"),
        }
    }
}
