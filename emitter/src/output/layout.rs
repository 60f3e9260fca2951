//! The warning for a tree that is older than any whose C++ tdrs writes.

use tdparse::{Records, VersionSource};

const OLDEST_LAYOUT: u32 = 22;

/// What to say when C++ is written for `records`, if their tree may expect it laid out otherwise.
pub fn older_layout_warning(records: &Records) -> Option<String> {
    let version = records.llvm_version();
    let evidence = match records.llvm_version_source() {
        VersionSource::File(path) => format!(" (says `{}`)", path.display()),
        _ => String::new(),
    };
    (version < OLDEST_LAYOUT).then(|| {
        format!(
            "the tree is LLVM {version}{evidence}, whose own layout may differ from that of \
             LLVM {OLDEST_LAYOUT}, which tdrs writes"
        )
    })
}
