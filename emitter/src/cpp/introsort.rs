//! An unstable sort that leaves equal items where llvm-tblgen's leaves them.
//!
//! Two items can compare equal and still print differently, as the rows `"add"` and `"ADD"` do.
//! Their order in the reference's output is whatever `std::sort` gives in libstdc++, which Linux
//! builds of it use, so the same bytes take the same moves: quicksort around a median of three,
//! heapsort past twice the ideal depth, and a stable finish for runs of up to 16.

const SHORT_RUN: usize = 16;

pub(crate) fn sort<T>(items: &mut [T], is_less: &impl Fn(&T, &T) -> bool) {
    let depth_limit = 2 * items.len().checked_ilog2().unwrap_or(0);
    quicksort(items, depth_limit, is_less);
}

fn quicksort<T>(items: &mut [T], depth_left: u32, is_less: &impl Fn(&T, &T) -> bool) {
    if items.len() <= SHORT_RUN {
        insertion_sort(items, is_less);
    } else if depth_left == 0 {
        heapsort(items, is_less);
    } else {
        items.swap(0, median_of_three(items, is_less));
        let split = partition(items, is_less);
        let (low, high) = items.split_at_mut(split);
        quicksort(low, depth_left - 1, is_less);
        quicksort(high, depth_left - 1, is_less);
    }
}

fn median_of_three<T>(items: &[T], is_less: &impl Fn(&T, &T) -> bool) -> usize {
    let (second, middle, last) = (1, items.len() / 2, items.len() - 1);
    let less = |left: usize, right: usize| is_less(&items[left], &items[right]);
    let (low, high) = if less(second, middle) {
        (second, middle)
    } else {
        (middle, second)
    };
    if less(high, last) {
        high
    } else if less(low, last) {
        last
    } else {
        low
    }
}

/// Splits `items` around the first of them, and gives the position of the split. That pivot is a
/// median, so neither scan can run off the end.
fn partition<T>(items: &mut [T], is_less: &impl Fn(&T, &T) -> bool) -> usize {
    let (mut left, mut right) = (1, items.len() - 1);
    loop {
        while is_less(&items[left], &items[0]) {
            left += 1;
        }
        while is_less(&items[0], &items[right]) {
            right -= 1;
        }
        if left >= right {
            return left;
        }
        items.swap(left, right);
        (left, right) = (left + 1, right - 1);
    }
}

fn insertion_sort<T>(items: &mut [T], is_less: &impl Fn(&T, &T) -> bool) {
    for next in 1..items.len() {
        let place = items[..next].partition_point(|item| !is_less(&items[next], item));
        items[place..=next].rotate_right(1);
    }
}

fn heapsort<T>(items: &mut [T], is_less: &impl Fn(&T, &T) -> bool) {
    for root in (0..items.len() / 2).rev() {
        sift(items, root, is_less);
    }
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sift(&mut items[..end], 0, is_less);
    }
}

/// Sinks the item at `root` to a leaf along the greater children, then lifts it to its place.
fn sift<T>(heap: &mut [T], root: usize, is_less: &impl Fn(&T, &T) -> bool) {
    let mut at = root;
    while 2 * at + 1 < heap.len() {
        let (left, right) = (2 * at + 1, 2 * at + 2);
        let child = if right < heap.len() && !is_less(&heap[right], &heap[left]) {
            right
        } else {
            left
        };
        heap.swap(at, child);
        at = child;
    }
    while at > root && is_less(&heap[(at - 1) / 2], &heap[at]) {
        heap.swap(at, (at - 1) / 2);
        at = (at - 1) / 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_at_every_length_and_depth_limit() {
        for length in 0..200_u32 {
            for depth_limit in [0, 1, 2, 20] {
                let mut items: Vec<u32> = (0..length).map(|n| n * n * 31 % 47).collect();
                let mut expected = items.clone();
                expected.sort_unstable();
                quicksort(&mut items, depth_limit, &|left, right| left < right);
                assert_eq!(items, expected);
            }
        }
    }
}
