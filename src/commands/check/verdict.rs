//! What `check` looked at and what it found, whatever the format.

use std::path::PathBuf;
use std::process::ExitCode;

use tdparse::{Diagnostic, Records, Severity};
use tdrs_emitter::Checker;

use super::allowance::Allowance;
use crate::commands::checkout::Input;

/// A finding of a backend, or a message of the front end.
pub(super) struct Finding {
    /// The record at fault, where a backend names one.
    pub(super) record: Option<String>,
    pub(super) diagnostic: Diagnostic,
}

/// All that there is to say of one version of a file.
pub(super) struct Examined {
    /// The subjects that were checked. `None` where the file does not evaluate.
    pub(super) checked: Option<Vec<&'static str>>,
    pub(super) findings: Vec<Finding>,
}

impl Examined {
    pub(super) fn unevaluated(diagnostics: &[Diagnostic]) -> Self {
        let finding = |diagnostic: &Diagnostic| Finding {
            record: None,
            diagnostic: diagnostic.clone(),
        };
        Self {
            checked: None,
            findings: diagnostics.iter().map(finding).collect(),
        }
    }

    pub(super) fn module(diagnostics: &[Diagnostic]) -> Self {
        Self {
            checked: Some(vec!["dx.op calls"]),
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
            .extend(report.findings.into_iter().map(|it| Finding {
                record: Some(it.record).filter(|name| !name.is_empty()),
                diagnostic: it.diagnostic,
            }));
        examined.checked = Some(report.checked);
        examined
    }
}

/// What is reported.
pub(super) struct Verdict {
    pub(super) file: PathBuf,
    /// The file that was evaluated.
    pub(super) root: PathBuf,
    pub(super) checked: Option<Vec<&'static str>>,
    pub(super) findings: Vec<Finding>,
    /// How many findings `--allow` left out.
    pub(super) allowed: usize,
    /// How many findings `--rev` left out.
    pub(super) old: usize,
}

impl Verdict {
    pub(super) fn new(input: &Input, examined: Examined, allowances: &[Allowance]) -> Self {
        let is_allowed = |finding: &Finding| allowances.iter().any(|it| it.covers(finding));
        let (allowed, findings): (Vec<_>, _) = examined.findings.into_iter().partition(is_allowed);
        Self {
            file: input.file.clone(),
            root: input.root().to_owned(),
            checked: examined.checked,
            findings,
            allowed: allowed.len(),
            old: 0,
        }
    }

    pub(super) fn count(&self, severity: Severity) -> usize {
        let severities = self.findings.iter().map(|it| it.diagnostic.severity());
        severities.filter(|&it| it == severity).count()
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.count(Severity::Error) > 0))
    }

    /// Such as `1 error, 0 warnings, 2 allowed; checked DXIL operations and intrinsics`.
    pub(super) fn summary(&self) -> String {
        let counted = |severity, noun| match self.count(severity) {
            1 => format!("1 {noun}"),
            count => format!("{count} {noun}s"),
        };
        let mut totals = vec![
            counted(Severity::Error, "error"),
            counted(Severity::Warning, "warning"),
        ];
        for (count, word) in [(self.allowed, "allowed"), (self.old, "not new")] {
            totals.extend((count > 0).then(|| format!("{count} {word}")));
        }
        let scope = match self.checked.as_deref() {
            None => "not checked, as it does not evaluate".to_owned(),
            Some([]) => "only evaluated, as no backend applies".to_owned(),
            Some([only]) => format!("checked {only}"),
            Some([others @ .., last]) => format!("checked {} and {last}", others.join(", ")),
        };
        format!("{}; {scope}", totals.join(", "))
    }
}
