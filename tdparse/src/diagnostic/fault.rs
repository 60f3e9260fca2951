//! A diagnostic in the making.
//!
//! An operator says only what went wrong. Its caller adds the place, and each outer frame adds the
//! step that led there.

use super::{Diagnostic, Footer, Severity, closest_name};
use crate::source::Location;
use crate::span::{SourceMap, Span};

/// A longer chain of causes keeps its two ends.
const CHAIN_SHOWN: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Fault(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    severity: Severity,
    message: String,
    span: Option<Span>,
    label: String,
    related: Vec<Related>,
    omitted: usize,
    notes: Vec<String>,
    help: Option<String>,
    /// The text that the main place should have, after the one that it has.
    replacement: Option<(String, String)>,
    blames_record: bool,
    /// Whether no expression has been named as the one that failed.
    is_fresh: bool,
    sequel: Sequel,
    /// Two faults with one cause are one mistake.
    cause: Option<[Span; 2]>,
    /// For a syntax error, the text before it that it shows to have been misread.
    misread: Option<Span>,
}

/// What becomes of the run after an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// It goes on past the mistake.
    Recover,
    /// A limit was passed. It ends, unless nothing needed the value.
    Runaway,
    /// It ends.
    Halt,
}

#[derive(Clone, Debug)]
struct Related {
    span: Span,
    text: String,
    is_aside: bool,
}

