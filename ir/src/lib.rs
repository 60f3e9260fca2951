//! Lowers the intrinsics in textual LLVM IR to `dx.op` calls.
//!
//! A module is never rebuilt. `read` finds the few things that lowering touches, `lower` decides
//! what replaces them, and `edit` splices that into the text, so all else stays as it was written.
//!
//! ```no_run
//! use tdparse::{Loader, Source};
//! use tdrs_emitter::{dispatch::Dispatcher, dxil::Model};
//!
//! let records = Loader::new().load("DXIL.td")?;
//! let dispatcher = Dispatcher::new(&Model::read(&records)?);
//! let source = Source::new("shader.ll", std::fs::read("shader.ll")?);
//! let lowered = tdrs_ir::Lowering::new(&dispatcher).scalarize(true).run(&source)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod edit;
mod lower;
mod read;

pub use lower::{Error, Lowering};
