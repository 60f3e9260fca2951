//! The DXIL dispatcher: the rules that turn a call of an intrinsic into a `dx.op` call.
//!
//! The rules are the files of `runtime/`. They are compiled here, where a [`Dispatcher`] runs them
//! over tables read at run time, and they are copied verbatim into the generated Rust module, where
//! the same tables are constants. So they use only `core` and `alloc`, and leave five names to the
//! module around them: `Name`, `List`, `OpCode`, `OpClass` and `ParamType`. Here `tables.rs` defines
//! those. In the generated module `api.rs`, which is compiled only there, and the enums do.

mod enums;
mod tables;
mod write;

pub use tables::{Dispatcher, Mapped};
use tables::{List, Name, OpClass, OpCode, ParamType};
pub(crate) use write::module;

/// Compiles the files into this module, and keeps their text for the generated one.
macro_rules! runtime {
    ($($file:literal),*) => {
        $(include!($file);)*
        const RUNTIME: &[&str] = &[$(include_str!($file)),*];
    };
}

runtime!(
    "runtime/imports.rs",
    "runtime/builder.rs",
    "runtime/types.rs",
    "runtime/target.rs",
    "runtime/error.rs",
    "runtime/rows.rs",
    "runtime/rules.rs",
    "runtime/lanes.rs"
);
