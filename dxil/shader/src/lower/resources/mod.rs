//! Which handle, element and byte offset a pointer stands for.
//!
//! DXIL has no pointers into resources, and a handle must come straight from the call that makes
//! it. So both are followed here as [`Reference`]s, which are not values, and each load or store
//! through one becomes the dispatcher's calls. Where a handle has to pass through a `phi`, a `select`
//! or memory, its index in its binding passes instead, and the handle is made again.
//!
//! [`origins`] finds the bindings that each such value may come from. Where there are several,
//! [`branches`] gives each its own copy of the access, so the rest only ever sees one.

mod atomics;
mod bindings;
mod branches;
mod constants;
mod copies;
mod handles;
mod joins;
mod memory;
mod non_uniform;
mod origins;
mod references;
mod registers;
mod sources;
mod types;
mod variables;
mod words;

pub(super) use bindings::Bindings;
pub(crate) use bindings::Bound;
pub(super) use branches::branch_on_owners;
pub(super) use constants::{CONSTANT_BUFFER_LIST, ConstantBuffers};
pub(super) use non_uniform::NonUniform;
pub(super) use origins::Origins;
pub(super) use references::{Reference, References};
pub(super) use types::{holds_handle, is_handle, padding};
