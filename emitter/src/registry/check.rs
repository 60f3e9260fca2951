//! Every fault that any backend finds in a set of records.

use std::cell::OnceCell;

use tdparse::Records;

use super::backends;
use crate::backends::cpp_source::STRING_CODE;
use crate::backends::faults::Faults;
use crate::backends::interface::{Backend, REFUSED, Rules, SUSPECT};
use crate::backends::tables::KEY_CODE;
use crate::checks::CHECKS;
use crate::{ActionOptions, Finding, dxil};

/// What a [`Checker`] looked at, and what it found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The subject of each backend that applies, such as `searchable tables`.
    pub checked: Vec<&'static str>,
    /// Each backend's findings in turn.
    pub findings: Vec<Finding>,
}

/// Finds the faults in sets of records. It prepares each backend's rules only once.
///
/// ```
/// let records = tdparse::Loader::new().load_bytes("plain.td", "def A;")?;
/// let report = tdrs_emitter::Checker::new().check(&records);
/// assert!(report.checked.is_empty() && report.findings.is_empty());
/// # Ok::<(), tdparse::LoadError>(())
/// ```
pub struct Checker(Vec<(&'static Backend, OnceCell<Rules>)>);

impl Checker {
    /// A checker that has prepared nothing yet.
    pub fn new() -> Self {
        Self(backends().map(|it| (it, OnceCell::new())).collect())
    }

    /// Asks every backend that applies to `records` for its faults. They include all that any
    /// action or format refuses, and leave out [`Records::diagnostics`].
    ///
    /// If the records have errors, only the tables are checked, and without the findings that a
    /// missing def could cause.
    pub fn check(&self, records: &Records) -> Report {
        if records.has_errors() {
            return self.check_tables(records);
        }
        let mut report = self.ask(records, |_| true);
        for check in CHECKS.iter().filter(|check| (check.applies)(records)) {
            report.checked.push(check.subject);
            report.findings.extend((check.find)(records));
        }
        report
    }

    /// Warnings that are worth giving only where a change brings them, as LLVM has many: those for
    /// DirectX's intrinsics that a DXIL table neither maps nor expands.
    pub fn loose_ends(&self, records: &Records) -> Vec<Finding> {
        match dxil::applies(records) && !records.has_errors() {
            true => dxil::unmapped(records),
            false => Vec::new(),
        }
    }

    /// The same for DXIL operations and searchable tables alone. It leaves out what a file takes
    /// from LLVM's includes, such as thousands of intrinsics, so it is quick enough for every edit.
    pub fn check_tables(&self, records: &Records) -> Report {
        let mut report = self.ask(records, |backend| !backend.formats.is_empty());
        if records.has_errors() {
            let is_unsure = |code| [REFUSED, "malformed-record"].contains(&code);
            report
                .findings
                .retain(|it| !it.diagnostic.code().is_some_and(is_unsure));
        }
        report
    }

    fn ask(&self, records: &Records, is_asked: fn(&Backend) -> bool) -> Report {
        let mut report = Report::default();
        for (backend, rules) in &self.0 {
            if !is_asked(backend) || !(backend.applies)(records) {
                continue;
            }
            report.checked.push(backend.subject);
            report.findings.extend(match backend.rules {
                Some(prepare) => rules.get_or_init(prepare)(records),
                None => complaints(backend, records),
            });
        }
        report
    }
}

impl Default for Checker {
    fn default() -> Self {
        Self::new()
    }
}

/// The code of every kind of [`Finding`].
pub fn finding_codes() -> impl Iterator<Item = &'static str> {
    dxil::CODES
        .iter()
        .copied()
        .chain([STRING_CODE, KEY_CODE, REFUSED, SUSPECT])
        .chain(CHECKS.iter().flat_map(|check| check.codes).copied())
}

/// What `backend` says while it reads the records and writes all its outputs, each thing once.
fn complaints(backend: &Backend, records: &Records) -> Vec<Finding> {
    let faults = Faults::default();
    match (backend.read)(records, &faults) {
        Ok(model) => {
            let options = ActionOptions::default();
            let actions = backend.actions.iter();
            let written = actions.map(|it| model.write(it.name(), &options, &faults));
            let rendered = backend.formats.iter().map(|&format| model.render(format));
            for error in written.chain(rendered).filter_map(Result::err) {
                faults.add(error);
            }
            faults.add(model.warnings());
        }
        Err(error) => faults.add(error),
    }
    Finding::refusals(faults, records)
}
