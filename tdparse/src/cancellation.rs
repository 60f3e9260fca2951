//! Stopping a load from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::diagnostic::{Fault, Sequel};

/// Lets any thread stop the loads of a [`Workspace`](crate::Workspace). Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Stops the load that is under way, and all later ones that are given this flag.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        match self.is_cancelled() {
            true => Err(Fault::quiet().sequel(Sequel::Halt)),
            false => Ok(()),
        }
    }
}
