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
mod rust;

pub(crate) use self::backend::BACKENDS;
pub use self::model::Tables;

/// The classes whose defs make enums and tables.
const CLASSES: [&str; 3] = ["GenericTable", "GenericEnum", "SearchableTable"];
