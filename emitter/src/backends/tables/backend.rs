//! The searchable tables' entry in the registry.

use std::borrow::Cow;

use tdparse::Records;

use super::{CLASSES, Tables, check, cpp, diff, rust};
use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::backends::reading::has_defs;
use crate::writers::rust::Case;
use crate::{Artifact, Error, Format};

pub(crate) const BACKENDS: &[Backend] = &[Backend {
    formats: &[Format::Inc, Format::Rust],
    rules: Some(|| Box::new(check::findings)),
    compare: Some(diff::compare),
    ..Backend::new(
        "searchable tables",
        applies,
        |records, _| Ok(Box::new(Tables::read(records)?)),
        &[Action::new(
            "gen-searchable-tables",
            "Generate searchable tables and their enums",
        )
        .reading(&[ActionOption::LongStringLiterals])],
    )
}];

/// Whether the file defines any enum or table.
fn applies(records: &Records) -> bool {
    CLASSES.iter().any(|class| has_defs(records, class))
}

impl Tables<'_> {
    fn stem(&self) -> Cow<'_, str> {
        self.input.file_stem().unwrap_or_default().to_string_lossy()
    }

    fn inc(&self, options: &ActionOptions) -> Artifact<'static> {
        let bytes = cpp::write(self, options);
        Artifact::new(format!("{}GenTables.inc", self.stem()), bytes)
    }
}

impl<'a> Model<'a> for Tables<'a> {
    fn write(&self, _: &str, options: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        Ok(self.inc(options))
    }

    fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        match format {
            Format::Inc => Ok(self.inc(&ActionOptions::default())),
            Format::Rust => {
                let module = Case::Snake.identifier(&format!("{}_tables", self.stem()));
                let text = Faults::refusing(|faults| Ok(rust::module(self, faults)))?;
                Ok(Artifact::new(format!("{module}.rs"), text))
            }
            _ => Err(Error::NoBackend { format }),
        }
    }
}
