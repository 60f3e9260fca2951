//! Source files and places in them.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};
use memchr::memmem;

use crate::limits::SOURCE_SIZE;

/// A source file's decoded text. Cheap to clone. A file in another language can be one too.
#[derive(Clone)]
pub struct Source(Arc<SourceData>);

struct SourceData {
    path: PathBuf,
    bytes: Vec<u8>,
    saved: Saved,
    line_starts: OnceLock<Vec<usize>>,
}

/// What decoding took away.
#[derive(Default, PartialEq, Eq)]
struct Saved {
    mark_len: usize,
    is_utf16: bool,
    /// The offsets of the line breaks that were CRLF.
    crlfs: Vec<usize>,
}

impl Source {
    /// Decodes `bytes`: drops a byte-order mark, reads the UTF-16 that one announces, turns CRLF
    /// into LF, and keeps all other bytes.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        let mut saved = Saved::default();
        let bytes = with_lf(decode(bytes.into(), &mut saved), &mut saved);
        Self(Arc::new(SourceData {
            path: path.into(),
            bytes,
            saved,
            line_starts: OnceLock::new(),
        }))
    }

    /// Reads and decodes a file. One that is past the limit on source size is refused unread.
    pub fn read(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::new(path.as_ref(), read_file(path.as_ref())?))
    }

    /// Reads and decodes a stream, up to the limit on source size.
    pub fn read_from(name: impl Into<PathBuf>, stream: impl Read) -> io::Result<Self> {
        Ok(Self::new(name, read_limited(stream, 0)?))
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

    /// Whether `other` has the same path, and was saved with the same bytes.
    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        self.path() == other.path()
            && self.0.saved == other.0.saved
            && self.bytes() == other.bytes()
    }

    fn saved_offset(&self, offset: usize) -> usize {
        let saved = &self.0.saved;
        let returns = saved.crlfs.partition_point(|&at| at < offset);
        if !saved.is_utf16 {
            return saved.mark_len + offset + returns;
        }
        let before = String::from_utf8_lossy(&self.bytes()[..offset]);
        saved.mark_len + 2 * (before.encode_utf16().count() + returns)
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

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    read_limited(file, size)
}

/// The size that is `expected` is only a hint, since a pipe or a device has none.
fn read_limited(stream: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let check = |size: usize| match size <= SOURCE_SIZE.most {
        true => Ok(()),
        false => Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            SOURCE_SIZE.message(),
        )),
    };
    check(expected)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected)?;
    let mut stream = stream.take(SOURCE_SIZE.most as u64);
    stream.read_to_end(&mut bytes)?;
    if stream.limit() == 0 {
        check(bytes.len() + stream.into_inner().read(&mut [0])?)?;
    }
    Ok(bytes)
}

fn decode(mut bytes: Vec<u8>, saved: &mut Saved) -> Vec<u8> {
    let Some((encoding, mark_len)) = Encoding::for_bom(&bytes) else {
        return bytes;
    };
    (saved.mark_len, saved.is_utf16) = (mark_len, encoding != UTF_8);
    match saved.is_utf16 {
        true => encoding.decode(&bytes).0.into_owned().into_bytes(),
        false => bytes.split_off(mark_len),
    }
}

fn with_lf(bytes: Vec<u8>, saved: &mut Saved) -> Vec<u8> {
    if memchr::memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    let mut text = Vec::with_capacity(bytes.len());
    let mut copied = 0;
    for at in memmem::find_iter(&bytes, b"\r\n") {
        text.extend_from_slice(&bytes[copied..at]);
        saved.crlfs.push(text.len());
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

    /// Its bytes in the file as it was saved, with any byte-order mark, CRLF or UTF-16.
    pub fn saved_range(&self) -> Range<usize> {
        self.source.saved_offset(self.range.start)..self.source.saved_offset(self.range.end)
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
