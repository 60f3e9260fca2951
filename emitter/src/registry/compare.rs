//! Comparing two sets of records, first in each backend's terms.

use tdparse::Records;

use super::backends;
use crate::Error;
use crate::diff::{Comparison, Diff};

impl Diff {
    /// Compares DXIL definitions by operation, searchable tables by row, and the rest by record.
    ///
    /// # Errors
    /// Where a side's operations cannot be read.
    pub fn between(old: &Records, new: &Records) -> Result<Self, Error> {
        let mut comparison = Comparison::new(old, new);
        for backend in backends() {
            if let Some(compare) = backend.compare
                && [old, new].into_iter().any(backend.applies)
            {
                compare(&mut comparison)?;
            }
        }
        Ok(comparison.finish())
    }
}
