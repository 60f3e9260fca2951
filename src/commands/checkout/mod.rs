//! The input of `diff`, `check` and `explain`: a file as it is on disk or in a commit, read through
//! the root that includes it where it is a fragment.

mod repository;
mod revision;
mod tree;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use itertools::Itertools;
use tdparse::paths::tidy;
use tdparse::roots::{self, Finder, Root, Settings};
use tdparse::{Disk, FileSystem, LoadError, Loader, Records, Source};
use tdrs_emitter::output::identity;

pub(crate) use self::repository::Repository;
pub(crate) use self::repository::{State, ends_in_commit};
pub(crate) use self::revision::Revision;
use crate::console::Console;
use crate::failure::Failure;
use crate::sources::{self, SourceOptions};

/// How an input is read.
#[derive(Args, Clone)]
pub(crate) struct InputOptions {
    /// Read the file as a part of ROOT, which includes it [default: found if it is needed]
    #[arg(long, value_name = "ROOT", value_hint = clap::ValueHint::FilePath)]
    pub(crate) root: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) sources: SourceOptions,
}

/// One version of the user's file.
#[derive(Clone)]
pub(crate) struct Input {
    /// As the user named it.
    pub(crate) file: PathBuf,
    pub(crate) state: State,
    /// `None` where this version lacks the file. A pipe can be read only once, so they are kept.
    pub(crate) bytes: Option<Vec<u8>>,
    options: InputOptions,
    revision: Option<Arc<Revision>>,
    through: Option<Inclusion>,
}

/// A root, and the file in it that the input is, or takes the place of.
#[derive(Clone)]
struct Inclusion {
    root: Root,
    fragment: PathBuf,
}

impl Input {
    /// The file on disk, or standard input for `-`.
    pub(crate) fn open(file: &Path, options: &InputOptions) -> Result<Self, Failure> {
        Ok(Self {
            file: sources::name(file).to_owned(),
            state: State::WorkingTree,
            bytes: Some(sources::read(file)?),
            options: options.clone(),
            revision: None,
            through: None,
        })
    }

    /// The old and the new version of `file` in a range of git's. One of them may lack it.
    pub(crate) fn in_range(
        file: &Path,
        range: &str,
        options: [&InputOptions; 2],
    ) -> Result<[Self; 2], Failure> {
        let [old, new] = Repository::holding(file)?.range(range)?;
        let sides = [
            Self::in_state(file, old, options[0])?,
            Self::in_state(file, new, options[1])?,
        ];
        if sides.iter().all(|side| side.bytes.is_none()) {
            let [old, new] = sides.each_ref().map(|side| &side.state);
            return Err(Failure::new(
                "tdrs::read",
                format!("`{}` is neither {old} nor {new}", file.display()),
                "check the path, which is relative to the working folder",
            ));
        }
        Ok(sides)
    }

    fn in_state(file: &Path, state: State, options: &InputOptions) -> Result<Self, Failure> {
        let mut input = Self {
            file: file.to_owned(),
            revision: match &state {
                State::Committed(commit) => Some(Arc::new(Revision::new(commit.clone()))),
                State::WorkingTree | State::Unborn => None,
            },
            state,
            bytes: None,
            options: options.clone(),
            through: None,
        };
        input.bytes = input.read(file).map_err(|it| Failure::read(file, &it))?;
        Ok(input)
    }

