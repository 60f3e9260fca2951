//! `@FILE` arguments, which stand for the arguments written in FILE.

use std::ffi::OsString;
use std::mem::take;
use std::path::{Path, PathBuf};

use clap_lex::OsStrExt;

use crate::failure::Failure;
use crate::sources;

const MAX_NESTING: usize = 32;

/// A command line in which each `@FILE` has been replaced by the arguments in it.
#[derive(Default)]
pub(super) struct Expanded {
    pub(super) args: Vec<OsString>,
    pub(super) files: Vec<PathBuf>,
}

impl Expanded {
    pub(super) fn of(args: &[OsString]) -> Result<Self, Failure> {
        let mut expanded = Self::default();
        for arg in args {
            expanded.add(arg.clone(), 0)?;
        }
        Ok(expanded)
    }

    fn add(&mut self, arg: OsString, depth: usize) -> Result<(), Failure> {
        let path = arg.strip_prefix("@").map(Path::new);
        // With no such file it is an ordinary argument, such as the folder `@repo/include`.
        let Some(path) = path.filter(|path| path.exists()) else {
            self.args.push(arg);
            return Ok(());
        };
        if depth == MAX_NESTING {
            let path = path.display();
            return Err(Failure::new(
                "tdrs::option",
                format!("response files nest more than {MAX_NESTING} deep at `{path}`"),
                "check whether the file names itself",
            ));
        }
        self.files.push(path.to_owned());
        let words = split(sources::open(path)?.bytes());
        (words.into_iter()).try_for_each(|word| self.add(argument(word), depth + 1))
    }
}

#[cfg(unix)]
fn argument(word: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(word)
}

#[cfg(not(unix))]
fn argument(word: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&word).into_owned().into()
}

/// Splits at white space outside quotes, and drops empty words. Unlike in a shell, a backslash
/// escapes inside single quotes too, and `#` starts no comment. On Windows a backslash separates
/// folders, so it escapes nothing.
fn split(text: &[u8]) -> Vec<Vec<u8>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    let mut quote = None;
    let mut bytes = text.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if !cfg!(windows) => word.push(bytes.next().unwrap_or(byte)),
            _ if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() => quote = Some(byte),
            _ if quote.is_none() && byte.is_ascii_whitespace() => words.push(take(&mut word)),
            _ => word.push(byte),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}
