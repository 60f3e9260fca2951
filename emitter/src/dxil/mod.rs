//! The DXIL backend: every schema of `DXIL.td` is read into one [`Model`], and every output,
//! check and comparison works from that.

mod check;
mod compare;
#[cfg(test)]
mod definitions_tests;
mod describe;
mod finding;
mod inc;
mod model;
mod read;
mod reference_page;
mod types;

use tdparse::Records;

pub use self::check::check;
pub use self::finding::{CODES, Finding};
pub use self::model::Model;
pub(crate) use self::model::{
    ByVersion, Declared, Intrinsic, Mapping, Operation, STAGES, Selected, Since, UserOverload,
    Version,
};
pub use self::read::applies;
use self::reference_page::ReferencePage;
pub(crate) use self::types::{ParamType, Scalar, Shape};
use crate::diff::Section;
use crate::format::Backend;
use crate::{Artifact, Error, Format, dispatch};

impl Model {
    /// Reads the operations that `records` define.
    ///
    /// # Errors
    /// Where they define none, or with every fault that would give wrong or uncompilable code.
    pub fn read(records: &Records) -> Result<Self, Error> {
        if !applies(records) {
            return Err(Error::NoOperations);
        }
        let mut findings = Vec::new();
        let model = read::model(records, &mut findings);
        check::refusals::find(&model, &mut findings);
        refuse(findings).map(|()| model)
    }

    /// `DXILOperation.inc`. Without `long_string_literals`, its names are arrays of characters.
    pub fn inc(&self, long_string_literals: bool) -> String {
        inc::Inc {
            model: self,
            long_string_literals,
        }
        .to_string()
    }
}

/// The operations that differ. A table that `emit` refuses is compared too, if all of it can be
/// read, so that the change which mends it can be reviewed.
pub(crate) fn compare(old: &Records, new: &Records) -> Result<Section, Error> {
    let mut findings = Vec::new();
    let [old, new] = [old, new].map(|records| read::model(records, &mut findings));
    refuse(findings).map(|()| compare::operations(&old, &new))
}

fn refuse(mut findings: Vec<Finding>) -> Result<(), Error> {
    if findings.is_empty() {
        return Ok(());
    }
    finding::sort_by_place(&mut findings);
    let diagnostics = findings.into_iter().map(|finding| finding.diagnostic);
    Err(Error::Source(diagnostics.collect()))
}

pub(crate) struct Dxil<'a> {
    records: &'a Records,
    model: Model,
}

impl<'a> Dxil<'a> {
    pub(crate) fn read(records: &'a Records) -> Result<Self, Error> {
        Ok(Self {
            records,
            model: Model::read(records)?,
        })
    }
}

impl Backend for Dxil<'_> {
    fn render(&self, format: Format) -> Result<Option<Artifact<'static>>, Error> {
        let Self { records, model } = self;
        Ok(Some(match format {
            Format::Inc => Artifact::new("DXILOperation.inc", model.inc(true)),
            Format::Rust => Artifact::new(
                "dxil_operation.rs",
                dispatch::module(model, records.input()),
            ),
            Format::Markdown => Artifact::new(
                "DXILOperation.md",
                ReferencePage { model, records }.to_string(),
            ),
            _ => return Ok(None),
        }))
    }
}
