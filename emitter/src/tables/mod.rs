//! Searchable tables: `GenericEnum`, `GenericTable`, `SearchIndex` and `SearchableTable` records as
//! C++ or Rust.

mod cell;
mod columns;
mod cpp;
mod declarations;
mod diff;
mod introsort;
mod model;
mod opcodes;
mod read;
mod rust;

use tdparse::Records;

pub(crate) use diff::compare;
pub use model::Tables;

use crate::format::Backend;
use crate::rust::Case;
use crate::{Artifact, Error, Format};

/// The classes whose defs make enums and tables.
const CLASSES: [&str; 3] = ["GenericTable", "GenericEnum", "SearchableTable"];

/// Whether the file defines any enum or table.
pub(crate) fn applies(records: &Records) -> bool {
    CLASSES
        .iter()
        .any(|class| !records.derived(class).is_empty())
}

impl Tables<'_> {
    /// What `llvm-tblgen -gen-searchable-tables` writes.
    pub fn cpp(&self) -> Vec<u8> {
        let mut text = Vec::new();
        cpp::write(self, &mut text).expect("a Vec takes every write");
        text
    }
}

impl Backend for Tables<'_> {
    fn render(&self, format: Format) -> Result<Option<Artifact<'static>>, Error> {
        let stem = self.input.file_stem().unwrap_or_default().to_string_lossy();
        Ok(match format {
            Format::Inc => Some(Artifact::new(format!("{stem}GenTables.inc"), self.cpp())),
            Format::Rust => {
                let module = Case::Snake.identifier(&format!("{stem}_tables"));
                Some(Artifact::new(format!("{module}.rs"), rust::module(self)?))
            }
            _ => None,
        })
    }
}
