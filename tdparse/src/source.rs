//! Source files and places in them.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;

/// A source file's decoded text. Cheap to clone. A file in another language can be one too.
#[derive(Clone)]
pub struct Source(Arc<SourceData>);

struct SourceData {
    path: PathBuf,
    bytes: Vec<u8>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    /// Decodes `bytes`: drops a byte-order mark, reads the UTF-16 that one announces, turns CRLF
    /// into LF, and keeps all other bytes.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self(Arc::new(SourceData {
            path: path.into(),
            bytes: with_lf(decode(bytes.into())),
            line_starts: OnceLock::new(),
        }))
    }

    /// The path that the file was opened with.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The decoded text.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The place of a range of [`bytes`](Self::bytes), cut to fit the file.
    pub fn location(&self, range: Range<usize>) -> Location {
        let start = range.start.min(self.bytes().len());
        Location {
            source: self.clone(),
            range: start..range.end.clamp(start, self.bytes().len()),
        }
    }

    /// The offset in [`bytes`](Self::bytes) of a line that is counted from zero, or else the end.
    pub fn line_start(&self, line: usize) -> usize {
        self.line_range(line).start
    }

    /// Whether `other` has the same path, and the same text.
    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        self.path() == other.path() && self.bytes() == other.bytes()
    }

    fn line_starts(&self) -> &[usize] {
        self.0.line_starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', self.bytes());
            std::iter::once(0).chain(breaks.map(|at| at + 1)).collect()
        })
    }

    /// The line, counted from zero, that holds a byte.
    pub(crate) fn line_index(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }

    /// The bytes of a line, with its line break.
    pub(crate) fn line_range(&self, index: usize) -> Range<usize> {
        let start_of = |index: usize| self.line_starts().get(index).copied();
        let end = self.bytes().len();
        start_of(index).unwrap_or(end)..start_of(index + 1).unwrap_or(end)
    }
}

fn decode(mut bytes: Vec<u8>) -> Vec<u8> {
    let Some((encoding, mark_len)) = Encoding::for_bom(&bytes) else {
        return bytes;
    };
    match encoding != UTF_8 {
        true => encoding.decode(&bytes).0.into_owned().into_bytes(),
        false => bytes.split_off(mark_len),
    }
}

fn with_lf(bytes: Vec<u8>) -> Vec<u8> {
    if memchr::memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    let mut text = Vec::with_capacity(bytes.len());
    let mut copied = 0;
    for at in memmem::find_iter(&bytes, b"\r\n") {
        text.extend_from_slice(&bytes[copied..at]);
        copied = at + 1;
    }
    text.extend_from_slice(&bytes[copied..]);
    text
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.path()).finish()
    }
}

/// A stretch of a source file. `Display` gives `file:line:column`.
///
/// It owns a share of the file, so it outlives the [`Records`](crate::Records) that it came from.
/// Lines are counted on request.
#[derive(Clone, Debug)]
pub struct Location {
    pub(crate) source: Source,
    pub(crate) range: Range<usize>,
}

impl Location {
    /// The path that the file was opened with.
    pub fn path(&self) -> &Path {
        self.source.path()
    }

    /// The file that it is in.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its bytes in [`Source::bytes`].
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The text that it covers.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.source.bytes()[self.range()])
    }

    /// The empty place that follows it.
    pub fn end(&self) -> Self {
        self.source.location(self.range.end..self.range.end)
    }

    /// The line on which it starts, counted from one.
    pub fn line(&self) -> usize {
        self.source.line_index(self.range.start) + 1
    }

    /// The character of that line at which it starts, counted from one.
    pub fn column(&self) -> usize {
        let line = self.source.line_range(self.line() - 1);
        let before = &self.source.bytes()[line.start..self.range.start];
        String::from_utf8_lossy(before).chars().count() + 1
    }

    /// The whole line on which it starts, without the line break.
    pub fn line_text(&self) -> Cow<'_, str> {
        let line = &self.source.bytes()[self.source.line_range(self.line() - 1)];
        String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line))
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.path() == other.path()
    }
}

impl Eq for Location {}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path().display();
        write!(f, "{path}:{}:{}", self.line(), self.column())
    }
}
