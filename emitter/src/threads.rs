//! Running two pieces of work at once.

use std::panic::resume_unwind;
use std::thread;

/// Does `work` for two inputs side by side.
pub(crate) fn both<I: Copy + Sync, T: Send>(
    inputs: [I; 2],
    work: impl Fn(I) -> T + Sync,
) -> [T; 2] {
    side_by_side(|| work(inputs[0]), || work(inputs[1])).into()
}

/// Runs `first` on a new thread and `second` on this one.
pub(crate) fn side_by_side<A: Send, B>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let (thread, second) = (scope.spawn(first), second());
        (thread.join().unwrap_or_else(|it| resume_unwind(it)), second)
    })
}
