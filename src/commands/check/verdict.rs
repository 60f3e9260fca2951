//! What `check` looked at and what it found, whatever the format.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use itertools::Itertools;
use tdparse::paths::identity;
use tdparse::{Diagnostic, LoadError, Records, Severity};
use tdrs_emitter::Checker;

use super::allowance::Allowance;
use super::baseline::Subtracted;
use crate::failure::Failure;

/// A finding of a backend, or a message of the front end.
#[derive(Clone)]
pub(super) struct Finding {
    /// The record at fault, where a backend names one.
    pub(super) record: Option<String>,
    pub(super) diagnostic: Diagnostic,
    /// See [`tdrs_emitter::Finding::unread_fields`].
    pub(super) unread_fields: Option<String>,
    /// The roots that have it.
    pub(super) roots: Vec<PathBuf>,
}

impl Finding {
    pub(super) fn general(diagnostic: Diagnostic) -> Self {
        Self {
            record: None,
            diagnostic,
            unread_fields: None,
            roots: Vec::new(),
        }
    }

    /// What it says and what it leaves unread, without the numbers of anonymous records.
    pub(super) fn gist(&self) -> String {
        let diagnostic = &self.diagnostic;
        let parts = diagnostic.code().into_iter().chain([diagnostic.message()]);
        let parts = parts.chain(diagnostic.notes());
        let text = parts.chain(self.unread_fields.as_deref()).join("\n");
        let mut pieces = text.split("anonymous_");
        let first = pieces.next().into_iter();
        let rest = pieces.map(|piece| piece.trim_start_matches(|it: char| it.is_ascii_digit()));
        first.chain(rest).join("anonymous_")
    }
}

impl From<tdrs_emitter::Finding> for Finding {
    fn from(finding: tdrs_emitter::Finding) -> Self {
        Self {
            record: Some(finding.record).filter(|name| !name.is_empty()),
            unread_fields: finding.unread_fields,
            ..Self::general(finding.diagnostic)
        }
    }
}

/// All that there is to say of one version of a root.
pub(super) struct Examined {
    /// The subjects that were checked. `None` where the root does not evaluate.
    pub(super) checked: Option<Vec<&'static str>>,
    pub(super) findings: Vec<Finding>,
    /// The warnings that are given only if they are new.
    pub(super) loose_ends: Vec<Finding>,
}

impl Examined {
    pub(super) fn unevaluated(diagnostics: &[Diagnostic]) -> Self {
        Self {
            checked: None,
            findings: diagnostics.iter().cloned().map(Finding::general).collect(),
            loose_ends: Vec::new(),
        }
    }

    pub(super) fn module(diagnostics: &[Diagnostic], is_whole_shader: bool) -> Self {
        let mut checked = vec!["dx.op calls"];
        checked.extend(is_whole_shader.then_some("the whole module"));
        Self {
            checked: Some(checked),
            ..Self::unevaluated(diagnostics)
        }
    }

    pub(super) fn records(records: &Records, checker: &Checker) -> Self {
        let mut examined = Self::unevaluated(records.diagnostics());
        if records.has_errors() {
            return examined;
        }
        let report = checker.check(records);
        examined
            .findings
            .extend(report.findings.into_iter().map_into());
        examined.loose_ends = checker.loose_ends(records).into_iter().map_into().collect();
        examined.checked = Some(report.checked);
        examined
    }

    pub(super) fn evaluation(
        evaluated: Result<Records, LoadError>,
        checker: &Checker,
    ) -> Result<Self, Failure> {
        match evaluated {
            Ok(records) => Ok(Self::records(&records, checker)),
            Err(LoadError::Source(diagnostics)) => Ok(Self::unevaluated(&diagnostics)),
            Err(other) => Err(other.into()),
        }
    }
}

/// What is reported. A finding that several roots have is there once.
pub(super) struct Verdict<'a> {
    /// The file that the user named, if that is the only path.
    pub(super) file: Option<PathBuf>,
    /// Each file that was evaluated, with the subjects that were checked if it evaluates.
    pub(super) roots: Vec<(PathBuf, Option<Vec<&'static str>>)>,
    pub(super) findings: Vec<Finding>,
    /// Each file that was not checked, or not against an old side, and why.
    pub(super) notes: Vec<(PathBuf, String)>,
    /// The findings that `--allow` left out.
    pub(super) allowed: HashSet<Key>,
    /// The findings that `--rev` left out.
    pub(super) old: HashSet<Key>,
    allowances: &'a [Allowance],
    /// Positions in `findings`.
    positions: HashMap<Key, usize>,
}

