//! Microsoft's compiler and validator, for tests.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared")
        .join(path)
}

pub(crate) fn dxcompiler(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) {
    let output = Command::new(shared("dxil/dxcompiler.py"))
        .args(arguments)
        .output()
        .unwrap();
    let [said, complained] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{said}{complained}");
}

/// Has the validator judge each container, which a message knows by its name.
pub(crate) fn validate(containers: impl IntoIterator<Item = (String, Vec<u8>)>) {
    let folder = tempfile::tempdir().unwrap();
    let mut arguments = vec![PathBuf::from("validate")];
    for (name, bytes) in containers {
        arguments.push(folder.path().join(name + ".dxil"));
        fs::write(&arguments[arguments.len() - 1], bytes).unwrap();
    }
    assert!(arguments.len() > 1);
    dxcompiler(arguments);
}
