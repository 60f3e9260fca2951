//! Converts between byte offsets and the protocol's lines and columns.

use std::ops::Range;

use lsp_types::{Position, PositionEncodingKind};
use memchr::memchr2_iter;

/// The unit in which columns are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    /// The first of the client's encodings that the server knows.
    pub(crate) fn choose<'a>(mut offered: impl Iterator<Item = &'a str>) -> Self {
        let known = |name: &str| {
            let mut all = [Self::Utf8, Self::Utf16, Self::Utf32].into_iter();
            all.find(|encoding| encoding.kind().as_str() == name)
        };
        offered.find_map(known).unwrap_or_default()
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

/// An index of one text, which turns an offset into a position in logarithmic time.
pub(crate) struct Lines {
    /// The offset of each line. LF, CRLF and CR each end one.
    starts: Vec<usize>,
    /// For each character whose width is not its length in bytes: the offset after it, and the
    /// width of all the text up to there.
    widths: Vec<(usize, usize)>,
    encoding: Encoding,
}

impl Lines {
    pub(crate) fn new(text: &[u8], encoding: Encoding) -> Self {
        let ends = memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"));
        let starts = std::iter::once(0).chain(ends.map(|at| at + 1)).collect();
        let mut widths = Vec::new();
        if !text.is_ascii() {
            let (mut offset, mut width) = (0, 0);
            for (character, length) in characters(text) {
                (offset, width) = (offset + length, width + encoding.width(character));
                if encoding.width(character) != length {
                    widths.push((offset, width));
                }
            }
        }
        Self {
            starts,
            widths,
            encoding,
        }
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

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let column = self.width_before(offset) - self.width_before(self.starts[line]);
        Position::new(line as u32, column as u32)
    }

    pub(crate) fn range(&self, offsets: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(offsets.start), self.position(offsets.end))
    }

    fn width_before(&self, offset: usize) -> usize {
        let passed = self.widths.partition_point(|&(end, _)| end <= offset);
        let (end, width) = self.widths[..passed].last().copied().unwrap_or_default();
        width + (offset - end)
    }
}

/// Each character with its length in bytes. Invalid UTF-8 counts as U+FFFD, as editors show it.
fn characters(text: &[u8]) -> impl Iterator<Item = (char, usize)> {
    text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|it| (it, it.len_utf8()));
        let invalid = (char::REPLACEMENT_CHARACTER, chunk.invalid().len());
        valid.chain(Some(invalid).filter(|&(_, bytes)| bytes > 0))
    })
}
