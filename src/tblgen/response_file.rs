//! `@FILE` arguments, which stand for the arguments written in FILE.

use std::ffi::OsString;
use std::path::Path;

use tdparse::Source;

use crate::failure::Failure;
use crate::sources;

const MAX_NESTING: usize = 32;

pub(super) fn expand(args: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    let mut expanded = Vec::new();
    for arg in args {
        expand_into(&mut expanded, arg, 0)?;
    }
    Ok(expanded)
}

fn expand_into(expanded: &mut Vec<OsString>, arg: OsString, depth: usize) -> Result<(), Failure> {
    let path = arg
        .to_str()
        .and_then(|text| text.strip_prefix('@'))
        .map(Path::new);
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
    let source = Source::new(path, sources::read(path)?);
    let words = split(&String::from_utf8_lossy(source.bytes()));
    words
        .into_iter()
        .try_for_each(|word| expand_into(expanded, word.into(), depth + 1))
}

/// Splits at white space outside quotes. Unlike in a shell, a backslash escapes inside single
/// quotes too, and `#` starts no comment. On Windows, where it separates folders, it escapes nothing.
fn split(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut chars = text.chars();
    while let Some(char) = chars.next() {
        match char {
            '\\' if !cfg!(windows) => word
                .get_or_insert_default()
                .push(chars.next().unwrap_or('\\')),
            _ if quote == Some(char) => quote = None,
            '"' | '\'' if quote.is_none() => {
                quote = Some(char);
                word.get_or_insert_default();
            }
            _ if quote.is_none() && char.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(char),
        }
    }
    words.extend(word);
    words
}
