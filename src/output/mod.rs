//! Writing results: to standard output, or to files that are replaced all together or not at all.

mod compare;
mod depfile;
mod staged;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tdrs_emitter::Content;

pub(crate) use self::compare::staleness;
pub(crate) use self::depfile::depfile;
use self::staged::Staged;
use crate::failure::Failure;
use crate::sources::is_standard_stream;

/// Text, and where it goes.
pub(crate) struct Output<'a> {
    pub(crate) destination: Destination,
    pub(crate) content: Content<'a>,
}

pub(crate) enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Stdout => None,
            Self::File(path) => Some(path),
        }
    }
}

impl From<&Path> for Destination {
    fn from(path: &Path) -> Self {
        if is_standard_stream(path) {
            Self::Stdout
        } else {
            Self::File(path.into())
        }
    }
}

/// What happens to a file that already holds the right bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unchanged {
    /// It keeps its time stamp, so that what depends on it is not rebuilt.
    Keep,
    Rewrite,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Written,
    Kept,
}

/// Writes `text` to standard output.
pub(crate) fn print<'a>(text: impl Into<Content<'a>>) -> Result<(), Failure> {
    stream_to_stdout(&text.into())
}

/// Writes every output. No file is replaced until all of them have been written in full.
pub(crate) fn write(outputs: &[Output<'_>], unchanged: Unchanged) -> Result<Vec<Outcome>, Failure> {
    let mut outcomes = Vec::new();
    let mut replacements = Vec::new();
    for Output {
        destination,
        content,
    } in outputs
    {
        let mut outcome = Outcome::Written;
        match destination {
            Destination::Stdout => stream_to_stdout(content)?,
            Destination::File(path)
                if unchanged == Unchanged::Keep && compare::holds(path, content) =>
            {
                outcome = Outcome::Kept;
            }
            Destination::File(path) => {
                let staged =
                    Staged::write(path, content).map_err(|error| cannot_write(path, &error))?;
                replacements.push((path, staged));
            }
        }
        outcomes.push(outcome);
    }
    for (path, staged) in replacements {
        staged
            .commit()
            .map_err(|error| cannot_write(path, &error))?;
    }
    Ok(outcomes)
}

/// Refuses outputs that would overwrite one another, or one of the `inputs` that they came from.
pub(crate) fn refuse_clashes(outputs: &[Output<'_>], inputs: &[PathBuf]) -> Result<(), Failure> {
    let clash = |path: &Path, fault: &str| {
        let message = format!("`{}` {fault}", path.display());
        Err(Failure::new(
            "tdrs::clash",
            message,
            "give the output a path of its own",
        ))
    };
    let files = files(outputs).filter(|path| staged::is_replaceable(path));
    let files: Vec<_> = files.map(|path| (path, staged::identity(path))).collect();
    if let Some((path, _)) = files.iter().duplicates_by(|(_, identity)| identity).next() {
        return clash(path, "is the path of two outputs");
    }
    for (path, identity) in files.iter().filter(|(path, _)| path.exists()) {
        if inputs
            .iter()
            .any(|input| staged::identity(input) == *identity)
        {
            return clash(path, "is both an input and an output");
        }
    }
    Ok(())
}

pub(crate) fn create_folders(outputs: &[Output<'_>]) -> Result<(), Failure> {
    files(outputs).try_for_each(|path| {
        let created = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        created.map_err(|error| cannot_write(path, &error))
    })
}

/// Judges how a write to standard output went.
pub(crate) fn finish_stdout(written: io::Result<()>) -> Result<(), Failure> {
    ignore_closed_pipe(written).map_err(|error| {
        let message = format!("cannot write to standard output: {error}");
        Failure::new("tdrs::write", message, "check that its disk has room")
    })
}

fn files<'o>(outputs: &'o [Output<'_>]) -> impl Iterator<Item = &'o Path> {
    outputs
        .iter()
        .filter_map(|output| output.destination.path())
}

fn stream_to_stdout(content: &Content<'_>) -> Result<(), Failure> {
    finish_stdout(stream(content, io::stdout().lock()))
}

/// Gathers small writes. Large ones pass through uncopied.
fn stream(content: &Content<'_>, sink: impl Write) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(32 << 10, sink);
    content.write_to(&mut sink)?;
    sink.flush()
}

/// A reader that has gone, as `head` does, has had all that it wanted.
fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        "tdrs::write",
        format!("cannot write `{}`: {error}", path.display()),
        "check that its folder exists, that you may write there, and that the disk has room",
    )
}
