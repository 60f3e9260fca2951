//! The backends, by the folders that define them.

use crate::backends::interface::Backend;

/// Outputs, findings and differences come in this order.
pub(super) const FOLDERS: &[&[Backend]] = &[
    // The dumps, which apply to any records.
    crate::backends::dump::BACKENDS,
    // The backends that have their own formats and comparisons.
    crate::backends::dxil::BACKENDS,
    crate::backends::tables::BACKENDS,
    // LLVM's intrinsics.
    crate::backends::intrinsics::BACKENDS,
    // What only LLVM's own build needs.
    #[cfg(feature = "headers")]
    crate::backends::headers::ir::BACKENDS,
    #[cfg(feature = "headers")]
    crate::backends::headers::frontend::BACKENDS,
    #[cfg(feature = "headers")]
    crate::backends::headers::target_parser::BACKENDS,
];
