//! Headers that name the processors and features of a target.

pub(crate) const BACKENDS: &[crate::backend::Backend] = &[];
