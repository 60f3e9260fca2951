//! Formatting of a document or a range. The client's options are ignored, as there is one style.

use lsp_types::TextEdit;
use tdparse::Source;
use tdparse::format::{Formatted, Scope};

use crate::documents::Document;

/// `None` if the document has a syntax error, which its diagnostics already show.
pub(crate) fn edits(document: &Document, range: Option<lsp_types::Range>) -> Option<Vec<TextEdit>> {
    // The document's own source has blanks in place of a byte-order mark, which must stay.
    let source = Source::new(document.source.path(), document.text());
    let mark = document.source.bytes().len() - source.bytes().len();
    let scope = range.map_or(Scope::File, |range| {
        let bytes = document.offsets(range);
        Scope::Bytes(bytes.start.saturating_sub(mark)..bytes.end.saturating_sub(mark))
    });
    let formatted = Formatted::new(&source, &scope).ok()?;
    formatted.apply(document.text().as_bytes()).ok()?;

    let line_end = if document.text().contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let edits = formatted.edits().iter().map(|edit| {
        let range = document.range(edit.bytes.start + mark..edit.bytes.end + mark);
        TextEdit::new(range, edit.text.replace('\n', line_end))
    });
    Some(edits.collect())
}
