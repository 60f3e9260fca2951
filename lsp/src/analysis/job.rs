//! The messages that the analysis thread receives and sends.

use std::path::PathBuf;
use std::sync::Arc;

use tdparse::roots::{Root, Settings};
use tdparse::{Cancellation, Diagnostic, Records};

use crate::overlay::{OpenFile, Revision};

/// A request to analyse the open documents. It carries the whole state, so a newer job replaces an
/// older one instead of queueing behind it.
pub(crate) struct Job {
    pub(crate) revision: Revision,
    /// The last revision that may have changed which files include which.
    pub(crate) includes_changed: Revision,
    pub(crate) open: Arc<[OpenFile]>,
    pub(crate) settings: Settings,
    pub(crate) cancellation: Cancellation,
}

/// Says that `analysis` is up to date for `documents` at `revision`.
pub(crate) struct Update {
    pub(crate) revision: Revision,
    pub(crate) documents: Vec<PathBuf>,
    pub(crate) analysis: Arc<Analysis>,
}

/// The result of evaluating and checking one root.
pub(crate) struct Analysis {
    pub(crate) root: Root,
    pub(crate) records: Arc<Records>,
    /// The diagnostics of evaluation, then those of `tdrs check`.
    pub(crate) diagnostics: Vec<Diagnostic>,
}
