//! The DXIL backend's entry in the registry.

use tdparse::Records;

use super::reference_page::ReferencePage;
use super::{Model, applies, check, compare, read, refuse};
use crate::backends::faults::Faults;
use crate::backends::interface::{
    self, Action, ActionOption, ActionOptions, Backend, Finding, Rules,
};
use crate::diff::Comparison;
use crate::{Artifact, Error, Format};

pub(crate) const BACKENDS: &[Backend] = &[Backend {
    formats: &[
        Format::Inc,
        Format::Rust,
        Format::RustTables,
        Format::Markdown,
    ],
    prepare: super::rust::prepare,
    rules: Some(rules),
    compare: Some(compare),
    ..Backend::new(
        "DXIL operations",
        |records| applies(records) || check::schema::earlier(records).is_some(),
        |records, _| {
            let model = Model::read(records)?;
            Ok(Box::new(Table { records, model }))
        },
        &[
            Action::new("gen-dxil-operation", "Generate DXILOperation.inc")
                .reading(&[ActionOption::LongStringLiterals]),
        ],
    )
}];

struct Table<'a> {
    records: &'a Records,
    model: Model,
}

impl Table<'_> {
    fn inc(&self, options: &ActionOptions) -> Artifact<'static> {
        let text = self.model.inc(options.long_string_literals);
        Artifact::new("DXILOperation.inc", text)
    }
}

impl<'a> interface::Model<'a> for Table<'a> {
    fn write(&self, _: &str, options: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        Ok(self.inc(options))
    }

    fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        let Self { records, model } = self;
        Ok(match format {
            Format::Inc => self.inc(&ActionOptions::default()),
            Format::Rust => Artifact::new(
                "dxil_operation.rs",
                super::rust::standalone_module(model, records.input()),
            ),
            Format::RustTables => Artifact::new(
                "dxil_tables.rs",
                super::rust::tables_module(model, records.input()),
            ),
            Format::Markdown => Artifact::new(
                "DXILOperation.md",
                ReferencePage {
                    model: &model.described(),
                    records,
                }
                .to_string(),
            ),
            _ => return Err(Error::NoBackend { format }),
        })
    }
}

fn rules() -> Rules {
    let dxil = Model::embedded();
    Box::new(move |records| match &dxil {
        Ok(dxil) => check(records, dxil),
        Err(error) => {
            let faults = Faults::default();
            faults.add(error.clone());
            Finding::refusals(faults, records)
        }
    })
}

/// A table that `emit` refuses is compared too, if all of it can be read, so that the change which
/// mends it can be reviewed. Where the old one cannot be read at all, the records are compared.
fn compare(comparison: &mut Comparison<'_>) -> Result<(), Error> {
    let sides = [comparison.old, comparison.new];
    // A schema that tdrs does not read still has records to compare.
    if sides.iter().all(|side| side.class("DXILOp").is_none()) {
        return Ok(());
    }
    let [(old, old_faults), (new, new_faults)] = sides.map(|records| {
        let mut faults = Vec::new();
        (read::model(records, &mut faults), faults)
    });
    refuse(new_faults)?;
    if old_faults.is_empty() {
        compare::tables(&old, &new, comparison);
    }
    Ok(())
}
