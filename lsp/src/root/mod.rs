//! Finding the root of a file. `docs/editors.md` states the rule for users.

mod database;
mod graph;
mod neighbours;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use itertools::Itertools;
use tdparse::{FileSystem, LoadError, Loader, Severity};

use self::graph::Graph;
use crate::paths::{folder_of, identity, relative, tidy};
use crate::settings::Settings;

/// How many roots of one search are evaluated in the hope of one without errors.
const MOST_TRIED: usize = 3;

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
    pub(crate) fn alone(path: PathBuf) -> Self {
        Self {
            path,
            include_dirs: Vec::new(),
        }
    }

    pub(crate) fn loader(&self, settings: &Settings, files: Arc<dyn FileSystem>) -> Loader {
        let dirs = settings.include_dirs.iter().chain(&self.include_dirs);
        let loader = dirs.fold(Loader::new().file_system(files), Loader::include_dir);
        settings.macros.iter().fold(loader, Loader::define)
    }
}

/// The root that includes `file`. Where `file` is a root itself, the path is `file` as it was given.
///
/// The other paths are relative to the working folder if `file` is. Roots are evaluated to confirm
/// them, so this takes about as long as reading the root does.
pub fn find_root(file: &Path, settings: &Settings) -> Root {
    let found = Finder::new(settings.clone(), Arc::new(Disk)).find(&tidy(file));
    let base = env::current_dir().ok().filter(|_| file.is_relative());
    let spell = |path: &PathBuf| match &base {
        _ if identity(path) == identity(file) => file.to_owned(),
        Some(base) => relative(path, base),
        None => path.clone(),
    };
    Root {
        path: spell(&found.path),
        include_dirs: found.include_dirs.iter().map(spell).collect(),
    }
}

struct Disk;

impl FileSystem for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }
}

/// Finds roots, and remembers those that it has seen evaluate.
pub(crate) struct Finder {
    settings: Settings,
    files: Arc<dyn FileSystem>,
    /// For each root that had no errors, the identities of its files.
    sound: HashMap<Root, HashSet<PathBuf>>,
}

/// What came of evaluating a root for the sake of one file.
enum Verdict {
    Sound,
    /// The `include` that led to it is disabled.
    LacksFile,
    /// Each error's place and message.
    Faulty(HashSet<String>),
}

impl Finder {
    pub(crate) fn new(settings: Settings, files: Arc<dyn FileSystem>) -> Self {
        Self {
            settings,
            files,
            sound: HashMap::new(),
        }
    }

    /// The root of `file`, whose path is tidy.
    pub(crate) fn find(&mut self, file: &Path) -> Root {
        let (files, include_dirs) = (self.files.clone(), self.settings.include_dirs.clone());
        let graph = &mut Graph::new(&*files, &include_dirs);
        (self.listed(file, graph)).unwrap_or_else(|| self.inferred(file, graph))
    }

    /// The root that the settings or a database give.
    fn listed(&self, file: &Path, graph: &mut Graph<'_>) -> Option<Root> {
        let databases = self.settings.databases.iter().cloned();
        let mut built = (databases.chain(database::around(file)))
            .flat_map(|database| database::read(&database))
            .collect_vec();
        let chosen = self.settings.roots.iter().map(|path| {
            let entry = (built.iter()).find(|root| identity(&root.path) == identity(path));
            Root {
                path: tidy(path),
                include_dirs: entry.map_or(Vec::new(), |root| root.include_dirs.clone()),
            }
        });
        let chosen = chosen.collect_vec();
        let wanted = identity(file);
        built.sort_by_cached_key(|root| {
            let path = identity(&root.path);
            (path != wanted, rank(&path, &wanted))
        });
        let mut closures = chosen
            .into_iter()
            .chain(built)
            .map(|root| graph.closure(root));
        Some(closures.find(|it| it.files.contains(&wanted))?.root)
    }

