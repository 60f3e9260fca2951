//! `tdrs lower`.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use tdrs_emitter::dispatch::{Dispatcher, Target};
use tdrs_emitter::dxil::Model;
use tdrs_ir::Lowering;

use crate::console::Console;
use crate::failure::Failure;
use crate::heap;
use crate::output;
use crate::sources::{self, SourceOptions};

const EXAMPLES: &str = "\
Examples:
  tdrs lower shader.ll                     Lower for the module's own triple
  tdrs lower shader.ll --scalarize --triple dxil-pc-shadermodel6.6-compute
  tdrs lower shader.ll --defs DXIL.td      Try an edit to the tables";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Lower {
    /// The .ll file, or - for standard input
    file: PathBuf,
    /// Take the operations from FILE.td instead of the built-in definitions
    #[arg(long, value_name = "FILE.td")]
    defs: Option<PathBuf>,
    /// The DXIL version and the stage, instead of those of the module's triple
    #[arg(long)]
    triple: Option<String>,
    /// Split calls and arithmetic on vectors into one for each lane
    #[arg(long)]
    scalarize: bool,
    /// Leave a call of an unknown intrinsic as it is
    #[arg(long)]
    keep_unmapped: bool,
    #[command(flatten)]
    sources: SourceOptions,
}

impl Lower {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        heap::use_huge_pages();
        let target = self.triple.as_deref().map(target).transpose()?;
        let source = sources::open(&self.file)?;
        let dispatcher = match &self.defs {
            Some(path) => &Dispatcher::new(&Model::read(self.sources.load(path, console)?)?),
            None => tdrs_shader::dispatcher(),
        };
        let lowering = Lowering::new(dispatcher)
            .target(target)
            .scalarize(self.scalarize)
            .keep_unmapped(self.keep_unmapped);
        let lowered = lowering.to_module(&source);
        let (module, warnings) = lowered.map_err(|error| failure(error, source.path()))?;
        console.diagnostics(&warnings);
        // The operating system frees a large module far faster, on exit.
        let module = ManuallyDrop::new(module);
        let mut stdout = io::stdout().lock();
        output::finish_stdout(write!(stdout, "{}", *module).and_then(|()| stdout.flush()))?;
        Ok(ExitCode::SUCCESS)
    }
}

pub(super) fn target(triple: &str) -> Result<Target, Failure> {
    Target::from_triple(triple)
        .map_err(|why| triple_failure(&format!("`{triple}` gives no target: {why}")))
}

pub(super) fn failure(error: tdrs_ir::Error, path: &Path) -> Failure {
    match error {
        tdrs_ir::Error::Source(diagnostics) => diagnostics.into(),
        other => triple_failure(&format!("in `{}`, {other}", path.display())),
    }
}

fn triple_failure(problem: &str) -> Failure {
    Failure::new(
        "tdrs::triple",
        problem,
        "give a triple like --triple dxil-pc-shadermodel6.3-compute",
    )
}
