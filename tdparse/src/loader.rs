//! The options of a load, and a load from the start.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use crate::cancellation::Cancellation;
use crate::error::LoadError;
use crate::eval::Settings;
use crate::files::{FileSystem, Files, IncludeSearch, Includer};
use crate::records::{Record, Records};
use crate::run::Run;
use crate::source::Source;
use crate::syntax;
use crate::version::{self, Language, VersionSource};

/// Reads a `.td` file and all that it includes.
///
/// Loading needs little of the caller's stack, and works where no thread can start.
#[derive(Clone, Default)]
#[must_use]
pub struct Loader {
    pub(crate) files: Files,
    macros: Vec<String>,
    llvm_version: Option<u32>,
    settings: Settings,
}

impl Loader {
    /// A loader with no include folders and no macros.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder to look for includes in, as `-I` does.
    pub fn include_dir(mut self, dir: impl Into<PathBuf>) -> Self {
        self.files.include_dirs.push(dir.into());
        self
    }

    /// Defines a macro for `#ifdef`, as `-D` does.
    pub fn define(mut self, name: impl Into<String>) -> Self {
        self.macros.push(name.into());
        self
    }

    /// Chooses where includes are looked for.
    pub fn include_search(mut self, search: IncludeSearch) -> Self {
        self.files.search = search;
        self
    }

    /// Reads files from `files` and not from the disk.
    pub fn file_system(mut self, files: Arc<dyn FileSystem>) -> Self {
        self.files.system = Some(files);
        self
    }

    /// Whether an unused template argument is a warning, as it is by default.
    pub fn warn_unused_template_args(mut self, warn: bool) -> Self {
        self.settings.warns_of_unused_params = warn;
        self
    }

    /// Follows the language of this major version of LLVM, whatever tree holds the input.
    pub fn llvm_version(mut self, major: u32) -> Self {
        self.llvm_version = Some(major);
        self
    }

    /// What [`Records::llvm_version`] will be for an input, and why.
    pub fn llvm_version_for(&self, input: &Path) -> (u32, VersionSource) {
        match self.llvm_version {
            Some(major) => (major, VersionSource::Given),
            None => version::detect(&self.files, input),
        }
    }

    /// Keeps the [`history`](crate::Field::history) of every field of one record, with the arms that
    /// its `!if`s and `!cond`s chose. `record` is from an earlier load of the same input.
    pub fn trace_record(mut self, record: Record<'_>) -> Self {
        self.settings.traced_origins.extend(record.origins());
        self
    }

    /// Whether to note each use of a name, for [`Records::mention_at`] and its like.
    pub fn index_names(mut self, index: bool) -> Self {
        self.settings.indexes_names = index;
        self
    }

    /// Stops after this many errors, and not after 20. Zero is no limit.
    pub fn error_limit(mut self, most: usize) -> Self {
        self.settings.most_errors = if most == 0 { usize::MAX } else { most };
        self
    }

    /// Evaluates a file. It goes on after an error, so that the failure lists every mistake once.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Records, LoadError> {
        let records = self.load_partial(path)?;
        records.check().map(|()| records)
    }

    /// Evaluates `bytes` as though they were the file `name`.
    pub fn load_bytes(
        &self,
        name: impl AsRef<Path>,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<Records, LoadError> {
        let records = self.evaluate(Source::new(name.as_ref(), bytes))?;
        records.check().map(|()| records)
    }

    /// Evaluates a file, and gives what did evaluate even if it [has errors](Records::has_errors).
    ///
    /// A def that has a mistake, or needs a record that has one, is left out. A class that has one
    /// keeps the fields that could be declared.
    pub fn load_partial(&self, path: impl AsRef<Path>) -> Result<Records, LoadError> {
        self.evaluate(self.read(path.as_ref())?)
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Source, LoadError> {
        let bytes = self.files.read(path).map_err(|source| LoadError::Read {
            path: path.to_owned(),
            source,
        })?;
        Ok(Source::new(path, bytes))
    }

    pub(crate) fn settings(&self, llvm_version: u32) -> Result<Settings, LoadError> {
        if let Some(name) = self.macros.iter().find(|name| !syntax::is_macro_name(name)) {
            return Err(LoadError::MacroName(name.clone()));
        }
        let macros = self.macros.iter().unique();
        Ok(Settings {
            language: Language::of(llvm_version),
            macros: macros.map(|name| name.as_bytes().into()).collect(),
            ..self.settings.clone()
        })
    }

    fn evaluate(&self, input: Source) -> Result<Records, LoadError> {
        let version = self.llvm_version_for(input.path());
        let includer = Includer::new(&self.files, input.path());
        let (mut run, start) = Run::of_input(input, &self.settings(version.0)?);
        run.finish(start, includer, &Cancellation::default(), |_, _| ());
        Ok(run.into_records(version))
    }
}
