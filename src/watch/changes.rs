//! Waiting until one of a set of files has been saved.
//!
//! The operating system usually sends a notice at once. It sends none on a network drive, for a
//! folder that does not exist yet, or when a folder is swapped. So the files are polled as well.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::Permissions;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use file_id::FileId;
use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tdrs_emitter::output::identity;

const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// How long a file must stay unchanged to count as saved, if no notice says that it was closed.
const QUIET: Duration = Duration::from_millis(100);
/// The same for a file that is open for writing. Linux will say when it is closed.
const QUIET_WHILE_OPEN: Duration = if cfg!(target_os = "linux") {
    Duration::from_secs(2)
} else {
    QUIET
};

pub(super) struct Changes {
    notifier: Option<RecommendedWatcher>,
    notices: Receiver<(PathBuf, Progress)>,
    /// Keeps `notices` open where there is no notifier.
    _sender: Sender<(PathBuf, Progress)>,
    /// Sorted by path.
    files: Vec<(PathBuf, Option<Stamp>)>,
    /// The files as notices name them.
    identities: HashSet<PathBuf>,
    /// Whether a change went unnoticed, as after a folder or a link was replaced.
    has_missed_one: bool,
}

/// How far a save has got.
#[derive(Clone, Copy)]
enum Progress {
    /// It counts as finished if nothing more happens within this time.
    Begun(Duration),
    Finished,
}

/// What shows that a file has changed, without reading it.
#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    size: u64,
    permissions: Permissions,
    /// Tells the file from another that has taken its place with the same size and time.
    id: Option<FileId>,
}

impl Changes {
    pub(super) fn new() -> Self {
        let (sender, notices) = mpsc::channel();
        Self {
            notifier: notifier(sender.clone()),
            notices,
            _sender: sender,
            files: Vec::new(),
            identities: HashSet::new(),
            has_missed_one: false,
        }
    }

    /// Watches these files from now on. Returns whether one that was not yet watched has changed
    /// since the time `since`, at which they were read.
    pub(super) fn watch(&mut self, paths: BTreeSet<&Path>, since: SystemTime) -> bool {
        if !self.has_missed_one && paths.iter().eq(self.files.iter().map(|(path, _)| path)) {
            return false;
        }
        self.has_missed_one = false;
        self.identities = paths.iter().map(|path| identity(path)).collect();
        if let Some(notifier) = &mut self.notifier {
            // Many editors replace a file, which would end a watch on the file itself.
            let folders: HashSet<_> = self
                .identities
                .iter()
                .filter_map(|it| it.parent())
                .collect();
            for folder in folders {
                let _ = notifier.watch(folder, RecursiveMode::NonRecursive);
            }
        }

        let mut earlier: BTreeMap<_, _> = self.files.drain(..).collect();
        let mut is_behind = false;
        for path in paths {
            let stamp = earlier.remove(path).unwrap_or_else(|| {
                let stamp = Stamp::of(path);
                is_behind |= stamp.as_ref().is_some_and(|it| it.modified >= Some(since));
                stamp
            });
            self.files.push((path.to_owned(), stamp));
        }
        is_behind
    }

    /// Returns once a file has changed, and none is half written.
    pub(super) fn wait(&mut self) {
        loop {
            if self.await_notices() {
                self.poll();
                return;
            }
            if self.poll() {
                self.has_missed_one = true;
                return self.await_quiet();
            }
        }
    }

    fn await_quiet(&mut self) {
        thread::sleep(QUIET);
        while self.poll() {
            thread::sleep(QUIET);
        }
    }

    /// Returns whether a notice of a save came before it was time to poll again.
    fn await_notices(&self) -> bool {
        let mut deadline = Instant::now() + POLL_INTERVAL;
        let mut unfinished = HashSet::new();
        let mut has_noticed = false;
        while let Ok((path, progress)) =
            (self.notices).recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if !self.identities.contains(&path) {
                continue;
            }
            has_noticed = true;
            match progress {
                Progress::Begun(quiet) => {
                    unfinished.insert(path);
                    deadline = Instant::now() + quiet;
                }
                Progress::Finished => {
                    unfinished.remove(&path);
                    if unfinished.is_empty() {
                        deadline = Instant::now();
                    }
                }
            }
        }
        has_noticed
    }

    /// Renews the stamps, and says whether any has changed.
    fn poll(&mut self) -> bool {
        let mut has_changed = false;
        for (path, stamp) in &mut self.files {
            let earlier = std::mem::replace(stamp, Stamp::of(path));
            has_changed |= earlier != *stamp;
        }
        has_changed
    }
}

fn notifier(sender: Sender<(PathBuf, Progress)>) -> Option<RecommendedWatcher> {
    let forward = move |event: notify::Result<Event>| {
        let Ok(event) = event else { return };
        let Some(progress) = Progress::of(event.kind) else {
            return;
        };
        for path in event.paths {
            let _ = sender.send((path, progress));
        }
    };
    notify::recommended_watcher(forward).ok()
}

impl Progress {
    fn of(kind: EventKind) -> Option<Self> {
        match kind {
            EventKind::Access(AccessKind::Close(AccessMode::Write))
            | EventKind::Modify(ModifyKind::Name(RenameMode::To)) => Some(Self::Finished),
            // Each half of a rename has its own notice too.
            EventKind::Modify(ModifyKind::Name(RenameMode::Both) | ModifyKind::Metadata(_))
            | EventKind::Access(_) => None,
            EventKind::Create(_) | EventKind::Modify(ModifyKind::Data(_)) => {
                Some(Self::Begun(QUIET_WHILE_OPEN))
            }
            _ => Some(Self::Begun(QUIET)),
        }
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok(),
            size: metadata.len(),
            permissions: metadata.permissions(),
            id: file_id::get_file_id(path).ok(),
        })
    }
}
