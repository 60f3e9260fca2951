//! Spelling and comparing paths.

use std::path::{Component, Path, PathBuf};

/// The absolute path without `.` and `..`. Links stay, so that users see the names that they gave.
pub fn tidy(path: &Path) -> PathBuf {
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
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize()
        .unwrap_or_else(|_| match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) => identity(folder).join(name),
            _ => path.to_owned(),
        })
}

/// The folder that holds `file`.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The way from the folder `base` to `path`. Both are tidy.
pub fn relative(path: &Path, base: &Path) -> PathBuf {
    let pairs = path.components().zip(base.components());
    let shared = pairs.take_while(|(left, right)| left == right).count();
    if shared == 0 {
        return path.to_owned();
    }
    let ascent = base.components().skip(shared).map(|_| Component::ParentDir);
    ascent.chain(path.components().skip(shared)).collect()
}
