//! The folders, links and files of one commit.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use itertools::Itertools;

use super::repository::{self, Commit, Repository, path_from};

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
    /// A single `git cat-file` lists every folder.
    server: Option<Child>,
    /// The entries of each folder that has been listed, by their paths.
    entries: HashMap<PathBuf, Entry>,
    listed: Vec<PathBuf>,
    submodules: Vec<Tree>,
}

impl Tree {
    pub(super) fn new(commit: Commit) -> Self {
        Self {
            commit,
            server: None,
            entries: HashMap::new(),
            listed: Vec::new(),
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
            LINK => Node::Link(path_from(&tree.object(&hash)?)),
            _ => Node::File(hash),
        })
    }

    /// The file as a checkout of this commit would write it, through the filters that its
    /// attributes name. `--batch` misstates a filtered file's size, so each takes a process.
    pub(super) fn content(&mut self, path: &Path, hash: &str) -> io::Result<Vec<u8>> {
        let tree = self.owner(path)?;
        let mut git = tree.commit.repository.git();
        git.env("GIT_ATTR_SOURCE", &tree.commit.hash)
            .args(["cat-file", "--filters", "--path"])
            .arg(path.strip_prefix(tree.root()).unwrap_or(path))
            .arg(hash);
        repository::output(git).map_err(io::Error::other)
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
        if !self.listed.iter().any(|listed| listed == folder) {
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
        let mut rows = io::Cursor::new(self.object(tree)?);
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
        self.listed.push(folder.to_owned());
        Ok(())
    }

    /// An object's content, as it is stored.
    fn object(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let server = self.server()?;
        let lost = || io::Error::new(ErrorKind::InvalidData, format!("git cannot read {name}"));
        writeln!(server.stdin.as_ref().ok_or_else(lost)?, "{name}")?;

        // An answer is read to its end, so this buffer never takes part of the next.
        let mut answer = BufReader::new(server.stdout.as_mut().ok_or_else(lost)?);
        let mut header = String::new();
        answer.read_line(&mut header)?;
        let size: usize = header.trim_end().parse().map_err(|_| lost())?;
        let mut body = vec![0; size + "\n".len()];
        answer.read_exact(&mut body)?;
        body.pop();
        Ok(body)
    }

    fn server(&mut self) -> io::Result<&mut Child> {
        let server = match self.server.take() {
            Some(server) => server,
            None => (self.commit.repository.git())
                .args(["cat-file", "--batch=%(objectsize)"])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()?,
        };
        Ok(self.server.insert(server))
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
