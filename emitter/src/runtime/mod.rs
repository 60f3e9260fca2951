//! What DXIL allows, and how a call is built: the one home of versions, stages, types and rules.
//!
//! These files are compiled here, where a [`Dispatcher`] runs them over tables read at run time, and
//! they are copied into the generated Rust module, where the same tables are constants. So they use
//! only `core` and `alloc`, and leave six names to the module around them: `Name`, `List`, `OpCode`,
//! `OpClass`, `ParamType` and `Dispatcher`. Here `host.rs` defines those.

mod host;

pub use host::Dispatcher;
use host::{List, Name, OpCode};
pub(crate) use host::{OpClass, ParamType};

/// Compiles the files into this module, and keeps their text for the generated one.
macro_rules! runtime {
    ($texts:ident: $($file:literal),* $(,)?) => {
        $(include!($file);)*
        const $texts: &[&str] = &[$(include_str!($file)),*];
    };
}

runtime!(
    CORE:
    // What a user implements and passes
    "imports.rs", "builder.rs", "arithmetic.rs", "function.rs", "types.rs", "spelling.rs",
    "stage.rs", "target.rs", "shader.rs", "resource_enums.rs", "resource.rs", "error.rs",
    // One call
    "rows.rs", "shape.rs", "overloads.rs", "conditions.rs", "rules.rs", "calls.rs", "handles.rs",
    // Intrinsics
    "stems.rs", "mapping.rs", "lanes.rs", "patterns.rs", "expander.rs", "operators.rs", "draft.rs",
);
include!("access/mod.rs");

/// The text of each file, as the generated module has it: what only tdrs may see is private there.
pub(crate) fn texts() -> impl Iterator<Item = String> {
    let files = CORE.iter().chain(ACCESS);
    files.map(|text| text.replace("pub(crate) ", ""))
}
