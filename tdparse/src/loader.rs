//! The pipeline: one thread parses, another evaluates what has been parsed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{fmt, io};

use crate::diagnostic::{Diagnostic, Severity};
use crate::eval::{self, Outcome, Settings};
use crate::files::{FileSystem, Files, IncludeSearch, Includer};
use crate::records::Records;
use crate::source::Source;
use crate::span::SourceMap;
use crate::syntax;
use crate::version::{self, VersionSource};

/// Enough for the nesting limit in an unoptimised build.
const PARSER_STACK_BYTES: usize = 32 << 20;
/// How far parsing runs ahead, in batches.
const BATCHES_AHEAD: usize = 4;

/// Reads a `.td` file and all that it includes.
///
/// Loading runs on threads of its own, so it needs little of the caller's stack.
#[derive(Clone, Default)]
#[must_use]
pub struct Loader {
    files: Files,
    macros: Vec<String>,
    traced_fields: Vec<String>,
    allows_unused_template_args: bool,
    llvm_version: Option<u32>,
}

/// Why loading failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// The input file itself could not be read.
    #[non_exhaustive]
    Read {
        /// The input's path.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The sources are wrong: the warnings and notes so far, in order, and then the error.
    Source(Vec<Diagnostic>),
    /// This was given to [`Loader::define`], and is not a name that a macro can have.
    MacroName(String),
    /// The system refused a thread.
    Thread(io::Error),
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
        self.allows_unused_template_args = !warn;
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

    /// Keeps the [`history`](crate::Field::history) of every field of this name.
    pub fn trace_field(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        if !self.traced_fields.contains(&name) {
            self.traced_fields.push(name);
        }
        self
    }

    /// Evaluates a file. It stops at the first error.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Records, LoadError> {
        let path = path.as_ref();
        self.load_bytes(path, self.read(path)?)
    }

    /// Evaluates `bytes` as though they were the file `name`.
    pub fn load_bytes(
        &self,
        name: impl AsRef<Path>,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<Records, LoadError> {
        self.evaluate(&Source::new(name.as_ref(), bytes))
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, LoadError> {
        self.files.read(path).map_err(|source| LoadError::Read {
            path: path.to_owned(),
            source,
        })
    }

    fn evaluate(&self, input: &Source) -> Result<Records, LoadError> {
        if let Some(name) = self.macros.iter().find(|name| !syntax::is_macro_name(name)) {
            return Err(LoadError::MacroName(name.clone()));
        }
        let mut settings = Settings {
            warns_of_unused_params: !self.allows_unused_template_args,
            has_lazy_cond: false,
        };
        let (outcome, sources) = loop {
            let (outcome, sources) = self.run(input, settings).map_err(LoadError::Thread)?;
            if !outcome.failed_needlessly {
                break (outcome, sources);
            }
            settings.has_lazy_cond = true;
        };
        let has_failed = outcome.error.is_some();
        let faults = outcome.messages.into_iter().chain(outcome.error);
        let diagnostics = faults
            .map(|fault| fault.into_diagnostic(&sources))
            .collect();
        if has_failed {
            return Err(LoadError::Source(diagnostics));
        }
        let version = self.llvm_version_for(input.path());
        Ok(Records::new(outcome.store, sources, diagnostics, version))
    }

    fn run(&self, input: &Source, settings: Settings) -> io::Result<(Outcome, SourceMap)> {
        let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
        thread::scope(|scope| {
            let parser = spawn(scope, PARSER_STACK_BYTES, move || {
                let includer = Includer::new(&self.files, input.path());
                let send = &mut |batch| sender.send(batch).is_ok();
                syntax::parse(input.clone(), includer, &self.macros, send)
            })?;
            let evaluator = spawn(scope, eval::STACK_BYTES, move || {
                eval::evaluate(batches, settings, &self.traced_fields)
            })?;
            Ok((join(evaluator), join(parser)))
        })
    }
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    stack_bytes: usize,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new()
        .stack_size(stack_bytes)
        .spawn_scoped(scope, work)
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { path, source } => write!(f, "cannot read `{}`: {source}", path.display()),
            Self::Source(diagnostics) => (diagnostics.iter())
                .filter(|diagnostic| diagnostic.severity() == Severity::Error)
                .try_for_each(|error| error.fmt(f)),
            Self::MacroName(name) => write!(
                f,
                "`{name}` cannot be a macro: a macro is a name of letters, digits and `_`, with no value"
            ),
            Self::Thread(error) => write!(f, "cannot start a thread: {error}"),
        }
    }
}

impl std::error::Error for LoadError {}
