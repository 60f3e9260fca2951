//! The DXIL backend: every schema of `DXIL.td` is read into one [`Model`], and every output,
//! check and comparison works from that.

mod backend;
mod check;
mod compare;
#[cfg(test)]
mod definitions_tests;
mod describe;
mod dispatcher;
mod embedded;
mod finding;
mod inc;
mod model;
mod read;
mod reference_page;
mod rust;
mod types;

use tdparse::Records;

pub(crate) use self::backend::BACKENDS;
pub use self::check::check;
pub(crate) use self::check::unmapped;
pub(crate) use self::embedded::EMBEDDED_ROOT;
pub use self::finding::CODES;
pub use self::model::Model;
pub(crate) use self::model::{
    ByVersion, Declared, Definition, EnumDefinition, FIRST_VERSION, Intrinsic, MappingDefinition,
    OperandNotes, Pattern,
};
pub use self::read::applies;
use crate::Error;
pub use crate::backends::interface::Finding;
pub(crate) use tdrs_dispatch::rows::{ParamType, Selected, Shape, Since, UserOverload};
pub(crate) use tdrs_dispatch::{Stage, Type, Version};

// The binary and the language server use these. They are no part of the stable interface.
#[doc(hidden)]
pub use self::{describe::summary, embedded::embedded_loader, read::search};

impl Model {
    /// Reads the operations that `records` define.
    ///
    /// # Errors
    /// Where they define none, or with every fault that would give wrong or uncompilable code.
    pub fn read(records: &Records) -> Result<Self, Error> {
        if !applies(records) {
            refuse(Vec::from_iter(check::schema::earlier(records)))?;
            return Err(Error::NoOperations);
        }
        let mut findings = Vec::new();
        let model = read::model(records, &mut findings);
        check::refused(&model, records, &mut findings);
        refuse(findings).map(|()| model)
    }

    /// `DXILOperation.inc`. Without `long_string_literals`, its names are arrays of characters.
    pub fn inc(&self, long_string_literals: bool) -> String {
        inc::text(self, long_string_literals)
    }
}

fn refuse(mut findings: Vec<Finding>) -> Result<(), Error> {
    if findings.is_empty() {
        return Ok(());
    }
    finding::sort_by_place(&mut findings);
    let diagnostics = findings.into_iter().map(|finding| finding.diagnostic);
    Err(Error::Source(diagnostics.collect()))
}
