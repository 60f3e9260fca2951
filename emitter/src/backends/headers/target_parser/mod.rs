//! The headers of LLVM's TargetParser library: what each processor and extension of a target has.

mod arm;
mod features;
mod riscv;

use crate::backends::interface::Backend;

pub(crate) const BACKENDS: &[Backend] = &[arm::BACKEND, riscv::BACKEND, features::BACKEND];

/// The file that declares `SubtargetFeature` and the classes of processors.
const TARGET_TD: &str = "llvm/Target/Target.td";
