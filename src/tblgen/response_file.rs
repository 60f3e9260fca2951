//! `@FILE` arguments, which stand for the arguments written in FILE.

use std::ffi::OsString;
use std::path::Path;

use clap_lex::OsStrExt;

use crate::failure::Failure;
use crate::sources;

const MAX_NESTING: usize = 32;

pub(super) fn expand(args: &[OsString]) -> Result<Vec<OsString>, Failure> {
    let mut expanded = Vec::new();
    for arg in args {
        expand_into(&mut expanded, arg.clone(), 0)?;
    }
    Ok(expanded)
}

fn expand_into(expanded: &mut Vec<OsString>, arg: OsString, depth: usize) -> Result<(), Failure> {
    let path = arg.strip_prefix("@").map(Path::new);
    // With no such file it is an ordinary argument, such as the folder `@repo/include`.
    let Some(path) = path.filter(|path| path.exists()) else {
        expanded.push(arg);
        return Ok(());
    };
    if depth == MAX_NESTING {
        return Err(Failure::new(
            "tdrs::option",
            format!(
                "response files nest more than {MAX_NESTING} deep at `{}`",
                path.display()
            ),
            "check whether the file names itself",
        ));
    }
    let words = split(sources::open(path)?.bytes());
    (words.into_iter()).try_for_each(|word| expand_into(expanded, argument(word), depth + 1))
}

#[cfg(unix)]
fn argument(word: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(word)
}

#[cfg(not(unix))]
fn argument(word: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&word).into_owned().into()
}

/// Splits at white space outside quotes. Unlike in a shell, a backslash escapes inside single
/// quotes too, and `#` starts no comment. On Windows, where it separates folders, it escapes nothing.
fn split(text: &[u8]) -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    let mut word: Option<Vec<u8>> = None;
    let mut quote = None;
    let mut bytes = text.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if !cfg!(windows) => word
                .get_or_insert_default()
                .push(bytes.next().unwrap_or(byte)),
            _ if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() => {
                quote = Some(byte);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && byte.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(byte),
        }
    }
    words.extend(word);
    words
}
