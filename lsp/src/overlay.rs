//! A file system that prefers the open documents to the disk, and records what was read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use tdparse::paths::identity;
use tdparse::{Disk, FileSystem, Source};

/// Counts the changes that the client has reported.
pub(crate) type Revision = u64;

/// An open document at one moment.
#[derive(Clone)]
pub(crate) struct OpenFile {
    pub(crate) identity: PathBuf,
    pub(crate) source: Source,
    pub(crate) edited: Revision,
}

#[derive(Default)]
pub(crate) struct Overlay(Mutex<State>);

#[derive(Default)]
struct State {
    open: Arc<[OpenFile]>,
    /// This includes files that were missing, since creating one can change the result.
    read: HashMap<PathBuf, Stamp>,
}

/// Identifies one version of a file.
#[derive(PartialEq, Eq)]
enum Stamp {
    Open(Revision),
    Saved(Option<SystemTime>, u64),
    Missing,
}

impl Overlay {
    /// Replaces the open documents. The record of what was read stays.
    pub(crate) fn set_open(&self, open: &Arc<[OpenFile]>) {
        self.state().open = open.clone();
    }

    pub(crate) fn forget_reads(&self) {
        self.state().read.clear();
    }

    /// Records a file or a folder as read, so that a change to it is noticed.
    pub(crate) fn watch(&self, path: &Path) {
        self.state().read.insert(path.to_owned(), saved_stamp(path));
    }

    /// Whether any file that was read has changed since.
    pub(crate) fn has_changed(&self) -> bool {
        let state = self.state();
        state.read.iter().any(|(path, stamp)| {
            let open = find(&state.open, path);
            *stamp != open.map_or_else(|| saved_stamp(path), |file| Stamp::Open(file.edited))
        })
    }

    /// The same, ignoring the open documents.
    pub(crate) fn has_changed_on_disk(&self) -> bool {
        let state = self.state();
        let mut saved = (state.read.iter()).filter(|(_, stamp)| !matches!(stamp, Stamp::Open(_)));
        saved.any(|(path, stamp)| *stamp != saved_stamp(path))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileSystem for Overlay {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let open = self.state().open.clone();
        if let Some(file) = find(&open, path) {
            let stamp = Stamp::Open(file.edited);
            self.state().read.insert(path.to_owned(), stamp);
            return Ok(file.source.bytes().to_vec());
        }
        // The stamp comes first, so that a write during the read is noticed later.
        self.watch(path);
        Disk.read(path)
    }
}

/// Names are compared first, because an identity costs several system calls.
fn find<'a>(open: &'a [OpenFile], path: &Path) -> Option<&'a OpenFile> {
    let name = path.file_name();
    open.iter().find(|file| {
        (file.identity.file_name() == name || file.source.path().file_name() == name)
            && (file.source.path() == path || file.identity == identity(path))
    })
}

fn saved_stamp(path: &Path) -> Stamp {
    fs::metadata(path).map_or(Stamp::Missing, |it| {
        Stamp::Saved(it.modified().ok(), it.len())
    })
}
