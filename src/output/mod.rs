//! Writing results: to standard output, or to files that are replaced all together or not at all.

mod depfile;
mod interrupt;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use same_file::Handle;
use tdrs_emitter::Content;
use tdrs_emitter::output::{self, Clash, Difference};

pub(crate) use self::depfile::{LostInput, depfile};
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

    /// Its path, unless it is standard output, a device or a pipe.
    pub(crate) fn ordinary_file(&self) -> Option<&Path> {
        self.path().filter(|path| output::is_replaceable(path))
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
    deliver(&Destination::Stdout, &text.into())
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
        match destination.ordinary_file() {
            // A stream can block for ever, so it is written before Ctrl-C is deferred.
            None => deliver(destination, content)?,
            Some(path) if unchanged == Unchanged::Keep && output::holds(path, content) => {
                outcome = Outcome::Kept;
            }
            Some(path) => replacements.push((path, content)),
        }
        outcomes.push(outcome);
    }
    if !replacements.is_empty() {
        interrupt::deferred(|is_interrupted| replace(&replacements, is_interrupted))?;
    }
    Ok(outcomes)
}

fn deliver(stream: &Destination, content: &Content<'_>) -> Result<(), Failure> {
    match stream {
        Destination::Stdout => finish_stdout(output::stream(content, io::stdout().lock())),
        Destination::File(device) => replace(&[(device, content)], &|| false),
    }
}

fn replace(
    files: &[(&Path, &Content<'_>)],
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(), Failure> {
    output::replace(files.iter().copied(), is_cancelled)
        .map_err(|(path, error)| cannot_write(path, &error))
}

/// A short diff from the file at `path` to `content`, or `None` where they are the same.
pub(crate) fn staleness(path: &Path, content: &Content<'_>) -> Result<Option<String>, Failure> {
    let name = path.display().to_string();
    match File::open(path).and_then(|file| Difference::first(file, content)) {
        Ok(difference) => {
            Ok(difference.map(|it| it.describe(&name, &format!("{name} (as generated now)"))))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Ok(Some(format!("{name} is missing")))
        }
        Err(error) => Err(Failure::read(path, &error)),
    }
}

/// Refuses outputs that would overwrite one another, or one of the `inputs` that they came from.
/// An input of `-` stands for the file that standard input was redirected from.
pub(crate) fn refuse_clashes(outputs: &[Output<'_>], inputs: &[PathBuf]) -> Result<(), Failure> {
    let (piped, named): (Vec<_>, Vec<_>) = inputs.iter().partition(|it| is_standard_stream(it));
    let files = files(outputs).collect_vec();
    let clash = Clash::find(&files, &named).or_else(|| {
        let overwrites_stdin = |path: &&&Path| !piped.is_empty() && is_standard_input(path);
        files
            .iter()
            .find(overwrites_stdin)
            .map(|path| Clash::with_input(path))
    });
    match clash {
        Some(Clash { path, reason }) => Err(Failure::new(
            "tdrs::clash",
            format!("`{}` {reason}", path.display()),
            "give the output a path of its own",
        )),
        None => Ok(()),
    }
}

fn is_standard_input(path: &Path) -> bool {
    let file = output::identity(path);
    let is_same = || Ok::<_, io::Error>(Handle::from_path(&file)? == Handle::stdin()?);
    // Opening a pipe could block.
    file.is_file() && is_same().unwrap_or(false)
}

pub(crate) fn create_folders(outputs: &[Output<'_>]) -> Result<(), Failure> {
    files(outputs).try_for_each(|path| {
        let created = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        created.map_err(|error| cannot_write(path, &error))
    })
}

/// Turns the result of a write to standard output into a failure, unless the pipe was closed.
pub(crate) fn finish_stdout(written: io::Result<()>) -> Result<(), Failure> {
    output::ignore_closed_pipe(written).map_err(|error| {
        let message = format!("cannot write to standard output: {error}");
        Failure::new("tdrs::write", message, "check that its disk has room")
    })
}

fn files<'o>(outputs: &'o [Output<'_>]) -> impl Iterator<Item = &'o Path> {
    outputs
        .iter()
        .filter_map(|output| output.destination.path())
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        "tdrs::write",
        format!("cannot write `{}`: {error}", path.display()),
        "check that its folder exists, that you may write there, and that the disk has room",
    )
}
