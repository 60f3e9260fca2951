//! Replacing a file in one step, so that a failure leaves the old one whole.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::{folder, is_replaceable, target};
use super::{ignore_closed_pipe, stream};
use crate::Content;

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

/// Removes the temporary files that killed processes left in `folder`. No other process may be
/// writing there.
pub(crate) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY_PREFIX) && !name.starts_with(&own_prefix()) {
            // A leftover that cannot be removed does no harm.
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
    /// Lies beside `target`. There is none for a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl Staged {
    fn write(
        path: &Path,
        content: &Content<'_>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Self> {
        let target = target(path);
        if !is_replaceable(path) {
            let device = File::options().append(true).open(path)?;
            ignore_closed_pipe(stream(content, device))?;
            return Ok(Self {
                temporary: None,
                target,
            });
        }
        let permissions = writable_permissions(&target)?;
        // `tempfile_in` would make a new output readable by its owner alone.
        let (file, temporary) = tempfile::Builder::new()
            .prefix(&own_prefix())
            .make_in(folder(&target), |path| File::create_new(path))?
            .into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        stream(content, Cancellable { file, is_cancelled })?;
        Ok(Self {
            temporary: Some(temporary),
            target,
        })
    }

    /// Puts the output in the old file's place.
    fn commit(self) -> io::Result<()> {
        (self.temporary).map_or(Ok(()), |temporary| Ok(temporary.persist(self.target)?))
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

/// The permissions of the file at `path`, if there is one. A rename would replace even a
/// read-only file, so the file is opened to learn whether it may be written.
fn writable_permissions(path: &Path) -> io::Result<Option<Permissions>> {
    match File::options().write(true).open(path) {
        Ok(file) => Ok(Some(file.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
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
