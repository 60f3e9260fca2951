//! Runs one job for each root, and shows the progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::parallel::in_parallel;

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
    let show_count = |done| show(&format!("{verb} roots: {done} of {}", roots.len()));
    let done = AtomicUsize::new(0);
    show_count(0);
    let results = in_parallel(roots, |root| {
        let result = work(root);
        show_count(done.fetch_add(1, Ordering::Relaxed) + 1);
        result
    });
    show("");
    results
}
