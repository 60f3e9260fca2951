//! Strings that break the C++ that they are copied into.

use itertools::Itertools;
use tdparse::{Diagnostic, Record};

use crate::backends::cpp_source::{Literal, STRING_CODE, literal_fault};
use crate::backends::interface::Finding;
use crate::backends::reading::{error_in, warning_in};
use crate::backends::tables::model::Table;
use crate::writers::cpp::Layout;

pub(super) fn find(table: &Table<'_>, layout: Layout) -> Vec<Finding> {
    let indexes = table.lookups.iter().filter(|lookup| !lookup.is_primary);
    let indexed = indexes.flat_map(|index| &index.key).collect_vec();
    let mut findings = Vec::new();
    for row in &table.rows {
        for (at, cell) in row.cells.iter().enumerate() {
            let Some(text) = cell.string() else {
                continue;
            };
            let (record, column) = (row.record, table.columns[at].name);
            let subject = || format!("`{record}.{column}`, in the table `{}`,", table.name);
            let folded = cell.upper_case().filter(|_| indexed.contains(&&at));
            let diagnostic = match layout {
                Layout::Llvm22 => in_literal(record, text, folded, subject),
                Layout::Main => in_comment(record, text, subject),
            };
            findings.extend(diagnostic.map(|it| Finding::about(record, STRING_CODE, it)));
        }
    }
    findings
}

/// `folded` is the text as an index has it, where `\u` has become `\U`.
fn in_literal(
    record: Record<'_>,
    text: &[u8],
    folded: Option<&[u8]>,
    subject: impl Fn() -> String,
) -> Option<Diagnostic> {
    let broken = |cause| {
        let message = format!("{} has {cause}, which breaks its C++ string", subject());
        error_in(record, message)
    };
    let faults = (literal_fault(text)?, folded.and_then(literal_fault));
    Some(match faults {
        (Literal::Broken(cause), _) => {
            broken(cause).with_help(r#"escape it for C++ too, as in `\\\"` or `\\\\`"#)
        }
        (_, Some(Literal::Broken(cause))) => broken(cause)
            .with_note("an index holds the text in upper case, escapes included")
            .with_help("write the character itself"),
        (Literal::Escaped, _) => {
            let message = format!("{} has a `\\`, which C++ reads as an escape", subject());
            warning_in(record, message)
                .with_note("the C++ and the Rust tables hold different texts")
        }
    })
}

/// Main escapes the string itself, and copies it into a comment.
fn in_comment(record: Record<'_>, text: &[u8], subject: impl Fn() -> String) -> Option<Diagnostic> {
    text.windows(2).any(|pair| pair == b"*/").then(|| {
        let message = format!("{} has `*/`, which ends a C++ comment", subject());
        error_in(record, message).with_help("spell the text without it")
    })
}
