//! Generating a file from a Cargo build script.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use tdparse::{LoadError, Loader, Records};

use crate::{Content, Emitter, Error, Format};

/// Turns a `.td` file into a Rust module, or another [`Format`], in a build script's `OUT_DIR`.
///
/// ```no_run
/// fn main() -> Result<(), tdrs_emitter::BuildError> {
///     tdrs_emitter::Build::new("defs/DXIL.td").run(&mut std::io::stdout())?;
///     Ok(())
/// }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Build {
    input: PathBuf,
    loader: Loader,
    format: Format,
    output: Option<PathBuf>,
}

impl Build {
    /// Generates the Rust module for the file `input`.
    pub fn new(input: impl Into<PathBuf>) -> Self {
        Self {
            input: input.into(),
            loader: Loader::new(),
            format: Format::Rust,
            output: None,
        }
    }

    /// Also looks for included files in `dir`, as `-I` does.
    pub fn include_dir(self, dir: impl Into<PathBuf>) -> Self {
        let loader = self.loader.include_dir(dir);
        Self { loader, ..self }
    }

    /// Defines `name` for `#ifdef`, as `-D` does.
    pub fn define(self, name: impl Into<String>) -> Self {
        let loader = self.loader.define(name);
        Self { loader, ..self }
    }

    /// Generates `format` instead of Rust.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Writes to `path` instead of the file that `tdrs emit` would. A relative path is in `OUT_DIR`.
    pub fn output(self, path: impl Into<PathBuf>) -> Self {
        let output = Some(path.into());
        Self { output, ..self }
    }

    /// Generates the file, and gives its path.
    ///
    /// Cargo's instructions go to `cargo`, which in a build script is standard output:
    /// `rerun-if-changed` for every file that was read, and the source's warnings.
    ///
    /// # Errors
    /// Where the source is wrong or holds nothing for the format, or a file cannot be used.
    pub fn run(&self, cargo: &mut dyn Write) -> Result<PathBuf, BuildError> {
        let records = self.loader.load(&self.input).map_err(BuildError::Load)?;
        instruct(cargo, &records).map_err(BuildError::Instruct)?;
        let artifact = Emitter::new(&records).render(self.format);
        let artifact = artifact.map_err(BuildError::Emit)?;

        let name = self.output.as_deref();
        let name = name.unwrap_or(Path::new(&artifact.file_name));
        let path = match env::var_os("OUT_DIR") {
            _ if name.is_absolute() => name.to_owned(),
            Some(out_dir) => Path::new(&out_dir).join(name),
            None => return Err(BuildError::NoOutDir),
        };
        match write(&path, &artifact.content) {
            Ok(()) => Ok(path),
            Err(source) => Err(BuildError::Write { path, source }),
        }
    }
}

fn instruct(cargo: &mut dyn Write, records: &Records) -> io::Result<()> {
    for path in std::iter::once(records.input()).chain(records.includes()) {
        writeln!(cargo, "cargo:rerun-if-changed={}", path.display())?;
    }
    for diagnostic in records.diagnostics() {
        for line in diagnostic.to_string().trim_end().lines() {
            writeln!(cargo, "cargo:warning={line}")?;
        }
    }
    Ok(())
}

fn write(path: &Path, content: &Content<'_>) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    content.write_to(&mut file)?;
    file.flush()
}

/// Why a [`Build`] failed. `Debug` gives the message too, since that is what `main` and `unwrap`
/// print.
#[non_exhaustive]
pub enum BuildError {
    /// The source could not be read or evaluated.
    Load(LoadError),
    /// Its records do not give the format.
    Emit(Error),
    /// `OUT_DIR` is not set, and the output has no absolute path.
    NoOutDir,
    /// Cargo's instructions could not be written.
    Instruct(io::Error),
    /// The output could not be written.
    #[non_exhaustive]
    Write {
        /// The output.
        path: PathBuf,
        /// Why not.
        source: io::Error,
    },
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => error.fmt(f),
            Self::Emit(error) => error.fmt(f),
            Self::NoOutDir => f.write_str(
                "OUT_DIR is not set: outside a build script, give `output` an absolute path",
            ),
            Self::Instruct(error) => write!(f, "cannot write Cargo's instructions: {error}"),
            Self::Write { path, source } => {
                write!(f, "cannot write `{}`: {source}", path.display())
            }
        }
    }
}

impl fmt::Debug for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tdrs could not generate its output\n{self}")
    }
}

impl std::error::Error for BuildError {}
