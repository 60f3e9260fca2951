//! Reads TableGen sources into finished records, with the results of `llvm-tblgen` 22.
//!
//! A [`Loader`] evaluates a file and all that it includes, and gives [`Records`]. A [`Workspace`]
//! does so again after each edit, from where the edit starts to matter. Errors are
//! [`Diagnostic`]s: this crate never prints, exits, or panics on input, and knows no backend.
//!
//! ```
//! let source = r#"
//!     class Op<int code_> { int Code = code_; list<string> Tags = ["pure"]; }
//!     foreach i = 1...2 in def Add#i : Op<!mul(i, 10)>;
//! "#;
//! let records = tdparse::Loader::new().load_bytes("ops.td", source)?;
//!
//! for op in records.derived("Op") {
//!     let code: i64 = op.get("Code")?;
//!     let tags: Vec<&str> = op.get("Tags")?;
//!     println!("{}: {} = {code} {tags:?}", op.location(), op.name());
//! }
//! assert_eq!(records.def("Add2").unwrap().get::<i64>("Code")?, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cancellation;
mod diagnostic;
mod error;
mod eval;
mod files;
pub mod format;
mod id;
mod intern;
mod limits;
mod loader;
mod operator;
pub mod paths;
mod recent;
mod records;
pub mod roots;
mod run;
mod source;
mod span;
mod stack;
mod store;
mod syntax;
mod version;
mod workspace;

pub use cancellation::Cancellation;
pub use diagnostic::{Diagnostic, Severity, Style, closest_name};
pub use error::LoadError;
pub use files::{Disk, FileSystem, IncludeSearch, Listing};
pub use loader::Loader;
pub use operator::OPERATORS;
pub use records::{
    Bits, Column, Dag, Event, EventKind, Field, FromValue, List, Mention, Multiclass, Parameter,
    Record, RecordId, Records, Role, Site, Target, Text, Type, TypeKind, Unresolved, Value,
    ValueId, ValueKind,
};
pub use source::{Location, Source};
#[doc(hidden)]
pub use syntax::tolerant;
pub use version::VersionSource;
pub use workspace::{Workspace, load_pair};
