//! What a backend tells the registry about itself. It lies below every backend, so that none of
//! them knows another.

use tdparse::{Diagnostic, Record, Records, Severity, Source};

pub(crate) use crate::backends::action::{Action, ActionOption, ActionOptions};
use crate::diff::Comparison;
use crate::{Artifact, Error, Format};

/// One entry of the registry.
pub(crate) struct Backend {
    /// What it reads, in the plural, such as `searchable tables`.
    pub(crate) subject: &'static str,
    /// Whether the records hold such things. An action is run even where they do not.
    pub(crate) applies: fn(&Records) -> bool,
    pub(crate) read: Read,
    pub(crate) actions: &'static [Action],
    /// What its model [renders](Model::render).
    pub(crate) formats: &'static [Format],
    /// Prepares its own rules. Without any, `check` reports what the actions and formats refuse.
    pub(crate) rules: Option<fn() -> Rules>,
    /// Without this, `diff` compares the records themselves.
    pub(crate) compare: Option<Compare>,
}

type Read = for<'a> fn(&'a Records) -> Result<Box<dyn Model<'a> + 'a>, Error>;
pub(crate) type Rules = Box<dyn Fn(&Records) -> Vec<Finding> + Send>;
type Compare = for<'a> fn(&mut Comparison<'a>) -> Result<(), Error>;

impl Backend {
    /// A backend that has actions and nothing more.
    pub(crate) const fn new(
        subject: &'static str,
        applies: fn(&Records) -> bool,
        read: Read,
        actions: &'static [Action],
    ) -> Self {
        Self {
            subject,
            applies,
            read,
            actions,
            formats: &[],
            rules: None,
            compare: None,
        }
    }
}

/// What a backend has read from the records, once for all its outputs.
pub(crate) trait Model<'a> {
    /// The output of the backend's action that has this name.
    fn write(&self, action: &str, options: &ActionOptions) -> Result<Artifact<'a>, Error>;

    /// The output in one of the backend's [formats](Backend::formats).
    fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        Err(Error::NoBackend { format })
    }

    /// What is suspect in the records, though it can be written.
    fn warnings(&self) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// One fault that `check` reports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The name of the record at fault, or nothing where the backend does not say.
    pub record: String,
    /// The message, with a code and often a suggested fix.
    pub diagnostic: Diagnostic,
    /// Whether its backend had to stop here, so that other faults may lie behind it.
    pub hides_others: bool,
}

/// The codes of the errors and of the warnings that a backend gives no code of their own.
pub(crate) const REFUSED: &str = "refused";
pub(crate) const SUSPECT: &str = "suspect";

impl Finding {
    /// The findings for an error that has stopped a backend.
    pub(crate) fn refusals(error: Error, records: &Records) -> Vec<Self> {
        let diagnostics = match error {
            Error::Source(diagnostics) => diagnostics,
            unlocated => {
                let start = Source::new(records.input(), "").location(0..0);
                vec![Diagnostic::error(unlocated.to_string(), start)]
            }
        };
        let finding = |diagnostic| Self {
            hides_others: true,
            ..Self::general(diagnostic)
        };
        diagnostics.into_iter().map(finding).collect()
    }

    /// A fault of `record` that has a code of its own.
    pub(crate) fn about(record: Record<'_>, code: &'static str, diagnostic: Diagnostic) -> Self {
        Self {
            record: record.name().to_owned(),
            diagnostic: diagnostic.with_code(code),
            hides_others: false,
        }
    }

    /// A backend's message, which names no record.
    pub(crate) fn general(diagnostic: Diagnostic) -> Self {
        let code = diagnostic.code().unwrap_or(match diagnostic.severity() {
            Severity::Error => REFUSED,
            _ => SUSPECT,
        });
        Self {
            record: String::new(),
            diagnostic: diagnostic.with_code(code),
            hides_others: false,
        }
    }
}
