//! Putting off Ctrl-C and its like until the temporary files are gone.
//!
//! A signal handler can do little safely, and a thread that waits for signals may not be able to
//! start. So the handler only takes note, and the writer, which checks at every write, gives up.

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
    /// The signal that has been put off, or 0.
    pending: Arc<AtomicUsize>,
}

/// Runs `work`, which can ask whether it has been interrupted. If it has, the signal then ends the
/// process, as it would have, so that the shell or the build tool sees why.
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
        for signal in fatal_signals() {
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

/// The signals that ask a process to end, less those that `nohup` or a shell has it ignore.
#[cfg(target_os = "linux")]
fn fatal_signals() -> Vec<c_int> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let signals = [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    let is_heeded = |signal: &c_int| ignored.unwrap_or(0) & (1 << (signal - 1)) == 0;
    signals.into_iter().filter(is_heeded).collect()
}

/// Here safe code cannot see whether `nohup` is in force, so a hang-up is left alone.
#[cfg(not(target_os = "linux"))]
fn fatal_signals() -> Vec<c_int> {
    TERM_SIGNALS.to_vec()
}
