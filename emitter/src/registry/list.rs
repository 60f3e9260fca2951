//! The backends, by the folders that define them.

use tdparse::{Diagnostic, Records};

use crate::backend::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::intrinsics::Intrinsics;
use crate::tables::Tables;
use crate::{Artifact, Content, Error, Format};

/// Outputs, findings and differences come in this order.
pub(super) const FOLDERS: &[&[Backend]] = &[
    // Every record as it is.
    DUMPS,
    // Those with formats and comparisons of their own.
    crate::dxil::BACKENDS,
    TABLES,
    // LLVM's intrinsics.
    INTRINSICS,
];

const DUMPS: &[Backend] = &[Backend::new(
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

const TABLES: &[Backend] = &[Backend {
    formats: &[Format::Inc, Format::Rust],
    compare: Some(crate::tables::compare),
    ..Backend::new(
        "searchable tables",
        crate::tables::applies,
        |records| Ok(Box::new(Tables::read(records)?)),
        &[Action::new(
            "gen-searchable-tables",
            "Generate searchable tables and their enums",
        )],
    )
}];

impl<'a> Model<'a> for Tables<'a> {
    fn write(&self, _: &str, _: &ActionOptions) -> Result<Artifact<'a>, Error> {
        self.render(Format::Inc)
    }

    fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        crate::format::Backend::render(self, format)?.ok_or(Error::NoBackend { format })
    }
}

const INTRINSICS: &[Backend] = &[Backend::new(
    "intrinsics",
    |records| records.class("LLVMType").is_some() && !records.derived("Intrinsic").is_empty(),
    |records| Ok(Box::new(Intrinsics::read(records)?)),
    &[
        Action::new("gen-intrinsic-enums", "Generate the enum of intrinsics")
            .reading(&[ActionOption::IntrinsicPrefix]),
    ],
)];

impl<'a> Model<'a> for Intrinsics<'a> {
    fn write(&self, _: &str, options: &ActionOptions) -> Result<Artifact<'a>, Error> {
        let prefix = options.intrinsic_prefix.as_deref().unwrap_or_default();
        Ok(Artifact::new("IntrinsicEnums.inc", self.enums(prefix)?))
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        Intrinsics::warnings(self)
    }
}
