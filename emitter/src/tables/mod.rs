//! Searchable tables: `GenericEnum`, `GenericTable`, `SearchIndex` and `SearchableTable` records as
//! C++ or Rust.

mod backend;
mod cell;
mod columns;
mod cpp;
mod declarations;
mod diff;
mod model;
mod opcodes;
mod read;
mod rust;

use std::borrow::Cow;

use tdparse::Records;

pub use model::Tables;

use crate::backend::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::rust::Case;
use crate::{Artifact, Error, Format};

/// The classes whose defs make enums and tables.
const CLASSES: [&str; 3] = ["GenericTable", "GenericEnum", "SearchableTable"];

pub(crate) const BACKENDS: &[Backend] = &[Backend {
    formats: &[Format::Inc, Format::Rust],
    rules: Some(|| Box::new(backend::findings)),
    compare: Some(diff::compare),
    ..Backend::new(
        "searchable tables",
        applies,
        |records| Ok(Box::new(Tables::read(records)?)),
        &[Action::new(
            "gen-searchable-tables",
            "Generate searchable tables and their enums",
        )
        .reading(&[ActionOption::LongStringLiterals])],
    )
}];

/// Whether the file defines any enum or table.
fn applies(records: &Records) -> bool {
    CLASSES
        .iter()
        .any(|class| !records.derived(class).is_empty())
}

impl Tables<'_> {
    /// What `llvm-tblgen -gen-searchable-tables` writes.
    pub fn cpp(&self) -> Vec<u8> {
        cpp::write(self, true)
    }

    fn stem(&self) -> Cow<'_, str> {
        self.input.file_stem().unwrap_or_default().to_string_lossy()
    }

    fn inc(&self, options: &ActionOptions) -> Artifact<'static> {
        let bytes = cpp::write(self, options.long_string_literals);
        Artifact::new(format!("{}GenTables.inc", self.stem()), bytes)
    }
}

impl<'a> Model<'a> for Tables<'a> {
    fn write(&self, _: &str, options: &ActionOptions) -> Result<Artifact<'a>, Error> {
        Ok(self.inc(options))
    }

    fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        match format {
            Format::Inc => Ok(self.inc(&ActionOptions::default())),
            Format::Rust => {
                let module = Case::Snake.identifier(&format!("{}_tables", self.stem()));
                Ok(Artifact::new(format!("{module}.rs"), rust::module(self)?))
            }
            _ => Err(Error::NoBackend { format }),
        }
    }
}
