//! Headers that front ends and drivers include: directives and option tables.

pub(crate) const BACKENDS: &[crate::backend::Backend] = &[];
