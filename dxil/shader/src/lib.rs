//! Builds signed DXIL containers.

mod build;
mod check;
mod compile;
mod complete;
mod container;
mod describe;
mod error;
mod front;
mod legalise;
mod lower;
mod metadata;
mod ssa_builder;
mod walk;

pub use crate::build::*;
pub use crate::check::calls::{UNDEFINED_DIMENSION, faulty_calls, target_of};
pub use crate::check::rules::MODULE_RULES;
pub use crate::compile::{Compiled, compile, compile_dxil, is_dxil, is_whole_shader};
pub use crate::describe::*;
pub use crate::error::{Error, Fault};
pub use crate::front::compile_ir;
pub use crate::lower::{Lower, Lowered};

/// DXIL's operations: their tables, `OpCode`, and a typed function for each in `op`.
#[allow(unreachable_pub)]
mod dxil {
    include!(concat!(env!("OUT_DIR"), "/dxil_tables.rs"));
}

/// The dispatcher for every released DXIL operation. Its tables are constants.
#[must_use]
pub fn dispatcher() -> &'static tdrs_dispatch::Dispatcher {
    &dxil::Dispatcher
}
