//! tdrs without a subcommand: llvm-tblgen's own options, for use in existing build rules.

mod actions;
mod ignored;
mod phases;
mod response_file;
mod spelling;
mod switch;

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use itertools::Itertools;
use tdparse::{IncludeSearch, Records};
use tdrs_emitter::{Content, Emitter};

use self::actions::{ActionFlags, Choice};
pub(crate) use self::actions::{has_layout, looks_like_action};
use self::phases::Phases;
pub(crate) use self::spelling::{Line, read};
pub(crate) use self::switch::{ArgExt, ByDefault};
use crate::console::Console;
use crate::failure::Failure;
use crate::fallback::{Rule, Verifier};
use crate::output::{self, Destination, LostInput, Output, Unchanged};
use crate::sources::{self, SourceOptions};

/// From this version of LLVM on, a dependency file lists the input as well as what it includes.
const DEPFILE_LISTS_INPUT: u32 = 23;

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
    #[arg(short, value_name = "FILE", value_parser = sources::path_or_empty())]
    depfile: Option<PathBuf>,
    /// Leave the output file untouched if it would not change
    #[arg(long, switch(ByDefault::Off))]
    write_if_changed: bool,
    /// Print how long each phase took
    #[arg(long, switch(ByDefault::Off))]
    time_phases: bool,
    /// Do not warn of template arguments that are never used
    #[arg(long, switch(ByDefault::Off))]
    no_warn_on_unused_template_args: bool,
    /// Colour messages, or with 0 do not [default: on a terminal]
    #[arg(long, switch(ByDefault::Off), default_value = None)]
    color: Option<bool>,
    #[command(flatten)]
    flags: ActionFlags,
    #[command(flatten)]
    choice: Choice,
}

impl Tblgen {
    /// `console`, coloured as the command line asks.
    pub(crate) fn console(&self, console: Console) -> Console {
        self.color.map_or(console, |color| console.color(color))
    }

    /// Runs the action. `response_files` are those that the command line was read from.
    pub(crate) fn run(
        self,
        response_files: &[PathBuf],
        console: Console,
    ) -> Result<ExitCode, Failure> {
        let mut phases = Phases::start();
        let verifier = Verifier::requested()?;
        let is_piped = sources::is_stream(&self.file);
        let piped = is_piped.then(|| sources::read(&self.file)).transpose()?;
        let rule = Rule {
            action: self.choice.action,
            options: &self.flags.options(),
            include_dirs: &self.sources.include_dirs,
            defines: &self.sources.defines().collect_vec(),
            file: &self.file,
            piped: piped.as_deref(),
        };

        let (records, content) = match (self.generate(&rule, &mut phases, console), &verifier) {
            (Err(refusal), Some(verifier)) => return Err(verifier.confirm(&rule, refusal, console)),
            (generated, _) => generated?,
        };
        if let Some(verifier) = verifier {
            verifier.compare(&rule, &content, console)?;
            phases.finish("Verify the output");
        }
        self.write(records, content, response_files)?;
        phases.finish("Write the output");

        if self.time_phases {
            console.status(phases);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn generate(
        &self,
        rule: &Rule<'_>,
        phases: &mut Phases,
        console: Console,
    ) -> Result<(sources::Kept, Content<'static>), Failure> {
        let loader = self.sources.loader().include_search(IncludeSearch::Tblgen);
        let loader = loader.warn_unused_template_args(!self.no_warn_on_unused_template_args);
        let loaded = match rule.piped {
            Some(bytes) => loader.load_bytes(sources::name(rule.file), bytes),
            None => loader.load(rule.file),
        };
        let records = sources::keep(loaded.map_err(Failure::from), console)?;
        phases.finish("Parse and evaluate");

        // Like the records, its models are left for the operating system to free.
        let emitter = ManuallyDrop::new(Emitter::new(records));
        let artifact = emitter.run(rule.action, rule.options);
        console.diagnostics(&emitter.warnings());
        if has_layout(rule.action) {
            console.warn_of_older_layout(records);
        }
        phases.finish("Run the backend");
        Ok((records, artifact?.content))
    }

    fn write(
        &self,
        records: &Records,
        content: Content<'_>,
        response_files: &[PathBuf],
    ) -> Result<(), Failure> {
        let mut outputs = vec![Output {
            destination: Destination::from(self.output.as_path()),
            content,
        }];
        // Sorted as bytes, as llvm-tblgen sorts them, rather than by component.
        let includes = records.includes().into_iter().map(Path::as_os_str);
        let mut inputs = vec![self.file.clone()];
        inputs.extend(includes.sorted().dedup().map(PathBuf::from));

        if let Some(path) = self
            .depfile
            .as_deref()
            .filter(|&path| path != Path::new(""))
        {
            let lists_input = records.llvm_version() >= DEPFILE_LISTS_INPUT;
            let listed = if lists_input { &inputs } else { &inputs[1..] };
            outputs.push(output::depfile(path, &outputs, listed, LostInput::Stops)?);
        }
        inputs.extend_from_slice(response_files);
        inputs.extend(records.llvm_version_source().file().map(PathBuf::from));
        output::refuse_clashes(&outputs, &inputs)?;
        let unchanged = if self.write_if_changed {
            Unchanged::Keep
        } else {
            Unchanged::Rewrite
        };
        output::write(&outputs, unchanged).map(drop)
    }
}
