//! Work on other threads.

use std::panic::resume_unwind;
use std::thread;

/// Does `work` for two inputs side by side.
pub(crate) fn both<I: Copy + Sync, T: Send>(
    inputs: [I; 2],
    work: impl Fn(I) -> T + Sync,
) -> [T; 2] {
    side_by_side(|| work(inputs[0]), || work(inputs[1])).into()
}

/// Runs `first` on a new thread and `second` on this one, or both here where no thread can start.
pub(crate) fn side_by_side<A: Send, B>(
    first: impl Fn() -> A + Sync,
    second: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, &first);
        let second = second();
        match thread {
            Ok(thread) => (thread.join().unwrap_or_else(|it| resume_unwind(it)), second),
            Err(_) => (first(), second),
        }
    })
}
