//! Asking git for a repository and its commits.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt};

use crate::failure::Failure;

#[derive(Clone)]
pub(crate) struct Repository {
    /// The top of the working tree, with no symbolic link in it.
    pub(crate) root: PathBuf,
    /// Where git keeps it, if git would not find that from `root`.
    git_dir: Option<PathBuf>,
}

#[derive(Clone)]
pub(crate) struct Commit {
    pub(super) repository: Repository,
    pub(super) hash: String,
    /// What the user called it.
    pub(crate) name: String,
}

/// Where one side of a comparison is read from.
#[derive(Clone)]
pub(crate) enum State {
    WorkingTree,
    Committed(Commit),
    /// Before the first commit.
    Unborn,
}

/// Such as ``in `HEAD` ``.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WorkingTree => f.write_str("in the working tree"),
            Self::Committed(commit) => write!(f, "in `{}`", commit.name),
            Self::Unborn => f.write_str("there before the first commit"),
        }
    }
}

impl Repository {
    pub(super) fn at(root: PathBuf) -> Self {
        let git_dir = None;
        Self { root, git_dir }
    }

    /// The one repository that holds all of `paths`, or with none the working folder.
    pub(crate) fn holding(paths: &[PathBuf]) -> Result<Self, Failure> {
        let first = paths.first().map_or(Path::new("."), |it| it);
        let repository = Self::around(first)?;
        for path in paths.iter().skip(1) {
            if Self::around(path)?.root != repository.root {
                let (first, path) = (first.display(), path.display());
                let message = format!("`{first}` and `{path}` are in different repositories");
                return Err(Failure::new("tdrs::git", message, "review each on its own"));
            }
        }
        Ok(repository)
    }

    /// The repository that holds `file`, which need not be in the working tree any more.
    fn around(file: &Path) -> Result<Self, Failure> {
        let folder = file
            .ancestors()
            .find(|it| it.is_dir())
            .unwrap_or(Path::new("."));
        let folder = (folder.canonicalize()).map_err(|error| Failure::read(folder, &error))?;
        let around = top(Self::at(folder.clone()).git(), &folder).map(Self::at);

        // git sets GIT_DIR alone for hooks and aliases, which may then change folder. So where it
        // names the repository around the file, the top of the working tree is that one's.
        let is_around = |named: &Self| {
            let found = around.as_ref().ok().and_then(|it| git_dir(it.git()));
            env::var_os("GIT_WORK_TREE").is_none() && found == named.git_dir
        };
        let named = Self::from_environment();
        match named.filter(|named| folder.starts_with(&named.root) && !is_around(named)) {
            Some(named) => Ok(named),
            None => around.map_err(|why| {
                let file = file.display();
                Failure::new(
                    "tdrs::git",
                    format!("cannot find the git repository of `{file}`: {why}"),
                    "--rev needs git 2.30 or later, and files in a repository",
                )
            }),
        }
    }

    fn from_environment() -> Option<Self> {
        env::var_os("GIT_DIR")?;
        let mut show_top = Command::new("git");
        show_top.args(["rev-parse", "--show-toplevel"]);
        // A bare repository has no top, and its paths are taken from the working folder.
        let root = answer(show_top).map_or(PathBuf::from("."), |top| path_from(&top));
        Some(Self {
            root: root.canonicalize().ok()?,
            git_dir: Some(git_dir(Command::new("git"))?),
        })
    }

    /// The old and the new side of `A..B`, `A...B`, `A^!` or `A`, read as `git diff` reads them.
    pub(crate) fn range(&self, range: &str) -> Result<[State; 2], Failure> {
        if let Some(name) = range.strip_suffix("^!") {
            let commit = self.commit(name)?;
            return Ok([self.before(&commit)?, State::Committed(commit)]);
        }
        let Some((old, new)) = range.split_once("...").or(range.split_once("..")) else {
            return Ok([State::Committed(self.commit(range)?), State::WorkingTree]);
        };
        let end = |name: &str| self.commit(if name.is_empty() { "HEAD" } else { name });
        let (mut old, new) = (end(old)?, end(new)?);
        if range.contains("...") {
            let base = self
                .ask(&["merge-base", &old.hash, &new.hash])
                .ok_or_else(|| {
                    Failure::new(
                        "tdrs::git",
                        format!("`{}` and `{}` have no commit in common", old.name, new.name),
                        "fetch more history, or compare them with `..`",
                    )
                })?;
            old = self.commit(&base)?;
        }
        Ok([old, new].map(State::Committed))
    }

