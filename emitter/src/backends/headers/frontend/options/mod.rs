//! A tool's command-line options, as `OptParser.td` describes them.

mod marshalling;
mod model;
mod rst;
mod tables;

use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::backends::reading::has_defs;
use crate::writers::cpp::Cpp;
use crate::{Artifact, Error};
use model::Options;

const PAGE: &str = "gen-opt-rst";

pub(super) const BACKEND: Backend = Backend::new(
    "command-line options",
    |records| has_defs(records, "OptionKind") && records.class("OptionGroup").is_some(),
    |records, faults| Ok(Box::new(Options::read(records, faults))),
    &[
        Action::new(
            "gen-opt-parser-defs",
            "Generate the tables of a tool's command-line options",
        )
        .reading(&[ActionOption::LongStringLiterals]),
        Action::new(PAGE, "Describe a tool's options in reStructuredText"),
    ],
);

impl<'a> Model<'a> for Options<'a> {
    fn write(
        &self,
        action: &str,
        settings: &ActionOptions,
        faults: &Faults,
    ) -> Result<Artifact<'a>, Error> {
        let input = self.records.input().file_stem().unwrap_or_default();
        let mut out =
            Cpp::new(self.layout).with_long_string_literals(settings.long_string_literals);
        let extension = if action == PAGE {
            rst::write(&mut out, self, faults);
            "rst"
        } else {
            tables::write(&mut out, self, faults);
            "inc"
        };
        let name = format!("{}.{extension}", input.display());
        Ok(Artifact::new(name, out.finish()))
    }
}
