//! The order in which validator 1.6 expects a signature's records.
//!
//! The validator sorts the records with C++'s unstable sort and compares bytes, so records that tie
//! must come out as they do there. In its Linux build, that sort is a quicksort down to runs of 16,
//! which are then sorted stably.

const SHORT_RUN: usize = 16;

/// Moves the records as the quicksort does. A stable sort then finishes the job.
pub(super) fn partition<T, K: Ord>(records: &mut [T], key: &impl Fn(&T) -> K) {
    if records.len() <= SHORT_RUN {
        return;
    }
    let candidates = [1, records.len() / 2, records.len() - 1];
    let median = candidates[median(candidates.map(|at| key(&records[at])))];
    records.swap(0, median);

    // The two other candidates keep both scans within the slice.
    let pivot = key(&records[0]);
    let (mut low, mut high) = (1, records.len() - 1);
    loop {
        while key(&records[low]) < pivot {
            low += 1;
        }
        while pivot < key(&records[high]) {
            high -= 1;
        }
        if low >= high {
            break;
        }
        records.swap(low, high);
        (low, high) = (low + 1, high - 1);
    }
    let (lower, upper) = records.split_at_mut(low);
    partition(lower, key);
    partition(upper, key);
}

/// The position of the middle key. Which of two equal keys it is decides the final order.
fn median<K: Ord>([a, b, c]: [K; 3]) -> usize {
    match (a < b, b < c, a < c) {
        (true, true, _) | (false, false, false) => 1,
        (true, false, true) | (false, true, false) => 2,
        _ => 0,
    }
}
