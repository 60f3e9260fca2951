//! The version of LLVM whose generated files an output must match.

use tdparse::Records;

/// The versions of LLVM whose generated files differ. Every difference between them is a test of
/// this value, unless the records themselves say what to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// LLVM 22, and the best that is known for anything older.
    Llvm22,
    /// LLVM 23 and later, as checked against main of July 2026.
    Main,
}

impl Layout {
    pub(crate) fn of(records: &Records) -> Self {
        if records.llvm_version() >= 23 {
            Self::Main
        } else {
            Self::Llvm22
        }
    }
}

/// The warning for C++ that is generated in a tree older than LLVM 22, which may expect another layout.
pub fn older_layout_warning(records: &Records) -> Option<String> {
    const OLDEST: u32 = 22;
    let version = records.llvm_version();
    let file = records.llvm_version_source().file();
    let evidence = file.map_or_else(String::new, |path| format!(" (says `{}`)", path.display()));
    (version < OLDEST).then(|| {
        format!(
            "the tree is LLVM {version}{evidence}, whose own layout may differ from that of \
             LLVM {OLDEST}, which tdrs writes"
        )
    })
}
