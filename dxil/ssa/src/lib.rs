//! LLVM IR in memory, with no LLVM. Nothing here knows DXIL.
//!
//! A [`Module`] owns interned [`Type`]s and [`Constant`]s, its [`Global`]s and its [`Metadata`].
//! Each defined function has a [`Body`] of [`Instruction`]s, which a [`Cursor`] builds.
//! [`read`] and [`print()`] go from and to text, [`passes`] change a module, and [`bitcode`] writes it.

mod analysis;
pub mod bitcode;
mod error;
mod ir;
pub mod limits;
pub mod passes;
mod print;
mod read;
mod verify;

pub use cranelift_entity::{EntityRef, SecondaryMap};

pub use crate::analysis::*;
pub use crate::error::{Error, Span};
pub use crate::ir::*;
pub use crate::print::print;
pub use crate::read::{read, read_with_intrinsics};
pub use crate::verify::verify;
