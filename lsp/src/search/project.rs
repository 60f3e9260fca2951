//! The roots of a project, as a search sees them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use tdparse::paths::{identity, tidy};
use tdparse::roots::{Finder, Root, Settings};
use tdparse::{Cancellation, Records};

use crate::analysis::Analysis;
use crate::overlay::{OpenFile, Overlay};

/// The server's state when a search was asked for.
pub(crate) struct Snapshot {
    pub(crate) open: Arc<[OpenFile]>,
    pub(crate) settings: Settings,
    /// The analyses of the open documents.
    pub(crate) analyses: Vec<Arc<Analysis>>,
    pub(crate) cancellation: Cancellation,
    pub(crate) on_progress: Box<dyn Fn(Progress) + Send>,
}

pub(crate) struct Progress {
    pub(crate) message: String,
    pub(crate) percentage: u32,
}

impl Snapshot {
    /// The disk, with the open documents over it.
    pub(super) fn files(&self) -> Arc<Overlay> {
        let files = Overlay::default();
        files.set_open(&self.open);
        Arc::new(files)
    }

    /// The roots that include any of `files`, once each. Those of open documents come first.
    pub(super) fn roots<'p>(
        &self,
        finder: &mut Finder<'_>,
        files: impl IntoIterator<Item = &'p Path>,
    ) -> Vec<Root> {
        // A file that is built into tdrs has a relative path, and is in no project.
        let files = files.into_iter().filter(|it| it.is_absolute());
        let files = files.map(tidy).unique().collect_vec();
        let wanted: Vec<PathBuf> = files.iter().map(|file| identity(file)).collect();
        let mut open = self.analyses.iter().map(|it| it.root.clone()).collect_vec();
        open.retain(|root| (finder.files_of(root).iter()).any(|file| wanted.contains(file)));
        let found = files.iter().flat_map(|file| finder.all_roots(file));
        let all = open.into_iter().chain(found);
        all.unique_by(|root| identity(&root.path)).collect()
    }

    /// Yields `roots` until the search is cancelled, and reports progress through `percentages`.
    pub(super) fn visit<'a>(
        &'a self,
        roots: &'a [Root],
        verb: &'a str,
        percentages: std::ops::Range<usize>,
    ) -> impl Iterator<Item = &'a Root> {
        let wanted = roots
            .iter()
            .take_while(|_| !self.cancellation.is_cancelled());
        wanted.enumerate().map(move |(index, root)| {
            let name = root.path.file_name().unwrap_or_default().display();
            (self.on_progress)(Progress {
                message: format!("{verb} {name} ({} of {})", index + 1, roots.len()),
                percentage: (percentages.start + percentages.len() * index / roots.len()) as u32,
            });
            root
        })
    }

    /// Evaluates a root, with its errors. `None` if the root itself cannot be read.
    pub(super) fn evaluate(&self, root: &Root, files: &Arc<Overlay>) -> Option<Records> {
        let loader = root.loader(&self.settings, files.clone()).index_names(true);
        let loader = loader.error_limit(crate::analysis::ERROR_LIMIT);
        loader.load_partial(&root.path).ok()
    }
}
