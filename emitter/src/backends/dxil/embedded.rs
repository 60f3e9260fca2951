//! The definitions of DXIL that the library carries, and what other tables borrow from them.

use std::borrow::Cow;
use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use tdparse::{FileSystem, LoadError, Loader};
use tdrs_dispatch::rows::Selected;
use tdrs_dispatch::{Condition, Test, Version};

use super::{Definition, Model, read, refuse};
use crate::Error;

const FOLDER: &str = "<built-in>";
pub(crate) const EMBEDDED_ROOT: &str = "<built-in>/DXIL.td";

struct Embedded;

impl FileSystem for Embedded {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = path.strip_prefix(FOLDER).ok();
        let mut files = tdrs_defs::DXIL.iter();
        let file = files.find(|(name, _)| Some(Path::new(name)) == path);
        file.map(|(_, text)| text.as_bytes().to_vec())
            .ok_or(io::ErrorKind::NotFound.into())
    }
}

/// A loader that reads only the embedded definitions, and the path of their root.
pub fn embedded_loader() -> (Loader, &'static Path) {
    let loader = Loader::new().file_system(Arc::new(Embedded));
    (loader, Path::new(EMBEDDED_ROOT))
}

/// [`Model::embedded`], which is evaluated only once.
pub(super) fn built_in_model() -> Option<&'static Model> {
    static DXIL: LazyLock<Option<Model>> = LazyLock::new(|| Model::embedded().ok());
    DXIL.as_ref()
}

impl Model {
    /// Every released DXIL operation, from the definitions that this library carries.
    ///
    /// # Errors
    /// Only where those cannot be evaluated, which the project's tests rule out.
    pub fn embedded() -> Result<Self, Error> {
        let (loader, root) = embedded_loader();
        let records = loader.load(root).map_err(|error| match error {
            LoadError::Source(diagnostics) => Error::Source(diagnostics),
            _ => Error::NoOperations,
        })?;
        let mut findings = Vec::new();
        let model = read::model(&records, &mut findings);
        refuse(findings).map(|()| Self {
            is_embedded: true,
            ..model
        })
    }

    /// The built-in model, or `None` if this is the built-in model.
    pub(crate) fn built_in(&self) -> Option<&'static Self> {
        (!self.is_embedded).then(built_in_model)?
    }

    /// This table, with DXIL's names and enums for each operation that names no operands.
    pub(crate) fn described(&self) -> Cow<'_, Self> {
        let lacks_names = |op: &Definition| op.operands.len() != op.arguments.len();
        let dxil = self
            .operations
            .iter()
            .any(lacks_names)
            .then(|| self.built_in());
        dxil.flatten().map_or(Cow::Borrowed(self), |dxil| {
            Cow::Owned(self.described_by(dxil))
        })
    }

    pub(super) fn described_by(&self, dxil: &Self) -> Self {
        let mut model = self.clone();
        for op in model
            .operations
            .iter_mut()
            .filter(|op| op.operands.is_empty())
        {
            if let Some(specified) = dxil.operation(op.opcode).filter(|it| op.agrees_with(it)) {
                op.borrow_from(specified);
            }
        }
        let operands = || model.operations.iter().flat_map(|op| op.operands.iter());
        let is_taken = |name| {
            operands()
                .filter_map(|it| it.values.as_ref())
                .any(|it| &it.name == name)
        };
        let is_own = |name| self.enums.iter().any(|own| &own.row.name == name);
        let borrowed = dxil
            .enums
            .iter()
            .filter(|it| is_taken(&it.row.name) && !is_own(&it.row.name));
        let borrowed: Vec<_> = borrowed.cloned().collect();
        model.enums.extend(borrowed);
        model
    }
}

impl Definition {
    /// Whether it names the same functions, of the same types, as `specified` for its overloads.
    pub(super) fn agrees_with(&self, specified: &Self) -> bool {
        let same_overload = |ours: &&_| {
            let mut theirs = specified.overloads();
            theirs.find(|theirs| theirs.shape.scalar() == super::ParamType::scalar(ours))
        };
        let mut shared = self
            .overloads()
            .filter_map(|ours| Some((ours, same_overload(&ours)?)));
        let (ours, theirs) = shared.next().unzip();
        self.class == specified.class
            && self.has_overloads() == specified.has_overloads()
            && self.shapes(ours) == specified.shapes(theirs)
    }

    /// The table itself says in which stages and versions, and with which constants, the operation
    /// may be used. So only the rules that are about the operands alone are taken.
    fn borrow_from(&mut self, specified: &Self) {
        let is_about_target = |condition: &Condition| {
            matches!(
                condition.test(),
                Test::Stage(_) | Test::Since(_) | Test::InLibrary
            )
        };
        let rules = specified
            .rules
            .iter()
            .filter(|rule| !is_about_target(&rule.needs) && !rule.when.iter().any(is_about_target));
        for rule in rules {
            if !self.rules.contains(rule) {
                self.row.rules.to_mut().push(rule.clone());
            }
        }
        self.row.operands.clone_from(&specified.operands);
        self.notes.clone_from(&specified.notes);
        let dxil_name = specified.dxil_name.as_ref().unwrap_or(&specified.name);
        if self.dxil_name.is_none() && *dxil_name != self.name {
            self.row.dxil_name = Some(dxil_name.clone());
        }
        for mapping in &self.mappings {
            for (selected, operand) in mapping.selection.iter().zip(self.row.operands.to_mut()) {
                if let Selected::Constant(_, value) = *selected {
                    operand
                        .values
                        .take_if(|known| !known.has(value, Version::NEWEST));
                }
            }
        }
    }
}
