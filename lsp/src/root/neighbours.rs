//! The `.td` files around a file, among which its includers are looked for.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::paths::folder_of;

/// How many folders a search may list, so that it ends soon in any tree.
const MOST_FOLDERS: usize = 5_000;
/// Outside a project, how many levels a search goes up, and down.
const LOOSE_LEVELS: usize = 2;
/// These hold no root that a file outside them belongs to.
const SKIPPED_NAMES: [&str; 3] = ["node_modules", "test", "unittests"];
/// CMake and Cargo mark their output folders with these.
const BUILD_MARKS: [&str; 2] = ["CMakeCache.txt", "CACHEDIR.TAG"];

/// The files of its folder and of those above it in its project, nearest first.
pub(super) fn near(file: &Path) -> Vec<PathBuf> {
    let levels = levels_in_project(file).unwrap_or(LOOSE_LEVELS + 1);
    let folders = file.ancestors().skip(1).take(levels);
    folders.flat_map(|folder| list(folder).0).collect()
}

/// The files of its whole project in widening rings: those under its folder, then the others under
/// the folder above, and so on. A ring is listed only when it is asked for.
pub(super) fn rings(file: &Path) -> impl Iterator<Item = Vec<PathBuf>> {
    let (levels, depth) = match levels_in_project(file) {
        Some(levels) => (levels, usize::MAX),
        None => (LOOSE_LEVELS, LOOSE_LEVELS),
    };
    let mut budget = MOST_FOLDERS;
    let steps = file.ancestors().tuple_windows().take(levels);
    steps.map(move |(searched, top)| {
        let mut ring = Vec::new();
        let mut unlisted = VecDeque::from([(top.to_owned(), 1)]);
        while let Some((folder, level)) = unlisted.pop_front().filter(|_| budget > 0) {
            budget -= 1;
            let (files, folders) = list(&folder);
            ring.extend(files);
            let wanted = (folders.into_iter())
                .filter(|folder| level < depth && folder != searched && !is_skipped(folder));
            unlisted.extend(wanted.map(|folder| (folder, level + 1)));
        }
        ring
    })
}

/// How many folders hold `file`, up to the top of a checkout or of a subproject such as `llvm/`.
fn levels_in_project(file: &Path) -> Option<usize> {
    let is_top = |folder: &Path| folder.join(".git").exists() || folder.join("include").is_dir();
    Some(folder_of(file).ancestors().position(is_top)? + 1)
}

fn is_skipped(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || SKIPPED_NAMES.contains(&&*name)
        || BUILD_MARKS.iter().any(|mark| folder.join(mark).exists())
}

/// A folder's `.td` files and its folders, sorted. Links to folders are left out: they can loop.
fn list(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            folders.push(path);
        } else if path.extension().is_some_and(|it| it == "td") && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    folders.sort();
    (files, folders)
}
