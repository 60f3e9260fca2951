//! Replacing a file in one step, so that a failure leaves the old one whole.

use std::fs::{self, File, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use super::{ignore_closed_pipe, stream};
use crate::Content;

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;
const TEMPORARY_PREFIX: &str = ".tdrs-";

/// Replaces files once all of them have been written in full, unless `is_cancelled` says to stop.
///
/// # Errors
/// The path that could not be written, and why.
pub fn replace<'p, 'c: 'p>(
    files: impl IntoIterator<Item = (&'p Path, &'p Content<'c>)>,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(), (&'p Path, io::Error)> {
    let mut staged = Vec::new();
    for (path, content) in files {
        let written = Staged::write(path, content, is_cancelled);
        staged.push((path, written.map_err(|error| (path, error))?));
    }
    (staged.into_iter()).try_for_each(|(path, file)| file.commit().map_err(|error| (path, error)))
}

/// Removes the temporary files that killed processes left in `folder`, where no other one is writing.
pub(crate) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY_PREFIX) && !name.starts_with(&own_prefix()) {
            // One that stays does no harm to this run.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn own_prefix() -> String {
    format!("{TEMPORARY_PREFIX}{}-", std::process::id())
}

/// An output that has been written in full. Dropping it leaves the old file as it was.
#[must_use]
struct Staged {
    /// The file in which it waits, beside `target`. A device or a pipe has had it already.
    temporary: Option<PathBuf>,
    target: PathBuf,
}

impl Staged {
    fn write(
        path: &Path,
        content: &Content<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Self> {
        let mut staged = Self {
            temporary: None,
            target: target(path),
        };
        if !is_replaceable(path) {
            let device = File::options().append(true).open(path)?;
            return ignore_closed_pipe(stream(content, device)).map(|()| staged);
        }
        let permissions = writable_permissions(&staged.target)?;
        let random = RandomState::new().hash_one(path);
        let temporary = folder(&staged.target).join(format!("{}{random:016x}", own_prefix()));
        let file = File::create_new(&temporary)?;
        staged.temporary = Some(temporary);
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        stream(content, Cancellable { file, is_cancelled })?;
        Ok(staged)
    }

    /// Puts the output in the old file's place.
    fn commit(mut self) -> io::Result<()> {
        if let Some(temporary) = &self.temporary {
            fs::rename(temporary, &self.target)?;
        }
        self.temporary = None;
        Ok(())
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if let Some(temporary) = &self.temporary {
            // The failure that led here is the one to report.
            let _ = fs::remove_file(temporary);
        }
    }
}

struct Cancellable<'a> {
    file: File,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.is_cancelled)() {
            return Err(io::Error::other("the write was cancelled"));
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Whether `path` is an ordinary file or nothing yet, unlike `/dev/null`, `/dev/stdout` or a pipe.
pub fn is_replaceable(path: &Path) -> bool {
    let is_descriptor = |hop: PathBuf| hop.starts_with("/dev/fd") || hop.starts_with("/proc");
    fs::metadata(path).map_or(true, |metadata| metadata.is_file()) && !hops(path).any(is_descriptor)
}

/// One spelling for all the paths that lead to a file, which need not exist yet.
pub fn identity(path: &Path) -> PathBuf {
    let target = target(path);
    match (folder(&target).canonicalize(), target.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => std::path::absolute(&target).unwrap_or(target),
    }
}

/// The permissions of the file at `path`, if there is one. A rename would replace even a
/// read-only file, so the file is opened to learn whether it may be written.
fn writable_permissions(path: &Path) -> io::Result<Option<Permissions>> {
    match File::options().write(true).open(path) {
        Ok(file) => Ok(Some(file.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// `path`, then what each symbolic link points to in turn.
fn hops(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder(link).join(fs::read_link(link).ok()?));
    successors(Some(path.to_owned()), follow).take(MAX_LINKS + 1)
}

/// The file to replace, so that a link to it stays a link.
fn target(path: &Path) -> PathBuf {
    hops(path).last().unwrap_or_default()
}

fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| *parent != Path::new(""))
        .unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_temporary_files_of_other_processes_are_leftovers() {
        let folder = tempfile::tempdir().unwrap();
        let [left, output] = [".tdrs-0-00ff", "ops.rs"].map(|name| folder.path().join(name));
        fs::write(&left, "half").unwrap();
        let under_way = Staged::write(&output, &"whole".to_owned().into(), &|| false).unwrap();

        remove_leftovers(folder.path());
        under_way.commit().unwrap();

        assert!(!left.exists());
        assert_eq!(fs::read_to_string(output).unwrap(), "whole");
    }
}
