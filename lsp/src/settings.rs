//! Reads the settings that override the search for roots.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use tdparse::paths::tidy;
use tdparse::roots::Settings;

/// The [`Settings`] as an editor sends them.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Sent {
    roots: Vec<PathBuf>,
    compilation_databases: Vec<PathBuf>,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
}

/// `settings` with absolute paths.
pub(crate) fn absolute(settings: &Settings) -> Settings {
    joined(Sent::default(), Path::new(""), settings)
}

/// Puts the settings that an editor sent ahead of `own`. Its paths are relative to `folder`.
pub(crate) fn after(
    own: &Settings,
    sent: &Value,
    folder: &Path,
) -> Result<Settings, serde_json::Error> {
    let sent = Option::<Sent>::deserialize(sent)?.unwrap_or_default();
    Ok(joined(sent, folder, own))
}

fn joined(sent: Sent, folder: &Path, own: &Settings) -> Settings {
    let joined = |sent: Vec<PathBuf>, own: &[PathBuf]| {
        let sent = sent.iter().map(|path| tidy(&folder.join(path)));
        sent.chain(own.iter().map(|path| tidy(path))).collect()
    };
    Settings {
        roots: joined(sent.roots, &own.roots),
        databases: joined(sent.compilation_databases, &own.databases),
        include_dirs: joined(sent.include_dirs, &own.include_dirs),
        macros: [sent.defines, own.macros.clone()].concat(),
    }
}
