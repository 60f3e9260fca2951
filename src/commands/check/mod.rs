//! `tdrs check`: every fault of a file, in one run.

mod allowance;
mod baseline;
mod formats;
mod verdict;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use tdparse::LoadError;
use tdrs_emitter::Checker;

use self::allowance::Allowance;
use self::formats::Format;
use self::verdict::{Examined, Verdict};
use super::diff::checkout::{Input, InputOptions, State};
use crate::console::Console;
use crate::failure::Failure;
use crate::{sources, watch};

const EXAMPLES: &str = "\
Examples:
  tdrs check DXIL.td
  tdrs check DXIL.td --allow unknown-opcode --allow extra-stage=QuadOp
  tdrs check DXIL.td --rev origin/main...HEAD --format github   Only what a branch adds";

/// Report the faults of a table, and where its operations disagree with DXIL
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// The .td file
    file: PathBuf,
    /// Do not report findings with this code, or only those of one operation
    #[arg(long, value_name = "CODE[=OPERATION]", value_delimiter = ',')]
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
}

impl Check {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        if self.watch {
            watch::refuse_standard_input(&self.file)?;
        }
        let (old, mut new) = match &self.rev {
            Some(range) => {
                let [old, new] = Input::in_range(&self.file, range, [&self.input; 2])?;
                (Some(old), new)
            }
            None => (None, Input::open(&self.file, &self.input)?),
        };
        let checker = Checker::new();
        let evaluated = new.evaluate_in_root(console)?;
        let baseline = old.map(|mut old| {
            old.stand_in_for(&new);
            examine(old.evaluate(), &checker).map(|examined| (old.state, examined))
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
            return report(examine(evaluated, &checker)?);
        }
        if !matches!(new.state, State::WorkingTree) {
            let message = "--watch cannot watch a commit";
            return Err(Failure::new(
                "tdrs::watch",
                message,
                "give --rev one revision",
            ));
        }
        drop(evaluated);
        watch::run(new.plain_loader(), new.root(), console, |records, _| {
            report(Examined::records(records, &checker))
        })
    }
}

fn examine(
    evaluated: Result<tdparse::Records, LoadError>,
    checker: &Checker,
) -> Result<Examined, Failure> {
    match evaluated {
        Ok(records) => Ok(Examined::records(sources::leak(records), checker)),
        Err(LoadError::Source(diagnostics)) => Ok(Examined::unevaluated(&diagnostics)),
        Err(other) => Err(other.into()),
    }
}
