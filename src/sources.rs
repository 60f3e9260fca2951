//! Reading the user's files.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};
use tdparse::{LoadError, Loader, Records, Source};

use crate::console::Console;
use crate::failure::Failure;

// The options that say how `.td` files are read.
#[derive(Args, Clone)]
pub(crate) struct SourceOptions {
    /// Look for included files in DIR
    #[arg(short = 'I', value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    #[arg(value_parser = path_or_empty())]
    pub(crate) include_dirs: Vec<PathBuf>,
    /// Define NAME for #ifdef
    #[arg(short = 'D', value_name = "NAME")]
    defines: Vec<String>,
    /// Follow this version of LLVM [default: that of the tree around the input, or else 22]
    #[arg(long, value_name = "N", value_parser = major_version)]
    llvm_version: Option<u32>,
    /// Stop after N errors; 0 is no limit [default: 20]
    #[arg(long, value_name = "N")]
    error_limit: Option<usize>,
}

impl SourceOptions {
    pub(crate) fn loader(&self) -> Loader {
        let loader = (self.include_dirs.iter()).fold(Loader::new(), Loader::include_dir);
        let loader = self.defines().fold(loader, Loader::define);
        let loader = (self.error_limit.into_iter()).fold(loader, Loader::error_limit);
        (self.llvm_version.into_iter()).fold(loader, Loader::llvm_version)
    }

    /// The macros, less the empty names that build rules pass for an unset variable.
    pub(crate) fn defines(&self) -> impl Iterator<Item = String> {
        self.defines.iter().filter(|name| !name.is_empty()).cloned()
    }

    /// Evaluates the file at `path`, and prints its warnings.
    pub(crate) fn load(&self, path: &Path, console: Console) -> Result<Kept, Failure> {
        keep(evaluate(&self.loader(), path), console)
    }
}

/// Build rules pass an empty value where a variable is unset, which clap refuses for a path.
pub(crate) fn path_or_empty() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

/// Takes `23`, and also `23.0.0git`, as `llvm-config --version` prints it.
fn major_version(text: &str) -> Result<u32, &'static str> {
    let (major, _) = text.split_once('.').unwrap_or((text, ""));
    major
        .parse()
        .or(Err("give LLVM's major version, such as 23"))
}

/// Records that are never freed: the operating system does that at once, on exit.
pub(crate) type Kept = &'static Records;

/// Prints the warnings of a finished evaluation, and keeps its records until exit.
pub(crate) fn keep(loaded: Result<Records, Failure>, console: Console) -> Result<Kept, Failure> {
    let records = leak(loaded?);
    console.diagnostics(records.diagnostics());
    Ok(records)
}

pub(crate) fn leak(records: Records) -> Kept {
    Box::leak(Box::new(records))
}

/// Evaluates the file at `path`, or standard input for `-`.
fn evaluate(loader: &Loader, path: &Path) -> Result<Records, Failure> {
    let loaded: Result<Records, LoadError> = if is_standard_stream(path) {
        loader.load_bytes(name(path), read(path)?)
    } else {
        loader.load(path)
    };
    Ok(loaded?)
}

/// The file at `path`, or standard input for `-`, up to the limit on source size.
pub(crate) fn open(path: &Path) -> Result<Source, Failure> {
    let source = if is_standard_stream(path) {
        Source::read_from(name(path), io::stdin())
    } else {
        Source::read(path)
    };
    source.map_err(|error| Failure::read(name(path), &error))
}

/// The decoded text of what [`open`] gives.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    Ok(open(path)?.bytes().to_vec())
}

/// What messages call the input at `path`.
pub(crate) fn name(path: &Path) -> &Path {
    if is_standard_stream(path) {
        Path::new("<stdin>")
    } else {
        path
    }
}

/// Whether the input can be read only once, as standard input or a pipe can.
pub(crate) fn is_stream(path: &Path) -> bool {
    is_standard_stream(path)
        || path
            .metadata()
            .is_ok_and(|it| !it.is_file() && !it.is_dir())
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}
