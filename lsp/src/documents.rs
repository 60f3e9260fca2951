//! The files that the client has open, and how places in any file are told to it.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{Position, TextDocumentContentChangeEvent, TextDocumentItem, Url};
use tdparse::paths::identity;
use tdparse::roots::included_names;
use tdparse::tolerant::Syntax;
use tdparse::{FileSystem, Location, Source};

use crate::analysis::Analysis;
use crate::overlay::{Overlay, Revision};
use crate::positions::{Encoding, Lines};
use crate::uri;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The open documents, by the paths of their URIs.
pub(crate) type Documents = BTreeMap<PathBuf, Document>;

pub(crate) struct Document {
    pub(crate) uri: Url,
    pub(crate) identity: PathBuf,
    pub(crate) version: i32,
    /// The revision that last changed it.
    pub(crate) edited: Revision,
    /// The text as it is evaluated. All offsets are into this.
    pub(crate) source: Source,
    /// The last analysis of its root, and the last revision at which that was known to hold.
    pub(crate) analysis: Option<(Arc<Analysis>, Revision)>,
    /// The text as the client has it.
    text: String,
    encoding: Encoding,
    lines: OnceCell<Lines>,
    syntax: OnceCell<Syntax>,
}

impl Document {
    pub(crate) fn open(item: TextDocumentItem, encoding: Encoding, now: Revision) -> Self {
        let path = uri::to_path(&item.uri);
        Self {
            identity: identity(&path),
            source: source(&path, &item.text, encoding),
            uri: item.uri,
            version: item.version,
            edited: now,
            analysis: None,
            text: item.text,
            encoding,
            lines: OnceCell::new(),
            syntax: OnceCell::new(),
        }
    }

    pub(crate) fn edit(
        &mut self,
        changes: Vec<TextDocumentContentChangeEvent>,
        version: i32,
        now: Revision,
    ) {
        for change in changes {
            let text = self.text.as_bytes();
            let replaced = match change.range {
                Some(range) => Lines::new(text, self.encoding).offsets(text, range),
                None => 0..text.len(),
            };
            self.text.replace_range(replaced, &change.text);
        }
        self.source = source(self.source.path(), &self.text, self.encoding);
        (self.version, self.edited) = (version, now);
        (self.lines, self.syntax) = Default::default();
    }

    pub(crate) fn includes_differ_from_saved(&self) -> bool {
        let saved = Overlay::default().read(self.source.path());
        !included_names(&saved.unwrap_or_default()).eq(included_names(self.source.bytes()))
    }

    /// Its analysis, if that holds at `revision`.
    pub(crate) fn analysis_at(&self, revision: Revision) -> Option<&Arc<Analysis>> {
        let (analysis, held) = self.analysis.as_ref()?;
        (*held == revision).then_some(analysis)
    }

    pub(crate) fn syntax(&self) -> &Syntax {
        self.syntax.get_or_init(|| Syntax::new(self.source.clone()))
    }

    pub(crate) fn offset(&self, position: Position) -> usize {
        self.lines().offset(self.source.bytes(), position)
    }

    pub(crate) fn offsets(&self, range: lsp_types::Range) -> Range<usize> {
        self.lines().offsets(self.source.bytes(), range)
    }

    pub(crate) fn range(&self, offsets: Range<usize>) -> lsp_types::Range {
        self.lines().range(offsets)
    }

    fn lines(&self) -> &Lines {
        (self.lines).get_or_init(|| Lines::new(self.source.bytes(), self.encoding))
    }
}

/// A byte-order mark that the client sends takes up columns there, so blanks stand in for it.
fn source(path: &Path, text: &str, encoding: Encoding) -> Source {
    match text.strip_prefix(BYTE_ORDER_MARK) {
        Some(rest) => Source::new(path, " ".repeat(encoding.width(BYTE_ORDER_MARK)) + rest),
        None => Source::new(path, text),
    }
}

/// Turns locations into the protocol's. It counts each file's lines once, so one of these serves
/// only the locations of one analysis.
pub(crate) struct Places<'a> {
    documents: &'a Documents,
    encoding: Encoding,
    files: RefCell<HashMap<OsString, Option<(Url, Lines)>>>,
}

impl<'a> Places<'a> {
    pub(crate) fn new(documents: &'a Documents, encoding: Encoding) -> Self {
        Self {
            documents,
            encoding,
            files: RefCell::default(),
        }
    }

    /// `None` in a file that the binary carries, whose path is not absolute.
    pub(crate) fn of(&self, location: &Location) -> Option<lsp_types::Location> {
        let (path, text) = (location.path(), location.source().bytes());
        let mut files = self.files.borrow_mut();
        let file = files.entry(path.into()).or_insert_with(|| {
            let uri = self.uri(Some(path).filter(|path| path.is_absolute())?)?;
            Some((uri, Lines::new(text, self.encoding)))
        });
        let (uri, lines) = file.as_ref()?;
        Some(lsp_types::Location {
            uri: uri.clone(),
            range: lines.range(location.range()),
        })
    }

    /// An open file keeps the URI that the client gave it.
    fn uri(&self, path: &Path) -> Option<Url> {
        let file = identity(path);
        let open = (self.documents.get(path))
            .or_else(|| self.documents.values().find(|it| it.identity == file));
        open.map_or_else(|| uri::from_path(path), |it| Some(it.uri.clone()))
    }
}
