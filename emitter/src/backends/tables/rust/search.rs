//! The text of the `search` module that generated tables carry. It is compiled here only for tests.

use core::cmp::Ordering;

/// The rows that `compare` finds equal, among rows that are sorted as it expects.
pub(super) fn sorted<R>(rows: &[R], compare: impl Fn(&R) -> Ordering) -> &[R] {
    let start = rows.partition_point(|row| compare(row).is_lt());
    matches_from(rows, start, compare)
}

/// The first row that `compare` finds equal and the equal rows right after it, where `order`
/// lists the rows' positions sorted as it expects.
pub(super) fn indexed<'r, R>(
    rows: &'r [R],
    order: &[u32],
    compare: impl Fn(&R) -> Ordering,
) -> &'r [R] {
    let rank = order.partition_point(|&at| compare(&rows[at as usize]).is_lt());
    let start = order.get(rank).map_or(rows.len(), |&at| at as usize);
    matches_from(rows, start, compare)
}

fn matches_from<R>(rows: &[R], start: usize, compare: impl Fn(&R) -> Ordering) -> &[R] {
    let rest = &rows[start..];
    let count = rest.iter().take_while(|row| compare(row).is_eq()).count();
    &rest[..count]
}

/// Compares as though ASCII letters were in upper case.
pub(super) fn ignoring_case(left: &str, right: &str) -> Ordering {
    let upper = |byte: u8| byte.to_ascii_uppercase();
    left.bytes().map(upper).cmp(right.bytes().map(upper))
}
