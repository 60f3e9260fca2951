//! The output formats, and the choice of the backend that writes them.

use std::cell::OnceCell;

use tdparse::Records;

use crate::{Artifact, Content, Error, dump, dxil, tables};

/// A kind of generated file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The C++ that llvm-tblgen generates.
    Inc,
    /// A self-contained Rust module.
    Rust,
    /// A reference page.
    Markdown,
    /// Every def, as `-dump-json` gives them.
    Json,
    /// Every class and def, as `-print-records` gives them.
    Records,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Inc,
        Self::Rust,
        Self::Markdown,
        Self::Json,
        Self::Records,
    ];

    /// The format with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name() == name)
    }

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inc => "inc",
            Self::Rust => "rust",
            Self::Markdown => "markdown",
            Self::Json => "json",
            Self::Records => "records",
        }
    }

    /// What it holds, and for which inputs.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Inc => "C++ for DXIL operations or searchable tables",
            Self::Rust => "a Rust module for DXIL operations or searchable tables",
            Self::Markdown => "a reference page for DXIL operations",
            Self::Json => "every def of any file, as JSON",
            Self::Records => "every class and def of any file, as text",
        }
    }
}

/// A model read from the records, which writes the formats that are particular to it.
pub(crate) trait Backend {
    /// `None` where this backend has no such format.
    fn render(&self, format: Format) -> Result<Option<Artifact<'static>>, Error>;
}

/// Reads the model that `records` hold, if they hold one.
fn backend(records: &Records) -> Result<Option<Box<dyn Backend + '_>>, Error> {
    if dxil::applies(records) {
        return Ok(Some(Box::new(dxil::Dxil::read(records)?)));
    }
    if tables::applies(records) {
        return Ok(Some(Box::new(tables::Tables::read(records)?)));
    }
    Ok(None)
}

/// Generates files from one set of records. It sees from the records which backend applies,
/// and reads that backend's model once for all formats.
pub struct Emitter<'a> {
    records: &'a Records,
    backend: OnceCell<Result<Option<Box<dyn Backend + 'a>>, Error>>,
}

impl<'a> Emitter<'a> {
    /// An emitter for `records`.
    pub fn new(records: &'a Records) -> Self {
        Self {
            records,
            backend: OnceCell::new(),
        }
    }

    /// Generates the file of this format.
    ///
    /// # Errors
    /// Where the records hold nothing for this format, or would give wrong code.
    pub fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        let dumped = |name, dump| Ok(Artifact::new(name, Content::streamed(self.records, dump)));
        match format {
            Format::Json => dumped("records.json", dump::json),
            Format::Records => dumped("records.txt", dump::records),
            Format::Inc | Format::Rust | Format::Markdown => self.render_model(format),
        }
    }

    fn render_model(&self, format: Format) -> Result<Artifact<'a>, Error> {
        let artifact = match self.backend.get_or_init(|| backend(self.records)) {
            Ok(Some(backend)) => backend.render(format)?,
            Ok(None) => None,
            Err(error) => return Err(error.clone()),
        };
        artifact.ok_or(Error::NoBackend { format })
    }
}
