//! The rules that a module must keep.

pub(crate) mod calls;
mod report;
pub(crate) mod rules;
mod signatures;

use tdrs_dispatch::Signature;
use tdrs_dispatch::rows::ContainerRows;

use self::report::Report;
use crate::{Description, Fault};

/// The faults of one signature.
pub(crate) fn signature(
    description: &Description,
    signature: Signature,
    rows: &ContainerRows,
) -> Vec<Fault> {
    let mut report = Report::default();
    signatures::check(&mut report, description, signature, rows);
    report.faults
}
