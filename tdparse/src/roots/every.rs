//! Every root of a project that includes a file.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Finder, Root, is_named_after_folder, neighbours, rank};
use crate::paths::tidy;

/// For each file name, the files of the project that include a file of that name.
#[derive(Default)]
pub(super) struct Includers {
    by_name: HashMap<OsString, Vec<PathBuf>>,
    indexed: HashSet<PathBuf>,
    /// The folders whose files have all been indexed.
    tops: Vec<PathBuf>,
}

impl Finder<'_> {
    /// Says which `.td` files lie under the folder `top`, so that it need not be walked.
    pub fn set_project(&mut self, top: &Path, files: impl IntoIterator<Item = PathBuf>) {
        self.includers.tops.push(top.to_owned());
        for file in files {
            if !self.includers.indexed.insert(file.clone()) {
                continue;
            }
            let names = self.graph.names_in(&file).unwrap_or_default();
            let names = names.iter().filter_map(|name| Path::new(name).file_name());
            for name in names.unique() {
                let includers = self.includers.by_name.entry(name.to_owned()).or_default();
                includers.push(file.clone());
            }
        }
    }

    /// Every root whose text includes `file`, directly or not, best first. That is `file` itself
    /// where nothing includes it.
    ///
    /// The project is the git checkout that holds the file, without its build, hidden and test
    /// folders. No root is evaluated, so an `#ifdef` may hide the `include`: ask
    /// [`source_of`](super::source_of) once it is.
    pub fn all_roots(&mut self, file: &Path) -> Vec<Root> {
        if !self.includers.tops.iter().any(|top| file.starts_with(top)) {
            let (top, files) = neighbours::project(file, self.files);
            self.set_project(&top, files);
        }
        let chosen = self.settings.roots.iter().map(|it| Root::alone(tidy(it)));
        let listed = self.built(file).into_iter().chain(chosen);
        let above = self.files_above(file);
        let known: HashSet<PathBuf> = above.iter().map(|(_, path)| path.clone()).collect();
        let above = (above.into_iter()).map(|(is_inner, path)| (is_inner, Root::alone(path)));

        let wanted = self.graph.identity(file);
        let (mut tried, mut covered, mut roots) = (HashSet::new(), HashSet::new(), Vec::new());
        for (is_inner, root) in listed.map(|root| (false, root)).chain(above) {
            // Files that include one another have no top, so the first of them stands for it.
            let own = self.graph.identity(&root.path);
            if (is_inner && covered.contains(&own)) || !tried.insert(own) {
                continue;
            }
            let closure = self.graph.closure(root);
            if known.contains(&closure.root.path) || closure.files.contains(&wanted) {
                covered.extend(closure.files);
                roots.push(closure.root);
            }
        }
        roots
    }

    /// `file` and all that include it, each with whether it is only a part of another. The tops
    /// come first.
    fn files_above(&mut self, file: &Path) -> Vec<(bool, PathBuf)> {
        let mut seen = HashSet::from([file.to_owned()]);
        let (mut unvisited, mut above) = (vec![file.to_owned()], Vec::new());
        while let Some(path) = unvisited.pop() {
            let namesakes = (path.file_name()).and_then(|name| self.includers.by_name.get(name));
            let mut includers = namesakes.cloned().unwrap_or_default();
            includers.retain(|includer| *includer != path && self.graph.includes(includer, &path));
            let is_inner = !includers.is_empty() && !is_named_after_folder(&path);
            unvisited.extend(includers.into_iter().filter(|it| seen.insert(it.clone())));
            above.push((is_inner, path));
        }
        above.sort_by_cached_key(|(is_inner, path)| (*is_inner, rank(path, file)));
        above
    }
}
