//! The backends, by the folders that define them.

use crate::backend::Backend;

/// Outputs, findings and differences come in this order.
pub(super) const FOLDERS: &[&[Backend]] = &[
    // Every record as it is.
    crate::dump::BACKENDS,
    // Those with formats and comparisons of their own.
    crate::dxil::BACKENDS,
    crate::tables::BACKENDS,
    // LLVM's intrinsics.
    crate::intrinsics::BACKENDS,
    // What only LLVM's own build needs.
    #[cfg(feature = "headers")]
    crate::headers::ir::BACKENDS,
    #[cfg(feature = "headers")]
    crate::headers::frontend::BACKENDS,
    #[cfg(feature = "headers")]
    crate::headers::target_parser::BACKENDS,
];
