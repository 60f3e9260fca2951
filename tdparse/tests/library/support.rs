//! Loading sources that are held in memory.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tdparse::{Diagnostic, FileSystem, LoadError, Loader, Records, Severity};

struct Files(HashMap<PathBuf, String>);

impl FileSystem for Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let text = self.0.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.clone().into())
    }
}

/// A loader that sees only `files`, each a path and its text.
pub(crate) fn loader(files: &[(&str, &str)]) -> Loader {
    let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
    Loader::new().file_system(Arc::new(Files(files.collect())))
}

pub(crate) fn try_load(text: impl Into<Vec<u8>>) -> Result<Records, LoadError> {
    loader(&[]).load_bytes("input.td", text)
}

#[track_caller]
pub(crate) fn load(text: &str) -> Records {
    try_load(text).unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn errors(result: Result<Records, LoadError>) -> Vec<Diagnostic> {
    let mut diagnostics = match result {
        Ok(_) => Vec::new(),
        Err(LoadError::Source(diagnostics)) => diagnostics,
        Err(other) => panic!("expected an error in the source, found: {other}"),
    };
    diagnostics.retain(|diagnostic| diagnostic.severity() == Severity::Error);
    diagnostics
}

/// The one error of a load that must fail.
#[track_caller]
pub(crate) fn only_error(result: Result<Records, LoadError>) -> Diagnostic {
    let mut errors = errors(result);
    assert_eq!(errors.len(), 1, "{errors:?}");
    errors.remove(0)
}