    /// A file as this version has it, if it does.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let bytes = match self.state {
            State::Unborn => return Ok(None),
            _ => self.files(None).read(path),
        };
        match bytes {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn files(&self, given: Option<(&Path, Vec<u8>)>) -> Files {
        Files {
            given: given.map(|(path, bytes)| (identity(path), bytes)),
            revision: self.revision.clone(),
        }
    }

    /// The file that is evaluated: the root, or else the input itself.
    pub(crate) fn root(&self) -> &Path {
        self.through.as_ref().map_or(&self.file, |it| &it.root.path)
    }

    /// A loader for [`root`](Self::root) that reads the working tree afresh.
    pub(crate) fn plain_loader(&self) -> Loader {
        let found = self.through.iter().flat_map(|it| &it.root.include_dirs);
        found.fold(self.options.sources.loader(), Loader::include_dir)
    }

    /// A loader for [`root`](Self::root) that reads this version. A root that it lacks is empty.
    pub(crate) fn loader(&self) -> Loader {
        let place = self.through.as_ref().map_or(&self.file, |it| &it.fragment);
        let is_own_root = place == self.root();
        let can_be_read_again = *place == self.file && (self.revision.is_some() || place.is_file());
        let given = match &self.bytes {
            None if is_own_root => Some((self.root(), Vec::new())),
            _ if !is_own_root && matches!(self.read(self.root()), Ok(None)) => {
                Some((self.root(), Vec::new()))
            }
            Some(bytes) if !can_be_read_again => Some((place.as_path(), bytes.clone())),
            _ => None,
        };
        if given.is_none() && self.revision.is_none() {
            return self.plain_loader();
        }
        self.plain_loader().file_system(Arc::new(self.files(given)))
    }

    pub(crate) fn evaluate(&self) -> Result<Records, LoadError> {
        self.loader().load(self.root())
    }

    /// Evaluates the file alone where that succeeds, and otherwise through its root.
    pub(crate) fn evaluate_in_root(
        &mut self,
        console: Console,
    ) -> Result<Result<Records, LoadError>, Failure> {
        if self.options.root.is_none() {
            let alone = self.evaluate();
            if !matches!(alone, Err(LoadError::Source(_))) || !self.find_root(console) {
                return Ok(alone);
            }
        } else if !self.find_root(console) {
            return Err(self.not_included());
        }
        Ok(self.evaluate())
    }

    /// Looks in the working tree for what the file needs to be evaluated. If there is such a
    /// thing, it says so, and uses it from now on.
    pub(crate) fn find_root(&mut self, console: Console) -> bool {
        if !self.file.is_file() {
            return false;
        }
        let root = roots::find_root(&self.file, &self.settings());
        let is_fragment = root.path != self.file;
        let is_found = match &self.options.root {
            Some(chosen) => identity(chosen) == identity(&root.path),
            None => is_fragment || !root.include_dirs.is_empty(),
        };
        if !is_found {
            return false;
        }
        *self = self.within(root);
        self.name_root(console);
        true
    }

    /// Every root in the working tree that includes the file, but for the one that is in use.
    pub(crate) fn other_roots(&self) -> Vec<Root> {
        let file = self.through.as_ref().map_or(&self.file, |it| &it.fragment);
        if !file.is_file() {
            return Vec::new();
        }
        let found = Finder::new(&self.settings(), &Disk).all_roots(&tidy(file));
        let mut roots = found.iter().map(|it| it.spelt_like(file)).collect_vec();
        roots.retain(|root| root.path != *file && identity(&root.path) != identity(self.root()));
        roots
    }

    fn settings(&self) -> Settings {
        Settings {
            roots: self.options.root.iter().cloned().collect(),
            databases: Vec::new(),
            include_dirs: self.options.sources.include_dirs.clone(),
            macros: self.options.sources.defines().collect(),
        }
    }

    /// The same version of the file, read through `root`.
    pub(crate) fn within(&self, root: Root) -> Self {
        let fragment = self.file.clone();
        Self {
            through: Some(Inclusion { root, fragment }),
            ..self.clone()
        }
    }

    /// Says what the file is read through.
    pub(crate) fn name_root(&self, console: Console) {
        let Some(Inclusion { root, .. }) = &self.through else {
            return;
        };
        let file = self.file.display();
        if root.path != self.file {
            console.status(format!(
                "note: reading {file} through {}",
                root.path.display()
            ));
        } else if !root.include_dirs.is_empty() {
            let folders = root.include_dirs.iter().map(|it| it.display()).format(", ");
            console.status(format!(
                "note: looking for the includes of {file} in {folders}"
            ));
        }
    }

    /// Whether the file was read for `records`.
    pub(crate) fn is_in(&self, records: &Records) -> bool {
        let own = identity(&self.file);
        (records.sources().iter()).any(|it| identity(it.path()) == own)
    }

    /// Takes the place of `other` in its root.
    pub(crate) fn stand_in_for(&mut self, other: &Self) {
        self.through = other.through.clone().map(|mut it| {
            if it.root.path == it.fragment {
                (it.root.path, it.fragment) = (self.file.clone(), self.file.clone());
            }
            it
        });
    }

    pub(crate) fn not_included(&self) -> Failure {
        let root = self.options.root.as_deref().unwrap_or(&self.file).display();
        Failure::new(
            "tdrs::root",
            format!("`{root}` does not include `{}`", self.file.display()),
            "name the folders of its includes with -I, or leave --root out",
        )
    }
}

/// The files of one version, of which one may be given in memory.
struct Files {
    given: Option<(PathBuf, Vec<u8>)>,
    revision: Option<Arc<Revision>>,
}

impl FileSystem for Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match (&self.given, &self.revision) {
            (Some((given, bytes)), _) if *given == identity(path) => Ok(bytes.clone()),
            (_, Some(revision)) => revision.read(path),
            (_, None) => Ok(Source::read(path)?.bytes().to_vec()),
        }
    }
}
