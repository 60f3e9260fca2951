//! Builds signed DXIL containers, which Direct3D 12 loads, with no LLVM and no Microsoft compiler.
//!
//! Start from [`Shader`] to declare a shader, and from [`Code`] to add its code:
//!
//! ```
//! use tdrs_shader::{Axis, F32, Register, Shader, ShaderModel};
//!
//! let mut shader = Shader::compute(ShaderModel::V6_6, "main", [64, 1, 1])?;
//! let points = shader.structured_buffer("Points", Register::t(0), 16)?;
//! let sums = shader.rw_structured_buffer("Sums", Register::u(0), 4)?;
//! let mut f = shader.body();
//! let index = f.thread_id(Axis::X)?;
//! let point = f.load(points.at(index), F32.vector(3))?;
//! let length = f.length(point)?;
//! let sum = f.wave_sum(length)?;
//! let is_first = f.wave_is_first_lane()?;
//! f.when(is_first, |f| f.store(sums.at(index), sum))?;
//! let bytes = shader.finish()?.into_bytes();
//! # assert!(bytes.starts_with(b"DXBC"));
//! # Ok::<(), tdrs_shader::Error>(())
//! ```
//!
//! A module of LLVM IR goes through [`compile_ir`] instead, or [`compile_dxil`] if it is DXIL already.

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
mod settings;
mod ssa_builder;
mod walk;

pub use crate::build::*;
pub use crate::check::calls::{UNDEFINED_DIMENSION, faulty_calls};
pub use crate::check::rules::MODULE_RULES;
pub use crate::compile::{Compiled, compile, compile_dxil, is_dxil, is_whole_shader};
pub use crate::describe::*;
pub use crate::error::{Error, Fault};
pub use crate::front::compile_ir;
pub use crate::lower::{Lower, Lowered};
pub use crate::settings::target_of;

/// The address space of group-shared memory.
const SHARED_SPACE: u32 = 3;

/// The first version in which a type can have exactly 16 bits.
const NATIVE_16_BITS_SINCE: tdrs_dispatch::Version = tdrs_dispatch::Version::new(1, 2);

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