impl Fault {
    /// An error whose place is still to come.
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            severity: Severity::Error,
            message: message.into(),
            span: None,
            label: String::new(),
            related: Vec::new(),
            omitted: 0,
            notes: Vec::new(),
            help: None,
            replacement: None,
            blames_record: false,
            is_fresh: true,
            sequel: Sequel::Recover,
            cause: None,
            misread: None,
        }))
    }

    /// An error that follows from one that has been reported, and so is not.
    #[cold]
    pub(crate) fn quiet() -> Self {
        Self::new("")
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.0.message.is_empty()
    }

    pub(crate) fn sequel(mut self, sequel: Sequel) -> Self {
        self.0.sequel = sequel;
        self
    }

    pub(crate) fn is_followed_by(&self, sequel: Sequel) -> bool {
        self.0.sequel == sequel
    }

    pub(crate) fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }

    /// Names the class or pattern that is wrong whatever is made of it, and the place in it.
    pub(crate) fn caused_by(mut self, record: Option<Span>, place: Span) -> Self {
        self.0.cause = self.0.cause.or(record.map(|record| [record, place]));
        self
    }

    pub(crate) fn cause(&self) -> Option<[Span; 2]> {
        self.0.cause
    }

    /// Says that `text` was misread, so that all errors in it are one mistake with this one.
    pub(crate) fn after_misreading(mut self, text: Span) -> Self {
        self.0.misread = Some(text);
        self
    }

    pub(crate) fn misread(&self) -> Option<Span> {
        self.0.misread
    }

    /// Whether any of its places is in `text`.
    pub(crate) fn touches(&self, text: Span) -> bool {
        let related = self.0.related.iter().map(|it| it.span);
        (related.chain(self.0.span)).any(|place| text.holds_start_of(place))
    }

    /// Whether the expression that failed is still to be named; true once at most.
    pub(crate) fn take_freshness(&mut self) -> bool {
        std::mem::take(&mut self.0.is_fresh)
    }

    /// An error in computing a value, which is a fault of the record that needs the value as much
    /// as of the expression.
    #[cold]
    pub(crate) fn in_value(message: impl Into<String>) -> Self {
        let mut fault = Self::new(message);
        fault.0.blames_record = true;
        fault
    }

    /// Whether the record is still to be named; true once at most.
    pub(crate) fn take_blame(&mut self) -> bool {
        std::mem::take(&mut self.0.blames_record)
    }

    pub(crate) fn severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// Sets the place, unless a narrower one is known.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub(crate) fn label(mut self, text: impl Into<String>) -> Self {
        self.0.label = text.into();
        self
    }

    pub(crate) fn related(self, span: Span, text: impl Into<String>) -> Self {
        self.relate(span, text.into(), false)
    }

    /// A related place that is left out if its line is shown anyway.
    pub(crate) fn aside(self, span: Span, text: impl Into<String>) -> Self {
        self.relate(span, text.into(), true)
    }

    fn relate(mut self, span: Span, text: String, is_aside: bool) -> Self {
        if self.0.related.len() == CHAIN_SHOWN {
            self.0.related.remove(CHAIN_SHOWN / 2);
            self.0.omitted += 1;
        }
        self.0.related.push(Related {
            span,
            text,
            is_aside,
        });
        self
    }

    /// Adds an outer step, which becomes the main place if there is none yet.
    pub(crate) fn within(self, span: Span, text: impl Into<String>) -> Self {
        match self.0.span {
            None => self.at(span).label(text),
            Some(main) if main == span && self.0.label.is_empty() => self.label(text),
            Some(main) if main == span => self,
            Some(_) => self.related(span, text),
        }
    }

    pub(crate) fn note(mut self, text: impl Into<String>) -> Self {
        self.0.notes.push(text.into());
        self
    }

    pub(crate) fn help(mut self, text: impl Into<String>) -> Self {
        self.0.help = Some(text.into());
        self
    }

    /// Says that `old` is from an earlier TableGen, which now has `new` in its place.
    pub(crate) fn outdated(what: &str, old: &str, new: &str) -> Self {
        let help = match new {
            "" => "leave it out".to_owned(),
            _ => format!("write `{new}`"),
        };
        let message = format!("{what} is older syntax, which TableGen no longer reads");
        Self::new(message).help(help).replace(old, new)
    }

    /// Proposes `new` for the main place, if that reads `old`.
    pub(crate) fn replace(mut self, old: &str, new: &str) -> Self {
        self.0.replacement = Some((old.to_owned(), new.to_owned()));
        self
    }

    /// Suggests the candidate that `name` is likely a misspelling of.
    pub(crate) fn suggest<'c>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = &'c str>,
    ) -> Self {
        match closest_name(name, candidates) {
            Some(closest) => self
                .help(format!("did you mean `{closest}`?"))
                .replace(name, closest),
            None => self,
        }
    }

    pub(crate) fn into_diagnostic(self, sources: &SourceMap) -> Diagnostic {
        let parts = *self.0;
        let span = parts.span.unwrap_or_default();
        let mut diagnostic = Diagnostic::new(parts.severity, parts.message, sources.location(span))
            .with_label(parts.label);
        for related in parts.related {
            let place = sources.location(related.span);
            let is_on_line =
                |other: &Location| other.line() == place.line() && other.path() == place.path();
            let others = diagnostic.0.related.iter().map(|(other, _)| other);
            if !(related.is_aside && others.chain([diagnostic.location()]).any(is_on_line)) {
                diagnostic = diagnostic.with_related(place, related.text);
            }
        }
        diagnostic.0.footers = parts.notes.into_iter().map(Footer::Note).collect();
        // A name that a paste has built is not there to be replaced.
        if let Some((old, new)) = parts.replacement
            && diagnostic.location().text() == old
        {
            diagnostic = diagnostic.with_replacement(sources.location(span), new);
        }
        if parts.omitted > 0 {
            let omitted = parts.omitted;
            diagnostic = diagnostic.with_note(format!("{omitted} more steps are not shown"));
        }
        let includes: Vec<Span> = sources.include_chain(span).collect();
        for &include in includes.iter().take(CHAIN_SHOWN) {
            let place = sources.location(include);
            diagnostic.0.footers.push(Footer::IncludedFrom(place));
        }
        if let Some(more @ 1..) = includes.len().checked_sub(CHAIN_SHOWN) {
            diagnostic = diagnostic.with_note(format!("{more} more includes are not shown"));
        }
        match parts.help {
            Some(help) => diagnostic.with_help(help),
            None => diagnostic,
        }
    }
}

/// [`Fault::at`] for results.
pub(crate) trait Locate {
    fn at(self, span: Span) -> Self;
}

impl<T> Locate for Result<T, Fault> {
    #[inline]
    fn at(self, span: Span) -> Self {
        self.map_err(|fault| fault.at(span))
    }
}
