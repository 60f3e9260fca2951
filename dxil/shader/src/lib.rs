//! Builds signed DXIL containers.

mod error;

pub use crate::error::{Error, Fault};
