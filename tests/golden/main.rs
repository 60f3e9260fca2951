//! Runs the commands written in the inputs under `golden/`, and compares what they print with the
//! files beside them. `golden/README.md` gives the format.

mod case;

use std::path::Path;
use std::process::{Command, ExitCode, Output, Stdio};
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;

use crate::case::{Case, Kind};

const TDRS: &str = env!("CARGO_BIN_EXE_tdrs");
const REFERENCE: &str = "llvm-tblgen-22";
const DIFF_LINES_SHOWN: usize = 60;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden");
    let mut trials = Vec::new();
    for case in case::discover(&root) {
        let name = case
            .expected
            .strip_prefix(&root)
            .unwrap()
            .display()
            .to_string();
        if case.kind != Kind::Golden {
            let case = case.clone();
            let trial = Trial::test(format!("{name} ({REFERENCE})"), move || {
                check_reference(&case)
            });
            trials.push(trial.with_ignored_flag(true));
        }
        trials.push(Trial::test(name, move || check_tdrs(&case)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn check_tdrs(case: &Case) -> Result<(), Failed> {
    let output = run(TDRS, case)?;
    match case.kind {
        Kind::Parity => compare(case, expect_status(&output, 0)?, false),
        Kind::Golden => compare(case, &transcript(&output), is_updating()),
        Kind::Rejects => {
            expect_status(&output, 1)?;
            compare(case, &transcript(&output), is_updating())
        }
    }
}

fn check_reference(case: &Case) -> Result<(), Failed> {
    let output = run(REFERENCE, case)?;
    if case.kind == Kind::Parity {
        return compare(case, expect_status(&output, 0)?, is_updating());
    }
    expect_status(&output, 1)?;
    let theirs = String::from_utf8_lossy(&output.stderr);
    let ours = String::from_utf8_lossy(&fs::read(&case.expected)?).into_owned();
    match first_error_line(&ours) {
        Some(line) if first_error_line(&theirs) == Some(line) => Ok(()),
        line => Err(format!("tdrs blames {line:?}, where {REFERENCE} says:\n{theirs}").into()),
    }
}

fn run(program: &str, case: &Case) -> Result<Output, Failed> {
    let mut command = Command::new(program);
    command
        .args(&case.args)
        .current_dir(case.expected.parent().unwrap())
        .stdin(Stdio::null());
    command
        .output()
        .map_err(|error| format!("cannot run {program}: {error}").into())
}

/// Standard output, where the program exited with `status`.
fn expect_status(output: &Output, status: i32) -> Result<&[u8], Failed> {
    if output.status.code() == Some(status) {
        return Ok(&output.stdout);
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    Err(format!(
        "expected exit status {status}, got {}\n{stderr}",
        output.status
    )
    .into())
}

/// Standard output, then standard error and the exit status where they say anything.
fn transcript(output: &Output) -> Vec<u8> {
    let mut text = output.stdout.clone();
    if !output.stderr.is_empty() {
        text.extend(b"--- stderr\n");
        text.extend(&output.stderr);
    }
    if !output.status.success() {
        text.extend(format!("--- {}\n", output.status).bytes());
    }
    text
}

/// The `file:line` of the first `file:line:column: error:`.
fn first_error_line(stderr: &str) -> Option<&str> {
    let (place, _) = stderr.lines().find_map(|line| line.split_once(": error"))?;
    Some(place.rsplit_once(':')?.0)
}

fn is_updating() -> bool {
    env::var_os("UPDATE_GOLDEN").is_some()
}

fn compare(case: &Case, actual: &[u8], update: bool) -> Result<(), Failed> {
    let expected = fs::read(&case.expected);
    if expected.as_deref().is_ok_and(|expected| expected == actual) {
        return Ok(());
    }
    if update {
        return Ok(fs::write(&case.expected, actual)?);
    }
    let difference = match expected {
        Ok(expected) => {
            let (expected, actual) = (
                String::from_utf8_lossy(&expected),
                String::from_utf8_lossy(actual),
            );
            let diff = TextDiff::from_lines(expected.as_ref(), actual.as_ref());
            let diff = diff.unified_diff().header("expected", "actual").to_string();
            diff.split_inclusive('\n').take(DIFF_LINES_SHOWN).collect()
        }
        Err(error) => format!("cannot read {}: {error}\n", case.expected.display()),
    };
    let ignored = if case.kind == Kind::Parity {
        " -- --ignored"
    } else {
        ""
    };
    Err(
        format!("{difference}To refresh it: UPDATE_GOLDEN=1 cargo test --test golden{ignored}")
            .into(),
    )
}
