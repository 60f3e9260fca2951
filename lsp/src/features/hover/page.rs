//! A hover's text, as Markdown or plain. Whatever comes from a source file is quoted as code.

use lsp_types::{MarkupContent, MarkupKind};
use tdparse::Location;

pub(super) struct Page {
    is_plain: bool,
    blocks: Vec<String>,
}

impl Page {
    pub(super) fn new(is_plain: bool) -> Self {
        let blocks = Vec::new();
        Self { is_plain, blocks }
    }

    pub(super) fn code(&mut self, code: &str) {
        let fence = "`".repeat(3.max(longest_backticks(code) + 1));
        self.blocks.push(match self.is_plain {
            true => code.to_owned(),
            false => format!("{fence}tablegen\n{code}\n{fence}"),
        });
    }

    /// `text` is Markdown, so users' text goes through [`Self::quoted`] first.
    pub(super) fn prose(&mut self, text: String) {
        self.blocks.push(text);
    }

    pub(super) fn quoted(&self, text: &str) -> String {
        let text = text.replace(['\n', '\r'], " ");
        match longest_backticks(&text) {
            _ if self.is_plain => text,
            0 => format!("`{text}`"),
            run => format!("{fence} {text} {fence}", fence = "`".repeat(run + 1)),
        }
    }

    /// `File.td:line`, quoted.
    pub(super) fn place(&self, location: &Location) -> String {
        let file = location.path().file_name().unwrap_or_default();
        self.quoted(&format!("{}:{}", file.display(), location.line()))
    }

    pub(super) fn finish(self) -> MarkupContent {
        MarkupContent {
            kind: match self.is_plain {
                true => MarkupKind::PlainText,
                false => MarkupKind::Markdown,
            },
            value: self.blocks.join("\n\n"),
        }
    }
}

fn longest_backticks(text: &str) -> usize {
    let runs = text.split(|character| character != '`');
    runs.map(str::len).max().unwrap_or_default()
}
