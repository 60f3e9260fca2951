//! What a module says of itself, in the dispatcher's terms. Lowering and checking share it.

mod entries;
mod metadata;
mod values;

pub(crate) use entries::{CallGraph, Setting, settings, target};
pub(crate) use metadata::{declared_resources, last_register};
pub(crate) use values::{constant_fact, dxil_type, is_status};
