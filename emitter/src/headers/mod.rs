//! The backends of llvm-min-tblgen, and option tables.

pub(crate) mod frontend;
pub(crate) mod ir;
pub(crate) mod target_parser;
