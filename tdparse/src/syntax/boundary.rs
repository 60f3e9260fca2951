//! Places between two top-level statements, where parsing can start again.

use std::sync::Arc;

use super::lexer::heading_len;
use super::stream::Conditional;
use crate::source::Source;
use crate::span::{Extent, SourceMap};

/// A file that is being read.
pub(super) struct OpenFile {
    pub(super) source: Source,
    pub(super) reading: usize,
    /// The offset of its first byte among all files.
    pub(super) base: u32,
    heading_len: usize,
    pub(super) at: usize,
    pub(super) conditionals: Vec<Conditional>,
    /// How many more `{` than `}` it has. They are counted at the first syntax error.
    pub(super) unclosed_braces: Option<isize>,
}

impl OpenFile {
    pub(super) fn new(source: Source, reading: usize, base: u32) -> Self {
        let heading_len = heading_len(source.bytes());
        Self {
            source,
            reading,
            base,
            heading_len,
            at: 0,
            conditionals: Vec::new(),
            unclosed_braces: None,
        }
    }
}

/// The end of the last statement before a file starts or ends. Nothing after it has had any effect.
#[derive(Clone)]
pub(crate) struct Boundary {
    /// The input first.
    open: Vec<Progress>,
    pub(crate) extent: Extent,
    pub(crate) macro_count: usize,
    /// Whether the next statement is in the input itself.
    pub(crate) leads_to_input: bool,
    pub(super) spare_braces: usize,
}

#[derive(Clone)]
struct Progress {
    reading: usize,
    /// The bytes read past the file's heading, which may therefore change.
    read: usize,
    conditionals: Vec<Conditional>,
}

impl Boundary {
    pub(super) fn new<'f>(
        files: impl Iterator<Item = (&'f OpenFile, usize)>,
        extent: Extent,
        macro_count: usize,
    ) -> Self {
        let open = files.map(|(file, at)| Progress {
            reading: file.reading,
            read: at.saturating_sub(file.heading_len),
            conditionals: file.conditionals.clone(),
        });
        Self {
            open: open.collect(),
            extent,
            macro_count,
            leads_to_input: false,
            spare_braces: 0,
        }
    }

    pub(super) fn leading_to(mut self, reading: usize) -> Self {
        self.leads_to_input = reading == 0;
        self
    }

    /// How many bytes past its heading have been read of a file that is still open.
    pub(crate) fn progress_in(&self, reading: usize) -> Option<usize> {
        Some(self.open.iter().find(|it| it.reading == reading)?.read)
    }
}

/// Where a parser starts.
pub(crate) struct Start {
    pub(super) file: OpenFile,
    pub(super) including: Vec<OpenFile>,
    pub(super) macros: Vec<Arc<[u8]>>,
    pub(super) extent: Extent,
    pub(super) size: usize,
    pub(super) spare_braces: usize,
}

impl Start {
    /// At the first byte of the input, which is all that `sources` holds.
    pub(crate) fn of_input(sources: &SourceMap, macros: &[Arc<[u8]>]) -> Self {
        let readings = sources.readings.iter();
        Self {
            file: OpenFile::new(sources.input().clone(), 0, 0),
            including: Vec::new(),
            macros: macros.to_vec(),
            extent: sources.extent(),
            size: readings.map(|it| it.source.bytes().len()).sum(),
            spare_braces: 0,
        }
    }

    /// At a boundary, up to which `sources` and `macros` reach.
    pub(crate) fn at(boundary: &Boundary, sources: &mut SourceMap, macros: &[Arc<[u8]>]) -> Self {
        let reopen = |progress: &Progress| {
            let source = sources.readings[progress.reading].source.clone();
            let mut file = OpenFile::new(source, progress.reading, 0);
            file.at = file.heading_len + progress.read;
            file.base = sources.reopen(file.reading, file.at);
            file.conditionals.clone_from(&progress.conditionals);
            file
        };
        let mut including: Vec<OpenFile> = boundary.open.iter().map(reopen).collect();
        let start = Self::of_input(sources, macros);
        Self {
            file: including.pop().unwrap_or(start.file),
            including,
            spare_braces: boundary.spare_braces,
            ..start
        }
    }
}
