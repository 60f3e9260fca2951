//! The rules that a module must keep.

pub(crate) mod calls;