/// What a finding says, its file and offset, and how many like it come before it in its root.
type Key = (String, PathBuf, usize, usize);

impl<'a> Verdict<'a> {
    pub(super) fn new(file: Option<PathBuf>, allowances: &'a [Allowance]) -> Self {
        Self {
            file,
            roots: Vec::new(),
            findings: Vec::new(),
            notes: Vec::new(),
            allowed: HashSet::new(),
            old: HashSet::new(),
            allowances,
            positions: HashMap::new(),
        }
    }

    pub(super) fn add(&mut self, root: &Path, result: Subtracted) {
        let Examined {
            checked, findings, ..
        } = result.examined;
        if let Some(state) = result.old_failure {
            let note = match checked {
                Some(_) => format!("does not evaluate {state}, so every finding is new"),
                None => format!("was not checked, and already failed to evaluate {state}"),
            };
            self.notes.push((root.to_owned(), note));
        }
        for (key, finding) in keyed(result.old) {
            match self.is_allowed(&finding) {
                true => self.allowed.insert(key),
                false => self.old.insert(key),
            };
        }
        self.add_findings(findings, Some(root));
        self.roots.push((root.to_owned(), checked));
    }

    pub(super) fn add_findings(&mut self, findings: Vec<Finding>, root: Option<&Path>) {
        for (key, finding) in keyed(findings) {
            if self.is_allowed(&finding) {
                self.allowed.insert(key);
                continue;
            }
            let at = *self.positions.entry(key).or_insert_with(|| {
                self.findings.push(finding);
                self.findings.len() - 1
            });
            self.findings[at].roots.extend(root.map(Path::to_owned));
        }
    }

    pub(super) fn skip(&mut self, file: &Path, reason: String) {
        (self.notes).push((file.to_owned(), format!("was not checked, as {reason}")));
    }

    fn is_allowed(&self, finding: &Finding) -> bool {
        self.allowances.iter().any(|it| it.covers(finding))
    }

    pub(super) fn count(&self, severity: Severity) -> usize {
        let severities = self.findings.iter().map(|it| it.diagnostic.severity());
        severities.filter(|&it| it == severity).count()
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.count(Severity::Error) > 0))
    }

    /// The subjects that were checked in any root.
    pub(super) fn checked(&self) -> Vec<&'static str> {
        let subjects = self.roots.iter().flat_map(|(_, checked)| checked).flatten();
        subjects.copied().unique().collect()
    }

    /// Whether the report has to say which roots it speaks of.
    pub(super) fn names_roots(&self) -> bool {
        !self.roots.is_empty() && (self.file.is_none() || self.roots.len() > 1)
    }

    /// Such as `1 error, 0 warnings, 2 allowed; checked DXIL operations and intrinsics`.
    pub(super) fn summary(&self) -> String {
        let mut totals = vec![
            counted(self.count(Severity::Error), "error"),
            counted(self.count(Severity::Warning), "warning"),
        ];
        for (count, word) in [(self.allowed.len(), "allowed"), (self.old.len(), "not new")] {
            totals.extend((count > 0).then(|| format!("{count} {word}")));
        }
        let failed = self.roots.iter().filter(|it| it.1.is_none()).count();
        let mut scope = match &self.checked()[..] {
            [] if self.roots.is_empty() => "the change affects no root".to_owned(),
            [] if failed == self.roots.len() => "not checked, as it does not evaluate".to_owned(),
            [] => "only evaluated, as no backend applies".to_owned(),
            [only] => format!("checked {only}"),
            [others @ .., last] => format!("checked {} and {last}", others.join(", ")),
        };
        if (1..self.roots.len()).contains(&failed) {
            scope += &format!("; {} did not evaluate", counted(failed, "root"));
        }
        format!("{}; {scope}", totals.join(", "))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn keyed(findings: Vec<Finding>) -> impl Iterator<Item = (Key, Finding)> {
    let mut repeats = HashMap::new();
    findings.into_iter().map(move |finding| {
        let at = finding.diagnostic.location();
        let (gist, file, offset) = (finding.gist(), identity(at.path()), at.range().start);
        let repeat = repeats.entry((gist.clone(), file.clone(), offset));
        let repeat = *repeat.and_modify(|it| *it += 1).or_insert(0);
        ((gist, file, offset, repeat), finding)
    })
}
