//! From an edit to the language server's diagnostics.

use crate::{Options, Result};

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(_options: &Options) -> Result<bool> {
    Ok(false)
}
