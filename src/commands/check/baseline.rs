//! `--rev`: leaving out the findings that an earlier version had too.

use std::collections::HashMap;

use itertools::Itertools;

use super::verdict::{Examined, Finding, Verdict};
use crate::commands::checkout::State;
use crate::console::Console;

/// Takes from `verdict` one finding for each like it in `old`. Lines move, so places do not count.
pub(super) fn subtract(verdict: &mut Verdict, old: &Examined, state: &State, console: Console) {
    // Errors that keep a file from being checked may hide anything, however old they are.
    if verdict.checked.is_none() {
        return;
    }
    if old.checked.is_none() {
        let file = verdict.root.display();
        console.status(format!(
            "note: {file} does not evaluate {state}, so every finding is new"
        ));
        return;
    }
    let count = verdict.findings.len();
    let mut unmatched = old.findings.iter().collect_vec();
    // Of several like findings, the new one is that whose line reads otherwise.
    let with_line = |it: &Finding| gist(it) + it.diagnostic.location().line_text().trim();
    for key in [&with_line as &dyn Fn(&Finding) -> String, &gist] {
        let mut alike: HashMap<String, Vec<_>> =
            unmatched.into_iter().into_group_map_by(|it| key(it));
        let is_new = |it: &Finding| alike.get_mut(&key(it)).and_then(Vec::pop).is_none();
        verdict.findings.retain(is_new);
        unmatched = alike.into_values().flatten().collect();
    }
    verdict.old = count - verdict.findings.len();
}

/// What a finding says, without the numbers of anonymous records.
fn gist(finding: &Finding) -> String {
    let diagnostic = &finding.diagnostic;
    let parts = diagnostic.code().into_iter().chain([diagnostic.message()]);
    let text = parts.chain(diagnostic.notes()).join("\n");
    let mut pieces = text.split("anonymous_");
    let first = pieces.next().into_iter();
    let rest = pieces.map(|piece| piece.trim_start_matches(|it: char| it.is_ascii_digit()));
    first.chain(rest).join("anonymous_")
}
