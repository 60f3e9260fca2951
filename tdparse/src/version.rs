//! Which LLVM an input belongs to.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::files::{Files, ancestors, folder_of};

/// The version of an input that lies in no LLVM tree.
const DEFAULT: u32 = 22;

/// The files that hold the version: that of a checkout, and that of a build or an installation.
const VERSION_FILES: [&str; 2] = [
    "cmake/Modules/LLVMVersion.cmake",
    "llvm/Config/llvm-config.h",
];

/// Where [`Records::llvm_version`](crate::Records::llvm_version) comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VersionSource {
    /// Nothing names a version.
    Default,
    /// [`Loader::llvm_version`](crate::Loader::llvm_version).
    Given,
    /// This file of the tree that holds the input or its includes.
    File(PathBuf),
}

impl VersionSource {
    /// The file that names the version, if one does. Outputs depend on it as on an include.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Default | Self::Given => None,
        }
    }
}

/// The language of a version. Every difference between versions is one of these methods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    Until22,
    From23,
}

impl Language {
    pub(crate) fn of(major: u32) -> Self {
        if major < 23 {
            Self::Until22
        } else {
            Self::From23
        }
    }

    /// Whether a multiclass converts the arguments of its parents, and does not only check them.
    pub(crate) fn converts_inherited_arguments(self) -> bool {
        self == Self::From23
    }

    /// Whether a `!cond` drops the cases that follow a true one, unresolved.
    pub(crate) fn has_lazy_cond(self) -> bool {
        self == Self::From23
    }

    /// Whether a `bit` from `!cond` or `!foldl` is written `value{0}` among other bits.
    pub(crate) fn indexes_folded_bit(self) -> bool {
        self == Self::Until22
    }
}

/// The version of the nearest tree around the input, or else around an include folder.
pub(crate) fn detect(files: &Files, input: &Path) -> (u32, VersionSource) {
    let starts = std::iter::once(folder_of(input));
    let folders = starts
        .chain(files.include_dirs.iter().map(PathBuf::as_path))
        .flat_map(ancestors)
        .unique();
    let mut candidates = folders.flat_map(|folder| VERSION_FILES.map(|name| folder.join(name)));
    let found = candidates.find_map(|path| {
        let major = major_in(&String::from_utf8_lossy(&files.read(&path).ok()?))?;
        Some((major, VersionSource::File(path)))
    });
    found.unwrap_or((DEFAULT, VersionSource::Default))
}

/// The number in `set(LLVM_VERSION_MAJOR 22)` or `#define LLVM_VERSION_MAJOR 22`.
fn major_in(text: &str) -> Option<u32> {
    text.split("LLVM_VERSION_MAJOR").skip(1).find_map(|rest| {
        let mut words = rest.trim_start().split(|c: char| !c.is_ascii_digit());
        words.next()?.parse().ok()
    })
}
