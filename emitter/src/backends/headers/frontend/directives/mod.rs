//! A language of directives and clauses, as `DirectiveBase.td` describes one.

mod clause_sets;
mod declarations;
mod definitions;
mod flang;
mod leaves;
mod model;
mod properties;

use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOptions, Backend, Model};
use crate::backends::reading::has_defs;
use crate::{Artifact, Error};
use model::Language;

const DECLARATIONS: &str = "gen-directive-decl";

pub(super) const BACKEND: Backend = Backend::new(
    "directives",
    |records| has_defs(records, "DirectiveLanguage"),
    |records, faults| Ok(Box::new(Language::read(records, faults)?)),
    &[
        Action::new(DECLARATIONS, "Generate the enums of directives and clauses"),
        Action::new(
            "gen-directive-impl",
            "Generate the functions and tables of directives and clauses",
        ),
    ],
);

impl<'a> Model<'a> for Language<'a> {
    fn write(
        &self,
        action: &str,
        _: &ActionOptions,
        faults: &Faults,
    ) -> Result<Artifact<'a>, Error> {
        let stem = self.namespace.to_ascii_uppercase().replace("::", "_");
        Ok(match action {
            DECLARATIONS => {
                Artifact::new(format!("{stem}.h.inc"), declarations::write(self, faults))
            }
            _ => Artifact::new(format!("{stem}.inc"), definitions::write(self, faults)),
        })
    }
}
