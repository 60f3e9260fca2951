//! Defers Ctrl-C and `SIGTERM` until the temporary files have been removed.
//!
//! A signal handler can do little safely, so it only records the signal. The writer checks for one
//! at every write, and gives up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// Signals belong to the whole process, so this is the binary's only global.
static HANDLERS: LazyLock<Handlers> = LazyLock::new(Handlers::install);

struct Handlers {
    /// Whether a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has been deferred, or 0.
    pending: Arc<AtomicUsize>,
}

/// Runs `work`, which can ask whether it has been interrupted. If it has, the process then dies of
/// that signal, so that the shell or the build tool sees why it ended.
pub(super) fn deferred<T>(work: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
    let Handlers { is_idle, pending } = &*HANDLERS;
    is_idle.store(false, SeqCst);
    let result = work(&|| pending.load(SeqCst) != 0);
    is_idle.store(true, SeqCst);
    if let Ok(signal @ 1..) = c_int::try_from(pending.load(SeqCst)) {
        let _ = low_level::emulate_default_handler(signal);
    }
    result
}

impl Handlers {
    /// A handler that cannot be installed leaves its signal as it was, which is no reason to stop.
    fn install() -> Self {
        let handlers = Self {
            is_idle: Arc::new(AtomicBool::new(true)),
            pending: Arc::default(),
        };
        // `SIGHUP` is not among these, since a handler for it would undo `nohup`.
        for &signal in TERM_SIGNALS {
            let _ = flag::register_conditional_default(signal, Arc::clone(&handlers.is_idle));
            let _ = flag::register_usize(signal, Arc::clone(&handlers.pending), signal as usize);
        }
        // With any handler, a write past `ulimit -f` fails as one to a full disk does.
        #[cfg(unix)]
        let _ = flag::register(
            signal_hook::consts::SIGXFSZ,
            Arc::new(AtomicBool::new(false)),
        );
        handlers
    }
}
