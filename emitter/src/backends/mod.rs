//! The backends, each of which reads records into a model of its own and writes that out.

pub(crate) mod action;
pub(crate) mod cpp_source;
pub mod dump;
pub mod dxil;
pub(crate) mod faults;
#[cfg(feature = "headers")]
pub(crate) mod headers;
pub(crate) mod interface;
pub mod intrinsics;
pub(crate) mod reading;
pub mod tables;
