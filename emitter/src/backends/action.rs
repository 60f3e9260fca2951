//! The actions of llvm-tblgen, and the options that they read.

use std::fmt;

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
