//! The `.td` files around a file, among which its includers are looked for.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::FileSystem;
use crate::paths::folder_of;

/// How many folders a search may list, so that it ends soon in any tree.
const MOST_FOLDERS: usize = 50_000;
/// Outside a project, how many levels a search goes up, and down.
const LOOSE_LEVELS: usize = 2;
/// These hold no root that a file outside them belongs to.
const SKIPPED_NAMES: [&str; 3] = ["node_modules", "test", "unittests"];
/// CMake and Cargo mark their output folders with these.
const BUILD_MARKS: [&str; 2] = ["CMakeCache.txt", "CACHEDIR.TAG"];

/// The files of its folder and of those above it in its project, nearest first.
pub(super) fn near(file: &Path, files: &dyn FileSystem) -> Vec<PathBuf> {
    let levels = levels_in_project(file, files).unwrap_or(LOOSE_LEVELS + 1);
    let folders = file.ancestors().skip(1).take(levels);
    let listings = folders.filter_map(|folder| files.list(folder).ok());
    listings.flat_map(|it| td_files(it.files)).collect()
}

/// The files of its project in widening rings: those under its folder, then the others under the
/// folder above, and so on. A ring is listed only when it is asked for.
pub(super) fn rings(file: &Path, files: &dyn FileSystem) -> impl Iterator<Item = Vec<PathBuf>> {
    rings_up_to(levels_in_project(file, files), file, files)
}

/// Every `.td` file of the checkout that holds `file`. Outside a checkout, the subproject or the
/// nearest folders stand in for it.
pub(super) fn project(file: &Path, files: &dyn FileSystem) -> Vec<PathBuf> {
    let in_checkout = folder_of(file).ancestors().position(is_checkout);
    let levels = (in_checkout.map(|it| it + 1)).or_else(|| levels_in_project(file, files));
    rings_up_to(levels, file, files).flatten().collect()
}

/// The innermost test, build or hidden folder between `top` and `file`. No search for roots enters
/// such a folder from outside.
pub fn unsearched_folder<'a>(top: &Path, file: &'a Path) -> Option<&'a Path> {
    let is_build = |folder: &Path| BUILD_MARKS.iter().any(|mark| folder.join(mark).exists());
    let mut folders = file.ancestors().skip(1).take_while(|&it| it != top);
    folders.find(|it| is_skipped(it) || is_build(it))
}

fn rings_up_to(
    levels: Option<usize>,
    file: &Path,
    files: &dyn FileSystem,
) -> impl Iterator<Item = Vec<PathBuf>> {
    let (levels, depth) = levels.map_or((LOOSE_LEVELS, LOOSE_LEVELS), |it| (it, usize::MAX));
    let mut budget = MOST_FOLDERS;
    let steps = file.ancestors().tuple_windows().take(levels);
    steps.map(move |(searched, top)| {
        let mut ring = Vec::new();
        let mut unlisted = VecDeque::from([(top.to_owned(), 1)]);
        while let Some((folder, level)) = unlisted.pop_front().filter(|_| budget > 0) {
            budget -= 1;
            let listing = files.list(&folder).unwrap_or_default();
            let is_mark = |file: &PathBuf| BUILD_MARKS.iter().any(|mark| file.ends_with(mark));
            if folder != top && listing.files.iter().any(is_mark) {
                continue;
            }
            ring.extend(td_files(listing.files));
            let wanted = (listing.folders.into_iter().sorted())
                .filter(|folder| level < depth && folder != searched && !is_skipped(folder));
            unlisted.extend(wanted.map(|folder| (folder, level + 1)));
        }
        ring
    })
}

/// How many folders hold `file`, up to the top of a checkout or of a subproject such as `llvm/`.
fn levels_in_project(file: &Path, files: &dyn FileSystem) -> Option<usize> {
    let is_top = |folder: &Path| is_checkout(folder) || files.list(&folder.join("include")).is_ok();
    Some(folder_of(file).ancestors().position(is_top)? + 1)
}

/// This asks the disk, because no commit holds `.git`.
fn is_checkout(folder: &Path) -> bool {
    folder.join(".git").exists()
}

fn is_skipped(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || SKIPPED_NAMES.contains(&&*name)
}

fn td_files(files: Vec<PathBuf>) -> impl Iterator<Item = PathBuf> {
    let is_td = |file: &PathBuf| file.extension().is_some_and(|it| it == "td");
    files.into_iter().filter(is_td).sorted()
}
