//! Comparing two sets of records, first in each backend's terms.

use tdparse::Records;

use super::{backends, outputs};
use crate::Error;
use crate::diff::{Comparison, Diff, Options};

impl Diff {
    /// Compares DXIL definitions by operation, searchable tables by row, and the rest by record.
    /// Where none of those differs, it compares what the actions generate.
    ///
    /// # Errors
    /// Where a side's operations cannot be read.
    pub fn between(old: &Records, new: &Records) -> Result<Self, Error> {
        Self::with_options(old, new, &Options::default())
    }

    /// Compares the records that derive from `class`. `None` where neither side has that class.
    pub fn of_class(old: &Records, new: &Records, class: &str) -> Option<Self> {
        let options = Options {
            class: Some(class.to_owned()),
            ..Options::default()
        };
        Self::with_options(old, new, &options).ok()
    }

    /// Compares what `options` ask for.
    ///
    /// # Errors
    /// Where a side's operations cannot be read, or an option names what neither side has.
    pub fn with_options(old: &Records, new: &Records, options: &Options) -> Result<Self, Error> {
        if let Some(class) = &options.class {
            (old.class(class).or(new.class(class)))
                .ok_or_else(|| Error::unknown_class(class, new))?;
            return Comparison::new(old, new, options).finish(outputs::compare);
        }
        let mut comparison = Comparison::new(old, new, options);
        for backend in backends() {
            if let Some(compare) = backend.compare
                && [old, new].into_iter().any(backend.applies)
            {
                compare(&mut comparison)?;
            }
        }
        comparison.finish(outputs::compare)
    }
}
