//! Why a shader was refused.

use std::borrow::Cow;
use std::fmt;

use tdrs_ssa::Span;

/// One thing that is wrong with a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub message: String,
    /// Where it is in the module's text. The span is empty if there is no such place.
    pub span: Span,
    /// The function that it is in.
    pub function: Option<Box<str>>,
    /// The name of the rule in Microsoft's validator, such as `Types.IntWidth`.
    pub rule: Option<Cow<'static, str>>,
    /// More about it, each with another place in the text or an empty span.
    pub notes: Vec<(Span, String)>,
    /// What to do about it.
    pub help: Option<String>,
}

impl Fault {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            function: None,
            rule: None,
            notes: Vec::new(),
            help: None,
        }
    }

    pub(crate) fn in_function(mut self, name: &str) -> Self {
        self.function = Some(name.into());
        self
    }

    pub(crate) fn with_rule(mut self, rule: impl Into<Cow<'static, str>>) -> Self {
        self.rule = Some(rule.into());
        self
    }

    pub(crate) fn with_note(mut self, span: Span, note: impl Into<String>) -> Self {
        self.notes.push((span, note.into()));
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(function) = &self.function {
            write!(f, "in function `{function}`, ")?;
        }
        f.write_str(&self.message)?;
        if let Some(rule) = &self.rule {
            write!(f, " [{rule}]")?;
        }
        for (_, note) in self.notes.iter().filter(|(span, _)| span.is_empty()) {
            write!(f, "\nnote: {note}")?;
        }
        if let Some(help) = &self.help {
            write!(f, "\nhelp: {help}")?;
        }
        Ok(())
    }
}

/// Why a shader was refused: one fault or more.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    faults: Vec<Fault>,
}

impl Error {
    /// Everything that was found wrong.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The error of `first` and of any `others`.
    pub(crate) fn of(first: Fault, mut others: Vec<Fault>) -> Self {
        others.insert(0, first);
        Self { faults: others }
    }

    /// An error of one fault or more.
    pub(crate) fn of_all(faults: Vec<Fault>) -> Self {
        Self { faults }
    }

    /// The same error, with each fault changed.
    pub(crate) fn map(self, change: impl FnMut(Fault) -> Fault) -> Self {
        let faults = self.faults.into_iter().map(change).collect();
        Self { faults }
    }

    /// An error if there are any `faults`.
    pub(crate) fn unless_empty(faults: Vec<Fault>) -> Result<(), Self> {
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Self { faults })
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self {
            faults: vec![fault],
        }
    }
}

impl From<tdrs_ssa::Error> for Error {
    fn from(error: tdrs_ssa::Error) -> Self {
        Fault::new(error.span, error.message).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for fault in &self.faults {
            write!(f, "{separator}{fault}")?;
            separator = "\n";
        }
        Ok(())
    }
}

/// The same words as `Display`, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
