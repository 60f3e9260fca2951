//! Backends that turn finished TableGen records into text.
//!
//! [`Build`] generates a file from a Cargo build script. Given [`tdparse::Records`], an [`Emitter`]
//! generates files, a [`Checker`] finds faults and a [`diff::Diff`] compares two versions, each by
//! asking every backend that applies. [`dispatch`] builds and checks DXIL calls at run time.

mod artifact;
mod backends;
mod build_script;
mod checks;
pub mod diff;
mod error;
mod format;
#[doc(hidden)]
pub mod output;
mod registry;
mod stack;
#[cfg(feature = "templates")]
pub mod template;
mod threads;
mod writers;

pub use tdrs_dispatch as dispatch;

pub use crate::artifact::{Artifact, Content};
pub use crate::backends::action::{Action, ActionOption, ActionOptions};
pub use crate::backends::interface::Finding;
pub use crate::backends::{dump, dxil, intrinsics, tables};
pub use crate::build_script::{Build, BuildError};
pub use crate::error::Error;
pub use crate::format::Format;
pub use crate::registry::{Checker, Emitter, Report, finding_codes};
#[doc(hidden)]
pub use crate::writers::markdown;
