//! Comparing two sets of records, first in each backend's terms.

use tdparse::Records;

use super::{backends, outputs};
use crate::Error;
use crate::diff::{Comparison, Diff, Options, Review, RootDiff};

impl Diff {
    /// Compares DXIL definitions by operation, searchable tables by row, and the rest by record.
    /// Where the order of defs or the version of LLVM may matter, it also compares what the actions
    /// generate.
    ///
    /// # Errors
    /// Where the new side's operations cannot be read.
    pub fn between(old: &Records, new: &Records) -> Result<Self, Error> {
        let options = Options::default();
        let mut review = Review::new(&options);
        let root = new.input().display().to_string();
        review.add(root, RootDiff::new(old, new, &options)?);
        review.finish()
    }
}

impl RootDiff {
    /// Compares what `options` ask for in two versions of a root.
    ///
    /// # Errors
    /// Where the new side's operations cannot be read.
    pub fn new(old: &Records, new: &Records, options: &Options) -> Result<Self, Error> {
        let mut comparison = Comparison::new(old, new, options);
        for backend in backends().filter(|_| options.class.is_none()) {
            if let Some(compare) = backend.compare
                && [old, new].into_iter().any(backend.applies)
            {
                compare(&mut comparison)?;
            }
        }
        Ok(comparison.finish(outputs::compare))
    }
}
