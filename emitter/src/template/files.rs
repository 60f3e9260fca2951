//! Reads a template and those that it includes, and places the engine's errors in them.

use std::error::Error as _;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io, iter};

use minijinja::{Environment, Error, ErrorKind};
use tdparse::{Diagnostic, Location, Source};

/// The templates read so far. The engine knows each by its path.
#[derive(Clone)]
pub(super) struct Files {
    root: String,
    /// The root comes first.
    read: Arc<Mutex<Vec<Source>>>,
}

impl Files {
    pub(super) fn new(path: &Path, bytes: Vec<u8>) -> Self {
        Self {
            root: path.to_string_lossy().into_owned(),
            read: Arc::new(Mutex::new(vec![decode(path, bytes)])),
        }
    }

    pub(super) fn root(&self) -> &str {
        &self.root
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        self.read()
            .iter()
            .map(|source| source.path().to_owned())
            .collect()
    }

    /// Makes `environment` find each template relative to the one that names it.
    pub(super) fn serve(&self, environment: &mut Environment<'_>) {
        environment.set_path_join_callback(|name, parent| {
            let folder = Path::new(parent).parent().unwrap_or(Path::new(""));
            folder.join(name).to_string_lossy().into_owned().into()
        });
        let files = self.clone();
        environment.set_loader(move |name| match files.load(name) {
            Ok(source) => Ok(Some(String::from_utf8_lossy(source.bytes()).into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::new(
                ErrorKind::BadInclude,
                format!("cannot read `{name}`: {error}"),
            )),
        });
    }

    /// The innermost error that has a place, with each `include` or `import` that led to it.
    pub(super) fn locate(&self, error: &Error) -> Diagnostic {
        let chain: Vec<&Error> =
            iter::successors(Some(error), |&error| error.source()?.downcast_ref()).collect();
        let cause = chain.last().copied().unwrap_or(error);
        let message = match (cause.kind(), cause.detail()) {
            (ErrorKind::InvalidOperation, Some(detail)) => detail.to_owned(),
            (kind, Some(detail)) => format!("{kind}: {detail}"),
            (kind, None) => kind.to_string(),
        };
        let mut places: Vec<Location> = chain
            .iter()
            .filter_map(|error| self.place_of(error))
            .collect();
        places.dedup();
        let innermost = places
            .pop()
            .unwrap_or_else(|| self.read()[0].location(0..0));
        let diagnostic = Diagnostic::error(message, innermost);
        places.into_iter().rev().fold(diagnostic, |diagnostic, at| {
            diagnostic.with_related(at, "reached from here")
        })
    }

    fn place_of(&self, error: &Error) -> Option<Location> {
        let source = self.find(error.name()?)?;
        let range = error.range().or_else(|| {
            let lines = source.bytes().split_inclusive(|&byte| byte == b'\n');
            let start = lines.take(error.line()? - 1).map(<[u8]>::len).sum();
            Some(start..start)
        })?;
        Some(source.location(range))
    }

    fn load(&self, name: &str) -> io::Result<Source> {
        if let Some(source) = self.find(name) {
            return Ok(source);
        }
        let source = decode(Path::new(name), fs::read(name)?);
        self.read().push(source.clone());
        Ok(source)
    }

    fn find(&self, name: &str) -> Option<Source> {
        self.read()
            .iter()
            .find(|source| source.path().to_string_lossy() == name)
            .cloned()
    }

    fn read(&self) -> MutexGuard<'_, Vec<Source>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The engine takes only UTF-8, and its offsets must hold in the text that errors show.
fn decode(path: &Path, bytes: Vec<u8>) -> Source {
    let source = Source::new(path, bytes);
    Source::new(path, String::from_utf8_lossy(source.bytes()).into_owned())
}
