//! Runs one job for each root on all cores, and shows the progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Goes to the start of the line, and clears it.
const CLEAR_LINE: &str = "\r\x1b[K";

/// The result of `work` for each of `roots`, in their order. `verb` says what it does.
pub(crate) fn for_each_root<R: Sync, T: Send>(
    verb: &str,
    roots: &[R],
    work: impl Fn(&R) -> T + Sync,
) -> Vec<T> {
    let shows_progress = roots.len() > 1
        && io::stderr().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let show = |text: &str| {
        if shows_progress {
            let _ = io::stderr().write_all([CLEAR_LINE, text].concat().as_bytes());
        }
    };
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let show_count = |done| show(&format!("{verb} roots: {done} of {}", roots.len()));
    let run_next = || {
        let at = next.fetch_add(1, Ordering::Relaxed);
        let result = work(roots.get(at)?);
        show_count(done.fetch_add(1, Ordering::Relaxed) + 1);
        Some((at, result))
    };
    let worker = || std::iter::from_fn(run_next).collect::<Vec<_>>();

    show_count(0);
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut results = thread::scope(|scope| {
        let others = (1..cores.min(roots.len())).map(|_| scope.spawn(worker));
        let others: Vec<_> = others.collect();
        let mut results = worker();
        for thread in others {
            results.extend(thread.join().unwrap_or_else(|it| panic::resume_unwind(it)));
        }
        results
    });
    show("");
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}
