//! `tdrs check`: every fault of a file, in one run.

mod allowance;
mod baseline;
mod formats;
mod module;
mod verdict;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use tdparse::{LoadError, Records};
use tdrs_emitter::Checker;

use self::allowance::Allowance;
use self::formats::Format;
use self::module::ModuleOptions;
use self::verdict::{Examined, Verdict};
use super::checkout::{self, Input, InputOptions};
use crate::console::Console;
use crate::failure::Failure;
use crate::{sources, watch};

const EXAMPLES: &str = "\
Examples:
  tdrs check DXIL.td
  tdrs check DXIL.td --allow unknown-opcode --allow extra-stage=QuadOp
  tdrs check DXIL.td --rev origin/main...HEAD --format github   Only what a branch adds
  tdrs check shader.ll";

/// Report the faults of a table, or the illegal dx.op calls of a module
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// The .td file, or a .ll module
    file: PathBuf,
    /// Do not report findings with this code, or only those of one record
    #[arg(long, value_name = "CODE[=RECORD]", value_delimiter = ',')]
    #[arg(value_parser = Allowance::parse)]
    allow: Vec<Allowance>,
    /// Report only the findings that are new since REV, or in a range as `diff` takes it
    #[arg(long, value_name = "REV[..REV]")]
    rev: Option<String>,
    /// How to write the findings: text goes to standard error, and the others to standard output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Check again after each saved edit
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    module: ModuleOptions,
}

impl Check {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        self.refuse_unwatchable()?;
        let (old, mut new) = match &self.rev {
            Some(range) => {
                let [old, new] = Input::in_range(&self.file, range, [&self.input; 2])?;
                (Some(old), new)
            }
            None => (None, Input::open(&self.file, &self.input)?),
        };
        let checker = Checker::new();
        let examined = if self.is_module() {
            self.examine_module(&new)?
        } else {
            examine(new.evaluate_in_root(console)?, &checker)?
        };
        let baseline = old.map(|mut old| {
            old.stand_in_for(&new);
            let examined = match self.is_module() {
                true => {
                    Ok((self.examine_module(&old)).unwrap_or_else(|_| Examined::unevaluated(&[])))
                }
                false => examine(old.evaluate(), &checker),
            };
            examined.map(|examined| (old.state, examined))
        });
        let baseline = baseline.transpose()?;

        let report = |examined| {
            let mut verdict = Verdict::new(&new, examined, &self.allow);
            if let Some((state, old)) = &baseline {
                baseline::subtract(&mut verdict, old, state, console);
            }
            self.format.write(&verdict, console)?;
            Ok(verdict.exit_code())
        };
        if !self.watch {
            return report(examined);
        }
        watch::run(new.plain_loader(), new.root(), console, |records, _| {
            report(Examined::records(records, &checker))
        })
    }

    fn is_module(&self) -> bool {
        self.file.extension().is_some_and(|it| it == "ll")
    }

    fn examine_module(&self, input: &Input) -> Result<Examined, Failure> {
        let findings = match input.bytes.clone() {
            Some(bytes) => module::findings(&input.file, bytes, &self.module),
            None => Ok(Vec::new()),
        };
        match findings {
            Ok(diagnostics) => Ok(Examined::module(&diagnostics)),
            Err(Failure::Source(diagnostics)) => Ok(Examined::unevaluated(&diagnostics)),
            Err(other) => Err(other),
        }
    }

    fn refuse_unwatchable(&self) -> Result<(), Failure> {
        if !self.watch {
            return Ok(());
        }
        if self.is_module() || self.rev.as_deref().is_some_and(checkout::ends_in_commit) {
            let message = "--watch watches only a .td file of the working tree";
            return Err(Failure::new(
                "tdrs::watch",
                message,
                "name one, and give --rev no range",
            ));
        }
        watch::refuse_standard_input(&self.file)
    }
}

fn examine(evaluated: Result<Records, LoadError>, checker: &Checker) -> Result<Examined, Failure> {
    match evaluated {
        Ok(records) => Ok(Examined::records(sources::leak(records), checker)),
        Err(LoadError::Source(diagnostics)) => Ok(Examined::unevaluated(&diagnostics)),
        Err(other) => Err(other.into()),
    }
}
