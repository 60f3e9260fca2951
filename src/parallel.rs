//! Running independent jobs on all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use itertools::Itertools;

/// Maps `items` on all cores, and keeps their order.
pub(crate) fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        (indices.map_while(|index| Some((index, work(items.get(index)?))))).collect_vec()
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut results = thread::scope(|scope| {
        let helpers = (1..cores.min(items.len())).map(|_| scope.spawn(take_turns));
        let (helpers, mut results) = (helpers.collect_vec(), take_turns());
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|it| panic::resume_unwind(it)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
