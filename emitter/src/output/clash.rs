//! Outputs that would overwrite one another, or an input.

use std::path::Path;

use itertools::Itertools;

use super::{identity, is_replaceable};

/// An output that must not be written.
pub struct Clash<'a> {
    /// Its path.
    pub path: &'a Path,
    /// Why not, as the rest of a sentence that starts with the path.
    pub reason: &'static str,
}

impl<'a> Clash<'a> {
    /// The first of `outputs` that is the same file as an earlier one, or as one of `inputs`.
    pub fn find(outputs: &'a [impl AsRef<Path>], inputs: &[impl AsRef<Path>]) -> Option<Self> {
        let files = outputs.iter().map(AsRef::as_ref);
        let files = files.filter(|path| is_replaceable(path));
        let files = files.map(|path| (path, identity(path))).collect_vec();
        if let Some(&(path, _)) = files.iter().duplicates_by(|(_, file)| file).next() {
            let reason = "is the path of two outputs";
            return Some(Self { path, reason });
        }
        if files.is_empty() {
            return None;
        }
        // A canonical path costs a system call for each folder, so file sizes are compared first.
        let size = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
        let inputs = inputs.iter().map(AsRef::as_ref);
        let by_size = inputs.into_group_map_by(|input| size(input));
        let (path, _) = files.into_iter().find(|(_, file)| {
            let alike = size(file).and_then(|size| by_size.get(&Some(size)));
            alike.is_some_and(|inputs| inputs.iter().any(|input| identity(input) == *file))
        })?;
        Some(Self::with_input(path))
    }

    /// The clash of the output at `path` with an input.
    pub fn with_input(path: &'a Path) -> Self {
        let reason = "is both an input and an output";
        Self { path, reason }
    }
}
