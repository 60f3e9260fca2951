//! Work that spans the whole project: finding references, and renaming.
//!
//! A search runs on a thread of its own, over a snapshot of the open documents. It evaluates one
//! root at a time, so its memory does not grow with the size of the project.

mod comparison;
mod occurrences;
mod project;
mod references;
mod rename;

pub(crate) use self::project::{Progress, Snapshot};
pub(crate) use self::references::references;
pub(crate) use self::rename::rename;
