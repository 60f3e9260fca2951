//! What a backend tells the registry about itself. It lies below every backend, so that none of
//! them knows another.

use std::fmt;

use tdparse::{Diagnostic, Records};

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
    /// Without this, `check` reports what the actions and formats refuse.
    pub(crate) check: Option<fn(&Records) -> Vec<Finding>>,
    /// Without this, `diff` compares the records themselves.
    pub(crate) compare: Option<Compare>,
}

type Read = for<'a> fn(&'a Records) -> Result<Box<dyn Model<'a> + 'a>, Error>;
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
            check: None,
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

/// An action of llvm-tblgen, such as `-gen-searchable-tables`.
#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    name: &'static str,
    help: &'static str,
    options: &'static [ActionOption],
}

impl Action {
    pub(crate) const fn new(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            options: &[],
        }
    }

    pub(crate) const fn reading(self, options: &'static [ActionOption]) -> Self {
        Self { options, ..self }
    }

    /// Its flag, without the dash.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it does, in one line.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// The options that change its output.
    pub fn options(&self) -> &'static [ActionOption] {
        self.options
    }
}

/// One of the [`ActionOptions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionOption {
    /// [`ActionOptions::class`].
    Class,
    /// [`ActionOptions::intrinsic_prefix`].
    IntrinsicPrefix,
    /// [`ActionOptions::long_string_literals`].
    LongStringLiterals,
}

impl ActionOption {
    /// Its flag, without the dash.
    pub fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::IntrinsicPrefix => "intrinsic-prefix",
            Self::LongStringLiterals => "long-string-literals",
        }
    }
}

impl fmt::Display for ActionOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "-{}", self.name())
    }
}

/// The options of llvm-tblgen that only some actions read. The defaults are llvm-tblgen's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionOptions {
    /// The class whose defs are listed.
    pub class: Option<String>,
    /// The target whose intrinsics are listed.
    pub intrinsic_prefix: Option<String>,
    /// Whether string tables are string literals, or else arrays of characters.
    pub long_string_literals: bool,
}

impl Default for ActionOptions {
    fn default() -> Self {
        Self {
            class: None,
            intrinsic_prefix: None,
            long_string_literals: true,
        }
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
}
