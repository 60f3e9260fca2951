//! LLVM's intrinsics: their names, types and properties, and the C++ that is generated from them.

// Only `-gen-intrinsic-impl` writes what the properties say.
#![cfg_attr(not(feature = "headers"), allow(dead_code))]

mod check;
mod clashes;
pub(crate) mod compare;
mod declaration;
mod enums;
#[cfg(feature = "headers")]
mod implementation;
mod memory;
mod properties;
mod read;
pub(crate) mod signature;
mod type_checks;

use itertools::Itertools;
use tdparse::{Diagnostic, Records};

pub(crate) use declaration::Intrinsic;

pub(crate) use self::properties::Promises;
use self::properties::Properties;
use crate::backends::faults::Faults;
use crate::backends::interface::{Action, ActionOption, ActionOptions, Backend, Model};
use crate::{Artifact, Error};

/// The title in the banner of every file of intrinsics.
const TITLE: &str = "Intrinsic Function Source Fragment";

pub(crate) const BACKENDS: &[Backend] = &[Backend {
    rules: Some(|| Box::new(check::findings)),
    compare: Some(compare::all),
    ..Backend::new(
        "intrinsics",
        |records| {
            records.class("TypeInfoGen").is_some() && !records.derived("Intrinsic").is_empty()
        },
        |records, _| Ok(Box::new(Intrinsics::read(records)?)),
        &[
            Action::new("gen-intrinsic-enums", "Generate the enum of intrinsics")
                .reading(&[ActionOption::IntrinsicPrefix]),
            #[cfg(feature = "headers")]
            Action::new(
                implementation::ACTION,
                "Generate the names, types and attributes of intrinsics",
            )
            .reading(&[ActionOption::LongStringLiterals]),
        ],
    )
}];

/// Every intrinsic of a file, checked and numbered.
pub struct Intrinsics<'a> {
    records: &'a Records,
    /// An intrinsic's number is its position plus one.
    sorted: Vec<Entry<'a>>,
    /// In the order of definition.
    details: Vec<Details>,
    /// One for each distinct list of types.
    encodings: Vec<Encoding>,
    /// Each distinct list of properties.
    properties: Vec<Properties<'a>>,
    warnings: Vec<Diagnostic>,
}

/// An intrinsic's types, at a byte for each part. Encoding errors are deferred, because the enum output
/// needs no encoding.
type Encoding = Result<Vec<u8>, Diagnostic>;

struct Entry<'a> {
    intrinsic: Intrinsic<'a>,
    /// A position in [`Intrinsics::details`].
    details: usize,
}

/// What an intrinsic has besides its names.
struct Details {
    /// A position in [`Intrinsics::encodings`].
    encoding: usize,
    is_overloaded: bool,
    /// A position in [`Intrinsics::properties`].
    properties: usize,
}

impl<'a> Intrinsics<'a> {
    fn details_of(&self, entry: &Entry<'_>) -> &Details {
        &self.details[entry.details]
    }

    /// A warning for each `LLVMName` that says no more than the record's name, and for each name
    /// that reads as an overload of another.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings.clone()
    }

    /// The C++ enum of the intrinsics whose `TargetPrefix` is `prefix`, as llvm-tblgen writes it.
    /// An empty prefix gives those of no target.
    pub fn enums(&self, prefix: &str) -> Result<String, Error> {
        let targets = self.sorted.iter().map(|entry| entry.intrinsic.target);
        let start = targets.clone().take_while(|&it| it != prefix).count();
        let count = (targets.clone().skip(start))
            .take_while(|&it| it == prefix)
            .count();
        if count == 0 && !prefix.is_empty() {
            let known = targets.unique().filter(|target| !target.is_empty());
            return Err(Error::UnknownIntrinsicPrefix {
                prefix: prefix.to_owned(),
                known: known.map(str::to_owned).collect(),
            });
        }
        let bytes = enums::write(self, prefix, start..start + count);
        Ok(String::from_utf8(bytes).expect("it is written from text alone"))
    }
}

impl<'a> Model<'a> for Intrinsics<'a> {
    #[cfg_attr(not(feature = "headers"), expect(unused_variables))]
    fn write(
        &self,
        action: &str,
        options: &ActionOptions,
        faults: &Faults,
    ) -> Result<Artifact<'a>, Error> {
        let prefix = options.intrinsic_prefix.as_deref().unwrap_or_default();
        Ok(match (action, prefix) {
            #[cfg(feature = "headers")]
            (implementation::ACTION, _) => {
                let content = implementation::write(self, options.long_string_literals, faults);
                Artifact::new("IntrinsicImpl.inc", content)
            }
            (_, "") => Artifact::new("IntrinsicEnums.inc", self.enums(prefix)?),
            _ => Artifact::new(enums::header_name(prefix), self.enums(prefix)?),
        })
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        Intrinsics::warnings(self)
    }
}
