//! Suggests a known name in place of a misspelt one.

use alloc::string::String;
use alloc::vec::Vec;

use super::stems::stems;
use super::{AccessIntrinsic, Dispatcher};

/// No known name is near a longer one.
const LONGEST_NAME: usize = 256;

impl Dispatcher {
    /// The intrinsic that an unknown `name` most likely means, if any is near it. `others` are
    /// further names, of the intrinsics that your compiler lowers itself.
    #[must_use]
    pub fn nearest_intrinsic<'a>(
        &'a self,
        name: &str,
        others: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let accesses: Vec<String> = AccessIntrinsic::names().collect();
        let mut known: Vec<&str> = self
            .intrinsic_names()
            .chain(self.expansion_names())
            .chain(others)
            .collect();
        known.extend(accesses.iter().map(String::as_str));
        stems(name).find_map(|stem| nearest(stem, known.iter().copied()))
    }
}

/// The candidate that the fewest edits make of `name`, if those are few for its length.
pub(crate) fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<String> {
    let own = name.trim_start_matches("llvm.").trim_start_matches("dx.");
    let tolerance = ((own.len() + 1) / 3).min(4);
    let candidates = candidates.filter(|it| *it != name && name.len() <= LONGEST_NAME);
    let (edits, nearest) = candidates
        .map(|it| (distance(name.as_bytes(), it.as_bytes()), it))
        .min()?;
    (edits <= tolerance).then(|| nearest.into())
}

/// How many bytes must be inserted, removed or changed, or pairs of neighbours swapped.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut rows: Vec<Vec<usize>> = Vec::from([(0..=b.len()).collect()]);
    for i in 0..a.len() {
        let mut row = Vec::from([i + 1]);
        for j in 0..b.len() {
            let changed = rows[i][j] + usize::from(!a[i].eq_ignore_ascii_case(&b[j]));
            let mut edits = changed.min(rows[i][j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                edits = edits.min(rows[i - 1][j - 1] + 1);
            }
            row.push(edits);
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}
