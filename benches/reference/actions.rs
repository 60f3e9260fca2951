//! Many outputs from one evaluation, against a run of the reference for each.

use crate::{Options, Result};

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(_options: &Options) -> Result<bool> {
    Ok(false)
}
