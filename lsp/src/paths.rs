//! Spelling and comparing paths.

use std::path::{Component, Path, PathBuf};

use tdparse::{Records, Source};

/// The absolute path without `.` and `..`. Links stay, so that users see the names that they gave.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut tidy = PathBuf::new();
    for component in absolute.components() {
        if component != Component::ParentDir {
            tidy.push(component);
            continue;
        }
        if tidy.is_symlink() {
            tidy = identity(&tidy);
        }
        tidy.pop();
    }
    tidy
}

/// The one spelling that all the names of a file share, even before the file is first saved.
pub(crate) fn identity(path: &Path) -> PathBuf {
    path.canonicalize()
        .unwrap_or_else(|_| match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) => identity(folder).join(name),
            _ => path.to_owned(),
        })
}

/// `file` as `records` read it, under whatever spelling of its folder.
pub(crate) fn source_of<'a>(records: &'a Records, file: &Path) -> Option<&'a Source> {
    let wanted = identity(file);
    records.sources().into_iter().find(|source| {
        let name = source.path().file_name();
        (name == file.file_name() || name == wanted.file_name())
            && identity(source.path()) == wanted
    })
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The way from the folder `base` to `path`. Both are tidy.
pub(crate) fn relative(path: &Path, base: &Path) -> PathBuf {
    let pairs = path.components().zip(base.components());
    let shared = pairs.take_while(|(left, right)| left == right).count();
    if shared == 0 {
        return path.to_owned();
    }
    let ascent = base.components().skip(shared).map(|_| Component::ParentDir);
    ascent.chain(path.components().skip(shared)).collect()
}
