//! Backends that turn finished TableGen records into text.

mod action;
mod artifact;
mod backend;
mod build_script;
mod cpp;
mod cpp_source;
pub mod diff;
pub mod dispatch;
pub mod dump;
pub mod dxil;
mod error;
mod format;
#[cfg(feature = "headers")]
mod headers;
pub mod intrinsics;
#[doc(hidden)]
pub mod markdown;
#[doc(hidden)]
pub mod output;
mod reading;
mod registry;
mod runtime;
mod rust;
mod stack;
pub mod tables;
#[cfg(feature = "templates")]
pub mod template;
mod threads;

pub use crate::action::{Action, ActionOption, ActionOptions};
pub use crate::artifact::{Artifact, Content};
pub use crate::backend::Finding;
pub use crate::build_script::{Build, BuildError};
pub use crate::error::Error;
pub use crate::format::Format;
pub use crate::registry::{Checker, Emitter, Report, check, finding_codes};
