//! Finds the golden tests.

use std::fs;
use std::path::{Path, PathBuf};

/// One command, and the file that holds what it should print.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) kind: Kind,
    pub(crate) args: Vec<String>,
    pub(crate) expected: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Standard output is llvm-tblgen's.
    Parity,
    /// All that tdrs prints is pinned.
    Golden,
    /// As `Golden`, for an error that llvm-tblgen reports on the same line.
    Rejects,
}

pub(crate) fn discover(folder: &Path) -> Vec<Case> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        if path.is_dir() && !path.ends_with("support") {
            cases.extend(discover(&path));
        } else if is_input(&path) {
            cases.extend(cases_of(&path));
        }
    }
    cases
}

fn file_name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn is_input(path: &Path) -> bool {
    matches!(
        file_name(path).split_once('.'),
        Some((_, "td" | "ll" | "cmd"))
    )
}

fn cases_of(input: &Path) -> Vec<Case> {
    let written_in = |path: &Path| -> Vec<Case> {
        let bytes = fs::read(path).unwrap_or_default();
        String::from_utf8_lossy(&bytes)
            .lines()
            .filter_map(|line| parse(line, input))
            .collect()
    };
    let mut cases = written_in(input);
    if cases.is_empty() {
        cases = written_in(&input.with_file_name("defaults"));
    }
    assert!(
        !cases.is_empty(),
        "{} has no command, and its folder no `defaults`",
        input.display()
    );
    cases
}

/// Reads `// KIND EXTENSION: ARGUMENTS`.
fn parse(line: &str, input: &Path) -> Option<Case> {
    let comment = ["// ", "; ", "# "]
        .iter()
        .find_map(|marker| line.strip_prefix(marker))?;
    let (head, args) = comment.split_once(": ")?;
    let (kind, extension) = head
        .split_once(' ')
        .filter(|(_, extension)| !extension.contains(' '))?;
    let kind = match kind {
        "parity" => Kind::Parity,
        "golden" => Kind::Golden,
        "rejects" => Kind::Rejects,
        _ => return None,
    };
    let args =
        shlex::split(args).unwrap_or_else(|| panic!("{} has an open quote", input.display()));
    let stem = input.file_stem()?.to_str()?;
    let args = args
        .iter()
        .map(|arg| arg.replace("%s", file_name(input)).replace("%n", stem));
    Some(Case {
        kind,
        args: args.collect(),
        expected: input.with_extension(extension),
    })
}
