//! Which file a path leads to.

use std::ffi::OsString;
use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// Whether `path` is an ordinary file or does not exist yet, unlike `/dev/null`, `/dev/stdout` or
/// a pipe.
pub fn is_replaceable(path: &Path) -> bool {
    // `/dev/stdout` is a link into one of these, and from there perhaps to an ordinary file.
    let is_descriptor = |hop: PathBuf| hop.starts_with("/dev/fd") || hop.starts_with("/proc");
    fs::metadata(path).map_or(true, |metadata| metadata.is_file()) && !hops(path).any(is_descriptor)
}

/// The canonical path of a file. Neither the file nor its folders need exist: a missing folder is
/// treated as if it had been created, so `new/../a.td` is `a.td`.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let resolved = resolve(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        // On a file system that ignores case, this gives the file's real spelling.
        resolved.canonicalize().unwrap_or(resolved)
    })
}

/// Follows the links and the `..` of an absolute path from left to right, as the system does.
fn resolve(path: &Path) -> PathBuf {
    let reversed = |path: &Path| path.iter().rev().map(OsString::from).collect::<Vec<_>>();
    let (mut resolved, mut remaining, mut links) = (PathBuf::new(), reversed(path), 0);
    while let Some(name) = remaining.pop() {
        if name == ".." {
            resolved.pop();
        } else if name != "." {
            resolved.push(name);
            if let (Ok(target), ..MAX_LINKS) = (fs::read_link(&resolved), links) {
                links += 1;
                resolved.pop();
                remaining.extend(reversed(&target));
            }
        }
    }
    resolved
}

/// The file to replace when `path` is written, so that a link to it stays a link.
pub(super) fn target(path: &Path) -> PathBuf {
    hops(path).last().unwrap_or_default()
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| *parent != Path::new(""))
        .unwrap_or(Path::new("."))
}

/// `path`, then what each symbolic link points to in turn.
fn hops(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder(link).join(fs::read_link(link).ok()?));
    successors(Some(path.to_owned()), follow).take(MAX_LINKS + 1)
}
