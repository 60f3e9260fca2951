//! Loads two versions of an input, and evaluates what they start with once.

use std::path::Path;
use std::sync::{Mutex, PoisonError, mpsc};
use std::{panic, thread};

use super::is_milestone;
use super::replay::Replay;
use crate::cancellation::Cancellation;
use crate::error::LoadError;
use crate::eval::{Settings, State};
use crate::files::Includer;
use crate::loader::Loader;
use crate::records::Records;
use crate::run::{Run, Transcript};
use crate::source::Source;
use crate::syntax::Boundary;
use crate::version::VersionSource;

/// Loads two inputs, each as [`Loader::load`] does.
///
/// The includes that both start with are evaluated once, wherever each side finds them, if their bytes
/// are the same. The rest is evaluated side by side, or in turn where no thread can start.
pub fn load_pair(old: (&Loader, &Path), new: (&Loader, &Path)) -> [Result<Records, LoadError>; 2] {
    match [old, new].map(|(loader, path)| Side::new(loader, path)) {
        [Ok(first), Ok(second)] => load_both(&first, &second),
        sides => sides.map(|side| {
            let side = side?;
            side.load(Fork::at_start(&side), |_, _| ())
        }),
    }
}

struct Side<'a> {
    loader: &'a Loader,
    input: Source,
    version: (u32, VersionSource),
    settings: Settings,
}

/// The last place that a side is known to share with the other, if any.
struct Fork<'a> {
    replay: Replay<'a>,
    shared: Option<(Boundary, Transcript, State)>,
}

impl<'a> Fork<'a> {
    fn at_start(side: &Side<'a>) -> Self {
        let includer = Includer::new(&side.loader.files, side.input.path());
        Self {
            replay: Replay::new(side.input.clone(), includer),
            shared: None,
        }
    }

    /// Follows the other side to a boundary, and tells whether it is shared.
    fn follow(&mut self, boundary: Boundary, run: &Run) -> bool {
        if !self.replay.reaches(&boundary, &run.transcript) {
            return false;
        }
        if is_milestone(&boundary, run, self.shared.as_ref().map(|it| &it.2)) {
            let transcript = self.replay.transcript(&boundary, run.transcript.clone());
            self.shared = Some((boundary, transcript, run.evaluator.state()));
        }
        true
    }
}

impl<'a> Side<'a> {
    fn new(loader: &'a Loader, path: &Path) -> Result<Self, LoadError> {
        let input = loader.read(path)?;
        let version = loader.llvm_version_for(path);
        Ok(Self {
            loader,
            input,
            settings: loader.settings(version.0)?,
            version,
        })
    }

    fn load(
        &self,
        Fork { replay, shared }: Fork<'_>,
        observe: impl FnMut(Boundary, &Run),
    ) -> Result<Records, LoadError> {
        let (mut run, start) = match shared {
            Some((at, transcript, state)) => Run::resumed(transcript, &at, state, &self.settings),
            None => Run::of_input(replay.input, &self.settings),
        };
        run.finish(start, replay.includer, &Cancellation::default(), observe);
        let records = run.into_records(self.version.clone());
        records.check().map(|()| records)
    }
}

/// The second side waits until the first reads something that it would not.
fn load_both(first: &Side<'_>, second: &Side<'_>) -> [Result<Records, LoadError>; 2] {
    let (sender, forks) = mpsc::channel();
    let forks = Mutex::new(forks);
    let load_second = || {
        let fork = forks.lock().unwrap_or_else(PoisonError::into_inner).recv();
        second.load(fork.unwrap_or_else(|_| Fork::at_start(second)), |_, _| ())
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, load_second);
        let can_share = first.settings == second.settings;
        let mut following = can_share.then_some((Fork::at_start(second), sender));
        let first = first.load(Fork::at_start(first), |boundary, run| {
            if let Some((fork, sender)) = following.take_if(|it| !it.0.follow(boundary, run)) {
                _ = sender.send(fork);
            }
        });
        if let Some((fork, sender)) = following {
            _ = sender.send(fork);
        }
        let second = match thread {
            Ok(thread) => thread.join().unwrap_or_else(|it| panic::resume_unwind(it)),
            Err(_) => load_second(),
        };
        [first, second]
    })
}
