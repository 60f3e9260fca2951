//! What `diff --rev` and `check --rev` share: which roots a change affects, and running a job for
//! each of them.

mod progress;
mod project;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tdparse::paths::{identity, tidy};
use tdparse::roots::{Closure, Root, included_names};
use tdparse::{LoadError, Records};

pub(crate) use self::progress::for_each_root;
pub(crate) use self::project::Project;
use super::checkout::{Input, InputOptions, not_included};
use crate::console::Console;
use crate::failure::Failure;

/// The roots that a change affects.
pub(crate) struct Plan {
    pub(crate) project: Project,
    pub(crate) jobs: Vec<Job>,
    /// The file that the user named, if that is the only path.
    pub(crate) only_file: Option<PathBuf>,
}

/// One file to evaluate on both sides.
pub(crate) struct Job {
    pub(crate) sides: [Input; 2],
    pub(crate) role: Role,
    /// Whether the user named this very file.
    pub(crate) is_named: bool,
    /// The identities of the changed files that it includes on either side.
    pub(crate) changed: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Root,
    /// A file that others include. A build may also run it alone, as it does `ValueTypes.td`, so it
    /// counts if it evaluates.
    Included,
    /// A changed file in a test, build or hidden folder, which no root includes.
    Outside,
}

impl Plan {
    /// With no `paths`, it takes the whole repository around the working folder.
    pub(crate) fn new(
        range: &str,
        paths: &[PathBuf],
        options: [&InputOptions; 2],
    ) -> Result<Self, Failure> {
        let project = Project::new(range, paths, options)?;
        let mut plan = Self {
            only_file: (project.named_files.iter().exactly_one().ok())
                .filter(|_| paths.len() == 1)
                .cloned(),
            project,
            jobs: Vec::new(),
        };
        let chosen = match &options[1].root {
            Some(root) => vec![plan.chosen_root(root)?],
            None => plan.affected_roots(),
        };
        for (root, role, changed) in chosen {
            let project = &plan.project;
            let is_it = |file: &&PathBuf| identity(&tidy(file)) == identity(&root.path);
            let named = project.named_files.iter().find(is_it);
            let root = root.spelt_like(named.or(paths.first()).map_or(Path::new("."), |it| it));
            let side = |at: usize| {
                let input = Input::in_snapshot(&root.path, &project.sides[at], options[at]);
                input.map(|it| it.within(root.clone()))
            };
            let job = Job {
                sides: [side(0)?, side(1)?],
                is_named: named.is_some(),
                role,
                changed,
            };
            // The includers show a file that came or went.
            if role != Role::Included || job.sides.iter().all(|it| it.bytes.is_some()) {
                plan.jobs.push(job);
            }
        }
        Ok(plan)
    }

    /// Says how the only named file is read, where the report will not name its root.
    pub(crate) fn name_only_root(&self, console: Console) {
        let roots = self.jobs.iter().filter(|it| it.role == Role::Root);
        if let (Some(file), Ok(job)) = (&self.only_file, roots.exactly_one()) {
            job.sides[1].name_root_of(file, console);
        }
    }

    fn chosen_root(&self, path: &Path) -> Result<Choice, Failure> {
        let mut roots = self.roots();
        let (root, closures) = roots.remove(&identity(&tidy(path))).unwrap_or_default();
        let mut named = self.project.named_files.iter();
        let is_left_out = |file: &&PathBuf| !includes(&closures, &identity(&tidy(file)));
        match (root, named.find(is_left_out)) {
            (Some(root), None) => Ok((root, Role::Root, self.changed_in(&closures))),
            (_, file) => Err(not_included(path, file.map_or(path, |it| it))),
        }
    }

