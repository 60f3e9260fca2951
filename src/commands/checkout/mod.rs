//! The input of `diff`, `check` and `explain`: a file as it is on disk or in a commit, read through
//! the root that includes it where it is a fragment.

mod objects;
mod repository;
mod revision;
mod snapshot;
mod tree;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use itertools::Itertools;
use tdparse::paths::tidy;
use tdparse::roots::{self, Finder, Root, Settings};
use tdparse::{Disk, FileSystem, LoadError, Loader, Records};
use tdrs_emitter::output::identity;

pub(crate) use self::repository::{Repository, State, ends_in_commit};
pub(crate) use self::revision::Revision;
pub(crate) use self::snapshot::Snapshot;
use crate::console::Console;
use crate::failure::Failure;
use crate::sources::{self, SourceOptions};

// How an input is read.
#[derive(Args, Clone)]
pub(crate) struct InputOptions {
    /// Read the file as a part of ROOT, which includes it [default: found if it is needed]
    #[arg(long, value_name = "ROOT", value_hint = clap::ValueHint::FilePath)]
    pub(crate) root: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) sources: SourceOptions,
}

impl InputOptions {
    pub(crate) fn root_settings(&self) -> Settings {
        Settings {
            roots: self.root.iter().cloned().collect(),
            databases: Vec::new(),
            include_dirs: self.sources.include_dirs.clone(),
            macros: self.sources.defines().collect(),
        }
    }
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
    /// `None` for the plain disk.
    snapshot: Option<Snapshot>,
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
            snapshot: None,
            through: None,
        })
    }

    /// The old and the new version of `file`. One of them may lack it.
    pub(crate) fn in_snapshots(
        file: &Path,
        [old, new]: &[Snapshot; 2],
        options: [&InputOptions; 2],
    ) -> Result<[Self; 2], Failure> {
        let sides = [
            Self::in_snapshot(file, old, options[0])?,
            Self::in_snapshot(file, new, options[1])?,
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

    pub(crate) fn in_snapshot(
        file: &Path,
        snapshot: &Snapshot,
        options: &InputOptions,
    ) -> Result<Self, Failure> {
        Ok(Self {
            file: file.to_owned(),
            state: snapshot.state.clone(),
            bytes: snapshot.read(file).map_err(|it| Failure::read(file, &it))?,
            options: options.clone(),
            snapshot: Some(snapshot.clone()),
            through: None,
        })
    }

    /// The root that `--root` names.
    pub(crate) fn chosen_root(&self) -> Option<&Path> {
        self.options.root.as_deref()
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
        let can_be_read_again = *place == self.file && (self.snapshot.is_some() || place.is_file());
        let lacks_root = (self.snapshot.iter()).any(|it| matches!(it.read(self.root()), Ok(None)));
        let given = match &self.bytes {
            _ if lacks_root => Some((self.root(), Vec::new())),
            Some(bytes) if !can_be_read_again => Some((place.as_path(), bytes.clone())),
            _ => None,
        };
        if given.is_none() && self.snapshot.is_none() {
            return self.plain_loader();
        }
        self.plain_loader().file_system(Arc::new(Files {
            given: given.map(|(path, bytes)| (identity(path), bytes)),
            snapshot: self.snapshot.clone(),
        }))
    }

    /// Evaluates two versions, and what they start with only once.
    pub(crate) fn evaluate_pair([old, new]: &[Self; 2]) -> [Result<Records, LoadError>; 2] {
        tdparse::load_pair((&old.loader(), old.root()), (&new.loader(), new.root()))
    }

    pub(crate) fn evaluate(&self) -> Result<Records, LoadError> {
        self.loader().load(self.root())
    }

    /// Evaluates the file alone where that succeeds, and otherwise through its root.
    pub(crate) fn evaluate_in_root(
        &mut self,
        console: Console,
    ) -> Result<Result<Records, LoadError>, Failure> {
        if let Some(root) = self.options.root.clone() {
            if !self.find_root(console) {
                return Err(not_included(&root, &self.file));
            }
        } else {
            let alone = self.evaluate();
            if !matches!(alone, Err(LoadError::Source(_))) || !self.find_root(console) {
                return Ok(alone);
            }
        }
        Ok(self.evaluate())
    }

    /// Looks in the working tree for what the file needs to be evaluated. If there is such a
    /// thing, it says so, and uses it from now on.
    pub(crate) fn find_root(&mut self, console: Console) -> bool {
        if !self.file.is_file() {
            return false;
        }
        let root = roots::find_root(&self.file, &self.options.root_settings());
        let is_fragment = root.path != self.file;
        let is_found = match &self.options.root {
            Some(chosen) => identity(chosen) == identity(&root.path),
            None => is_fragment || !root.include_dirs.is_empty(),
        };
        if !is_found {
            return false;
        }
        *self = self.within(root);
        self.name_root_of(&self.file, console);
        true
    }

    /// Every root in the working tree that includes the file, but for the one that is in use.
    pub(crate) fn other_roots(&self) -> Vec<Root> {
        let file = self.through.as_ref().map_or(&self.file, |it| &it.fragment);
        if !file.is_file() {
            return Vec::new();
        }
        let found = Finder::new(&self.options.root_settings(), &Disk).all_roots(&tidy(file));
        let mut roots = found.iter().map(|it| it.spelt_like(file)).collect_vec();
        roots.retain(|root| root.path != *file && identity(&root.path) != identity(self.root()));
        roots
    }

    /// Whether a root includes this file as another includes `other`. If not, it is a saved copy.
    pub(crate) fn is_in_own_tree(&self, other: &Self) -> bool {
        let own = self.through.as_ref().map(|it| &it.fragment);
        match own {
            Some(fragment) if self.root() != fragment => *fragment != other.file,
            _ => !self.other_roots().is_empty(),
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

    /// Says that `file` is read through this input's root.
    pub(crate) fn name_root_of(&self, file: &Path, console: Console) {
        let Some(Inclusion { root, .. }) = &self.through else {
            return;
        };
        let (is_root, file) = (root.path == file, file.display());
        if !is_root {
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

    /// Takes the place of `other` in its root.
    pub(crate) fn stand_in_for(&mut self, other: &Self) {
        self.through = other.through.clone().map(|mut it| {
            if it.root.path == it.fragment {
                (it.root.path, it.fragment) = (self.file.clone(), self.file.clone());
            }
            it
        });
    }
}

pub(crate) fn not_included(root: &Path, file: &Path) -> Failure {
    Failure::new(
        "tdrs::root",
        format!("`{}` does not include `{}`", root.display(), file.display()),
        "name the folders of its includes with -I, or leave --root out",
    )
}

/// The files of one version, of which one may be given in memory.
struct Files {
    given: Option<(PathBuf, Vec<u8>)>,
    snapshot: Option<Snapshot>,
}

impl FileSystem for Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match (&self.given, &self.snapshot) {
            (Some((given, bytes)), _) if *given == identity(path) => Ok(bytes.clone()),
            (_, Some(snapshot)) => snapshot.files.read(path),
            (_, None) => snapshot::read_disk(path),
        }
    }
}
