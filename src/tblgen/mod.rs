//! tdrs without a subcommand: llvm-tblgen's own options, for use in existing build rules.

mod actions;
mod phases;
mod response_file;
mod spelling;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Args};
use tdparse::IncludeSearch;
use tdrs_emitter::Emitter;

use self::actions::{ActionFlags, Choice};
use self::phases::Phases;
pub(crate) use self::spelling::respell;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::{self, Destination, Output, Unchanged};
use crate::sources::{self, SourceOptions};

#[derive(Args)]
pub(crate) struct Tblgen {
    /// The .td file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    sources: SourceOptions,
    /// Write the result to FILE
    #[arg(short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Write a Make rule that lists the included files to FILE
    #[arg(short, value_name = "FILE")]
    depfile: Option<PathBuf>,
    /// Leave the output file untouched if it would not change
    #[arg(long, switch(false))]
    write_if_changed: bool,
    /// Print how long each phase took
    #[arg(long, switch(false))]
    time_phases: bool,
    /// Do not warn of template arguments that are never used
    #[arg(long, switch(false))]
    no_warn_on_unused_template_args: bool,
    #[command(flatten)]
    flags: ActionFlags,
    #[command(flatten)]
    choice: Choice,
}

impl Tblgen {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let mut phases = Phases::start();
        let loader = self.sources.loader().include_search(IncludeSearch::Tblgen);
        let loader = loader.warn_unused_template_args(!self.no_warn_on_unused_template_args);
        let records = sources::keep(sources::evaluate(&loader, &self.file), console)?;
        phases.finish("Parse and evaluate");

        let emitter = Emitter::new(records);
        let generated = emitter.run(self.choice.action, &self.flags.options());
        console.diagnostics(&emitter.warnings());
        let content = generated?.content;
        phases.finish("Run the backend");

        let mut inputs: Vec<PathBuf> = records.includes().into_iter().map(Path::to_owned).collect();
        let mut outputs = vec![Output {
            destination: Destination::from(self.output.as_path()),
            content,
        }];
        if let Some(path) = &self.depfile {
            outputs.push(output::depfile(path, &outputs, &inputs)?);
        }
        inputs.push(self.file);
        output::refuse_clashes(&outputs, &inputs)?;
        let unchanged = if self.write_if_changed {
            Unchanged::Keep
        } else {
            Unchanged::Rewrite
        };
        output::write(&outputs, unchanged)?;
        phases.finish("Write the output");

        if self.time_phases {
            console.status(phases);
        }
        Ok(ExitCode::SUCCESS)
    }
}

trait ArgExt {
    /// Makes a flag that may also be given a value, as in `-long-string-literals=0`.
    fn switch(self, default: bool) -> Self;
}

impl ArgExt for Arg {
    fn switch(self, default: bool) -> Self {
        self.action(ArgAction::Set)
            .value_parser(BoolishValueParser::new())
            .value_name("0|1")
            .num_args(0..=1)
            .require_equals(true)
            .required(false)
            .default_value(if default { "1" } else { "0" })
            .default_missing_value("1")
            .hide_default_value(!default)
            .hide_possible_values(true)
    }
}
