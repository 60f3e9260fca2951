//! From a saved edit to the outputs of `tdrs emit --watch`.

use crate::{Options, Result};

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(_options: &Options) -> Result<bool> {
    Ok(false)
}
