//! The dumps' entry in the registry.

use tdparse::Records;

use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::{Artifact, Error};

pub(crate) const BACKENDS: &[Backend] = &[Backend::new(
    "records",
    // Any records can be dumped, so there is nothing to check or compare.
    |_| false,
    |records, _| Ok(Box::new(Dumps(records))),
    &[
        Action::new("print-records", "Print every class and def (the default)"),
        Action::new("dump-json", "Print every def as JSON"),
        Action::new("print-enums", "Print the names of the defs of -class")
            .reading(&[ActionOption::Class]),
        Action::new("null-backend", "Evaluate the input and print nothing"),
        #[cfg(feature = "headers")]
        Action::new(
            "print-detailed-records",
            "Print every variable, class and def, with the line that set each field",
        ),
        #[cfg(feature = "headers")]
        Action::new("print-sets", "Print the elements of each def of Set"),
        #[cfg(feature = "headers")]
        Action::new(
            "gen-ctags",
            "Generate an editor's index of classes and defs",
        ),
    ],
)];

struct Dumps<'a>(&'a Records);

impl<'a> Model<'a> for Dumps<'a> {
    #[cfg_attr(not(feature = "headers"), expect(unused_variables))]
    fn write(
        &self,
        action: &str,
        options: &ActionOptions,
        faults: &Faults,
    ) -> Result<Artifact<'a>, Error> {
        #[cfg(feature = "headers")]
        let streamed = |name, dump| Artifact::new(name, crate::Content::streamed(self.0, dump));
        Ok(match action {
            "print-records" => super::records_file(self.0),
            "dump-json" => super::json_file(self.0),
            "print-enums" => {
                let class = options.class.as_deref().ok_or(Error::MissingOption {
                    action: "print-enums",
                    option: ActionOption::Class,
                })?;
                let names = super::enums(self.0, class);
                let names = names.ok_or_else(|| Error::unknown_class(class, self.0))?;
                Artifact::new(format!("{class}.txt"), names)
            }
            #[cfg(feature = "headers")]
            "print-detailed-records" => streamed("detailed-records.txt", super::detailed::write),
            #[cfg(feature = "headers")]
            "print-sets" => Artifact::new("sets.txt", super::sets::text(self.0, faults)),
            #[cfg(feature = "headers")]
            "gen-ctags" => streamed("tags", super::tags::write),
            _ => Artifact::new("null.txt", Vec::new()),
        })
    }
}
