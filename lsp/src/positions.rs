//! Between offsets of bytes and the protocol's lines and columns.

use std::ops::Range;

use lsp_types::{Position, PositionEncodingKind};
use memchr::memchr2_iter;

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    /// The first that the client offers.
    pub(crate) fn choose(offered: &[PositionEncodingKind]) -> Self {
        let known = |kind: &PositionEncodingKind| {
            let mut all = [Self::Utf8, Self::Utf16, Self::Utf32].into_iter();
            all.find(|encoding| encoding.kind() == *kind)
        };
        offered.iter().find_map(known).unwrap_or_default()
    }

    pub(crate) fn kind(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }

    pub(crate) fn width(self, character: char) -> usize {
        match self {
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

/// Where the lines of a text start. LF, CRLF and CR each end one.
pub(crate) struct Lines {
    starts: Vec<usize>,
    encoding: Encoding,
}

impl Lines {
    pub(crate) fn new(text: &[u8], encoding: Encoding) -> Self {
        let ends = memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"));
        let starts = std::iter::once(0).chain(ends.map(|at| at + 1)).collect();
        Self { starts, encoding }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub(crate) fn offset(&self, text: &[u8], position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else {
            return text.len();
        };
        let length = memchr2_iter(b'\n', b'\r', &text[start..]).next();
        let line = &text[start..length.map_or(text.len(), |length| start + length)];
        let mut column = 0;
        let before = characters(line).take_while(|&(character, _)| {
            column += self.encoding.width(character);
            column <= position.character as usize
        });
        start + before.map(|(_, bytes)| bytes).sum::<usize>()
    }

    pub(crate) fn offsets(&self, text: &[u8], range: lsp_types::Range) -> Range<usize> {
        let (start, end) = (self.offset(text, range.start), self.offset(text, range.end));
        start.min(end)..start.max(end)
    }

    pub(crate) fn position(&self, text: &[u8], offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let before = text.get(self.starts[line]..offset).unwrap_or_default();
        let column: usize = match before.is_ascii() {
            true => before.len(),
            false => (characters(before).map(|(it, _)| self.encoding.width(it))).sum(),
        };
        Position::new(line as u32, column as u32)
    }

    pub(crate) fn range(&self, text: &[u8], offsets: Range<usize>) -> lsp_types::Range {
        let [start, end] = [offsets.start, offsets.end].map(|it| self.position(text, it));
        lsp_types::Range { start, end }
    }
}

/// Each character with its length in bytes. Bytes that are not UTF-8 count as an editor shows them.
fn characters(text: &[u8]) -> impl Iterator<Item = (char, usize)> {
    text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|it| (it, it.len_utf8()));
        let invalid = (char::REPLACEMENT_CHARACTER, chunk.invalid().len());
        valid.chain(Some(invalid).filter(|&(_, bytes)| bytes > 0))
    })
}
