//! Finds the roots that include a file.
//!
//! Most `.td` files are fragments, which evaluate only as part of a *root* such as `X86.td`. A
//! [`Finder`] looks for roots in any [`FileSystem`]. `docs/editors.md` states the rules for users.

mod best;
mod database;
mod every;
mod graph;
mod neighbours;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use self::graph::Graph;
pub use self::graph::{Closure, included_names};
pub use self::neighbours::unsearched_folder;
use crate::paths::{folder_of, identity, relative, tidy};
use crate::{Disk, FileSystem, Loader, Records, Source};

/// What a user can set where the search guesses wrong. The default needs no set-up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The first of these that includes a file is its root.
    pub roots: Vec<PathBuf>,
    /// Files in the format of `tablegen_compile_commands.yml`, read before those that are found.
    pub databases: Vec<PathBuf>,
    /// Folders to look for includes in, before those that are found.
    pub include_dirs: Vec<PathBuf>,
    /// Macros for `#ifdef`.
    pub macros: Vec<String>,
}

/// A file to evaluate, and where its includes are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Root {
    /// The file.
    pub path: PathBuf,
    /// The folders that a [`Loader`] needs, beyond those of the [`Settings`] and its own defaults.
    pub include_dirs: Vec<PathBuf>,
}

impl Root {
    /// A root that needs no extra include folders.
    pub fn alone(path: PathBuf) -> Self {
        Self {
            path,
            include_dirs: Vec::new(),
        }
    }

    /// The folders in which a [`Loader`] looks for what `includer` includes, in order. `given` are
    /// those of the settings.
    pub fn search_path<'a>(
        &'a self,
        includer: &Path,
        given: &'a [PathBuf],
    ) -> impl Iterator<Item = PathBuf> {
        let above = self.path.ancestors().skip(1);
        std::iter::once(folder_of(includer).to_owned())
            .chain(given.iter().chain(&self.include_dirs).cloned())
            .chain(above.map(|folder| folder.join("include")))
            .chain([folder_of(&self.path).to_owned()])
    }

    /// A loader that reads this root from `files`.
    pub fn loader(&self, settings: &Settings, files: Arc<dyn FileSystem>) -> Loader {
        let dirs = settings.include_dirs.iter().chain(&self.include_dirs);
        let loader = dirs.fold(Loader::new().file_system(files), Loader::include_dir);
        settings.macros.iter().fold(loader, Loader::define)
    }

    /// The same root, with paths in the style of `file`: relative to the working folder if it is.
    pub fn spelt_like(&self, file: &Path) -> Self {
        let base = env::current_dir().ok().filter(|_| file.is_relative());
        let spell = |path: &PathBuf| match &base {
            _ if identity(path) == identity(file) => file.to_owned(),
            Some(base) => relative(path, base),
            None => path.clone(),
        };
        Self {
            path: spell(&self.path),
            include_dirs: self.include_dirs.iter().map(spell).collect(),
        }
    }
}

/// Finds roots among files that do not change while it lives. It reads each file once.
///
/// It takes and gives [`tidy`] paths.
pub struct Finder<'a> {
    settings: &'a Settings,
    files: &'a dyn FileSystem,
    graph: Graph<'a>,
}

impl<'a> Finder<'a> {
    /// A finder that has read nothing yet.
    pub fn new(settings: &'a Settings, files: &'a dyn FileSystem) -> Self {
        Self {
            settings,
            files,
            graph: Graph::new(files, &settings.include_dirs),
        }
    }

    /// The [`identity`] of `root` and of every file that its text includes, directly or not.
    pub fn files_of(&mut self, root: &Root) -> Vec<PathBuf> {
        Vec::from_iter(self.graph.closure(root.clone()).files)
    }

    /// The roots that the build databases around any of `files` list. No commit holds a database,
    /// so they are read from the disk.
    fn built(&self, files: &[PathBuf]) -> Vec<Root> {
        let databases = self.settings.databases.iter().cloned();
        (databases.chain(database::around(files)).unique())
            .flat_map(|database| database::read(&database))
            .collect()
    }
}

/// The [best root](Finder::best_root) of a file on disk, [spelt like](Root::spelt_like) that file.
///
/// Roots are evaluated to confirm them, so this takes about as long as loading the root does.
pub fn find_root(file: &Path, settings: &Settings) -> Root {
    let evaluate = &mut |root: &Root| {
        let loader = root.loader(settings, Arc::new(Disk));
        loader.load_partial(&root.path).ok()
    };
    let found = Finder::new(settings, &Disk).best_root(&tidy(file), evaluate);
    found.spelt_like(file)
}

/// `file` as `records` read it, however its folder was spelt.
pub fn source_of<'a>(records: &'a Records, file: &Path) -> Option<&'a Source> {
    let wanted = identity(file);
    records.sources().into_iter().find(|source| {
        let name = source.path().file_name();
        (name == file.file_name() || name == wanted.file_name())
            && identity(source.path()) == wanted
    })
}

/// Sorts the roots of `file`: the nearest, then the one named after its folder, then by path.
fn rank(root: &Path, file: &Path) -> impl Ord + use<> {
    let distance = relative(folder_of(root), folder_of(file)).iter().count();
    (distance, !is_named_after_folder(root), root.to_owned())
}

/// As in `RISCV/RISCV.td`, which is the target's root although `RISCVGISel.td` includes it.
fn is_named_after_folder(file: &Path) -> bool {
    file.file_stem() == folder_of(file).file_name()
}
