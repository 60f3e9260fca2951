//! Which handle, element and byte offset a pointer stands for.
//!
//! DXIL has no pointers into resources, and a handle must come straight from the call that makes
//! it. So both are followed here as `Reference`s, which are no values, and each load or store
//! through one becomes the dispatcher's calls. Where a handle has to pass through a `phi`, a
//! `select` or memory, its index in its binding passes instead, and the handle is made again.

mod atomics;
mod bindings;
mod cells;
mod constants;
mod copies;
mod handles;
mod joins;
mod memory;
mod origins;
mod references;
mod types;
mod words;

pub(super) use bindings::Bindings;
pub(super) use constants::ConstantBuffers;
pub(super) use origins::{Origins, follow_handles};
pub(super) use references::{Reference, References};
pub(super) use types::{holds_handle, plain_types};

impl super::Program<'_, '_> {
    pub(super) fn has_resources(&self) -> bool {
        !self.bindings.is_empty() || !self.constants.is_empty()
    }
}
