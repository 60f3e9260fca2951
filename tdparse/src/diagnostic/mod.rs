//! Errors, warnings and notes, as data.

mod fault;
mod render;
mod suggest;

use std::fmt;

pub(crate) use fault::{Fault, Locate, Sequel};
pub use render::Style;
pub use suggest::closest_name;

use crate::source::Location;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The input is wrong.
    Error,
    /// The input is suspect.
    Warning,
    /// The input asked for a message, with `dump`.
    Note,
}

/// A located message. `Display` draws it in the default [`Style`].
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    severity: Severity,
    code: Option<&'static str>,
    message: String,
    location: Location,
    label: String,
    related: Vec<(Location, String)>,
    footers: Vec<Footer>,
    replacement: Option<(Location, String)>,
}

/// A line below the source lines.
#[derive(Clone, Debug)]
enum Footer {
    Note(String),
    Help(String),
    IncludedFrom(Location),
}

impl fmt::Display for Footer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Note(text) => f.write_str(text),
            Self::Help(text) => write!(f, "help: {text}"),
            Self::IncludedFrom(place) => write!(f, "included from {place}"),
        }
    }
}

impl Diagnostic {
    fn new(severity: Severity, message: String, location: Location) -> Self {
        Self(Box::new(Parts {
            severity,
            code: None,
            message,
            location,
            label: String::new(),
            related: Vec::new(),
            footers: Vec::new(),
            replacement: None,
        }))
    }

    /// An error at a place.
    pub fn error(message: impl Into<String>, at: Location) -> Self {
        Self::new(Severity::Error, message.into(), at)
    }

    /// A warning at a place.
    pub fn warning(message: impl Into<String>, at: Location) -> Self {
        Self::new(Severity::Warning, message.into(), at)
    }

    /// Gives it a stable name.
    #[must_use]
    pub fn with_code(mut self, code: &'static str) -> Self {
        self.0.code = Some(code);
        self
    }

    /// Puts words under the main location.
    #[must_use]
    pub fn with_label(mut self, text: impl Into<String>) -> Self {
        self.0.label = text.into();
        self
    }

    /// Adds another place that matters, in any file.
    #[must_use]
    pub fn with_related(mut self, at: Location, text: impl Into<String>) -> Self {
        self.0.related.push((at, text.into()));
        self
    }

    /// Adds a line of background.
    #[must_use]
    pub fn with_note(mut self, text: impl Into<String>) -> Self {
        self.0.footers.push(Footer::Note(text.into()));
        self
    }

    /// Adds a line that says what to do.
    #[must_use]
    pub fn with_help(mut self, text: impl Into<String>) -> Self {
        self.0.footers.push(Footer::Help(text.into()));
        self
    }

    /// Proposes a text for a place, as an editor's quick fix. It is not drawn, so say it in help too.
    #[must_use]
    pub fn with_replacement(mut self, at: Location, text: impl Into<String>) -> Self {
        self.0.replacement = Some((at, text.into()));
        self
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// Its stable name, if it has one.
    pub fn code(&self) -> Option<&'static str> {
        self.0.code
    }

    /// What it says, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The main place.
    pub fn location(&self) -> &Location {
        &self.0.location
    }

    /// The words under the main place.
    pub fn label(&self) -> Option<&str> {
        Some(self.0.label.as_str()).filter(|label| !label.is_empty())
    }

    /// The other places that matter, each with its words. A trace runs from the inside out.
    pub fn related(&self) -> &[(Location, String)] {
        &self.0.related
    }

    /// Its lines of background.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.0.footers.iter().filter_map(|footer| match footer {
            Footer::Note(text) => Some(text.as_str()),
            Footer::Help(_) | Footer::IncludedFrom(_) => None,
        })
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.footers.iter().find_map(|footer| match footer {
            Footer::Help(text) => Some(text.as_str()),
            Footer::Note(_) | Footer::IncludedFrom(_) => None,
        })
    }

    /// A place, and the text that it likely should have.
    pub fn replacement(&self) -> Option<(&Location, &str)> {
        let (place, text) = self.0.replacement.as_ref()?;
        Some((place, text))
    }

    /// Draws it with its source lines. The text ends in a newline.
    pub fn render(&self, style: Style) -> String {
        render::render(&self.0, style)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(Style::default()).trim_end())
    }
}

impl std::error::Error for Diagnostic {}