    /// The root that the files around give. Most lie near; the whole project is searched only for
    /// what has errors, which an includer may cure.
    fn inferred(&mut self, file: &Path, graph: &mut Graph<'_>) -> Root {
        let tops = tops_above(vec![file.to_owned()], file, graph);
        let (mut root, mut verdict) = self.first_sound(tops, file, graph).unwrap_or_else(|| {
            let root = graph.closure(Root::alone(file.to_owned())).root;
            let verdict = self.judge(&root, file);
            (root, verdict)
        });
        let mut seen = HashSet::new();
        let mut below = root.path.clone();
        while let Verdict::Faulty(errors) = &verdict
            && seen.insert(below.clone())
            && let Some(includers) = nearest_includers(&below, graph)
            && let Some((outer, outer_verdict)) =
                self.first_sound(tops_above(includers, file, graph), file, graph)
        {
            below.clone_from(&outer.path);
            // Errors that the includer has too are real, and no reason to prefer it.
            if !matches!(&outer_verdict, Verdict::Faulty(outer) if errors.is_subset(outer)) {
                (root, verdict) = (outer, outer_verdict);
            }
        }
        root
    }

    /// The first of `tops` that has no errors, or else the first that may include `file`.
    fn first_sound(
        &mut self,
        tops: Vec<PathBuf>,
        file: &Path,
        graph: &mut Graph<'_>,
    ) -> Option<(Root, Verdict)> {
        let mut first_faulty = None;
        for top in tops.into_iter().take(MOST_TRIED) {
            let root = graph.closure(Root::alone(top)).root;
            match self.judge(&root, file) {
                Verdict::Sound => return Some((root, Verdict::Sound)),
                Verdict::LacksFile => {}
                faulty => first_faulty = first_faulty.or(Some((root, faulty))),
            }
        }
        first_faulty
    }

    fn judge(&mut self, root: &Root, file: &Path) -> Verdict {
        let file = identity(file);
        if (self.sound.get(root)).is_some_and(|files| files.contains(&file)) {
            return Verdict::Sound;
        }
        let loader = root.loader(&self.settings, self.files.clone());
        match loader.load(&root.path) {
            Ok(records) => {
                let paths = records.includes().into_iter().chain([records.input()]);
                let files: HashSet<PathBuf> = paths.map(identity).collect();
                let has_file = files.contains(&file);
                self.sound.insert(root.clone(), files);
                if has_file {
                    Verdict::Sound
                } else {
                    Verdict::LacksFile
                }
            }
            Err(LoadError::Source(diagnostics)) => {
                let errors = (diagnostics.iter()).filter(|it| it.severity() == Severity::Error);
                let errors = errors.map(|error| {
                    let (path, line) = (identity(error.location().path()), error.location().line());
                    format!("{}:{line}: {}", path.display(), error.message())
                });
                Verdict::Faulty(errors.collect())
            }
            Err(error) => Verdict::Faulty(HashSet::from([error.to_string()])),
        }
    }
}

/// Follows near includers up from `starts`, and gives the files at the top, best first.
///
/// It passes over an includer that lacks one of its own includes, such as one that a build generates.
fn tops_above(starts: Vec<PathBuf>, file: &Path, graph: &mut Graph<'_>) -> Vec<PathBuf> {
    let mut seen: HashSet<PathBuf> = starts.iter().cloned().collect();
    let (mut unvisited, mut tops) = (starts, Vec::new());
    while let Some(path) = unvisited.pop() {
        let mut includers = neighbours::near(&path);
        includers.retain(|includer| {
            *includer != path
                && graph.includes(includer, &path)
                && graph.closure(Root::alone(includer.clone())).is_complete
        });
        if includers.is_empty() || is_named_after_folder(&path) {
            tops.push(path);
        }
        unvisited.extend(includers.into_iter().filter(|it| seen.insert(it.clone())));
    }
    tops.sort_by_cached_key(|top| rank(top, file));
    tops
}

/// The includers of `file` in the first ring around it that has any.
fn nearest_includers(file: &Path, graph: &mut Graph<'_>) -> Option<Vec<PathBuf>> {
    neighbours::rings(file).find_map(|mut ring| {
        ring.retain(|includer| includer != file && graph.includes(includer, file));
        (!ring.is_empty()).then_some(ring)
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
