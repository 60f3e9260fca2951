//! The thread that finds the root of each open document, and keeps those roots evaluated.

mod job;
mod project;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use itertools::Itertools;
use tdparse::Records;
use tdparse::roots::{Finder, Root};
use tdrs_emitter::Checker;

pub(crate) use self::job::{Analysis, Job, Update};
pub(crate) use self::project::ERROR_LIMIT;
use self::project::{Pace, Project};
use crate::overlay::Overlay;

/// After this long without a job, the disk is polled, because not every client reports changes.
const PAUSE: Duration = Duration::from_millis(500);

/// Runs jobs until their sender is dropped.
pub(crate) fn run(jobs: &Receiver<Job>, report: &dyn Fn(Update)) {
    let Ok(mut job) = jobs.recv() else { return };
    let mut analyser = Analyser::default();
    analyser.analyse(&job, Pace::Typing, report);
    loop {
        match jobs.recv_timeout(PAUSE) {
            Ok(newer) => {
                let newest = jobs.try_iter().last().unwrap_or(newer);
                if newest.settings != job.settings {
                    analyser = Analyser::default();
                } else if newest.includes_changed != job.includes_changed {
                    analyser.forget_roots();
                }
                job = newest;
                analyser.analyse(&job, Pace::Typing, report);
            }
            Err(RecvTimeoutError::Timeout) => analyser.use_pause(&job, report),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[derive(Default)]
struct Analyser {
    /// The root of each open document, by the document's path.
    roots: HashMap<PathBuf, Root>,
    /// Records the files that were read to find those roots.
    searched: Overlay,
    projects: HashMap<Root, Project>,
    /// The root of the last document to be closed. It stays loaded, as the next often shares it.
    idle: Option<Root>,
    checker: Checker,
}

impl Analyser {
    /// Reports on every open document, most recently edited first, unless the job is cancelled.
    fn analyse(&mut self, job: &Job, pace: Pace, report: &dyn Fn(Update)) {
        let is_open = |path: &PathBuf| job.open.iter().any(|file| file.source.path() == path);
        let closed = self.roots.extract_if(|path, _| !is_open(path));
        self.idle = closed.last().map(|(_, root)| root).or(self.idle.take());

        self.searched.set_open(&job.open);
        let mut finder = Finder::new(&job.settings, &self.searched);
        let mut unreported = job.open.iter().sorted_by_key(|it| it.edited).collect_vec();
        while let Some(file) = unreported.last() {
            let known = self.roots.get(file.source.path()).cloned();
            let root = known.unwrap_or_else(|| {
                self.searched
                    .watch(tdparse::paths::folder_of(file.source.path()));
                finder.best_root(file.source.path(), &mut |root| {
                    let records = project(&mut self.projects, root, job).records(job)?;
                    Some(Records::clone(records))
                })
            });
            if job.cancellation.is_cancelled() {
                return;
            }
            self.roots
                .insert(file.source.path().to_owned(), root.clone());
            let project = project(&mut self.projects, &root, job);
            let Some(analysis) = project.analysis(job, pace, &self.checker) else {
                return;
            };
            let served =
                unreported.extract_if(.., |it| self.roots.get(it.source.path()) == Some(&root));
            report(Update {
                revision: job.revision,
                documents: served.map(|file| file.source.path().to_owned()).collect(),
                analysis,
            });
        }
        let kept = self.roots.values().chain(&self.idle).collect_vec();
        self.projects.retain(|root, _| kept.contains(&root));
    }

    fn use_pause(&mut self, job: &Job, report: &dyn Fn(Update)) {
        let in_use = || (self.roots.values().unique()).filter_map(|root| self.projects.get(root));
        if self.searched.has_changed_on_disk() || in_use().any(Project::has_changed_on_disk) {
            // The change may also give a document another root.
            self.forget_roots();
        } else if !in_use().any(|project| project.owes_full_check) {
            return;
        }
        self.analyse(job, Pace::Paused, report);
    }

    fn forget_roots(&mut self) {
        self.roots.clear();
        self.searched.forget_reads();
    }
}

fn project<'a>(
    projects: &'a mut HashMap<Root, Project>,
    root: &Root,
    job: &Job,
) -> &'a mut Project {
    let entry = projects.entry(root.clone());
    entry.or_insert_with(|| Project::new(root, job))
}
