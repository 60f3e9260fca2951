//! What a backend tells the registry about itself. It lies below every backend, so that none of
//! them knows another.

use tdparse::{Diagnostic, Record, Records, Severity};

pub(crate) use crate::backends::action::{Action, ActionOption, ActionOptions};
use crate::backends::faults::Faults;
use crate::diff::Comparison;
use crate::{Artifact, Error, Format};

/// One entry of the registry.
pub(crate) struct Backend {
    /// What it reads, in the plural, such as `searchable tables`.
    pub(crate) subject: &'static str,
    /// Whether the records hold such things. An action is run even where they do not.
    pub(crate) applies: fn(&Records) -> bool,
    /// Reads all that it can, and notes the faults of the rest. It fails only if it can read nothing.
    pub(crate) read: Read,
    pub(crate) actions: &'static [Action],
    /// What its model [renders](Model::render).
    pub(crate) formats: &'static [Format],
    /// Does the part of rendering a format that needs no records, and keeps the result.
    pub(crate) prepare: fn(Format),
    /// Prepares its own rules. Without any, `check` reports what the actions and formats refuse.
    pub(crate) rules: Option<fn() -> Rules>,
    /// Without this, `diff` compares the records themselves.
    pub(crate) compare: Option<Compare>,
}

type Read = for<'a> fn(&'a Records, &Faults) -> Result<Box<dyn Model<'a> + 'a>, Error>;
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
            prepare: |_| (),
            rules: None,
            compare: None,
        }
    }

    /// Its model of `records`, unless they have a fault.
    pub(crate) fn model<'a>(&self, records: &'a Records) -> Result<Box<dyn Model<'a> + 'a>, Error> {
        Faults::refusing(|faults| (self.read)(records, faults))
    }
}

/// What a backend has read from the records, once for all its outputs.
pub(crate) trait Model<'a> {
    /// The output of the backend's action that has this name. It is of no use if a fault is noted.
    fn write(
        &self,
        action: &str,
        options: &ActionOptions,
        faults: &Faults,
    ) -> Result<Artifact<'a>, Error>;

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
    /// The record's fields, if this fault ended the reading of them. Where they have changed, a new
    /// fault may lie behind an old one.
    pub unread_fields: Option<String>,
}

/// The codes of the errors and of the warnings that a backend gives no code of their own.
pub(crate) const REFUSED: &str = "refused";
pub(crate) const SUSPECT: &str = "suspect";

impl Finding {
    /// A finding for each distinct fault.
    pub(crate) fn refusals(faults: Faults, records: &Records) -> Vec<Self> {
        let diagnostics = faults.into_diagnostics(records);
        diagnostics.into_iter().map(Self::general).collect()
    }

    /// A fault of `record` that has a code of its own.
    pub(crate) fn about(record: Record<'_>, code: &'static str, diagnostic: Diagnostic) -> Self {
        Self {
            record: record.name().to_owned(),
            diagnostic: diagnostic.with_code(code),
            unread_fields: None,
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
            unread_fields: None,
        }
    }
}
