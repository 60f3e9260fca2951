//! Loading again after an edit, from a checkpoint of what the edit has left alone.

mod checkpoint;
mod pair;
mod replay;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use pair::load_pair;

use self::checkpoint::Checkpoints;
use self::replay::Replay;
use crate::cancellation::Cancellation;
use crate::error::LoadError;
use crate::eval::{Settings, State};
use crate::files::{Includer, normal_path};
use crate::loader::Loader;
use crate::records::Records;
use crate::run::{Run, Transcript};
use crate::syntax::Boundary;

/// Loads an input again and again, and evaluates only what follows the first changed file.
///
/// Each load reads the files again and compares their bytes, so it gives what a [`Loader`] would,
/// however they were changed. Where none was, it gives the same [`Arc`] as before.
///
/// ```
/// let mut workspace = tdparse::Workspace::new(tdparse::Loader::new());
/// workspace.set_text("classes.td", "class Op<int n> { int Code = n; }");
/// for code in [1, 2] {
///     workspace.set_text("ops.td", format!("include \"classes.td\" def Add : Op<{code}>;"));
///     let records = workspace.load("ops.td")?;
///     assert_eq!(records.def("Add").unwrap().get::<i64>("Code")?, code);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Workspace {
    loader: Loader,
    cancellation: Cancellation,
    memory: Memory,
    files: Vec<PathBuf>,
    missing_files: Vec<PathBuf>,
}

/// What is kept of the latest run, which may have been cancelled.
#[derive(Default)]
struct Memory {
    settings: Settings,
    transcript: Transcript,
    boundaries: Vec<Boundary>,
    checkpoints: Checkpoints,
    records: Option<Arc<Records>>,
}

impl Workspace {
    /// A workspace that has loaded nothing yet.
    pub fn new(loader: Loader) -> Self {
        Self {
            loader,
            cancellation: Cancellation::default(),
            memory: Memory::default(),
            files: Vec::new(),
            missing_files: Vec::new(),
        }
    }

    /// Loads with another loader from now on. Unsaved text stays, and so do the checkpoints that hold.
    pub fn set_loader(&mut self, mut loader: Loader) {
        loader.files.unsaved = std::mem::take(&mut self.loader.files.unsaved);
        self.loader = loader;
    }

    /// Reads `text` in place of a file, which need not exist. Paths are compared as absolute ones,
    /// without `.` and `..`.
    pub fn set_text(&mut self, path: impl Into<PathBuf>, text: impl Into<Vec<u8>>) {
        let unsaved = &mut self.loader.files.unsaved;
        unsaved.insert(normal_path(&path.into()), text.into().into());
    }

    /// Reads a file itself again, after [`set_text`](Self::set_text).
    pub fn clear_text(&mut self, path: &Path) {
        self.loader.files.unsaved.remove(&normal_path(path));
    }

    /// Lets `cancellation` stop the loads that follow, with [`LoadError::Cancelled`].
    pub fn set_cancellation(&mut self, cancellation: Cancellation) {
        self.cancellation = cancellation;
    }

    /// The files that the last load read or was to start from, the input first.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Where the last load looked for an include in vain. A file that appears there changes the result.
    pub fn missing_files(&self) -> &[PathBuf] {
        &self.missing_files
    }

    /// As [`Loader::load`].
    pub fn load(&mut self, input: impl AsRef<Path>) -> Result<Arc<Records>, LoadError> {
        let records = self.load_partial(input)?;
        records.check().map(|()| records)
    }

    /// As [`Loader::load_partial`].
    pub fn load_partial(&mut self, input: impl AsRef<Path>) -> Result<Arc<Records>, LoadError> {
        let (path, memory) = (input.as_ref(), &mut self.memory);
        (self.files, self.missing_files) = (vec![path.to_owned()], Vec::new());
        let input = self.loader.read(path)?;
        let version = self.loader.llvm_version_for(path);
        let settings = self.loader.settings(version.0)?;
        if settings != memory.settings {
            *memory = Memory {
                settings,
                ..Memory::default()
            };
        }

        let mut replay = Replay::new(input, Includer::new(&self.loader.files, path));
        let reached = (memory.boundaries.iter())
            .take_while(|boundary| replay.reaches(boundary, &memory.transcript))
            .count();
        let earlier = memory.records.take();
        let is_unchanged = earlier.as_ref().is_some_and(|records| {
            (records.llvm_version(), records.llvm_version_source()) == (version.0, &version.1)
                && replay.reaches_end(&memory.transcript)
        });
        let (records, includer) = if is_unchanged {
            (earlier, replay.includer)
        } else {
            let (run, includer) = memory.run(replay, reached, &self.cancellation);
            let is_whole = !self.cancellation.is_cancelled();
            let records = is_whole.then(|| Arc::new(run.into_records(version)));
            memory.checkpoints.prepare(earlier);
            (records, includer)
        };
        let files = memory.transcript.sources.files().into_iter();
        self.files = files.map(|file| file.path().to_owned()).collect();
        self.missing_files = includer.missing();
        memory.records.clone_from(&records);
        records.ok_or(LoadError::Cancelled)
    }
}

impl Memory {
    /// Runs from the last checkpoint among the first `reached` boundaries.
    fn run<'a>(
        &mut self,
        replay: Replay<'a>,
        reached: usize,
        cancellation: &Cancellation,
    ) -> (Run, Includer<'a>) {
        let (earlier, settings) = (std::mem::take(&mut self.transcript), &self.settings);
        let is_first_run = self.boundaries.is_empty();
        let (mut run, start) = match self.checkpoints.resume(reached) {
            Some((index, state)) => {
                self.boundaries.truncate(index + 1);
                let boundary = &self.boundaries[index];
                Run::resumed(
                    replay.transcript(boundary, earlier),
                    boundary,
                    state,
                    settings,
                )
            }
            None => {
                self.boundaries.clear();
                Run::of_input(replay.input, settings)
            }
        };
        let includer = run.finish(start, replay.includer, cancellation, |boundary, run| {
            // The next edit is likely to be where this one was, or else in the input itself.
            let is_before_edit = self.boundaries.len() + 1 == reached;
            let saved = self.checkpoints.last();
            if is_before_edit || (is_first_run && is_milestone(&boundary, run, saved)) {
                self.checkpoints
                    .add(self.boundaries.len(), run.evaluator.state());
            }
            self.boundaries.push(boundary);
        });
        self.transcript = run.transcript.clone();
        (run, includer)
    }
}

/// Whether to save the state where no edit is known. Each such copy is twice the one before at least,
/// so that all of them cost no more than twice the last.
fn is_milestone(boundary: &Boundary, run: &Run, saved: Option<&State>) -> bool {
    boundary.leads_to_input
        && saved.is_none_or(|saved| run.evaluator.state_size() >= 2 * saved.size())
}
