//! `tdrs compile`.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use tdrs_emitter::dispatch::Dispatcher;
use tdrs_emitter::dxil::Model;

use super::lower::{failure, target};
use crate::console::Console;
use crate::failure::Failure;
use crate::heap;
use crate::output::{self, Destination, Output, Unchanged};
use crate::sources::{self, SourceOptions};

const EXAMPLES: &str = "\
Examples:
  tdrs compile shader.ll -o shader.dxil
  tdrs compile shader.ll --entry blur -o blur.dxil
  tdrs compile shader.ll --emit text        Print the module that the container would hold";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Compile {
    /// The .ll file, or - for standard input
    file: PathBuf,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// What to write
    #[arg(long, value_enum, default_value_t = Emit::Container)]
    emit: Emit,
    /// The entry point, where the module has several
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// The DXIL version and the stage, instead of the module's own
    #[arg(long)]
    triple: Option<String>,
    /// Take the operations from FILE.td instead of the built-in definitions
    #[arg(long, value_name = "FILE.td")]
    defs: Option<PathBuf>,
    #[command(flatten)]
    sources: SourceOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Emit {
    /// The container that Direct3D 12 loads
    Container,
    /// Its module, in DXIL's own syntax
    Text,
}

impl Compile {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        heap::use_huge_pages();
        let destination = Destination::from(self.output.as_path());
        if self.emit == Emit::Container && is_terminal(&destination) {
            return Err(Failure::new(
                "tdrs::terminal",
                "a container is binary, so it is not written to a terminal",
                "name a file with -o, or read the module with --emit text",
            ));
        }
        let target = self.triple.as_deref().map(target).transpose()?;
        let source = sources::open(&self.file)?;
        let mut inputs = vec![self.file.clone()];
        let dispatcher = match &self.defs {
            Some(path) => {
                let records = self.sources.load(path, console)?;
                inputs.push(path.clone());
                inputs.extend(records.includes().into_iter().map(Path::to_owned));
                &Dispatcher::new(&Model::read(records)?)
            }
            None => tdrs_shader::dispatcher(),
        };

        let compile = tdrs_ir::Compile::new(dispatcher);
        let compiled = compile
            .target(target)
            .entry(self.entry.as_deref())
            .run(&source);
        let compiled = compiled.map_err(|error| failure(error, source.path()))?;
        console.diagnostics(&tdrs_ir::Compile::warnings(&source, &compiled));
        let content = match self.emit {
            Emit::Container => compiled.into_bytes().into(),
            Emit::Text => compiled.text().into(),
        };
        let outputs = [Output {
            destination,
            content,
        }];
        output::refuse_clashes(&outputs, &inputs)?;
        output::create_folders(&outputs)?;
        output::write(&outputs, Unchanged::Rewrite)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn is_terminal(destination: &Destination) -> bool {
    match destination.path() {
        None => io::stdout().is_terminal(),
        Some(path) => is_device(path) && open_to_write(path).is_ok_and(|it| it.is_terminal()),
    }
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// Only a device is opened to ask, since closing a pipe would end its reader's input.
#[cfg(unix)]
fn is_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.metadata()
        .is_ok_and(|it| it.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_device(path: &Path) -> bool {
    ["CON", "CONOUT$"]
        .iter()
        .any(|name| path.as_os_str().eq_ignore_ascii_case(name))
}
