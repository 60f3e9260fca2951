//! Backends that turn finished TableGen records into text.

mod artifact;
pub mod diff;
pub mod dxil;
mod error;
mod format;
mod markdown;
mod rust;

pub use crate::artifact::{Artifact, Content};
pub use crate::error::Error;
pub use crate::format::{Emitter, Format};
