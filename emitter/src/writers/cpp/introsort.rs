//! An unstable sort that leaves equal items where llvm-tblgen's leaves them.
//!
//! Two items can compare equal and still print differently, as the rows `"add"` and `"ADD"` do.
//! Their order in the reference's output is whatever `std::sort` gives in libstdc++, which its
//! Linux builds use. So the same bytes take the same moves: quicksort around a median of three,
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

    /// Compares numbers by a key that has five values, so that most of them tie.
    fn has_lower_key(left: &u32, right: &u32) -> bool {
        let key = |n: &u32| n * n * 31 % 47 % 5;
        key(left) < key(right)
    }

    /// The expected orders are those of `std::sort` and `std::partial_sort` in libstdc++.
    #[test]
    fn ties_fall_as_in_the_reference() {
        let mut items: Vec<u32> = (0..40).collect();
        sort(&mut items, &has_lower_key);
        assert_eq!(
            items,
            [
                10, 19, 16, 28, 31, 9, 8, 7, 6, 37, 38, 39, 2, 0, 1, 35, 26, 25, 22, 21, 4, 12, 13,
                34, 18, 23, 24, 14, 5, 29, 36, 11, 33, 3, 20, 32, 30, 27, 15, 17,
            ]
        );

        let mut past_depth_limit: Vec<u32> = (0..20).collect();
        quicksort(&mut past_depth_limit, 0, &has_lower_key);
        assert_eq!(
            past_depth_limit,
            [
                8, 10, 19, 16, 0, 9, 7, 2, 6, 1, 4, 12, 13, 18, 5, 11, 14, 15, 3, 17,
            ]
        );
    }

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
