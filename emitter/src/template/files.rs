//! Reads a template and those that it includes, and places the engine's errors in them.

use std::collections::BTreeSet;
use std::error::Error as _;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, io, iter};

use minijinja::{Environment, Error, ErrorKind};
use tdparse::{Diagnostic, Location, Source};

use super::limits::Budget;
use super::lock;
use super::rewrite::Rewritten;

/// The templates read so far. The engine knows each by its path.
#[derive(Clone)]
pub(super) struct Files {
    root: String,
    /// The root comes first.
    read: Arc<Mutex<Vec<Arc<File>>>>,
    /// The names of those that could not be read.
    unreadable: Arc<Mutex<BTreeSet<PathBuf>>>,
}

struct File {
    source: Source,
    /// What the engine is given.
    rewritten: Rewritten,
}

impl Files {
    pub(super) fn new(path: &Path, bytes: Vec<u8>) -> Self {
        Self {
            root: path.to_string_lossy().into_owned(),
            read: Arc::new(Mutex::new(vec![decode(path, bytes)])),
            unreadable: Arc::default(),
        }
    }

    pub(super) fn root(&self) -> &str {
        &self.root
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        self.read()
            .iter()
            .map(|file| file.source.path().to_owned())
            .collect()
    }

    /// The templates that were read, and those that were missing.
    pub(super) fn looked_for(&self) -> Vec<PathBuf> {
        let mut paths = self.paths();
        paths.extend(lock(&self.unreadable).iter().cloned());
        paths
    }

    /// Makes `environment` find each template relative to the one that names it.
    pub(super) fn serve(&self, environment: &mut Environment<'_>) {
        environment.set_path_join_callback(|name, parent| {
            let folder = Path::new(parent).parent().unwrap_or(Path::new(""));
            folder.join(name).to_string_lossy().into_owned().into()
        });
        let files = self.clone();
        environment.set_loader(move |name| match files.load(name) {
            Ok(file) => Ok(Some(file.rewritten.text.clone())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::new(
                ErrorKind::BadInclude,
                format!("cannot read `{name}`: {error}"),
            )),
        });
    }

    /// The innermost error that has a place, with each `include` or `import` that led to it.
    pub(super) fn locate(&self, error: &Error, budget: &Budget) -> Diagnostic {
        let chain: Vec<&Error> =
            iter::successors(Some(error), |&error| error.source()?.downcast_ref()).collect();
        let cause = chain.last().copied().unwrap_or(error);
        let message =
            (budget.describe(cause)).unwrap_or_else(|| match (cause.kind(), cause.detail()) {
                (ErrorKind::InvalidOperation, Some(detail)) => detail.to_owned(),
                (kind, Some(detail)) => format!("{kind}: {detail}"),
                (kind, None) => kind.to_string(),
            });
        let mut places: Vec<Location> = chain
            .iter()
            .filter_map(|error| self.place_of(error))
            .collect();
        places.dedup();
        let innermost = places
            .pop()
            .unwrap_or_else(|| self.read()[0].source.location(0..0));
        let diagnostic = match (cause.detail(), stray_character(&innermost)) {
            (Some("unexpected character"), Some(name)) => {
                Diagnostic::error(format!("{message} {name}"), innermost)
            }
            _ => Diagnostic::error(message, innermost),
        };
        places.into_iter().rev().fold(diagnostic, |diagnostic, at| {
            diagnostic.with_related(at, "reached from here")
        })
    }

    fn place_of(&self, error: &Error) -> Option<Location> {
        let file = self.find(error.name()?)?;
        let range = error.range().or_else(|| {
            let lines = file.rewritten.text.split_inclusive('\n');
            let start = lines.take(error.line()? - 1).map(str::len).sum();
            Some(start..start)
        })?;
        Some(file.source.location(file.rewritten.original(range)))
    }

    fn load(&self, name: &str) -> io::Result<Arc<File>> {
        if let Some(file) = self.find(name) {
            return Ok(file);
        }
        let bytes = fs::read(name).inspect_err(|_| {
            lock(&self.unreadable).insert(name.into());
        })?;
        let file = decode(Path::new(name), bytes);
        self.read().push(Arc::clone(&file));
        Ok(file)
    }

    fn find(&self, name: &str) -> Option<Arc<File>> {
        let is_named = |file: &&Arc<File>| file.source.path().to_string_lossy() == name;
        self.read().iter().find(is_named).cloned()
    }

    fn read(&self) -> MutexGuard<'_, Vec<Arc<File>>> {
        lock(&self.read)
    }
}

/// The character at a place, by its number, since it may look like a space or a plain quote.
fn stray_character(at: &Location) -> Option<String> {
    let character = at.line_text().chars().nth(at.column() - 1)?;
    let what = match character.is_whitespace() {
        true => "a space of another kind".to_owned(),
        false => format!("`{character}`"),
    };
    Some(format!("U+{:04X}, {what}", u32::from(character)))
}

/// The engine takes only UTF-8, and its offsets must hold in the text that errors show.
fn decode(path: &Path, bytes: Vec<u8>) -> Arc<File> {
    let text = String::from_utf8_lossy(Source::new(path, bytes).bytes()).into_owned();
    Arc::new(File {
        rewritten: Rewritten::new(&text),
        source: Source::new(path, text),
    })
}
