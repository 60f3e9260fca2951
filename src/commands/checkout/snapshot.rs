//! All the files of a repository as one side of a comparison has them.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tdparse::paths::{folder_of, identity, tidy};
use tdparse::{FileSystem, Source};

use super::objects::Objects;
use super::repository::{Repository, State, path_from};
use super::revision::Revision;
use crate::failure::Failure;

/// A commit, the working tree, or the nothing before the first commit.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) state: State,
    pub(crate) files: Arc<dyn FileSystem>,
    repository: Repository,
}

impl Snapshot {
    /// The old and the new side of one of git's ranges.
    pub(crate) fn of_range(repository: &Repository, range: &str) -> Result<[Self; 2], Failure> {
        let [old, new] = repository.range(range)?;
        Ok([Self::new(repository, old)?, Self::new(repository, new)?])
    }

    fn new(repository: &Repository, state: State) -> Result<Self, Failure> {
        let files: Arc<dyn FileSystem> = match &state {
            State::Committed(commit) => Arc::new(Revision::new(commit.clone())),
            State::WorkingTree => Arc::new(WorkingTree::new(repository)?),
            State::Unborn => Arc::new(Unborn(repository.root.clone())),
        };
        Ok(Self {
            state,
            files,
            repository: repository.clone(),
        })
    }

    /// A file's bytes, or `None` if this side lacks it.
    pub(crate) fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        match self.files.read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Every `.td` file, sorted. In the working tree, those that git ignores are left out.
    pub(crate) fn td_files(&self) -> Result<Vec<PathBuf>, Failure> {
        let repository = &self.repository;
        let mut files = match &self.state {
            State::Unborn => Vec::new(),
            State::Committed(commit) => {
                repository.paths(&["ls-tree", "-r", "-z", "--name-only", &commit.hash])?
            }
            State::WorkingTree => repository.paths(&[&UNTRACKED[..], &["--cached"]].concat())?,
        };
        files.retain(|file| file.extension().is_some_and(|it| it == "td"));
        files.sort();
        files.dedup();
        Ok(files)
    }

    /// The files, links and submodules that may differ in `new`. Some may only have been touched.
    pub(crate) fn paths_changed_in(&self, new: &Self) -> Result<Vec<PathBuf>, Failure> {
        let (repository, names) = (&self.repository, ["-z", "--name-only"]);
        let State::Committed(old) = &self.state else {
            return new.td_files();
        };
        if let State::Committed(new) = &new.state {
            let command = ["diff-tree", "-r", names[0], names[1], &old.hash, &new.hash];
            return repository.paths(&command);
        }
        let tracked = repository.paths(&["diff-index", names[0], names[1], &old.hash, "--"])?;
        Ok([tracked, repository.paths(&UNTRACKED)?].concat())
    }
}

const UNTRACKED: [&str; 4] = ["ls-files", "-z", "--others", "--exclude-standard"];

/// The files on disk, and from git's index those that a sparse checkout leaves out.
struct WorkingTree {
    left_out: HashMap<PathBuf, IndexEntry>,
    objects: Mutex<Objects>,
}

struct IndexEntry {
    is_link: bool,
    hash: String,
}

impl WorkingTree {
    fn new(repository: &Repository) -> Result<Self, Failure> {
        // A row is `S MODE HASH STAGE`, a tab and the path, where `S` marks a file that is left out.
        let entry = |row: &[u8]| {
            let row = row.strip_prefix(b"S ")?;
            let (about, path) = row.split_at(row.iter().position(|&it| it == b'\t')?);
            let mut words = str::from_utf8(about).ok()?.split(' ');
            let (is_link, hash) = (words.next()? == "120000", words.next()?.to_owned());
            let path = repository.root.join(path_from(&path[1..]));
            Some((path, IndexEntry { is_link, hash }))
        };
        let index = repository.run(&["ls-files", "-z", "-t", "--stage"])?;
        Ok(Self {
            left_out: index.split(|&it| it == 0).filter_map(entry).collect(),
            objects: Mutex::new(Objects::new(repository.clone(), None)),
        })
    }

    fn read_left_out(&self, path: &Path, links_left: usize) -> Option<io::Result<Vec<u8>>> {
        let path = identity(&tidy(path));
        let IndexEntry { is_link, hash } = self.left_out.get(&path)?;
        let objects = || self.objects.lock().unwrap_or_else(PoisonError::into_inner);
        let content = objects().checked_out(&path, hash);
        match content {
            Ok(target) if *is_link => {
                let target = tidy(&folder_of(&path).join(path_from(&target)));
                let further = self.read_left_out(&target, links_left.checked_sub(1)?);
                further.or_else(|| Some(read_disk(&target)))
            }
            content => Some(content),
        }
    }
}

impl FileSystem for WorkingTree {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match read_disk(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && !self.left_out.is_empty() => {
                (self.read_left_out(path, super::revision::MOST_LINKS)).unwrap_or(Err(error))
            }
            other => other,
        }
    }
}

/// A repository with no files, given by its top folder.
struct Unborn(PathBuf);

impl FileSystem for Unborn {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match identity(&tidy(path)).starts_with(&self.0) {
            true => Err(ErrorKind::NotFound.into()),
            false => read_disk(path),
        }
    }
}

pub(super) fn read_disk(path: &Path) -> io::Result<Vec<u8>> {
    Ok(Source::read(path)?.bytes().to_vec())
}
