//! `TDRS_VERIFY`: running the fallback too, for an action that tdrs has, and comparing.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use tdrs_emitter::output::Difference;
use tdrs_emitter::{Action, ActionOption, ActionOptions, Content};

use super::{Fallback, VARIABLE};
use crate::console::Console;
use crate::failure::Failure;
use crate::sources;

const SWITCH: &str = "TDRS_VERIFY";

/// llvm-tblgen ends `-print-detailed-records` with the sizes of its own pools, under this heading.
const POOL_SIZES: &[u8] = b"-------------------- Memory Allocation Stats";

/// All that decides an action's output.
pub(crate) struct Rule<'a> {
    pub(crate) action: &'a Action,
    pub(crate) options: &'a ActionOptions,
    pub(crate) include_dirs: &'a [PathBuf],
    pub(crate) defines: &'a [String],
    pub(crate) file: &'a Path,
    /// What tdrs has read of the file, where that is standard input or a pipe.
    pub(crate) piped: Option<&'a [u8]>,
}

pub(crate) struct Verifier(Fallback);

/// How the fallback ended. Its output is in a file with no name, which nothing can leave behind.
struct Answer {
    status: ExitStatus,
    output: File,
    messages: String,
}

impl Verifier {
    /// One, if the user has asked for it.
    pub(crate) fn requested() -> Result<Option<Self>, Failure> {
        let refusal = |message, help| Err(Failure::new("tdrs::verify", message, help));
        let value = std::env::var_os(SWITCH).unwrap_or_default();
        match (value.to_str(), Fallback::named()) {
            (Some("" | "0"), _) => Ok(None),
            (Some("1"), Some(fallback)) => Ok(Some(Self(fallback))),
            (Some("1"), None) => refusal(
                format!("{SWITCH} is set, but there is nothing to compare with"),
                format!("set {VARIABLE} to the tree's own llvm-tblgen"),
            ),
            _ => refusal(
                format!("{SWITCH} is `{}`", value.display()),
                format!("set {SWITCH} to 1 or 0"),
            ),
        }
    }

    /// Fails unless the fallback's output for `rule` is `ours`.
    pub(crate) fn compare(
        &self,
        rule: &Rule<'_>,
        ours: &Content<'_>,
        console: Console,
    ) -> Result<(), Failure> {
        let program = self.0.program.display().to_string();
        let answer = self.ask(rule)?;
        if !answer.status.success() {
            console.status(answer.messages.trim_end());
            let fault = format!("tdrs accepts what `{program}` refuses ({})", answer.status);
            return Err(disagreement(rule, &fault));
        }
        match Difference::first(answer.output, ours).map_err(|error| self.0.cannot_run(&error))? {
            Some(difference) => {
                console.status(difference.describe(&program, "tdrs"));
                let fault = format!("the outputs of tdrs and `{program}` differ");
                Err(disagreement(rule, &fault))
            }
            None => Ok(()),
        }
    }

    /// What to report where tdrs has refused `rule`: `refusal`, and whether the fallback agrees.
    pub(crate) fn confirm(&self, rule: &Rule<'_>, refusal: Failure, console: Console) -> Failure {
        let further = match self.ask(rule) {
            Ok(answer) if !answer.status.success() => return refusal,
            Ok(_) => {
                let fault = format!("tdrs refuses what `{}` accepts", self.0.program.display());
                disagreement(rule, &fault)
            }
            Err(failure) => failure,
        };
        console.failure(&refusal);
        further
    }

    fn ask(&self, rule: &Rule<'_>) -> Result<Answer, Failure> {
        let mut command = self.0.command()?;
        let answer = match rule.piped {
            Some(bytes) if !sources::is_standard_stream(rule.file) => {
                answer_from_copy(&mut command, rule, bytes)
            }
            stdin => answer(command.args(rule.args(rule.file)), stdin),
        };
        let answer = answer.and_then(|mut answer| {
            if rule.action.name() == "print-detailed-records" {
                drop_pool_sizes(&mut answer.output)?;
            }
            Ok(answer)
        });
        answer.map_err(|error| self.0.cannot_run(&error))
    }
}

