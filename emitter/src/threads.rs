//! Threads on which values can be walked by recursion.

use std::io;
use std::thread::{self, Scope, ScopedJoinHandle};

/// This holds the deepest value that `tdparse` allows, in a debug build.
const STACK_BYTES: usize = 64 << 20;

pub(crate) fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    work: impl FnOnce() -> T + Send + 's,
) -> io::Result<ScopedJoinHandle<'s, T>> {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    builder.spawn_scoped(scope, work)
}
