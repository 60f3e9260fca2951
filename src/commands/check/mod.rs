//! `tdrs check`: every fault of a file or of a change, in one run.

mod allowance;
mod baseline;
mod formats;
mod module;
mod roots;
mod unused;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use itertools::Itertools;
use tdrs_emitter::Checker;

use self::allowance::Allowance;
use self::formats::Format;
use self::module::ModuleOptions;
use self::verdict::{Examined, Verdict};
use super::checkout::{self, Input, InputOptions, Repository, Snapshot};
use super::review::{Plan, for_each_root};
use crate::console::Console;
use crate::failure::Failure;
use crate::{heap, watch};

const EXAMPLES: &str = "\
Examples:
  tdrs check --rev main...   What a branch brings, in every root that it affects
  tdrs check --rev origin/main... --format github
  tdrs check DXIL.td
  tdrs check DXIL.td --allow unknown-opcode --allow extra-stage=QuadOp
  tdrs check shader.ll";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// A .td file or a .ll module; with --rev, the files and folders to keep to [default: all]
    #[arg(value_name = "PATH", required_unless_present = "rev")]
    paths: Vec<PathBuf>,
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
        let has_module = self.paths.iter().any(|it| is_module(it));
        let verdict = match (&self.rev, &self.paths[..]) {
            (Some(range), paths) if !self.watch && !has_module => {
                let plan = Plan::new(range, paths, [&self.input; 2])?;
                plan.name_only_root(console);
                let mut verdict = Verdict::new(plan.only_file.clone(), &self.allow);
                roots::check(&plan, &mut verdict)?;
                verdict
            }
            (_, [file]) if self.watch => return self.watch(file, console),
            (_, [file]) if has_module => self.check_module(file)?,
            (_, [file]) => self.check_file(file, console)?,
            _ => {
                let help = "name one; only --rev takes several .td files, or none";
                return Err(Failure::new(
                    "tdrs::check",
                    "this check takes one file",
                    help,
                ));
            }
        };
        self.format.write(&verdict, console)?;
        Ok(verdict.exit_code())
    }

    /// Checks a file alone if it evaluates, and otherwise through every root that includes it.
    fn check_file(&self, file: &Path, console: Console) -> Result<Verdict<'_>, Failure> {
        heap::use_huge_pages();
        let mut input = Input::open(file, &self.input)?;
        let mut verdict = Verdict::new(Some(input.file.clone()), &self.allow);
        let examined = Examined::evaluation(input.evaluate_in_root(console)?, &Checker::new())?;
        verdict.add(input.root(), examined.into());
        if input.root() != input.file && self.input.root.is_none() {
            let others = input.other_roots().into_iter().map(|it| input.within(it));
            let others = others.collect_vec();
            let examine = |it: &Input| Examined::evaluation(it.evaluate(), &Checker::new());
            for (other, examined) in others
                .iter()
                .zip(for_each_root("checking", &others, examine))
            {
                verdict.add(other.root(), examined?.into());
            }
        }
        Ok(verdict)
    }

    fn check_module(&self, file: &Path) -> Result<Verdict<'_>, Failure> {
        let (old, new) = self.versions(file)?;
        let examined = self.examine_module(&new)?;
        let old = old.map(|old| {
            let examined = self.examine_module(&old);
            (examined.unwrap_or_else(|_| Examined::unevaluated(&[])), old)
        });
        Ok(self.verdict(&new, examined, old.as_ref()))
    }

    /// With `--rev`, the old side is read once.
    fn watch(&self, file: &Path, console: Console) -> Result<ExitCode, Failure> {
        if is_module(file) || self.rev.as_deref().is_some_and(checkout::ends_in_commit) {
            let message = "--watch watches only a .td file of the working tree";
            let help = "name one, and give --rev no range";
            return Err(Failure::new("tdrs::watch", message, help));
        }
        watch::refuse_standard_input(file)?;
        let ((old, mut new), checker) = (self.versions(file)?, Checker::new());
        // This finds the root. Its errors are reported in the first round.
        let _ = new.evaluate_in_root(console)?;
        let old = old.map(|mut old| {
            old.stand_in_for(&new);
            Examined::evaluation(old.evaluate(), &checker).map(|it| (it, old))
        });
        let old = old.transpose()?;
        watch::run(new.plain_loader(), new.root(), console, |records, _| {
            let verdict = self.verdict(&new, Examined::records(records, &checker), old.as_ref());
            self.format.write(&verdict, console)?;
            Ok(verdict.exit_code())
        })
    }

    /// The old version of `file` if there is a `--rev`, and the new one.
    fn versions(&self, file: &Path) -> Result<(Option<Input>, Input), Failure> {
        let Some(range) = &self.rev else {
            return Ok((None, Input::open(file, &self.input)?));
        };
        let sides = Snapshot::of_range(&Repository::holding(&self.paths)?, range)?;
        let [old, new] = Input::in_snapshots(file, &sides, [&self.input; 2])?;
        Ok((Some(old), new))
    }

    fn verdict(
        &self,
        input: &Input,
        new: Examined,
        old: Option<&(Examined, Input)>,
    ) -> Verdict<'_> {
        let result = match old {
            Some((examined, old)) => baseline::subtract(new, examined, &old.state),
            None => new.into(),
        };
        let mut verdict = Verdict::new(Some(input.file.clone()), &self.allow);
        verdict.add(input.root(), result);
        verdict
    }

    fn examine_module(&self, input: &Input) -> Result<Examined, Failure> {
        let Some(bytes) = input.bytes.clone() else {
            return Ok(Examined::module(&[], false));
        };
        match module::examine(&input.file, bytes, &self.module) {
            Err(Failure::Source(diagnostics)) => Ok(Examined::unevaluated(&diagnostics)),
            other => other,
        }
    }
}

fn is_module(file: &Path) -> bool {
    file.extension().is_some_and(|it| it == "ll")
}
