//! Work on other threads.

use std::panic::resume_unwind;
use std::thread;

/// Does `work` for two inputs side by side, or in turn where no thread can start.
pub(crate) fn both<I: Copy + Sync, T: Send>(
    inputs: [I; 2],
    work: impl Fn(I) -> T + Sync,
) -> [T; 2] {
    thread::scope(|scope| {
        let first = thread::Builder::new().spawn_scoped(scope, || work(inputs[0]));
        let second = work(inputs[1]);
        let first = match first {
            Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => work(inputs[0]),
        };
        [first, second]
    })
}
