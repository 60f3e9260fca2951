//! `tdrs diff`.

mod git;
mod revision;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::{panic, thread};

use clap::{Args, ValueEnum};
use tdparse::{Loader, Records};

use self::git::{Commit, Repository};
use self::revision::Revision;
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::output;
use crate::sources::{self, SourceOptions};

const USAGE: &str = "\
tdrs diff [OPTIONS] <OLD> <NEW>
       tdrs diff [OPTIONS] --rev <REV[..REV]> <FILE>";

const EXAMPLES: &str = "\
Examples:
  tdrs diff old/DXIL.td new/DXIL.td
  tdrs diff --rev HEAD DXIL.td                       Compare a commit with the working tree
  tdrs diff --rev main...HEAD --format markdown DXIL.td
  tdrs diff --rev v1..v2 --class Instruction X86.td

Exit status is 0 where both sides mean the same, 1 where they differ, and 2 for trouble.";

/// Show how the meaning of a .td file changed
#[derive(Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub(crate) struct Diff {
    /// The earlier file, or with --rev the only one
    #[arg(value_name = "OLD")]
    file: PathBuf,
    /// The later file
    #[arg(required_unless_present = "rev", conflicts_with = "rev")]
    new: Option<PathBuf>,
    /// Read the file and its includes from git: REV against the working tree, A..B, or A...B
    /// for B against its merge base with A
    #[arg(long, value_name = "REV[..REV]")]
    rev: Option<String>,
    /// How to write the differences
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Compare the records that derive from this class, field by field
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    #[command(flatten)]
    sources: SourceOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

/// A file, as it is on disk or as it was in a commit.
struct Side<'a> {
    file: &'a Path,
    commit: Option<Commit>,
}

impl Diff {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let ([old, new], loader) = (self.sides()?, self.sources.loader());
        let (old_records, new_records) = thread::scope(|scope| {
            let old = scope.spawn(|| old.evaluate(&loader));
            let new = new.evaluate(&loader);
            (
                old.join()
                    .unwrap_or_else(|panic| panic::resume_unwind(panic)),
                new,
            )
        });
        // The old side's warnings are past mending, and mostly repeat the new side's.
        let old_records =
            sources::leak(old_records.map_err(|failure| old.blame(failure, console))?);
        let new_records = sources::keep(
            new_records.map_err(|failure| new.blame(failure, console)),
            console,
        )?;

        let diff = match &self.class {
            Some(class) => tdrs_emitter::diff::Diff::of_class(old_records, new_records, class)
                .ok_or_else(|| Failure::no_class(class, new_records))?,
            None => tdrs_emitter::diff::Diff::between(old_records, new_records)?,
        };
        output::print(match self.format {
            Format::Text => diff.text(console::takes_color(&io::stdout())),
            Format::Markdown => diff.markdown(),
            Format::Json => diff.json(),
        })?;
        Ok(ExitCode::from(u8::from(!diff.is_empty())))
    }

    fn sides(&self) -> Result<[Side<'_>; 2], Failure> {
        let files = [&self.file, self.new.as_ref().unwrap_or(&self.file)];
        if files.iter().all(|file| sources::is_standard_stream(file)) {
            return Err(Failure::new(
                "tdrs::diff",
                "standard input cannot be both sides",
                "name a file",
            ));
        }
        let (old, new) = match &self.rev {
            Some(range) => Repository::holding(&self.file)?
                .range(range)
                .map(|(old, new)| (Some(old), new))?,
            None => (None, None),
        };
        Ok([
            Side {
                file: files[0],
                commit: old,
            },
            Side {
                file: files[1],
                commit: new,
            },
        ])
    }
}

impl Side<'_> {
    fn evaluate(&self, loader: &Loader) -> Result<Records, Failure> {
        match &self.commit {
            Some(commit) => {
                let files = Arc::new(Revision::new(commit.clone()));
                sources::evaluate(&loader.clone().file_system(files), self.file)
            }
            None => sources::evaluate(loader, self.file),
        }
    }

    /// Adds the revision to a failure, whose paths and lines are not those of the working tree.
    fn blame(&self, failure: Failure, console: Console) -> Failure {
        let Some(commit) = &self.commit else {
            return failure;
        };
        console.failure(&failure);
        Failure::new(
            "tdrs::git",
            format!(
                "cannot evaluate `{}` as it was at `{}`",
                self.file.display(),
                commit.name
            ),
            "the error above is in the files of that revision",
        )
    }
}
