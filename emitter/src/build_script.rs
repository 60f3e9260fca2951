//! Generating a file from a Cargo build script.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use tdparse::{LoadError, Loader, Records};

use crate::output::{self, Clash};
use crate::{Artifact, Emitter, Error, Format, dxil};

/// Turns a `.td` file into a Rust module, or another [`Format`], in a build script's `OUT_DIR`.
///
/// ```
/// # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
/// # let out_dir = std::env::temp_dir().join(format!("tdrs-example-{}", std::process::id()));
/// # std::fs::create_dir(&out_dir)?;
/// let module = tdrs_emitter::Build::new("defs/DXIL.td")
/// #   .output(out_dir.join("dxil_operation.rs"))
///     .run(&mut std::io::stdout())?;
///
/// assert!(std::fs::read_to_string(module)?.contains("WaveActiveOp"));
/// # std::fs::remove_dir_all(out_dir)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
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

    /// Generates the Rust module for all of DXIL, from the definitions that this library carries.
    pub fn dxil() -> Self {
        let (loader, input) = dxil::embedded_loader();
        Self {
            loader,
            ..Self::new(input)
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

    /// Follows this major version of LLVM, as `--llvm-version` does, whatever tree holds the input.
    pub fn llvm_version(self, major: u32) -> Self {
        let loader = self.loader.llvm_version(major);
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
    /// Where several backends apply, as to DXIL operations and searchable tables in one input, that
    /// is the first one's file. The others lie beside it, under their usual names.
    ///
    /// Cargo's instructions go to `cargo`, which in a build script is standard output:
    /// `rerun-if-changed` for every file that was read, and the warnings.
    ///
    /// # Errors
    /// Where the source is wrong or holds nothing for the format, or a file cannot be used.
    /// Every earlier output is then as it was.
    pub fn run(&self, cargo: &mut dyn Write) -> Result<PathBuf, BuildError> {
        let records = self.loader.load(&self.input).map_err(BuildError::Load)?;
        let emitter = Emitter::new(&records);
        let artifacts = emitter.render_all(self.format);
        self.instruct(cargo, &records, &emitter)
            .map_err(BuildError::Instruct)?;
        let artifacts = artifacts.map_err(BuildError::Emit)?;

        let mut paths = self.paths(&artifacts)?;
        // A library cannot catch Ctrl-C, so it may leave a temporary file. Cargo reruns an interrupted
        // script, and never runs two at once.
        if let Some(out_dir) = env::var_os("OUT_DIR") {
            output::remove_leftovers(Path::new(&out_dir));
        }
        write(&paths, &artifacts, &inputs(&records))?;
        Ok(paths.swap_remove(0))
    }

    fn instruct(
        &self,
        cargo: &mut dyn Write,
        records: &Records,
        emitter: &Emitter<'_>,
    ) -> io::Result<()> {
        // The embedded definitions need no `rerun-if-changed`: Cargo reruns the script when this library
        // changes.
        let watched = match self.input == Path::new(dxil::EMBEDDED_ROOT) {
            true => vec![Path::new("build.rs")],
            false => inputs(records),
        };
        for path in watched {
            // A line break in a path would start a new instruction to Cargo. It is replaced, so Cargo
            // finds no such file and always reruns.
            let path = path.display().to_string().replace('\n', "?");
            writeln!(cargo, "cargo:rerun-if-changed={path}")?;
        }
        let diagnostics = [records.diagnostics(), &emitter.warnings()].concat();
        let layout = output::older_layout_warning(records).filter(|_| self.format == Format::Inc);
        for warning in diagnostics.iter().map(ToString::to_string).chain(layout) {
            for line in warning.trim_end().lines() {
                writeln!(cargo, "cargo:warning={line}")?;
            }
        }
        Ok(())
    }

    fn paths(&self, artifacts: &[Artifact<'_>]) -> Result<Vec<PathBuf>, BuildError> {
        let usual = Path::new(&artifacts[0].file_name);
        let name = self.output.as_deref().unwrap_or(usual);
        let first = match env::var_os("OUT_DIR") {
            _ if name.is_absolute() => name.to_owned(),
            Some(out_dir) => Path::new(&out_dir).join(name),
            None => return Err(BuildError::NoOutDir),
        };
        let others = (artifacts[1..].iter()).map(|other| first.with_file_name(&other.file_name));
        Ok([first.clone()].into_iter().chain(others).collect())
    }
}

fn inputs(records: &Records) -> Vec<&Path> {
    let mut inputs = vec![records.input()];
    inputs.extend(records.includes());
    inputs.extend(records.llvm_version_source().file());
    inputs
}

/// Replaces the files that would change, and none until all of them have been written in full.
fn write(
    paths: &[PathBuf],
    artifacts: &[Artifact<'_>],
    inputs: &[&Path],
) -> Result<(), BuildError> {
    let failed = |path: &Path, source| BuildError::Write {
        path: path.to_owned(),
        source,
    };
    if let Some(Clash { path, reason }) = Clash::find(paths, inputs) {
        return Err(failed(path, io::Error::other(format!("it {reason}"))));
    }
    let files = paths.iter().zip(artifacts);
    let files = files.map(|(path, artifact)| (path.as_path(), &artifact.content));
    let stale = files.filter(|(path, content)| !output::holds(path, content));
    output::replace(stale, &|| false).map_err(|(path, source)| failed(path, source))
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