    /// The first parent. A shallow clone hides it, so only the commit's own text says that there
    /// is none.
    fn before(&self, commit: &Commit) -> Result<State, Failure> {
        let text = self.ask(&["cat-file", "commit", &commit.hash]);
        let is_first = text.is_some_and(|text| {
            let mut header = text.lines().take_while(|line| !line.is_empty());
            !header.any(|line| line.starts_with("parent "))
        });
        if is_first {
            return Ok(State::Unborn);
        }
        self.commit(&format!("{}^", commit.name))
            .map(State::Committed)
    }

    fn commit(&self, name: &str) -> Result<Commit, Failure> {
        self.find(name).ok_or_else(|| {
            Failure::new(
                "tdrs::git",
                format!("`{name}` names no commit in `{}`", self.root.display()),
                "give a branch, tag or hash; a shallow clone may need `git fetch`",
            )
        })
    }

    pub(super) fn find(&self, name: &str) -> Option<Commit> {
        let resolve = |name: &str| self.ask(&["rev-parse", "--verify", "--end-of-options", name]);
        Some(Commit {
            repository: self.clone(),
            hash: resolve(&format!("{}^{{commit}}", resolve(name)?))?,
            name: name.to_owned(),
        })
    }

    /// git, at the top of this repository, whichever one the environment names.
    pub(super) fn git(&self) -> Command {
        let mut git = Command::new("git");
        git.current_dir(&self.root);
        match &self.git_dir {
            Some(folder) => git.env("GIT_DIR", folder).env("GIT_WORK_TREE", &self.root),
            None => git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE"),
        };
        git
    }

    /// What a git command prints.
    pub(super) fn run(&self, args: &[&str]) -> Result<Vec<u8>, Failure> {
        let mut git = self.git();
        git.args(args);
        output(git).map_err(|why| {
            let message = format!("`git {}` failed: {why}", args[0]);
            Failure::new("tdrs::git", message, "check that `git status` works here")
        })
    }

    /// The full paths that a git command lists, with a zero byte after each.
    pub(super) fn paths(&self, args: &[&str]) -> Result<Vec<PathBuf>, Failure> {
        let listing = self.run(args)?;
        let paths = listing.split(|&it| it == 0).filter(|it| !it.is_empty());
        Ok(paths.map(|it| self.root.join(path_from(it))).collect())
    }

    fn ask(&self, args: &[&str]) -> Option<String> {
        let mut git = self.git();
        git.args(args);
        Some(String::from_utf8_lossy(&answer(git).ok()?).into_owned())
    }
}

/// Whether the new side of a [range](Repository::range) is a commit, and not the working tree.
pub(crate) fn ends_in_commit(range: &str) -> bool {
    range.contains("..") || range.ends_with("^!")
}

/// The top of the working tree in which `git` runs, given that it runs in `folder`.
fn top(mut git: Command, folder: &Path) -> Result<PathBuf, String> {
    git.args(["rev-parse", "--show-cdup"]);
    let top = folder.join(path_from(&answer(git)?)).canonicalize();
    top.map_err(|error| error.to_string())
}

fn git_dir(mut git: Command) -> Option<PathBuf> {
    git.args(["rev-parse", "--absolute-git-dir"]);
    path_from(&answer(git).ok()?).canonicalize().ok()
}

/// What git prints, without the last line's end.
fn answer(git: Command) -> Result<Vec<u8>, String> {
    let mut output = output(git)?;
    output.pop_if(|byte| *byte == b'\n');
    Ok(output)
}

/// What git prints, or why it failed.
pub(super) fn output(mut git: Command) -> Result<Vec<u8>, String> {
    let output = git.stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot run git: {error}"))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(String::from_utf8_lossy(&output.stderr)
        .trim_end()
        .to_owned())
}

/// A path as git writes it: any bytes on Unix, and UTF-8 elsewhere.
pub(super) fn path_from(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}
