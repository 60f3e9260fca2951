//! The report of `-time-phases`.

use std::fmt;
use std::time::{Duration, Instant};

/// The wall time of each phase so far.
pub(super) struct Phases {
    finished: Vec<(&'static str, Duration)>,
    since: Instant,
}

impl Phases {
    pub(super) fn start() -> Self {
        Self {
            finished: Vec::new(),
            since: Instant::now(),
        }
    }

    /// Ends the phase that has been running, and starts the next.
    pub(super) fn finish(&mut self, name: &'static str) {
        self.finished.push((name, self.since.elapsed()));
        self.since = Instant::now();
    }
}

impl fmt::Display for Phases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = self.finished.iter().map(|&(_, time)| time).sum();
        write!(f, "TableGen phase timing (wall clock)")?;
        for &(name, time) in self.finished.iter().chain(&[("Total", total)]) {
            let share = 100.0 * time.div_duration_f64(total);
            write!(f, "\n{:>10.4} s {share:>6.1}%  {name}", time.as_secs_f64())?;
        }
        Ok(())
    }
}
