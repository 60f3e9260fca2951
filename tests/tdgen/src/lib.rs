//! Random TableGen programs, and the comparison of tdrs with `llvm-tblgen` on them.

mod campaign;
mod compare;
mod generate;
mod outcome;
mod planted;
mod program;

pub use campaign::{Tally, campaign, seeded};
pub use planted::Planted;
pub use program::Program;
