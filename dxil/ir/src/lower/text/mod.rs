//! The instructions that lowering adds to a function, and how they join its text.

mod builder;
mod code;
mod lanes;
mod value;
mod write;

pub(super) use builder::{Site, TextBuilder};
pub(super) use code::{Added, Suffix};
pub(super) use value::{Form, Value, Variable};
pub(super) use write::{Replacement, write};
