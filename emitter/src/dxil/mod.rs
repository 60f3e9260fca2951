//! The DXIL backend: every schema of `DXIL.td` is read into one [`Model`], and every output,
//! check and comparison works from that.
#![allow(dead_code)]

mod model;
mod types;

pub use model::{
    ByVersion, Declared, Intrinsic, Mapping, Model, Operation, STAGES, Selected, Since,
    UserOverload, Version,
};
pub use types::{ParamType, Scalar, Shape};
