//! Dependency files that Make and Ninja both read as they are meant.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Destination, Output, files};
use crate::failure::Failure;
use crate::sources::is_standard_stream;

/// Ninja 1.11 ends a path at each of these, and Make at some. They have no escape.
const SEPARATORS: &[u8] = b"\"&'*;<>?^`|";
/// What has an escape, in which a backslash that went before would get caught.
const ESCAPED: &[u8] = b" #$:";

/// What becomes of a rule in Make when one of its inputs has been renamed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LostInput {
    /// Make stops. The file has llvm-tblgen's one line.
    Stops,
    /// The rule runs again, because a second line makes the inputs targets, as `cc -MP` does.
    Reruns,
}

/// The output at `path` that says that the files among `outputs` depend on `inputs`.
pub(crate) fn depfile(
    path: &Path,
    outputs: &[Output<'_>],
    inputs: &[PathBuf],
    lost_input: LostInput,
) -> Result<Output<'static>, Failure> {
    let targets: Vec<_> = files(outputs).map(target).try_collect()?;
    if targets.is_empty() {
        return Err(Failure::new(
            "tdrs::depfile",
            "a dependency file needs an output file to name",
            "send the output to a file, not to standard output",
        ));
    }
    let inputs = prerequisites(inputs)?;
    let mut text = targets.join(&b' ');
    text.push(b':');
    for input in &inputs {
        text.push(b' ');
        text.extend(input);
    }
    text.push(b'\n');

    let sources = inputs.into_iter().filter(|it| target_fault(it).is_none());
    let sources = sources.collect_vec().join(&b' ');
    if lost_input == LostInput::Reruns && !sources.is_empty() {
        text.extend(sources);
        text.extend(b":\n");
    }
    Ok(Output {
        destination: Destination::from(path),
        content: text.into(),
    })
}

fn target(path: &Path) -> Result<Vec<u8>, Failure> {
    let word = word(path)?;
    match target_fault(&word) {
        Some(fault) => Err(unwritable(path, fault)),
        None => Ok(word),
    }
}

fn target_fault(word: &[u8]) -> Option<&'static str> {
    word.iter().find_map(|byte| match byte {
        b'=' => Some("Make reads a target with `=` as an assignment"),
        b'%' => Some("Make reads a target with `%` as a pattern"),
        _ => None,
    })
}

/// Make reads `out: a=b` as an assignment, and Ninja knows no escape for `=`. Both read
/// `out: first a=b` rightly, so a path without one goes first: at need, that of tdrs itself.
fn prerequisites(inputs: &[PathBuf]) -> Result<Vec<Vec<u8>>, Failure> {
    let inputs = inputs
        .iter()
        .filter(|input| !is_standard_stream(input))
        .collect_vec();
    let mut words: Vec<_> = inputs.iter().map(|input| word(input)).try_collect()?;
    let can_lead = |word: &Vec<u8>| !word.contains(&b'=');
    if let Some(leader) = words.iter().position(can_lead) {
        words[..=leader].rotate_right(1);
    } else if let Some(first) = inputs.first() {
        let program = std::env::current_exe().ok();
        let leader = program.and_then(|path| word(&path).ok()).filter(can_lead);
        let fault = || unwritable(first, "Make reads a first input with `=` as an assignment");
        words.insert(0, leader.ok_or_else(fault)?);
    }
    Ok(words)
}

/// `path`, escaped.
fn word(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = path.as_os_str().as_encoded_bytes();
    if let Some(fault) = fault(bytes) {
        return Err(unwritable(path, &fault));
    }
    let mut word = Vec::new();
    // Otherwise the path before this one would be a variable that is assigned to.
    if let [b'=', ..] | [b'+' | b'!', b'=', ..] = bytes {
        word.extend(b"./");
    }
    for &byte in bytes {
        match byte {
            b'$' => word.push(b'$'),
            // Both tools know a drive letter.
            b':' if cfg!(windows) => {}
            _ if ESCAPED.contains(&byte) => word.push(b'\\'),
            _ => {}
        }
        word.push(byte);
    }
    Ok(word)
}

/// Why `path` has no spelling that both tools read.
fn fault(path: &[u8]) -> Option<String> {
    let is_separator = |byte: &&u8| byte.is_ascii_control() || SEPARATORS.contains(byte);
    if let Some(byte) = path.iter().find(is_separator) {
        let shown = char::from(*byte).escape_debug();
        return Some(format!(
            "Make and Ninja have no common escape for `{shown}`"
        ));
    }
    let is_caught = |pair: &[u8]| pair[0] == b'\\' && ESCAPED.contains(&pair[1]);
    let has = |byte| path.contains(&byte);
    let fault = match path {
        [b'~', ..] | [b'.', b'/', b'~', ..] => "Make reads a leading `~` as a home folder",
        [.., b')'] => "Make reads a final `)` as the end of an archive's member",
        [.., b':' | b'\\'] => "Ninja misreads a final `:` or `\\`",
        _ if has(b'[') && has(b']') => "Make reads `[...]` as a wildcard",
        _ if path.windows(2).any(is_caught) => "Make and Ninja disagree on its `\\`",
        _ => return None,
    };
    Some(fault.to_owned())
}

fn unwritable(path: &Path, fault: &str) -> Failure {
    Failure::new(
        "tdrs::depfile",
        format!(
            "a dependency file cannot name `{}`: {fault}",
            path.display()
        ),
        "rename it, or reach it by a relative path or a symbolic link that avoids this",
    )
}
