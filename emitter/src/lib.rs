//! Backends that turn finished TableGen records into text.

pub mod dxil;
mod rust;
mod artifact;
pub mod diff;
mod error;
mod format;

pub use crate::artifact::{Artifact, Content};
pub use crate::error::Error;
pub use crate::format::{Emitter, Format};
