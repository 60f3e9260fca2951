//! Checks of records that no backend of tdrs reads, such as a target's instructions.

mod assembly;
#[cfg(feature = "spirv")]
mod spirv;

use tdparse::Records;

use crate::Finding;

pub(crate) struct Check {
    /// What it looks at, in the plural.
    pub(crate) subject: &'static str,
    /// Whether the records hold such things.
    pub(crate) applies: fn(&Records) -> bool,
    pub(crate) find: fn(&Records) -> Vec<Finding>,
    /// The codes of its findings.
    pub(crate) codes: &'static [&'static str],
}

pub(crate) const CHECKS: &[Check] = &[
    assembly::CHECK,
    #[cfg(feature = "spirv")]
    spirv::CHECK,
];
