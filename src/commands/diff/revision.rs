//! The files of a repository as they were in one commit, read without touching the working tree.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use tdparse::FileSystem;

use super::git::{Commit, Repository, git};

/// Serves paths inside the repository from a commit, and all others from the disk.
pub(super) struct Revision {
    root: PathBuf,
    tree: Mutex<Tree>,
}

impl Revision {
    pub(super) fn new(commit: Commit) -> Self {
        Self {
            root: commit.repository.root.clone(),
            tree: Mutex::new(Tree::new(commit.repository, commit.hash)),
        }
    }

    /// `path` from the root of the file system, with links followed only outside the repository.
    /// Inside it, the working tree says nothing of what was there.
    fn locate(&self, path: &Path) -> io::Result<PathBuf> {
        let mut located = PathBuf::new();
        for component in std::path::absolute(path)?.components() {
            if component == Component::ParentDir {
                located.pop();
                continue;
            }
            located.push(component);
            if !located.starts_with(&self.root) {
                located = located.canonicalize().unwrap_or(located);
            }
        }
        Ok(located)
    }
}

impl FileSystem for Revision {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.locate(path)?.strip_prefix(&self.root) {
            Ok(inside) => self
                .tree
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .read(inside),
            Err(_) => fs::read(path),
        }
    }
}

/// One commit's files. A single `git cat-file` serves them all, as a target has hundreds.
struct Tree {
    repository: Repository,
    hash: String,
    server: Option<Child>,
    submodules: HashMap<PathBuf, Tree>,
}

impl Tree {
    fn new(repository: Repository, hash: String) -> Self {
        Self {
            repository,
            hash,
            server: None,
            submodules: HashMap::new(),
        }
    }

    /// The file at `path`, which is relative to the repository's root.
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let (kind, body) = self.request(path)?;
        match kind.as_str() {
            "blob" => Ok(body),
            "tree" => Err(ErrorKind::IsADirectory.into()),
            // A link that leaves the repository.
            "symlink" => fs::read(self.repository.root.join(&*String::from_utf8_lossy(&body))),
            _ => self.read_in_submodule(path),
        }
    }

    /// The kind and content of the object at `path`.
    fn request(&mut self, path: &Path) -> io::Result<(String, Vec<u8>)> {
        let object = self.object_name(path);
        // It would be read as two requests.
        if object.contains('\n') {
            return Err(io::Error::new(
                ErrorKind::InvalidFilename,
                "git cannot read a path that holds a newline",
            ));
        }
        let server = self.server()?;
        let stopped = || io::Error::other("git stopped before it had answered");
        writeln!(server.stdin.as_ref().ok_or_else(stopped)?, "{object}")?;

        // An answer is read to its end, so this buffer never takes part of the next.
        let mut answer = BufReader::new(server.stdout.as_mut().ok_or_else(stopped)?);
        let mut header = String::new();
        answer.read_line(&mut header)?;
        let (kind, size) = header.trim_end().rsplit_once(' ').ok_or_else(stopped)?;
        let Ok(size) = size.parse::<usize>() else {
            return Ok((size.to_owned(), Vec::new()));
        };
        let mut body = vec![0; size + "\n".len()];
        answer.read_exact(&mut body)?;
        body.pop();
        Ok((kind.to_owned(), body))
    }

    fn server(&mut self) -> io::Result<&mut Child> {
        let server = match self.server.take() {
            Some(server) => server,
            None => git(&self.repository.root)
                .args([
                    "cat-file",
                    "--batch=%(objecttype) %(objectsize)",
                    "--follow-symlinks",
                ])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()?,
        };
        Ok(self.server.insert(server))
    }

    /// Reads `path` from the commit at which this one pinned the checked-out submodule that holds it.
    fn read_in_submodule(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(ErrorKind::NotFound, "no such file in that revision");
        let root = &self.repository.root;
        let folders = path.ancestors().filter(|folder| *folder != Path::new(""));
        let folder = folders
            .filter(|folder| root.join(folder).join(".git").exists())
            .last()
            .ok_or_else(missing)?;
        let object = self.object_name(folder);
        let submodule = match self.submodules.entry(folder.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let hash = self.repository.resolve(&object).ok_or_else(missing)?;
                new.insert(Tree::new(
                    Repository {
                        root: root.join(folder),
                    },
                    hash,
                ))
            }
        };
        submodule.read(path.strip_prefix(folder).unwrap_or(path))
    }

    fn object_name(&self, path: &Path) -> String {
        format!(
            "{}:{}",
            self.hash,
            path.iter().map(|part| part.display()).format("/")
        )
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        if let Some(server) = &mut self.server {
            let _ = server.wait();
        }
    }
}
