//! Replacing a file in one step, so that a failure leaves the old one whole.

use std::fs::{self, File, Permissions};
use std::io;
use std::iter::successors;
use std::path::{Path, PathBuf};

use tdrs_emitter::Content;
use tempfile::TempPath;

use super::{ignore_closed_pipe, stream};

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// An output that has been written in full. Dropping it leaves the old file as it was.
pub(super) enum Staged {
    /// It waits beside the file that it will replace.
    Beside {
        temporary: TempPath,
        target: PathBuf,
    },
    /// It went straight to a device or a pipe.
    Delivered,
}

impl Staged {
    pub(super) fn write(path: &Path, content: &Content<'_>) -> io::Result<Self> {
        if !is_replaceable(path) {
            let device = File::options().append(true).open(path)?;
            return ignore_closed_pipe(stream(content, device)).map(|()| Self::Delivered);
        }
        let target = target(path);
        let permissions = writable_permissions(&target)?;
        // `File::create_new` follows the umask, where tempfile's own files are private.
        let mut builder = tempfile::Builder::new();
        let created = builder
            .prefix(".tdrs")
            .make_in(folder(&target), |path| File::create_new(path));
        let (file, temporary) = created?.into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        stream(content, file)?;
        Ok(Self::Beside { temporary, target })
    }

    pub(super) fn commit(self) -> io::Result<()> {
        match self {
            Self::Beside { temporary, target } => Ok(temporary.persist(target)?),
            Self::Delivered => Ok(()),
        }
    }
}

/// Whether `path` is an ordinary file or nothing yet, unlike `/dev/null`, `/dev/stdout` or a pipe.
pub(super) fn is_replaceable(path: &Path) -> bool {
    let is_descriptor = |hop: PathBuf| hop.starts_with("/dev/fd") || hop.starts_with("/proc");
    fs::metadata(path).map_or(true, |metadata| metadata.is_file()) && !hops(path).any(is_descriptor)
}

/// One spelling for all the paths that lead to a file, which need not exist yet.
pub(super) fn identity(path: &Path) -> PathBuf {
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
