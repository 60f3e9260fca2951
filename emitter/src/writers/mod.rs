//! Text layout that the backends share. Nothing here knows a backend.

pub(crate) mod cpp;
pub mod markdown;
pub(crate) mod rust;
