//! What a user can say where the defaults guess wrong.

use std::path::PathBuf;

/// How roots are found and read. The default needs no set-up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The first of these that includes a file is its root.
    pub roots: Vec<PathBuf>,
    /// Files in the format of `tablegen_compile_commands.yml`, read before those that are found.
    pub databases: Vec<PathBuf>,
    /// Folders to look for includes in, before those that are found.
    pub include_dirs: Vec<PathBuf>,
    /// Macros for `#ifdef`.
    pub macros: Vec<String>,
}
