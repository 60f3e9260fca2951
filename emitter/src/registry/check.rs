//! Every fault that any backend finds in a set of records.

use itertools::Itertools;
use tdparse::{Diagnostic, Records, Severity};

use super::backends;
use crate::backend::Backend;
use crate::{ActionOptions, Error, Finding, dxil};

/// The codes of the errors and of the warnings that a backend gives no code of their own.
const REFUSED: &str = "refused";
const SUSPECT: &str = "suspect";

/// What [`check`] looked at, and what it found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The subject of each backend that applies, such as `searchable tables`.
    pub checked: Vec<&'static str>,
    /// Each backend's findings in turn.
    pub findings: Vec<Finding>,
}

/// Asks every backend that applies to `records` for its faults. They include all that any action
/// or format refuses, and leave out [`Records::diagnostics`].
///
/// ```
/// let records = tdparse::Loader::new().load_bytes("plain.td", "def A;")?;
/// let report = tdrs_emitter::check(&records);
/// assert!(report.checked.is_empty() && report.findings.is_empty());
/// # Ok::<(), tdparse::LoadError>(())
/// ```
pub fn check(records: &Records) -> Report {
    let mut report = Report::default();
    for backend in backends().filter(|backend| (backend.applies)(records)) {
        report.checked.push(backend.subject);
        report.findings.extend(match backend.check {
            Some(check) => check(records),
            None => complaints(backend, records).map(finding).collect(),
        });
    }
    report
}

/// The code of every kind of [`Finding`].
pub fn finding_codes() -> impl Iterator<Item = &'static str> {
    dxil::CODES.iter().copied().chain([REFUSED, SUSPECT])
}

/// What `backend` says while it writes all its outputs, each thing once.
fn complaints(backend: &Backend, records: &Records) -> impl Iterator<Item = Diagnostic> {
    let (errors, warnings) = match (backend.read)(records) {
        Ok(model) => {
            let options = ActionOptions::default();
            let written = (backend.actions.iter()).map(|it| model.write(it.name(), &options));
            let rendered = backend.formats.iter().map(|&format| model.render(format));
            let errors = written.chain(rendered).filter_map(Result::err);
            (errors.collect(), model.warnings())
        }
        Err(error) => (vec![error], Vec::new()),
    };
    let refusals = errors.into_iter().flat_map(|error| match error {
        Error::Source(diagnostics) => diagnostics,
        unlocated => vec![Diagnostic::error(unlocated.to_string(), start_of(records))],
    });
    (refusals.chain(warnings)).unique_by(|it| (it.location().to_string(), it.message().to_owned()))
}

fn start_of(records: &Records) -> tdparse::Location {
    tdparse::Source::new(records.input(), "").location(0..0)
}

fn finding(diagnostic: Diagnostic) -> Finding {
    let code = diagnostic.code().unwrap_or(match diagnostic.severity() {
        Severity::Error => REFUSED,
        _ => SUSPECT,
    });
    Finding {
        record: String::new(),
        diagnostic: diagnostic.with_code(code),
    }
}
