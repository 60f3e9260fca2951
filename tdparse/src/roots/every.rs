//! Every root of a project, with the files that each includes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Closure, Finder, Root, is_named_after_folder, neighbours, rank};
use crate::paths::tidy;

impl Finder<'_> {
    /// The roots among `files`, and those that the settings or a build database near one of `near`
    /// list. A file is a root if none of `files` includes it, or it is named after its folder.
    ///
    /// No root is evaluated, so an `#ifdef` may hide an `include`.
    pub fn roots_among(&mut self, files: &[PathBuf], near: &[PathBuf]) -> Vec<Closure> {
        let mut included = HashSet::new();
        for file in files {
            included.extend(self.graph.included_by(file));
        }
        let mut is_inner = |file: &PathBuf| {
            included.contains(&self.graph.identity(file)) && !is_named_after_folder(file)
        };
        let found = files
            .iter()
            .map(|it| (is_inner(it), Root::alone(it.clone())));
        let found = found.sorted_by_key(|(is_inner, _)| *is_inner);
        let chosen = self.settings.roots.iter().map(|it| Root::alone(tidy(it)));
        let listed = self.built(near).into_iter().chain(chosen);

        let (mut tried, mut covered, mut roots) = (HashSet::new(), HashSet::new(), Vec::new());
        for (is_inner, root) in listed.map(|root| (false, root)).chain(found) {
            // Files that include one another have no top, so the first of them stands for it.
            let own = self.graph.identity(&root.path);
            if (is_inner && covered.contains(&own)) || !tried.insert(own) {
                continue;
            }
            let closure = self.graph.closure(root);
            covered.extend(closure.files.iter().cloned());
            roots.push(closure);
        }
        roots
    }

    /// Every root whose text includes `file`, directly or not, best first. That is `file` itself
    /// where nothing includes it.
    ///
    /// It searches the git checkout that holds the file, without its build, hidden and test folders.
    pub fn all_roots(&mut self, file: &Path) -> Vec<Root> {
        let near = [file.to_owned()];
        let files = [&near, &neighbours::project(file, self.files)[..]].concat();
        let wanted = self.graph.identity(file);
        let closures = self.roots_among(&files, &near).into_iter();
        let roots = closures.filter(|it| it.files.contains(&wanted));
        let mut roots = roots.map(|it| it.root).collect_vec();
        roots.sort_by_cached_key(|root| rank(&root.path, file));
        roots
    }
}
