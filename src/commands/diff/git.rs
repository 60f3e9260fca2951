//! Asking git for a repository and its commits.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::failure::Failure;

#[derive(Clone)]
pub(super) struct Repository {
    /// The top of the working tree, with no symbolic link in it.
    pub(super) root: PathBuf,
}

#[derive(Clone)]
pub(super) struct Commit {
    pub(super) repository: Repository,
    pub(super) hash: String,
    /// What the user called it.
    pub(super) name: String,
}

impl Repository {
    /// The repository that holds `file`, which need not be in the working tree any more.
    pub(super) fn holding(file: &Path) -> Result<Self, Failure> {
        let folder = file
            .ancestors()
            .skip(1)
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new("."));
        let up = ask(folder, &["rev-parse", "--show-cdup"]).map_err(|why| {
            let message = format!(
                "cannot find the git repository of `{}`: {why}",
                file.display()
            );
            Failure::new(
                "tdrs::git",
                message,
                "without git, name two files: `tdrs diff OLD NEW`",
            )
        })?;
        let root = folder
            .join(up)
            .canonicalize()
            .map_err(|error| Failure::read(folder, &error))?;
        Ok(Self { root })
    }

    /// The two ends of `A..B` or `A...B`, read as `git diff` reads them, or the one of `A`.
    pub(super) fn range(&self, range: &str) -> Result<(Commit, Option<Commit>), Failure> {
        let Some((old, new)) = range.split_once("...").or(range.split_once("..")) else {
            return Ok((self.commit(range)?, None));
        };
        let end = |name: &str| self.commit(if name.is_empty() { "HEAD" } else { name });
        let (mut old, new) = (end(old)?, end(new)?);
        if range.contains("...") {
            let base = ask(&self.root, &["merge-base", &old.hash, &new.hash]).map_err(|_| {
                let message = format!("`{}` and `{}` have no commit in common", old.name, new.name);
                Failure::new(
                    "tdrs::git",
                    message,
                    "fetch more history, or compare them with `..`",
                )
            })?;
            old = self.commit(&base)?;
        }
        Ok((old, Some(new)))
    }

    fn commit(&self, name: &str) -> Result<Commit, Failure> {
        let hash = self
            .resolve(name)
            .and_then(|object| self.resolve(&format!("{object}^{{commit}}")));
        let hash = hash.ok_or_else(|| {
            let message = format!("`{name}` names no commit in `{}`", self.root.display());
            Failure::new(
                "tdrs::git",
                message,
                "give a branch, tag or hash; a shallow clone may need `git fetch`",
            )
        })?;
        Ok(Commit {
            repository: self.clone(),
            hash,
            name: name.to_owned(),
        })
    }

    /// The hash of the object that `name` names.
    pub(super) fn resolve(&self, name: &str) -> Option<String> {
        ask(
            &self.root,
            &["rev-parse", "--verify", "--quiet", "--end-of-options", name],
        )
        .ok()
    }
}

/// git, for the repository that holds `folder`.
pub(super) fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    // Hooks set these for the repository that runs them, relative to another folder.
    git.current_dir(folder)
        .env_remove("GIT_DIR")
        .env_remove("GIT_WORK_TREE");
    git
}

/// What git prints, or why it failed.
fn ask(folder: &Path, args: &[&str]) -> Result<String, String> {
    let output = git(folder).args(args).stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot run git: {error}"))?;
    let line = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if output.status.success() {
        Ok(line(&output.stdout))
    } else {
        Err(line(&output.stderr))
    }
}
