//! The backends of llvm-min-tblgen, and option tables.

pub(crate) mod classes;
pub(crate) mod frontend;
mod hash_order;
pub(crate) mod ir;
pub(crate) mod sets;
pub(crate) mod target_parser;
