//! The saved states of a workspace, and the copy that is kept ready for the next run.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::eval::State;
use crate::records::Records;

/// Each is a copy of all that had been evaluated.
const MOST_CHECKPOINTS: usize = 4;

#[derive(Default)]
pub(super) struct Checkpoints {
    /// In the order of the input, each with the index of its boundary.
    saved: Vec<(usize, Arc<State>)>,
    /// A copy of the last. Making one takes longer than evaluating a small edit, so another thread
    /// does that between two runs.
    spare: Option<JoinHandle<State>>,
}

impl Checkpoints {
    pub(super) fn last(&self) -> Option<&State> {
        Some(&self.saved.last()?.1)
    }

    pub(super) fn add(&mut self, boundary: usize, state: State) {
        if self.saved.len() == MOST_CHECKPOINTS {
            // The first is small, and the last ones are nearest to the latest edits.
            self.saved.remove(1);
        }
        self.saved.push((boundary, Arc::new(state)));
    }

    /// Keeps those at the first `reached` boundaries, and gives a copy of the last with its boundary.
    pub(super) fn resume(&mut self, reached: usize) -> Option<(usize, State)> {
        let kept = self
            .saved
            .partition_point(|&(boundary, _)| boundary < reached);
        let spare = self.spare.take().filter(|_| kept == self.saved.len());
        self.saved.truncate(kept);
        let (boundary, state) = self.saved.last()?;
        let spare = spare.and_then(|thread| thread.join().ok());
        Some((*boundary, spare.unwrap_or_else(|| state.working_copy())))
    }

    /// Starts the copy for the next run. Freeing `outdated` takes long too, so it goes along.
    pub(super) fn prepare(&mut self, outdated: Option<Arc<Records>>) {
        let Some((_, state)) = self.saved.last() else {
            return;
        };
        let state = Arc::clone(state);
        let copy = move || {
            drop(outdated);
            state.working_copy()
        };
        self.spare = thread::Builder::new().spawn(copy).ok();
    }
}
