//! Finding the root of a file. `docs/editors.md` states the rule for users.

mod database;
mod graph;
mod neighbours;

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use tdparse::{FileSystem, Loader, Records, Severity};

use self::graph::Graph;
pub(crate) use self::graph::included_names;
use crate::overlay::Overlay;
use crate::paths::{folder_of, identity, relative, source_of, tidy};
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

    /// The folders in which a [`Loader`] looks for what `includer` includes, in order. `given` are
    /// those of the settings.
    pub(crate) fn search_path<'a>(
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
    let files = Arc::new(Overlay::default());
    let evaluate = &mut |root: &Root| {
        let loader = root.loader(settings, files.clone());
        loader.load_partial(&root.path).ok()
    };
    let found = Finder::new(settings, &files).find(&tidy(file), evaluate);
    spelt(&found, file)
}

/// Every root of the project whose text includes `file`, best first, spelt as by [`find_root`].
/// None is evaluated, so an `#ifdef` may hide the `include`.
pub fn find_roots(file: &Path, settings: &Settings) -> Vec<Root> {
    let files = Overlay::default();
    let found = Finder::new(settings, &files).all(&tidy(file));
    found.iter().map(|root| spelt(root, file)).collect()
}

fn spelt(found: &Root, file: &Path) -> Root {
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

/// Gives a root's records, errors and all. The server keeps them, so that it evaluates only once.
pub(crate) type Evaluate<'a> = dyn FnMut(&Root) -> Option<Records> + 'a;

/// Finds roots among files that do not change meanwhile.
pub(crate) struct Finder<'a> {
    settings: &'a Settings,
    files: &'a Overlay,
    graph: Graph<'a>,
}

/// A root that includes the file, or may do so past its errors.
struct Candidate {
    root: Root,
    /// Each error's place and message.
    errors: HashSet<String>,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(settings: &'a Settings, files: &'a Overlay) -> Self {
        Self {
            settings,
            files,
            graph: Graph::new(files, &settings.include_dirs),
        }
    }

    /// The root of `file`, whose path is tidy.
    pub(crate) fn find(&mut self, file: &Path, evaluate: &mut Evaluate<'_>) -> Root {
        self.files.watch(folder_of(file));
        (self.listed(file, evaluate)).unwrap_or_else(|| self.inferred(file, evaluate))
    }

    /// The roots that a database gives, and the tops of all chains of includers.
    fn all(&mut self, file: &Path) -> Vec<Root> {
        let project = neighbours::rings(file).flatten().collect_vec();
        let mut seen = HashSet::from([file.to_owned()]);
        let (mut unvisited, mut above) = (vec![file.to_owned()], Vec::new());
        while let Some(path) = unvisited.pop() {
            let includers = project.iter().filter(|&it| *it != path);
            let includers = includers.filter(|it| self.graph.includes(it, &path));
            let includers = includers.cloned().collect_vec();
            let is_inner = !includers.is_empty() && !is_named_after_folder(&path);
            unvisited.extend(includers.into_iter().filter(|it| seen.insert(it.clone())));
            above.push((is_inner, path));
        }
        above.sort_by_cached_key(|(is_inner, path)| (*is_inner, rank(path, file)));

        let built = self.built(file).into_iter().map(|root| (false, root));
        let above = (above.into_iter()).map(|(is_inner, path)| (is_inner, Root::alone(path)));
        let (wanted, mut covered, mut roots) = (identity(file), HashSet::new(), Vec::new());
        for (is_inner, root) in built.chain(above).unique_by(|it| identity(&it.1.path)) {
            // Files that include one another have no top, so one of them stands for it.
            let own = identity(&root.path);
            if own == wanted || (is_inner && covered.contains(&own)) {
                continue;
            }
            let closure = self.graph.closure(root);
            if seen.contains(&closure.root.path) || closure.files.contains(&wanted) {
                covered.extend(closure.files);
                roots.push(closure.root);
            }
        }
        roots
    }

    /// The roots of the databases around `file`.
    fn built(&self, file: &Path) -> Vec<Root> {
        let databases = self.settings.databases.iter().cloned();
        (databases.chain(database::around(file)))
            .flat_map(|database| database::read(&database, self.files))
            .collect()
    }

    /// The root that the settings or a database give.
    fn listed(&mut self, file: &Path, evaluate: &mut Evaluate<'_>) -> Option<Root> {
        let mut built = self.built(file);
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
        let closures = chosen.into_iter().chain(built);
        let found = (closures.map(|root| self.graph.closure(root)))
            .filter(|closure| closure.files.contains(&wanted))
            .find_map(|closure| confirm(closure.root, file, evaluate));
        Some(found?.root)
    }

    /// The root that the files around give. Most lie near; the whole project is searched only for
    /// what has errors, which an includer may cure.
    fn inferred(&mut self, file: &Path, evaluate: &mut Evaluate<'_>) -> Root {
        let near = self.best_above(vec![file.to_owned()], file, evaluate);
        let Some(mut best) = near.or_else(|| self.candidate(file.to_owned(), file, evaluate))
        else {
            return Root::alone(file.to_owned());
        };
        let mut seen = HashSet::new();
        let mut below = best.root.path.clone();
        while !best.errors.is_empty()
            && seen.insert(below.clone())
            && let Some(includers) = nearest_includers(&below, &mut self.graph)
            && let Some(outer) = self.best_above(includers, file, evaluate)
        {
            below.clone_from(&outer.root.path);
            // Errors that the includer has too are real, and no reason to prefer it.
            if !best.errors.is_subset(&outer.errors) {
                best = outer;
            }
        }
        best.root
    }

    /// The first root above `starts` that has no errors, or else the first.
    fn best_above(
        &mut self,
        starts: Vec<PathBuf>,
        file: &Path,
        evaluate: &mut Evaluate<'_>,
    ) -> Option<Candidate> {
        let tops = tops_above(starts, file, &mut self.graph).into_iter();
        let candidates = tops.filter_map(|top| self.candidate(top, file, evaluate));
        (candidates.take(MOST_TRIED)).find_or_first(|it| it.errors.is_empty())
    }

    fn candidate(
        &mut self,
        top: PathBuf,
        file: &Path,
        evaluate: &mut Evaluate<'_>,
    ) -> Option<Candidate> {
        confirm(self.graph.closure(Root::alone(top)).root, file, evaluate)
    }
}

/// Evaluates a root, since an `#ifdef` or a comment may hide the `include` that led to it.
fn confirm(root: Root, file: &Path, evaluate: &mut Evaluate<'_>) -> Option<Candidate> {
    let records = evaluate(&root)?;
    let errors = records.diagnostics().iter();
    let errors = (errors.filter(|it| it.severity() == Severity::Error)).map(|error| {
        let (path, line) = (identity(error.location().path()), error.location().line());
        format!("{}:{line}: {}", path.display(), error.message())
    });
    let errors: HashSet<String> = errors.collect();
    (!errors.is_empty() || source_of(&records, file).is_some())
        .then_some(Candidate { root, errors })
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
