//! What a user can say where the defaults guess wrong.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::paths::tidy;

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

/// The same, as an editor sends them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Sent {
    roots: Vec<PathBuf>,
    compilation_databases: Vec<PathBuf>,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
}

impl Settings {
    /// The same, with paths that do not depend on the working folder.
    pub(crate) fn absolute(&self) -> Self {
        self.joined(Sent::default(), Path::new(""))
    }

    /// Those that an editor sent, and then these. The editor's paths are relative to `folder`.
    pub(crate) fn after(&self, sent: &Value, folder: &Path) -> Result<Self, serde_json::Error> {
        let sent = Option::<Sent>::deserialize(sent)?.unwrap_or_default();
        Ok(self.joined(sent, folder))
    }

    fn joined(&self, sent: Sent, folder: &Path) -> Self {
        let joined = |sent: Vec<PathBuf>, own: &[PathBuf]| {
            let sent = sent.iter().map(|path| tidy(&folder.join(path)));
            sent.chain(own.iter().map(|path| tidy(path))).collect()
        };
        Self {
            roots: joined(sent.roots, &self.roots),
            databases: joined(sent.compilation_databases, &self.databases),
            include_dirs: joined(sent.include_dirs, &self.include_dirs),
            macros: [sent.defines, self.macros.clone()].concat(),
        }
    }
}