fn answer(command: &mut Command, stdin: Option<&[u8]>) -> io::Result<Answer> {
    // Unlike pipes, files need no thread to keep them flowing.
    let mut output = tempfile::tempfile()?;
    let input = match stdin {
        Some(bytes) => {
            let mut file = tempfile::tempfile()?;
            file.write_all(bytes)?;
            file.rewind()?;
            file.into()
        }
        // The file may be `/dev/stdin`.
        None => Stdio::inherit(),
    };
    let ended = command.stdin(input).stdout(output.try_clone()?).output()?;
    output.rewind()?;
    Ok(Answer {
        status: ended.status,
        output,
        messages: String::from_utf8_lossy(&ended.stderr).into_owned(),
    })
}

/// A pipe that tdrs has read is empty, so the fallback gets a copy of the same name. Where its
/// output has the copy's path, the pipe's is put back.
fn answer_from_copy(command: &mut Command, rule: &Rule<'_>, bytes: &[u8]) -> io::Result<Answer> {
    let folder = tempfile::tempdir()?;
    let copy = (folder.path()).join(rule.file.file_name().unwrap_or_default());
    fs::write(&copy, bytes)?;
    let mut answer = answer(command.args(rule.args(&copy)), None)?;

    let [copy, pipe] = [&copy, rule.file].map(|it| it.as_os_str().as_encoded_bytes());
    let mut text = Vec::new();
    answer.output.read_to_end(&mut text)?;
    answer.output = tempfile::tempfile()?;
    let mut rest = &text[..];
    while let Some(at) = rest.windows(copy.len()).position(|it| it == copy) {
        answer.output.write_all(&[&rest[..at], pipe].concat())?;
        rest = &rest[at + copy.len()..];
    }
    answer.output.write_all(rest)?;
    answer.output.rewind()?;
    Ok(answer)
}

/// Cuts `output` at the blank line before the heading.
fn drop_pool_sizes(output: &mut File) -> io::Result<()> {
    let mut start: u64 = 0;
    for line in BufReader::new(&*output).split(b'\n') {
        let line = line?;
        if line.starts_with(POOL_SIZES) {
            output.set_len(start.saturating_sub(1))?;
            break;
        }
        start += line.len() as u64 + 1;
    }
    output.rewind()
}

impl Rule<'_> {
    /// As llvm-tblgen takes it, with `file` as the input and the output on standard output.
    fn args(&self, file: &Path) -> Vec<OsString> {
        let mut args = vec![format!("-{}", self.action.name()).into()];
        let options = self.options;
        let valued = [
            (ActionOption::Class, options.class.as_deref()),
            (
                ActionOption::IntrinsicPrefix,
                options.intrinsic_prefix.as_deref(),
            ),
            (
                ActionOption::LongStringLiterals,
                (!options.long_string_literals).then_some("0"),
            ),
        ];
        for (option, value) in valued {
            args.extend(value.map(|value| format!("{option}={value}").into()));
        }
        for dir in self.include_dirs {
            args.extend(["-I".into(), dir.into()]);
        }
        for name in self.defines {
            args.extend(["-D".into(), name.into()]);
        }
        args.extend([OsStr::new("--"), file.as_os_str()].map(OsStr::to_owned));
        args
    }
}

fn disagreement(rule: &Rule<'_>, fault: &str) -> Failure {
    let (action, file) = (rule.action.name(), rule.file.display());
    Failure::new(
        "tdrs::verify",
        format!("-{action} on `{file}`: {fault}"),
        format!(
            "nothing was written. Check that {VARIABLE} is of the tree's own version; \
             if it is, keep that program for this rule"
        ),
    )
}
