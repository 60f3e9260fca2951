//! The roots of a repository on both sides of a range, and the files that differ between them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tdparse::Source;
use tdparse::paths::{folder_of, identity, tidy};
use tdparse::roots::{Closure, Finder, included_names, unsearched_folder};

use crate::commands::checkout::{Input, InputOptions, Repository, Snapshot};
use crate::failure::Failure;

pub(crate) struct Project {
    pub(crate) sides: [Snapshot; 2],
    /// Every root of each side.
    pub(crate) roots: [Vec<Closure>; 2],
    /// By identity, each `.td` or included file that differs, as the sides have it.
    pub(crate) changed: BTreeMap<PathBuf, [Option<Source>; 2]>,
    /// Those of the user's paths that are files, as they were given.
    pub(super) named_files: Vec<PathBuf>,
    /// The identities of all the user's paths.
    asked: Vec<PathBuf>,
}

impl Project {
    pub(super) fn new(
        range: &str,
        paths: &[PathBuf],
        options: [&InputOptions; 2],
    ) -> Result<Self, Failure> {
        let repository = Repository::holding(paths)?;
        let sides = Snapshot::of_range(&repository, range)?;
        let listed = [sides[0].td_files()?, sides[1].td_files()?];
        let is_folder = |path: &Path| {
            let own = identity(&tidy(path));
            let mut folders = listed.iter().flatten().map(|it| folder_of(it));
            path.is_dir() || folders.any(|it| it.starts_with(&own))
        };
        let named_files = paths.iter().filter(|it| !is_folder(it));
        let mut project = Self {
            named_files: named_files.cloned().collect(),
            asked: paths.iter().map(|it| identity(&tidy(it))).collect(),
            roots: [Vec::new(), Vec::new()],
            changed: BTreeMap::new(),
            sides,
        };
        for file in &project.named_files {
            Input::in_snapshots(file, &project.sides, options)?;
        }

        let mut touched = project.sides[0].paths_changed_in(&project.sides[1])?;
        touched.extend(project.named_files.iter().map(|it| tidy(it)));
        let near = touched.iter().filter(|it| is_td(it)).chain(&project.asked);
        let near = near.unique_by(|it| folder_of(it)).cloned().collect_vec();
        let find_roots = |project: &Self, side: usize| {
            let files = project.searched(side, &listed[side], &repository.root, options[side]);
            let settings = options[side].root_settings();
            Finder::new(&settings, &*project.sides[side].files).roots_among(&files, &near)
        };
        project.roots[1] = find_roots(&project, 1);
        project.note_changes(&touched);
        // Most changes leave every `include` alone, and then both sides have the same roots.
        if project.changed.values().all(has_same_includes) {
            project.roots[0] = project.roots[1].clone();
        } else {
            project.roots[0] = find_roots(&project, 0);
            project.note_changes(&touched);
        }
        Ok(project)
    }

    /// Whether `file` is at or under one of the user's paths.
    pub(super) fn is_asked(&self, file: &Path) -> bool {
        self.asked.is_empty() || self.asked.iter().any(|it| file.starts_with(it))
    }

    pub(super) fn is_on_both_sides(&self, file: &Path) -> bool {
        (self.sides.iter()).all(|side| matches!(side.read(file), Ok(Some(_))))
    }

    /// The files among which one side's roots are looked for. Those of a test, build or hidden
    /// folder count only if the user named a path in that folder.
    fn searched(
        &self,
        side: usize,
        listed: &[PathBuf],
        top: &Path,
        options: &InputOptions,
    ) -> Vec<PathBuf> {
        let mut files = self.named_files.iter().map(|it| tidy(it)).collect_vec();
        for neighbours in listed.chunk_by(|a, b| folder_of(a) == folder_of(b)) {
            let is_entered = |folder: &Path| self.asked.iter().any(|it| it.starts_with(folder));
            if options.root.is_none()
                && unsearched_folder(top, &neighbours[0]).is_none_or(is_entered)
            {
                files.extend_from_slice(neighbours);
            }
        }
        // git still lists a file that has been deleted from the working tree.
        let is_gone = |file: &Path| {
            let may_be_gone = !file.exists() || self.asked.contains(&identity(file));
            may_be_gone && matches!(self.sides[side].read(file), Ok(None))
        };
        files.retain(|it| !is_gone(it));
        files
    }

    /// Compares the `.td` files among `touched`, and the included files at or under any of them.
    /// A submodule or a link to a folder stands for all that it holds.
    fn note_changes(&mut self, touched: &[PathBuf]) {
        let closures = self.roots.iter().flatten();
        let included: BTreeSet<&PathBuf> = closures.flat_map(|it| &it.files).collect();
        for path in touched {
            let own = identity(path);
            let below = included.range::<&PathBuf, _>(&own..).copied();
            let below = below.take_while(|it| it.starts_with(&own));
            for file in below.chain(is_td(path).then_some(&own)).unique() {
                let rest = file.strip_prefix(&own).unwrap_or(file);
                let spelt: PathBuf = path.components().chain(rest.components()).collect();
                let read = (self.sides.each_ref()).map(|side| side.read(&spelt));
                let is_unreadable = read.iter().any(Result::is_err);
                let sources = read.map(|it| Some(Source::new(file, it.ok()??)));
                let [old, new] = sources.each_ref().map(|it| it.as_ref().map(Source::bytes));
                if is_unreadable || old != new {
                    self.changed.insert(file.clone(), sources);
                }
            }
        }
    }
}

fn is_td(file: &Path) -> bool {
    file.extension().is_some_and(|it| it == "td")
}

fn has_same_includes(sides: &[Option<Source>; 2]) -> bool {
    match sides {
        [Some(old), Some(new)] => included_names(old.bytes()).eq(included_names(new.bytes())),
        _ => false,
    }
}
