//! Draws diagnostics with codespan-reporting.

use std::ops::Range;

use codespan_reporting::diagnostic::{self as report, Label, LabelStyle};
use codespan_reporting::files::{Error, Files};
use codespan_reporting::term::{self, Config, termcolor::Buffer};

use super::{Parts, Severity};
use crate::source::Location;

/// How much of a line is drawn on either side of where a label starts.
const REACH: usize = 160;

/// How a [`Diagnostic`](crate::Diagnostic) is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    color: bool,
    location_first: bool,
}

impl Style {
    /// Uses ANSI colours.
    #[must_use]
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Starts each diagnostic with `file:line:column: error:`, as editors expect.
    #[must_use]
    pub fn location_first(self, first: bool) -> Self {
        Self {
            location_first: first,
            ..self
        }
    }
}

/// Each related place gets a block of its own, so that it has a `file:line:column` to jump to,
/// unless it is on the main place's line.
pub(super) fn render(parts: &Parts, style: Style) -> String {
    let severity = match parts.severity {
        Severity::Error => report::Severity::Error,
        Severity::Warning => report::Severity::Warning,
        Severity::Note => report::Severity::Note,
    };
    let excerpt = Excerpt::new(&parts.location);
    let (beside, apart): (Vec<_>, Vec<_>) =
        (parts.related.iter()).partition(|(place, _)| excerpt.shows_on_first_line(place));

    let mut main = report::Diagnostic::new(severity)
        .with_message(&parts.message)
        .with_notes(parts.footers.iter().map(ToString::to_string).collect());
    main.code = parts.code.map(str::to_owned);
    let label = excerpt.label(LabelStyle::Primary, &parts.location);
    main.labels.push(label.with_message(&parts.label));
    for (place, text) in beside {
        let label = excerpt
            .label(LabelStyle::Secondary, place)
            .with_message(text);
        if !main.labels.contains(&label) {
            main.labels.push(label);
        }
    }

    let mut text = excerpt.draw(&main, style);
    for (place, message) in apart {
        let excerpt = Excerpt::new(place);
        let note = report::Diagnostic::note()
            .with_message(message)
            .with_label(excerpt.label(LabelStyle::Secondary, place));
        text += &excerpt.draw(&note, style);
    }
    text
}

/// The lines around a place, as printable text with the offsets of the source.
struct Excerpt<'a> {
    place: &'a Location,
    range: Range<usize>,
    first_line: usize,
    text: String,
}

impl<'a> Excerpt<'a> {
    fn new(place: &'a Location) -> Self {
        let source = &place.source;
        let first_line = source.line_index(place.range.start);
        let first = source.line_range(first_line);
        let last = source.line_range(source.line_index(place.range.end));
        let start = first.start.max(place.range.start.saturating_sub(REACH));
        let reach = place.range.start + REACH;
        let end = if first.end > reach { reach } else { last.end };
        Self {
            place,
            range: start..end,
            first_line,
            text: printable(&source.bytes()[start..end]),
        }
    }

    fn shows_on_first_line(&self, other: &Location) -> bool {
        other.path() == self.place.path()
            && other.source.line_index(other.range.end) == self.first_line
            && self.range.contains(&other.range.start)
    }

    fn label(&self, style: LabelStyle, place: &Location) -> Label<()> {
        let offset = |at: usize| {
            let mut at = at.min(self.range.end) - self.range.start;
            while !self.text.is_char_boundary(at) {
                at -= 1;
            }
            at
        };
        Label::new(
            style,
            (),
            offset(place.range.start)..offset(place.range.end),
        )
    }

    fn draw(&self, diagnostic: &report::Diagnostic<()>, style: Style) -> String {
        let mut buffer = if style.color {
            Buffer::ansi()
        } else {
            Buffer::no_color()
        };
        let drawn = term::emit_to_write_style(&mut buffer, &Config::default(), self, diagnostic);
        let text = String::from_utf8_lossy(buffer.as_slice());
        match drawn {
            Ok(()) if style.location_first => format!("{}: {text}", self.place),
            Ok(()) => text.into_owned(),
            Err(_) => format!("{}: {}\n", self.place, diagnostic.message),
        }
    }
}

/// Puts `?` for each byte that is not UTF-8 or would steer a terminal, which keeps every offset.
fn printable(bytes: &[u8]) -> String {
    let is_control = |c: char| c.is_ascii_control() && !matches!(c, '\n' | '\t');
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += &chunk.valid().replace(is_control, "?");
        text.extend(chunk.invalid().iter().map(|_| '?'));
    }
    text
}

impl<'a> Files<'a> for Excerpt<'_> {
    type FileId = ();
    type Name = String;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<String, Error> {
        Ok(self.place.path().display().to_string())
    }

    fn source(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, (): (), offset: usize) -> Result<usize, Error> {
        Ok(self.place.source.line_index(self.range.start + offset))
    }

    fn line_range(&'a self, (): (), index: usize) -> Result<Range<usize>, Error> {
        let line = self.place.source.line_range(index);
        let offset = |at: usize| at.clamp(self.range.start, self.range.end) - self.range.start;
        Ok(offset(line.start)..offset(line.end))
    }

    /// Only the header asks, and it names the place of the excerpt.
    fn column_number(&'a self, (): (), _: usize, _: usize) -> Result<usize, Error> {
        Ok(self.place.column())
    }
}
