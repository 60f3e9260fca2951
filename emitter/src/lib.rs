//! Backends that turn finished TableGen records into text.

mod artifact;
#[path = "registry/entry.rs"]
mod backend;
mod build_script;
mod cpp;
pub mod diff;
pub mod dispatch;
pub mod dump;
pub mod dxil;
mod error;
mod format;
#[cfg(feature = "headers")]
mod headers;
pub mod intrinsics;
mod markdown;
#[doc(hidden)]
pub mod output;
mod reading;
mod registry;
mod rust;
pub mod tables;
#[cfg(feature = "templates")]
pub mod template;
mod threads;

pub use crate::artifact::{Artifact, Content};
pub use crate::backend::{Action, ActionOption, ActionOptions, Finding};
pub use crate::build_script::{Build, BuildError};
pub use crate::error::Error;
pub use crate::format::Format;
pub use crate::registry::{Emitter, Report, check, finding_codes};
