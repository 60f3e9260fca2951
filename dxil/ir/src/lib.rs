//! Lowers the intrinsics in textual LLVM IR to `dx.op` calls, and checks the calls that a module
//! already has.
//!
//! This crate takes a source and gives text or diagnostics. `tdrs-ssa` reads and prints the module,
//! and `tdrs-shader` does the rest.
//!
//! ```
//! use tdparse::Source;
//! use tdrs_emitter::{dispatch::Dispatcher, dxil::Model};
//! use tdrs_ir::{Check, Lowering};
//!
//! let dispatcher = Dispatcher::new(&Model::embedded()?);
//! let shader = r#"
//!     target triple = "dxil-pc-shadermodel6.6-compute"
//!     define float @wave(float %x) {
//!       %y = call fast float @llvm.sin.f32(float %x)
//!       ret float %y
//!     }"#;
//! let lowered = Lowering::new(&dispatcher).run(&Source::new("shader.ll", shader))?;
//! let lowered = String::from_utf8(lowered)?;
//! assert!(lowered.contains("%y = call float @dx.op.unary.f32(i32 13, float %x)"));
//!
//! let faults = Check::new(&dispatcher).run(&Source::new("lowered.ll", lowered))?;
//! assert!(faults.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod compile;
mod error;
mod lower;
mod text;

pub use check::{Check, CheckReport, Violation};
pub use compile::Compile;
pub use error::Error;
pub use lower::Lowering;
