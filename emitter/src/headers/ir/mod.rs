//! Headers that describe LLVM IR: attributes, value types and library calls.

pub(crate) const BACKENDS: &[crate::backend::Backend] = &[];
