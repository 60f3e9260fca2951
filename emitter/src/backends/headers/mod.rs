//! The generated headers that only LLVM's own build needs: those of llvm-min-tblgen, which it
//! builds first, and tables of command-line options.

pub(crate) mod classes;
pub(crate) mod frontend;
mod hash_order;
pub(crate) mod ir;
pub(crate) mod sets;
pub(crate) mod target_parser;
