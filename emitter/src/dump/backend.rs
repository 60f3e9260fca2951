//! The dumps' entry in the registry.

use tdparse::Records;

use crate::backend::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::{Artifact, Content, Error};

pub(crate) const BACKENDS: &[Backend] = &[Backend::new(
    "records",
    |_| false,
    |records| Ok(Box::new(Dumps(records))),
    &[
        Action::new("print-records", "Print every class and def (the default)"),
        Action::new("dump-json", "Print every def as JSON"),
        Action::new("print-enums", "Print the names of the defs of -class")
            .reading(&[ActionOption::Class]),
        Action::new("null-backend", "Evaluate the input and print nothing"),
    ],
)];

struct Dumps<'a>(&'a Records);

impl<'a> Model<'a> for Dumps<'a> {
    fn write(&self, action: &str, options: &ActionOptions) -> Result<Artifact<'a>, Error> {
        let dumped = |name, dump| Artifact::new(name, Content::streamed(self.0, dump));
        Ok(match action {
            "print-records" => dumped("records.txt", crate::dump::records),
            "dump-json" => dumped("records.json", crate::dump::json),
            "print-enums" => {
                let class = options.class.as_deref().ok_or(Error::MissingOption {
                    action: "print-enums",
                    option: ActionOption::Class,
                })?;
                let names = crate::dump::enums(self.0, class);
                let names = names.ok_or_else(|| Error::unknown_class(class, self.0))?;
                Artifact::new(format!("{class}.txt"), names)
            }
            _ => Artifact::new("null.txt", Vec::new()),
        })
    }
}
