//! `tablegen_compile_commands.yml`, in which LLVM's CMake lists each root with its include folders.
//!
//! ```text
//! --- !FileInfo:
//!   filepath: "/llvm/lib/Target/X86/X86.td"
//!   includes: "/llvm/lib/Target/X86;/llvm/include"
//! ```
//!
//! CMake writes the paths with no escapes, so a YAML parser would misread a backslash.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Root;
use crate::paths::{folder_of, tidy};
use crate::{Disk, FileSystem};

const FILE_NAME: &str = "tablegen_compile_commands.yml";

/// Where a database may be: in the folders above `files` and in their build folders, nearest first.
pub(super) fn around(files: &[PathBuf]) -> Vec<PathBuf> {
    let above = files.iter().flat_map(|file| file.ancestors().skip(1));
    let folders = above.unique().flat_map(|folder| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let builds = entries
            .filter(|entry| entry.file_name().to_string_lossy().contains("build"))
            .map(|entry| entry.path());
        std::iter::once(folder.to_owned()).chain(builds.sorted())
    });
    folders.map(|folder| folder.join(FILE_NAME)).collect()
}

/// The roots that a database lists, once each. One that cannot be read lists none.
pub(super) fn read(database: &Path) -> Vec<Root> {
    let bytes = Disk.read(database).unwrap_or_default();
    let path_of = |text: &str| tidy(&folder_of(database).join(text));
    let mut roots: Vec<Root> = Vec::new();
    for line in String::from_utf8_lossy(&bytes).lines() {
        let Some((key, value)) = line.split_once(':') else {
            continue;
        };
        let value = value.trim().trim_matches(['"', '\'']);
        match (key.trim(), roots.last_mut()) {
            ("filepath", _) => roots.push(Root::alone(path_of(value))),
            ("includes", Some(root)) => {
                let dirs = value.split(';').filter(|dir| !dir.is_empty());
                root.include_dirs = dirs.map(path_of).collect();
            }
            _ => {}
        }
    }
    let roots = roots.into_iter().unique_by(|root| root.path.clone());
    roots.collect()
}
