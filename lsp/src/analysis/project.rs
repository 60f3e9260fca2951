//! One root, kept evaluated.

use std::sync::Arc;

use tdparse::roots::Root;
use tdparse::{Cancellation, Diagnostic, LoadError, Loader, Records, Source, Workspace};
use tdrs_emitter::Checker;

use super::job::{Analysis, Job};
use crate::overlay::Overlay;

/// Evaluation stops at this many errors, since suggesting a name for each scans all known names.
pub(crate) const ERROR_LIMIT: usize = 200;

/// Whether work follows a message from the client, or a pause in its messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Typing,
    Paused,
}

pub(super) struct Project {
    root: Root,
    files: Arc<Overlay>,
    workspace: Workspace,
    /// `None` until a load has finished without being cancelled.
    loaded: Option<Loaded>,
    analysis: Option<Arc<Analysis>>,
    /// Whether the last full check found nothing that the quick check had missed.
    quick_check_suffices: bool,
    pub(super) owes_full_check: bool,
}

struct Loaded {
    records: Arc<Records>,
    /// Set if the root could not be read at all, in which case the records are empty.
    failure: Option<Diagnostic>,
}

impl Project {
    pub(super) fn new(root: &Root, job: &Job) -> Self {
        let files = Arc::new(Overlay::default());
        let loader = root.loader(&job.settings, files.clone());
        Self {
            root: root.clone(),
            files,
            workspace: Workspace::new(loader.index_names(true).error_limit(ERROR_LIMIT)),
            loaded: None,
            analysis: None,
            quick_check_suffices: false,
            owes_full_check: false,
        }
    }

    pub(super) fn has_changed_on_disk(&self) -> bool {
        self.files.has_changed_on_disk()
    }

    /// Its records as of `job`, unless that is cancelled.
    pub(super) fn records(&mut self, job: &Job) -> Option<&Arc<Records>> {
        self.files.set_open(&job.open);
        if self.loaded.is_none() || self.files.has_changed() {
            self.files.forget_reads();
            self.loaded = self.load(&job.cancellation);
        }
        Some(&self.loaded.as_ref()?.records)
    }

    /// The same, with what `tdrs check` finds in them.
    ///
    /// The full check is too slow for every keystroke, so it normally waits for a pause. It runs at
    /// once the first time, and while it finds more than the quick check, or its findings
    /// would flicker.
    pub(super) fn analysis(
        &mut self,
        job: &Job,
        pace: Pace,
        checker: &Checker,
    ) -> Option<Arc<Analysis>> {
        let records = self.records(job)?.clone();
        let is_due = self.owes_full_check && pace == Pace::Paused;
        (self.analysis).take_if(|last| is_due || !Arc::ptr_eq(&last.records, &records));
        if self.analysis.is_none() && !job.cancellation.is_cancelled() {
            let mut findings = checker.check_tables(&records).findings;
            self.owes_full_check = pace == Pace::Typing && self.quick_check_suffices;
            if !self.owes_full_check {
                let all = checker.check(&records).findings;
                self.quick_check_suffices = all.len() <= findings.len();
                if !self.quick_check_suffices {
                    findings = all;
                }
            }
            let diagnostics = (records.diagnostics().iter().cloned())
                .chain(self.loaded.as_ref()?.failure.clone())
                .chain(findings.into_iter().map(|finding| finding.diagnostic));
            self.analysis = Some(Arc::new(Analysis {
                root: self.root.clone(),
                diagnostics: diagnostics.collect(),
                records,
            }));
        }
        self.analysis.clone()
    }

    fn load(&mut self, cancellation: &Cancellation) -> Option<Loaded> {
        let path = &self.root.path;
        self.workspace.set_cancellation(cancellation.clone());
        match self.workspace.load_partial(path) {
            Ok(records) => Some(Loaded {
                records,
                failure: None,
            }),
            Err(LoadError::Cancelled) => None,
            Err(error) => {
                let start = Source::new(path, "").location(0..0);
                Some(Loaded {
                    records: Arc::new(Loader::new().load_bytes(path, "").ok()?),
                    failure: Some(Diagnostic::error(error.to_string(), start)),
                })
            }
        }
    }
}
