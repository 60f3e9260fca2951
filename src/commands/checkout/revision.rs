//! The file system as it would be with one commit checked out. The working tree is not touched.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use tdparse::FileSystem;

use super::repository::Commit;
use super::snapshot::read_disk;
use super::tree::{Node, Tree};

/// As on Linux.
pub(super) const MOST_LINKS: usize = 40;

/// Serves paths inside the repository from a commit, and all others from the disk.
pub(crate) struct Revision(Mutex<Tree>);

impl Revision {
    pub(crate) fn new(commit: Commit) -> Self {
        Self(Mutex::new(Tree::new(commit)))
    }
}

impl FileSystem for Revision {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut tree = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = match path.is_absolute() {
            true => PathBuf::new(),
            false => env::current_dir()?.canonicalize()?,
        };
        let path = resolve(&mut tree, start, path, &mut 0)?;
        if !tree.holds(&path) {
            return read_disk(&path);
        }
        match tree.node(&path)? {
            Node::File(hash) => tree.content(&path, &hash),
            Node::Folder => Err(ErrorKind::IsADirectory.into()),
            _ => Err(io::Error::new(
                ErrorKind::NotFound,
                "no such file in that revision",
            )),
        }
    }
}

/// Follows `path` from the folder `at`, a step at a time as the system does, so that `..` leaves
/// the folder that a link led to, and a link may lead out of the repository or into it.
///
/// A folder that the commit lacks can still be left by `..`, as a build folder is.
fn resolve(
    tree: &mut Tree,
    mut at: PathBuf,
    path: &Path,
    links: &mut usize,
) -> io::Result<PathBuf> {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = at.pop(),
            Component::Prefix(_) | Component::RootDir => at.push(component),
            Component::Normal(name) => {
                at.push(name);
                let Some(target) = link_target(tree, &at)? else {
                    continue;
                };
                *links += 1;
                if *links > MOST_LINKS {
                    return Err(io::Error::other("too many levels of symbolic links"));
                }
                at.pop();
                at = resolve(tree, at, &target, links)?;
            }
        }
    }
    Ok(at)
}

fn link_target(tree: &mut Tree, path: &Path) -> io::Result<Option<PathBuf>> {
    if !tree.holds(path) {
        return Ok(fs::read_link(path).ok());
    }
    Ok(match tree.node(path)? {
        Node::Link(target) => Some(target),
        _ => None,
    })
}
