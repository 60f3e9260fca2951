//! Backends that turn finished TableGen records into text.
//!
//! [`Build`] generates a file from a Cargo build script. Given [`tdparse::Records`], an [`Emitter`]
//! generates files, a [`Checker`] finds faults and a [`diff::Diff`] compares two versions, each by
//! asking every backend that applies. [`dispatch`] builds and checks DXIL calls at run time.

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
pub use crate::registry::{Checker, Emitter, Report, finding_codes};
