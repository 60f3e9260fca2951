//! The files that the client has open, and the conversion of locations for the client.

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
use tdparse::{Disk, FileSystem, Location, Source};

use crate::analysis::Analysis;
use crate::overlay::Revision;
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
    /// The latest analysis of its root, and the last revision at which that was up to date.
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
        !included_names(self.saved().bytes()).eq(included_names(self.source.bytes()))
    }

    /// Whether the file on disk has the same text.
    pub(crate) fn is_saved(&self) -> bool {
        self.saved().bytes() == self.source.bytes()
    }

    fn saved(&self) -> Source {
        let path = self.source.path();
        Source::new(path, Disk.read(path).unwrap_or_default())
    }

    /// Its analysis, if that is up to date at `revision`.
    pub(crate) fn analysis_at(&self, revision: Revision) -> Option<&Arc<Analysis>> {
        let (analysis, held) = self.analysis.as_ref()?;
        (*held == revision).then_some(analysis)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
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

/// A client that sends a byte-order mark counts it in columns, so it is replaced by as many blanks.
fn source(path: &Path, text: &str, encoding: Encoding) -> Source {
    match text.strip_prefix(BYTE_ORDER_MARK) {
        Some(rest) => Source::new(path, " ".repeat(encoding.width(BYTE_ORDER_MARK)) + rest),
        None => Source::new(path, text),
    }
}

/// Converts locations to URIs and ranges. It indexes each file once, so all the locations that it
/// is given must come from the same version of that file.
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

    /// `None` for a file that is built into tdrs, which has a relative path.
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

    /// Converts `locations`, and sorts them by file and position.
    pub(crate) fn sorted(&self, locations: &[Location]) -> Vec<lsp_types::Location> {
        let mut places = Vec::from_iter(locations.iter().filter_map(|it| self.of(it)));
        places.sort_by(|a, b| (&a.uri, a.range.start).cmp(&(&b.uri, b.range.start)));
        places
    }

    /// An open file keeps the URI that the client gave it.
    pub(crate) fn uri(&self, path: &Path) -> Option<Url> {
        let file = identity(path);
        let open = (self.documents.get(path))
            .or_else(|| self.documents.values().find(|it| it.identity == file));
        open.map_or_else(|| uri::from_path(path), |it| Some(it.uri.clone()))
    }
}
