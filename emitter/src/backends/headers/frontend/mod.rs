//! The headers of LLVM's front ends and tools: OpenMP's and OpenACC's directives, and tables of
//! command-line options.

mod directives;
mod options;

use crate::backends::interface::Backend;

pub(crate) const BACKENDS: &[Backend] = &[directives::BACKEND, options::BACKEND];
