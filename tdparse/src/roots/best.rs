//! The one root through which a file is best read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::graph::Graph;
use super::{Finder, Root, is_named_after_folder, neighbours, rank, source_of};
use crate::paths::{identity, tidy};
use crate::{Records, Severity};

/// How many roots of one search are evaluated in the hope of one without errors.
const MOST_TRIED: usize = 3;

type Evaluate<'a> = dyn FnMut(&Root) -> Option<Records> + 'a;

/// A root that includes the file, or whose errors may hide that it does.
struct Candidate {
    root: Root,
    /// Each error's place and message.
    errors: HashSet<String>,
}

impl Finder<'_> {
    /// The root to read `file` through, which may be `file` itself.
    ///
    /// `evaluate` gives a root's records, errors included. A caller that keeps them need not
    /// evaluate the root again.
    pub fn best_root(
        &mut self,
        file: &Path,
        evaluate: &mut dyn FnMut(&Root) -> Option<Records>,
    ) -> Root {
        (self.listed(file, evaluate)).unwrap_or_else(|| self.inferred(file, evaluate))
    }

    /// The root that the settings or a database give.
    fn listed(&mut self, file: &Path, evaluate: &mut Evaluate<'_>) -> Option<Root> {
        let mut built = self.built(&[file.to_owned()]);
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

    /// The root found among the files nearby. The search widens only while the best root so far
    /// has errors, which an includer further away may cure.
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
        let mut includers = neighbours::near(&path, graph.files);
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
    neighbours::rings(file, graph.files).find_map(|mut ring| {
        ring.retain(|includer| includer != file && graph.includes(includer, file));
        (!ring.is_empty()).then_some(ring)
    })
}
