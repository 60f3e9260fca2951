//! Standard error: diagnostics, failures and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use miette::{GraphicalReportHandler, GraphicalTheme, ThemeCharacters, ThemeStyles};
use tdparse::{Diagnostic, Records, Style};

use crate::failure::Failure;

/// Whether what is written to `stream` may be coloured.
pub(crate) fn takes_color(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Draws messages on standard error.
///
/// A failure to write there is ignored, as there is nowhere left to report it.
#[derive(Clone, Copy)]
pub(crate) struct Console {
    color: bool,
    location_first: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self {
            color: takes_color(&io::stderr()),
            location_first: false,
        }
    }

    /// Starts each diagnostic with `file:line:column:`, as editors expect of llvm-tblgen.
    pub(crate) fn location_first(self) -> Self {
        Self {
            location_first: true,
            ..self
        }
    }

    pub(crate) fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Says so where C++ is written for a tree that is older than tdrs's layouts.
    pub(crate) fn warn_of_older_layout(self, records: &Records) {
        if let Some(warning) = tdrs_emitter::output::older_layout_warning(records) {
            let input = records.input().display();
            self.status(format_args!("{input}: warning: {warning}"));
        }
    }

    /// Prints a plain line.
    pub(crate) fn status(self, line: impl Display) {
        write(&format!("{line}\n"));
    }

    pub(crate) fn diagnostics(self, diagnostics: &[Diagnostic]) {
        let style = Style::default()
            .color(self.color)
            .location_first(self.location_first);
        for diagnostic in diagnostics {
            write(&diagnostic.render(style));
        }
    }

    pub(crate) fn failure(self, failure: &Failure) {
        match failure {
            Failure::Source(diagnostics) => self.diagnostics(diagnostics),
            Failure::Unlocated(problem) => write(&self.draw(problem.as_ref())),
            Failure::Usage(error) if self.color => write(&error.render().ansi().to_string()),
            Failure::Usage(error) => write(&error.render().to_string()),
        }
    }

    fn draw(self, problem: &dyn miette::Diagnostic) -> String {
        let theme = GraphicalTheme {
            characters: ThemeCharacters {
                error: "error:".into(),
                ..ThemeCharacters::ascii()
            },
            styles: if self.color {
                ThemeStyles::ansi()
            } else {
                ThemeStyles::none()
            },
        };
        let mut text = String::new();
        // Wrapping would split paths and commands that people copy.
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
        let _ = handler.with_links(false).render_report(&mut text, problem);
        text
    }
}

fn write(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
