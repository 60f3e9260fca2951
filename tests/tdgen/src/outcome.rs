//! Runs tdrs or the reference on one program.

use std::io::{self, Write};
use std::panic;
use std::process::{Command, Stdio};

use tdparse::{LoadError, Loader, Records, Severity};
use tdrs_emitter::dump;

const REFERENCE: &str = "llvm-tblgen-22";
const REFERENCE_SECONDS: &str = "10";
/// What the reference calls its standard input, in errors and in JSON.
const INPUT_NAME: &str = "<stdin>";
/// The exit statuses by which `timeout` says that it could not start a command.
const NOT_STARTED: [i32; 2] = [126, 127];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    PrintRecords,
    DumpJson,
}

impl Action {
    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::PrintRecords => "-print-records",
            Self::DumpJson => "-dump-json",
        }
    }
}

pub(crate) enum Outcome {
    Output(Vec<u8>),
    /// The first error, with the lines that it names. The reference names one at most.
    Error {
        lines: Vec<usize>,
        message: String,
    },
    /// A panic, a signal or a run that did not end.
    Crash,
}

impl Outcome {
    pub(crate) fn of_tdrs(text: &str, action: Action) -> io::Result<Self> {
        let run = || match Loader::new().load_bytes(INPUT_NAME, text) {
            Ok(records) => Self::written(&records, action),
            Err(error) => Ok(Self::first_error(&error)),
        };
        panic::catch_unwind(run).unwrap_or(Ok(Self::Crash))
    }

    fn written(records: &Records, action: Action) -> io::Result<Self> {
        let mut output = Vec::new();
        match action {
            Action::PrintRecords => dump::records(records, &mut output)?,
            Action::DumpJson => dump::json(records, &mut output)?,
        }
        Ok(Self::Output(output))
    }

    fn first_error(error: &LoadError) -> Self {
        let diagnostics = match error {
            LoadError::Source(diagnostics) => diagnostics.as_slice(),
            _ => &[],
        };
        let first = diagnostics
            .iter()
            .find(|found| found.severity() == Severity::Error);
        Self::Error {
            lines: first.map_or_else(Vec::new, |first| lines_named(&first.to_string())),
            message: first.map_or_else(|| error.to_string(), |first| first.message().into()),
        }
    }

    pub(crate) fn of_reference(text: &str, action: Action) -> io::Result<Self> {
        let mut child = Command::new("timeout")
            .args([REFERENCE_SECONDS, REFERENCE, action.flag()])
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        // The reference reads all its input before it writes, so the pipes cannot deadlock.
        let sent = child
            .stdin
            .take()
            .map(|mut stdin| stdin.write_all(text.as_bytes()));
        let run = child.wait_with_output()?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        if run
            .status
            .code()
            .is_some_and(|code| NOT_STARTED.contains(&code))
        {
            return Err(io::Error::other(stderr.trim()));
        }
        sent.transpose()?;
        let first_error = stderr.lines().find_map(|line| line.split_once("error: "));
        Ok(match (run.status.code(), first_error) {
            (Some(0), _) => Self::Output(run.stdout),
            (Some(1), Some((place, message))) => Self::Error {
                lines: lines_named(place),
                message: message.into(),
            },
            _ => Self::Crash,
        })
    }
}

/// The line of each `file:line:column` in `text`.
fn lines_named(text: &str) -> Vec<usize> {
    let places = text.split(INPUT_NAME).skip(1);
    places
        .filter_map(|place| place.split(':').nth(1)?.parse().ok())
        .collect()
}
