//! Judges whether tdrs and the reference agree on a program.

use std::{fmt, io};

use itertools::Itertools;
use similar::TextDiff;

use crate::outcome::{Action, Outcome};

/// How the two tools took one program.
#[derive(Debug)]
pub(crate) enum Verdict {
    /// Both wrote the same records and the same JSON.
    SameOutput,
    /// Both reported an error, and that of tdrs names the line of the reference's.
    SameError,
    /// One statement has two errors, and tdrs reports that of syntax, as it does on purpose.
    SyntaxFirst,
    /// The reference crashed or ran on, and tdrs did neither.
    NoReference,
    /// They disagree.
    Differs(Difference),
}

/// A disagreement. `Display` shows what each tool did.
#[derive(Debug)]
pub(crate) struct Difference {
    /// What is left of it without names and numbers, which shrinking must keep.
    pub(crate) kind: String,
    detail: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n{}", self.kind, self.detail.trim_end())
    }
}

/// Runs both tools on `text`. The error says that the reference could not be started.
pub(crate) fn compare(text: &str) -> io::Result<Verdict> {
    match compare_action(text, Action::PrintRecords)? {
        Verdict::SameOutput => compare_action(text, Action::DumpJson),
        verdict => Ok(verdict),
    }
}

fn compare_action(text: &str, action: Action) -> io::Result<Verdict> {
    use Outcome::{Crash, Error, Output};

    let ours = Outcome::of_tdrs(text, action)?;
    let theirs = Outcome::of_reference(text, action)?;
    let kind = match (&ours, &theirs) {
        (Crash, _) => "tdrs panics".into(),
        (_, Crash) => return Ok(Verdict::NoReference),
        (Output(ours), Output(theirs)) if ours == theirs => return Ok(Verdict::SameOutput),
        (Output(_), Output(_)) => format!("{} differs", action.flag()),
        (Error { message, .. }, Output(_)) => format!("only tdrs rejects: {}", gist(message)),
        (Output(_), Error { message, .. }) => format!("only tdrs accepts: {}", gist(message)),
        (
            Error {
                lines: named,
                message: ours,
            },
            Error { lines, message },
        ) => {
            if lines.iter().all(|line| named.contains(line)) {
                return Ok(Verdict::SameError);
            }
            if is_later_in_statement(text, lines, named) && is_of_syntax(ours) {
                return Ok(Verdict::SyntaxFirst);
            }
            format!("the lines differ: {}; {}", gist(message), gist(ours))
        }
    };
    let detail = detail(&ours, &theirs);
    Ok(Verdict::Differs(Difference { kind, detail }))
}

/// Whether the first of `ours` is past the first of `theirs`, with no statement ending between.
fn is_later_in_statement(text: &str, theirs: &[usize], ours: &[usize]) -> bool {
    let (Some(&theirs), Some(&ours)) = (theirs.first(), ours.first()) else {
        return false;
    };
    let mut between = text.lines().take(ours - 1).skip(theirs - 1);
    theirs < ours && !between.any(|line| line.contains(';'))
}

fn is_of_syntax(message: &str) -> bool {
    ["expected a value, found", "expected `"]
        .iter()
        .any(|start| message.starts_with(start))
}

/// The first plain words of a message.
fn gist(message: &str) -> String {
    let unquoted = message.split(['\'', '`']).step_by(2);
    let words = unquoted.flat_map(str::split_whitespace);
    let plain = words.filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()));
    plain.take(4).join(" ")
}

fn detail(ours: &Outcome, theirs: &Outcome) -> String {
    if let (Outcome::Output(ours), Outcome::Output(theirs)) = (ours, theirs) {
        // The JSON is one line, so break it at each key.
        let lines = |bytes| String::from_utf8_lossy(bytes).replace(",\"", ",\n\"");
        return TextDiff::from_lines(lines(theirs), lines(ours))
            .unified_diff()
            .context_radius(1)
            .header("reference", "tdrs")
            .to_string();
    }
    [("reference", theirs), ("tdrs", ours)]
        .into_iter()
        .filter_map(|(tool, outcome)| match outcome {
            Outcome::Error { lines, message } => {
                Some(format!("{tool}, lines {lines:?}: {message}"))
            }
            _ => None,
        })
        .join("\n")
}
