//! The folders, links and files of one commit.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::objects::Objects;
use super::repository::{Commit, Repository, path_from};

// The modes of a tree's entries, other than those of files.
const FOLDER: &[u8] = b"40000";
const LINK: &[u8] = b"120000";
const SUBMODULE: &[u8] = b"160000";

/// What a path is in a commit.
pub(super) enum Node {
    Missing,
    Folder,
    /// With the hash of its content.
    File(String),
    /// With its target.
    Link(PathBuf),
}

/// A row of one of git's tree objects.
#[derive(Clone)]
struct Entry {
    mode: Vec<u8>,
    hash: String,
}

/// One commit. Paths are from the root of the file system, and pass through no link.
pub(super) struct Tree {
    commit: Commit,
    objects: Objects,
    /// The entries of each folder that has been listed, by their paths.
    entries: HashMap<PathBuf, Entry>,
    listed: HashSet<PathBuf>,
    /// The files that have been read. Many roots include the same ones.
    contents: HashMap<PathBuf, Vec<u8>>,
    submodules: Vec<Tree>,
}

impl Tree {
    pub(super) fn new(commit: Commit) -> Self {
        Self {
            objects: Objects::new(commit.repository.clone(), Some(commit.hash.clone())),
            commit,
            entries: HashMap::new(),
            listed: HashSet::new(),
            contents: HashMap::new(),
            submodules: Vec::new(),
        }
    }

    pub(super) fn root(&self) -> &Path {
        &self.commit.repository.root
    }

    /// Whether `path` lies below the root.
    pub(super) fn holds(&self, path: &Path) -> bool {
        path.parent().is_some_and(|it| it.starts_with(self.root()))
    }

    pub(super) fn node(&mut self, path: &Path) -> io::Result<Node> {
        let tree = self.owner(path)?;
        let Some(Entry { mode, hash }) = tree.entry(path)? else {
            return Ok(Node::Missing);
        };
        Ok(match &mode[..] {
            FOLDER | SUBMODULE => Node::Folder,
            LINK => Node::Link(path_from(&tree.objects.stored(&hash)?)),
            _ => Node::File(hash),
        })
    }

    /// The file as a checkout of this commit would write it.
    pub(super) fn content(&mut self, path: &Path, hash: &str) -> io::Result<Vec<u8>> {
        if let Some(known) = self.contents.get(path) {
            return Ok(known.clone());
        }
        let content = self.owner(path)?.objects.checked_out(path, hash)?;
        self.contents.insert(path.to_owned(), content.clone());
        Ok(content)
    }

    /// This tree, or that of the submodule which holds `path`.
    fn owner(&mut self, path: &Path) -> io::Result<&mut Self> {
        let folders = path.ancestors().skip(1);
        for folder in folders.take_while(|it| self.holds(it)).collect_vec() {
            if let Some(entry) = self.entry(folder)?.filter(|it| it.mode == SUBMODULE) {
                return self.submodule(folder, &entry.hash)?.owner(path);
            }
        }
        Ok(self)
    }

    fn submodule(&mut self, folder: &Path, hash: &str) -> io::Result<&mut Self> {
        if let Some(known) = self.submodules.iter().position(|it| it.root() == folder) {
            return Ok(&mut self.submodules[known]);
        }
        let name = folder.strip_prefix(self.root()).unwrap_or(folder).display();
        let lacking = |why: &str| {
            io::Error::other(format!(
                "the submodule `{name}` was at commit {hash}, {why}"
            ))
        };
        if !folder.join(".git").exists() {
            return Err(lacking(
                "and is not checked out; run `git submodule update --init`",
            ));
        }
        let commit = Repository::at(folder.to_owned()).find(hash);
        let commit = commit.ok_or_else(|| lacking("which it lacks; run `git fetch` in it"))?;
        self.submodules.push(Self::new(commit));
        self.submodule(folder, hash)
    }

    fn entry(&mut self, path: &Path) -> io::Result<Option<Entry>> {
        let folder = path.parent().unwrap_or(path);
        if !self.listed.contains(folder) {
            if !self.holds(folder) {
                self.list(folder, &format!("{}^{{tree}}", self.commit.hash))?;
            } else if let Some(entry) = self.entry(folder)?.filter(|it| it.mode == FOLDER) {
                self.list(folder, &entry.hash)?;
            }
        }
        Ok(self.entries.get(path).cloned())
    }

    fn list(&mut self, folder: &Path, tree: &str) -> io::Result<()> {
        // Each row is a mode, a space, a name, a zero byte, and a hash in binary.
        let mut rows = io::Cursor::new(self.objects.stored(tree)?);
        while !rows.fill_buf()?.is_empty() {
            let [mode, name] = [b' ', 0].map(|end| {
                let mut part = Vec::new();
                rows.read_until(end, &mut part)
                    .map(|_| part.pop())
                    .map(|_| part)
            });
            let mut hash = vec![0; self.commit.hash.len() / 2];
            rows.read_exact(&mut hash)?;
            let hash = format!("{:02x}", hash.iter().format(""));
            let entry = Entry { mode: mode?, hash };
            self.entries.insert(folder.join(path_from(&name?)), entry);
        }
        self.listed.insert(folder.to_owned());
        Ok(())
    }
}
