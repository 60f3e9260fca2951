//! Dependency files, as Make and Ninja read them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Destination, Output, files};
use crate::failure::Failure;

/// The output at `path` that says that the files among `outputs` depend on `inputs`.
pub(crate) fn depfile(
    path: &Path,
    outputs: &[Output<'_>],
    inputs: &[PathBuf],
) -> Result<Output<'static>, Failure> {
    let targets: Vec<_> = files(outputs).map(escape).collect();
    if targets.is_empty() {
        return Err(Failure::new(
            "tdrs::depfile",
            "a dependency file needs an output file to name",
            "send the output to a file, not to standard output",
        ));
    }
    let mut rule = targets.join(&b' ');
    rule.push(b':');
    // Sorted as bytes, as llvm-tblgen sorts them, rather than by component.
    for input in inputs
        .iter()
        .map(|input| input.as_os_str())
        .collect::<BTreeSet<_>>()
    {
        rule.push(b' ');
        rule.extend(escape(input.as_ref()));
    }
    rule.push(b'\n');
    Ok(Output {
        destination: Destination::from(path),
        content: rule.into(),
    })
}

fn escape(path: &Path) -> Vec<u8> {
    let mut escaped = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b' ' | b'#' => escaped.push(b'\\'),
            b'$' => escaped.push(b'$'),
            _ => {}
        }
        escaped.push(byte);
    }
    escaped
}
