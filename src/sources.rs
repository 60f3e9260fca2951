//! Reading the user's files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};
use tdparse::{LoadError, Loader, Records};

use crate::console::Console;
use crate::failure::Failure;

/// The options that say how `.td` files are read.
#[derive(Args, Clone)]
pub(crate) struct SourceOptions {
    /// Look for included files in DIR
    // Build rules pass an empty value where a variable is unset, which clap refuses for a path.
    #[arg(short = 'I', value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    pub(crate) include_dirs: Vec<PathBuf>,
    /// Define NAME for #ifdef
    #[arg(short = 'D', value_name = "NAME")]
    pub(crate) defines: Vec<String>,
}

impl SourceOptions {
    pub(crate) fn loader(&self) -> Loader {
        let loader = self
            .include_dirs
            .iter()
            .fold(Loader::new(), Loader::include_dir);
        let defines = self.defines.iter().filter(|name| !name.is_empty());
        defines.fold(loader, Loader::define)
    }

    /// Evaluates the file at `path`, and prints its warnings.
    pub(crate) fn load(&self, path: &Path, console: Console) -> Result<Kept, Failure> {
        keep(evaluate(&self.loader(), path), console)
    }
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
pub(crate) fn evaluate(loader: &Loader, path: &Path) -> Result<Records, Failure> {
    let loaded: Result<Records, LoadError> = if is_standard_stream(path) {
        loader.load_bytes(name(path), read(path)?)
    } else {
        loader.load(path)
    };
    Ok(loaded?)
}

/// The bytes of the file at `path`, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_standard_stream(path) {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        std::fs::read(path)
    };
    bytes.map_err(|error| Failure::read(path, &error))
}

/// What messages call the input at `path`.
pub(crate) fn name(path: &Path) -> &Path {
    if is_standard_stream(path) {
        Path::new("<stdin>")
    } else {
        path
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}
