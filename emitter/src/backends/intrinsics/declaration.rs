//! An intrinsic's names in C++ and in IR. Every backend that meets an intrinsic reads it here.

use tdparse::{Column, Diagnostic, Record, Records};

use crate::backends::reading::{error_in, if_declared_in, optional};

const LLVM_NAME: &str = "LLVMName";
const TARGET: &str = "TargetPrefix";

/// The name in IR of the intrinsic `int_<name>`, unless its `LLVMName` gives another.
fn default_llvm_name(name: &str) -> String {
    let dotted = name.bytes().map(|it| if it == b'_' { b'.' } else { it });
    let bytes = "llvm.".bytes().chain(dotted).collect();
    String::from_utf8(bytes).expect("only ASCII was replaced")
}

#[derive(Debug)]
pub(crate) struct Intrinsic<'a> {
    pub(crate) record: Record<'a>,
    /// Its name in C++: `dx_thread_id`.
    pub(crate) name: &'a str,
    /// Its name in IR, without type suffixes: `llvm.dx.thread.id`.
    pub(crate) llvm_name: String,
    /// The prefix of the target that it belongs to, or empty.
    pub(crate) target: &'a str,
    /// Whether `LLVMName` repeats what the record's name already says.
    pub(super) has_redundant_name: bool,
}

impl<'a> Intrinsic<'a> {
    /// Reads a def of LLVM's class `Intrinsic`, or of a shorter one that lacks some of its fields.
    pub(crate) fn read(record: Record<'a>) -> Result<Self, Diagnostic> {
        let written = optional(record, LLVM_NAME)?;
        Self::new(record, written, optional(record, TARGET)?)
    }

    fn new(
        record: Record<'a>,
        written: Option<&str>,
        target: Option<&'a str>,
    ) -> Result<Self, Diagnostic> {
        let Some(name) = record.name().strip_prefix("int_") else {
            let message = format!("the name of intrinsic `{record}` must start with `int_`");
            return Err(error_in(record, message));
        };
        let implied = default_llvm_name(name);
        let written = written.filter(|name| !name.is_empty());
        Ok(Self {
            record,
            name,
            has_redundant_name: written == Some(&implied),
            llvm_name: written.map_or(implied, str::to_owned),
            target: target.unwrap_or_default(),
        })
    }

    /// Checks that LLVM could find the intrinsic by its name in IR.
    pub(crate) fn checked(self) -> Result<Self, Diagnostic> {
        let (record, target, llvm_name) = (self.record, self.target, self.llvm_name.as_str());
        let dot = if target.is_empty() { "" } else { "." };
        let prefix = ["llvm.", target, dot];
        if (prefix.into_iter().try_fold(llvm_name, str::strip_prefix)).is_none() {
            let prefix = prefix.concat();
            let message =
                format!("`{record}` is `{llvm_name}` in IR, which must start with `{prefix}`");
            return Err(error_in(record, message));
        }
        Ok(self)
    }

    /// The sort key that numbers the intrinsics. Those of no target come first.
    pub(super) fn order(&self) -> (bool, &str) {
        (!self.target.is_empty(), &self.llvm_name)
    }
}

/// Reads and checks the names of many intrinsics.
pub(super) struct NameReader<'a> {
    llvm_name: Column<'a>,
    target: Column<'a>,
}

impl<'a> NameReader<'a> {
    pub(super) fn new(records: &'a Records) -> Self {
        Self {
            llvm_name: records.column(LLVM_NAME),
            target: records.column(TARGET),
        }
    }

    pub(super) fn read(&self, record: Record<'a>) -> Result<Intrinsic<'a>, Diagnostic> {
        let written = if_declared_in(record, self.llvm_name)?;
        Intrinsic::new(record, written, if_declared_in(record, self.target)?)?.checked()
    }
}