    /// A path keeps the roots that lie under it, and those that include a changed file under it.
    fn affected_roots(&self) -> Vec<Choice> {
        let (project, roots) = (&self.project, self.roots());
        let named = project.named_files.iter().map(|it| identity(&tidy(it)));
        let named: BTreeSet<PathBuf> = named.collect();
        let mut chosen: Vec<Choice> = Vec::new();
        for (path, (root, closures)) in &roots {
            let changed = self.changed_in(closures);
            let is_asked = project.is_asked(path)
                || changed.iter().any(|it| project.is_asked(it))
                || named.iter().any(|it| includes(closures, it));
            if named.contains(path) || (is_asked && !changed.is_empty()) {
                // A file that is a root on one side only is included by another on the other side.
                let is_inner = closures.len() == 1 && project.is_on_both_sides(path);
                let role = if is_inner { Role::Included } else { Role::Root };
                chosen.extend(root.clone().map(|it| (it, role, changed)));
            }
        }

        let changed = project.changed.keys().filter(|it| project.is_asked(it));
        for file in changed.chain(&named).unique() {
            let mut includers = roots.iter().filter(|(_, it)| includes(&it.1, file));
            let own = project.changed.contains_key(file).then(|| file.clone());
            let alone = |role| (Root::alone(file.clone()), role, Vec::from_iter(own));
            match includers.next() {
                _ if roots.contains_key(file) => {}
                None => chosen.push(alone(Role::Outside)),
                Some((_, (root, _))) => {
                    // Where nothing has changed, one root still speaks for a named file.
                    if chosen.is_empty() {
                        chosen.extend(root.clone().map(|it| (it, Role::Root, Vec::new())));
                    }
                    let mut choice = alone(Role::Included);
                    choice
                        .0
                        .include_dirs
                        .extend(root.iter().flat_map(|it| it.include_dirs.clone()));
                    chosen.push(choice);
                }
            }
        }
        chosen
    }

    /// The roots of both sides by their identities, each with its closure on the sides that have it.
    fn roots(&self) -> BTreeMap<PathBuf, (Option<Root>, Vec<&Closure>)> {
        let mut roots: BTreeMap<_, (Option<Root>, Vec<_>)> = BTreeMap::new();
        for closure in self.project.roots.iter().rev().flatten() {
            let (root, closures) = roots.entry(identity(&closure.root.path)).or_default();
            let dirs = &mut root.get_or_insert(closure.root.clone()).include_dirs;
            *dirs = dirs
                .iter()
                .chain(&closure.root.include_dirs)
                .unique()
                .cloned()
                .collect();
            closures.push(closure);
        }
        roots
    }

    fn changed_in(&self, closures: &[&Closure]) -> Vec<PathBuf> {
        let changed = self.project.changed.keys();
        changed
            .filter(|it| includes(closures, it))
            .cloned()
            .collect()
    }
}

/// A file to evaluate, with the changed files that it includes.
type Choice = (Root, Role, Vec<PathBuf>);

fn includes(closures: &[&Closure], file: &Path) -> bool {
    closures.iter().any(|it| it.files.contains(file))
}

impl Job {
    /// The file that is evaluated, as reports name it.
    pub(crate) fn name(&self) -> String {
        self.sides[1].root().display().to_string()
    }

    pub(crate) fn evaluate_both(&self) -> [Result<Records, LoadError>; 2] {
        match self.sides.iter().all(|it| it.bytes.is_some()) {
            true => Input::evaluate_pair(&self.sides),
            false => [0, 1].map(|side| self.evaluate(side)),
        }
    }

    /// A root that comes or goes is compared with its includes, which are no part of the change.
    /// Where those do not evaluate without it, or the user named it, it is compared with nothing.
    pub(crate) fn evaluate(&self, side: usize) -> Result<Records, LoadError> {
        let (input, other) = (&self.sides[side], &self.sides[1 - side]);
        let (None, Some(text), false) = (&input.bytes, &other.bytes, self.is_named) else {
            return input.evaluate();
        };
        let lines = included_names(text).map(|name| format!("include \"{name}\"\n"));
        let lines = lines.collect_vec();
        let attempts = [lines.concat(), lines.first().cloned().unwrap_or_default()];
        let mut loaded =
            (attempts.into_iter()).map(|it| input.loader().load_bytes(input.root(), it));
        loaded
            .find(Result::is_ok)
            .unwrap_or_else(|| input.evaluate())
    }
}
