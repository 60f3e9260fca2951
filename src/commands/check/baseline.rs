//! `--rev`: leaving out the findings that an earlier version had too.

use std::collections::HashMap;

use itertools::Itertools;

use super::verdict::{Examined, Finding};
use crate::commands::checkout::State;

/// One root's findings, sorted into new and old.
pub(super) struct Subtracted {
    /// With the new findings alone.
    pub(super) examined: Examined,
    pub(super) old: Vec<Finding>,
    /// How the old side stood, if it did not evaluate.
    pub(super) old_failure: Option<String>,
    /// Whether neither side evaluates, for the same errors.
    has_only_old_errors: bool,
}

impl From<Examined> for Subtracted {
    fn from(examined: Examined) -> Self {
        Self {
            examined,
            old: Vec::new(),
            old_failure: None,
            has_only_old_errors: false,
        }
    }
}

impl Subtracted {
    /// Counts as old the errors of a root that fails just as it did before.
    pub(super) fn forgive_old_errors(&mut self) {
        if self.has_only_old_errors {
            self.old.append(&mut self.examined.findings);
        }
    }
}

pub(super) fn subtract(mut new: Examined, old: &Examined, state: &State) -> Subtracted {
    // Errors that keep a file from being checked may hide anything, so they stay.
    if new.checked.is_none() || old.checked.is_none() {
        let (fresh, _) = split(new.findings.clone(), &old.findings);
        return Subtracted {
            has_only_old_errors: new.checked.is_none() && old.checked.is_none() && fresh.is_empty(),
            old_failure: old.checked.is_none().then(|| state.to_string()),
            ..new.into()
        };
    }
    let (fresh, known) = split(new.findings, &old.findings);
    let (loose_ends, _) = split(std::mem::take(&mut new.loose_ends), &old.loose_ends);
    new.findings = [fresh, loose_ends].concat();
    Subtracted {
        old: known,
        ..new.into()
    }
}

/// The findings that `old` lacks, and those that it has. Lines move, so places do not count.
fn split(mut findings: Vec<Finding>, old: &[Finding]) -> (Vec<Finding>, Vec<Finding>) {
    let (mut unmatched, mut known) = (old.iter().collect_vec(), Vec::new());
    // Of several like findings, the new one is that whose line reads otherwise.
    let with_line = |it: &Finding| it.gist() + it.diagnostic.location().line_text().trim();
    for key in [&with_line as &dyn Fn(&Finding) -> String, &Finding::gist] {
        let mut alike: HashMap<String, Vec<_>> =
            unmatched.into_iter().into_group_map_by(|it| key(it));
        let is_old = |it: &mut Finding| alike.get_mut(&key(it)).and_then(Vec::pop).is_some();
        known.extend(findings.extract_if(.., is_old));
        unmatched = alike.into_values().flatten().collect();
    }
    (findings, known)
}
