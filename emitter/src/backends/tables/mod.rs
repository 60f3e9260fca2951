//! Searchable tables: `GenericEnum`, `GenericTable`, `SearchIndex` and `SearchableTable` records as
//! C++ or Rust.

mod backend;
mod cell;
mod check;
mod columns;
mod cpp;
mod declarations;
mod diff;
mod model;
mod opcodes;
mod read;
mod repeats;
mod rust;
#[doc(hidden)]
pub mod search;

pub(crate) use self::backend::BACKENDS;
pub(crate) use self::check::KEY_CODE;
pub use self::model::Tables;

/// The classes whose defs make enums and tables.
const CLASSES: [&str; 3] = ["GenericTable", "GenericEnum", "SearchableTable"];
