//! Generated files.

use std::io::{self, Write};

use tdparse::Records;

/// A generated file.
#[non_exhaustive]
pub struct Artifact<'a> {
    /// What the file is usually called.
    pub file_name: String,
    /// What it holds.
    pub content: Content<'a>,
}

impl<'a> Artifact<'a> {
    /// A file that is usually called `file_name`.
    pub fn new(file_name: impl Into<String>, content: impl Into<Content<'a>>) -> Self {
        Self {
            file_name: file_name.into(),
            content: content.into(),
        }
    }
}

/// The bytes of a generated file. A dump of every record can run to gigabytes, so it is
/// formatted as it is written, and never held in memory.
pub struct Content<'a>(Body<'a>);

type Dump = fn(&Records, &mut dyn Write) -> io::Result<()>;

enum Body<'a> {
    /// Kept in parts, because joining what several threads wrote would copy it all.
    Held(Vec<Vec<u8>>),
    Streamed(&'a Records, Dump),
}

impl<'a> Content<'a> {
    /// What `dump` writes for `records`.
    pub fn streamed(records: &'a Records, dump: Dump) -> Self {
        Self(Body::Streamed(records, dump))
    }

    /// `parts`, one after another.
    pub(crate) fn of_parts(parts: Vec<Vec<u8>>) -> Self {
        Self(Body::Held(parts))
    }

    /// Writes the bytes, the same each time.
    ///
    /// # Errors
    /// Any error that `out` gives.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.0 {
            Body::Held(parts) => parts.iter().try_for_each(|part| out.write_all(part)),
            Body::Streamed(records, dump) => dump(records, out),
        }
    }
}

impl From<Vec<u8>> for Content<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        Self::of_parts(vec![bytes])
    }
}

impl From<String> for Content<'_> {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}
