//! The table of the directives that each combined directive is made of.

use itertools::Itertools;

use super::model::{Directive, Language};
use crate::writers::cpp::{Cpp, introsort};

/// The rows are sorted by their leaves, so that a combination can be searched for. An `end` directive has
/// the same leaves as the one that it closes, so those are sorted separately, after all others.
pub(super) fn write(out: &mut Cpp, language: &Language<'_>) {
    let (scope, directives) = (language.scope(), &language.directives);
    let key = |at: usize| {
        let directive = &directives[at];
        let tie = directive.leaves.is_empty().then_some(at);
        (is_end(directive), &directive.leaves, tie)
    };
    let mut rows = (0..directives.len()).collect_vec();
    introsort::sort(&mut rows, &|&a, &b| key(a) < key(b));

    let most_leaves = language.most_leaves();
    writeln!(
        out,
        "static_assert(sizeof({scope}::Directive) == sizeof(int));\n\
         [[maybe_unused]] static const {scope}::Directive LeafConstructTable[][{}] = {{",
        most_leaves + 2
    );
    for directive in rows.iter().map(|&at| &directives[at]) {
        let (own, count) = (&directive.keyword.enumerator, directive.leaves.len());
        write!(
            out,
            "    {{{scope}::{own}, static_cast<{scope}::Directive>({count}),"
        );
        for &leaf in &directive.leaves {
            write!(out, " {scope}::{},", directives[leaf].keyword.enumerator);
        }
        for _ in count..most_leaves {
            write!(out, " static_cast<{scope}::Directive>(-1),");
        }
        out.push("},\n");
    }

    let first_end = directives.iter().filter(|each| !is_end(each)).count();
    write!(
        out,
        "}};\n\n\
         [[maybe_unused]] static auto LeafConstructTableEndDirective = \
         LeafConstructTable + {first_end};\n\n\
         [[maybe_unused]] static const int LeafConstructTableOrdering[] = {{\n   "
    );
    for row in (0..rows.len()).sorted_by_key(|&row| rows[row]) {
        write!(out, " {row},");
    }
    out.push("\n};\n");
}

fn is_end(directive: &Directive<'_>) -> bool {
    let start = directive.keyword.name.get(..4);
    start.is_some_and(|start| start.eq_ignore_ascii_case("end "))
}
