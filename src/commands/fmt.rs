//! `tdrs fmt`: formats `.td` files in place, or shows what that would change.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueHint};
use itertools::Itertools;
use similar::{Algorithm, TextDiff};
use tdparse::format::{Formatted, Scope};
use tdparse::paths::identity;
use tdparse::{Disk, FileSystem, Source};

use super::checkout::{Repository, Revision, State};
use crate::console::Console;
use crate::failure::Failure;
use crate::output::{self, Destination, Output, Unchanged};
use crate::parallel::in_parallel;
use crate::sources;

const EXAMPLES: &str = "\
Examples:
  tdrs fmt Ops.td llvm/lib/Target/DirectX
  tdrs fmt --check defs                Exit with 1 if a file is not formatted
  tdrs fmt --rev main llvm             Format only what this branch has changed
  tdrs fmt - < Ops.td";

/// One byte more than the formatter accepts, so that it refuses endless input.
const MOST_PIPED_BYTES: u64 = (1 << 30) + 1;
/// After this long, the diff of a file settles for a correct result that may not be the shortest.
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fmt {
    /// Files, folders to search for .td files, or - to filter standard input
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Write nothing: show what would change, and exit with 1 if anything would
    #[arg(long)]
    check: bool,
    /// Format only the statements that have changed since this git revision
    #[arg(long, value_name = "REV")]
    rev: Option<String>,
}

/// A file to format.
struct Job {
    path: PathBuf,
    /// The commit that `--rev` names in the file's repository.
    base: Option<Arc<Revision>>,
}

/// What is left to do for a file once it has been formatted in memory.
enum Outcome {
    Nothing,
    Print(Vec<u8>),
    ShowDifference(String),
    Rewrite { old: Vec<u8>, new: Vec<u8> },
}

impl Fmt {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let mut status = ExitCode::SUCCESS;
        let mut report = |failure: Option<Failure>| {
            failure.iter().for_each(|it| console.failure(it));
            status = ExitCode::FAILURE;
        };
        let mut jobs = Vec::new();
        for path in &self.paths {
            let base = (self.rev.as_deref().map(|rev| base_of(path, rev))).transpose()?;
            for file in files_at(path) {
                let base = base.clone();
                match file {
                    Ok(path) => jobs.push(Job { path, base }),
                    Err(failure) => report(Some(failure)),
                }
            }
        }
        let jobs = jobs.iter().unique_by(|it| identity(&it.path)).collect_vec();
        for (job, outcome) in jobs.iter().zip(in_parallel(&jobs, |job| self.format(job))) {
            let done = outcome.and_then(|outcome| match outcome {
                Outcome::Nothing => Ok(()),
                Outcome::Print(bytes) => output::print(bytes),
                Outcome::ShowDifference(text) => output::print(text).map(|()| report(None)),
                Outcome::Rewrite { old, new } => rewrite(&job.path, &old, new),
            });
            done.unwrap_or_else(|failure| report(Some(failure)));
        }
        Ok(status)
    }

    fn format(&self, job: &Job) -> Result<Outcome, Failure> {
        let (name, is_piped) = (
            sources::name(&job.path),
            sources::is_standard_stream(&job.path),
        );
        let unreadable = |error| Failure::read(name, &error);
        let old = if is_piped {
            read_stdin()
        } else {
            Disk.read(name)
        }
        .map_err(unreadable)?;
        let scope = match job.base.as_ref().map(|base| base.read(name)) {
            None => Scope::File,
            Some(Ok(bytes)) => Scope::ChangedSince(Source::new(name, bytes)),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => Scope::File,
            Some(Err(error)) => return Err(unreadable(error)),
        };
        let source = Source::new(name, old.as_slice());
        let formatted = Formatted::new(&source, &scope)?;
        let is_filter = is_piped && !self.check;
        if formatted.edits().is_empty() && !is_filter {
            return Ok(Outcome::Nothing);
        }
        let new = formatted.apply(&old)?;
        Ok(if is_filter {
            Outcome::Print(new)
        } else if self.check {
            Outcome::ShowDifference(difference(&source, &Source::new(name, new)))
        } else {
            Outcome::Rewrite { old, new }
        })
    }
}

fn base_of(path: &Path, rev: &str) -> Result<Arc<Revision>, Failure> {
    let refuse = |message: String, help: &str| Err(Failure::new("tdrs::option", message, help));
    if sources::is_standard_stream(path) {
        let message = "standard input has no history for --rev to compare with";
        return refuse(message.into(), "name the file instead");
    }
    match Repository::holding(&[path.to_owned()])?.range(rev)? {
        [State::Committed(commit), State::WorkingTree] => Ok(Arc::new(Revision::new(commit))),
        _ => refuse(
            format!("`{rev}` is a range, but --rev takes one commit"),
            "for a branch's changes, use --rev \"$(git merge-base main HEAD)\"",
        ),
    }
}

/// `path` itself, or the `.td` files under it in order, skipping hidden folders.
fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if sources::is_standard_stream(path) || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let listing = match Disk.list(path) {
        Ok(listing) => listing,
        Err(error) => return vec![Err(Failure::read(path, &error))],
    };
    let is_hidden = |it: &Path| {
        it.file_name()
            .is_some_and(|it| it.as_encoded_bytes()[0] == b'.')
    };
    let files =
        (listing.files.into_iter()).filter(|it| it.extension().is_some_and(|it| it == "td"));
    let folders = listing.folders.into_iter().filter(|it| !is_hidden(it));
    let nested = folders.sorted().flat_map(|folder| files_at(&folder));
    files.sorted().map(Ok).chain(nested).collect()
}

fn read_stdin() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_PIPED_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn difference(old: &Source, new: &Source) -> String {
    let name = old.path().display().to_string();
    let [old, new] = [old, new].map(|it| String::from_utf8_lossy(it.bytes()));
    let mut settings = TextDiff::configure();
    settings
        .algorithm(Algorithm::Patience)
        .timeout(DIFF_TIMEOUT);
    let diff = settings.diff_lines(&*old, &*new);
    diff.unified_diff().header(&name, &name).to_string()
}

fn rewrite(path: &Path, old: &[u8], new: Vec<u8>) -> Result<(), Failure> {
    let failure = |why: &dyn std::fmt::Display, help: &str| {
        let message = format!("cannot write `{}`: {why}", path.display());
        Failure::new("tdrs::write", message, help)
    };
    let present = Disk.read(path).map_err(|it| Failure::read(path, &it))?;
    if present == new {
        // It is a hard link to a file that has just been formatted.
        return Ok(());
    } else if present != old {
        return Err(failure(
            &"it has changed meanwhile",
            "run the command again",
        ));
    }
    if has_hard_links(path) {
        let written = overwrite(path, &new).inspect_err(|_| drop(overwrite(path, old)));
        let help = "check that you may write to it, and that the disk has room";
        return written.map_err(|error| failure(&error, help));
    }
    let destination = Destination::File(path.to_owned());
    let content = new.into();
    output::write(
        &[Output {
            destination,
            content,
        }],
        Unchanged::Rewrite,
    )
    .map(drop)
}

/// Replacing such a file by renaming would part it from its other names.
fn has_hard_links(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|_metadata| {
        #[cfg(unix)]
        return std::os::unix::fs::MetadataExt::nlink(&_metadata) > 1;
        #[cfg(not(unix))]
        return false;
    })
}

/// Writes before it truncates, so that the old text still fits if the disk fills up.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}
