//! An intrinsic's names in C++ and in IR. Every backend that meets an intrinsic reads it here.

use tdparse::{Diagnostic, Record};

use crate::reading::{error_in, optional};

/// The name in IR of the intrinsic `int_<name>`, unless its `LLVMName` gives another.
fn default_llvm_name(name: &str) -> String {
    ["llvm.", name].concat().replace('_', ".")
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
        let Some(name) = record.name().strip_prefix("int_") else {
            let message = format!("the name of intrinsic `{record}` must start with `int_`");
            return Err(error_in(record, message));
        };
        let implied = default_llvm_name(name);
        let written = optional::<&str>(record, "LLVMName")?.filter(|name| !name.is_empty());
        Ok(Self {
            record,
            name,
            has_redundant_name: written == Some(&implied),
            llvm_name: written.map_or(implied, str::to_owned),
            target: optional(record, "TargetPrefix")?.unwrap_or_default(),
        })
    }

    /// As [`read`](Self::read), for one that LLVM must be able to find by its name in IR.
    pub(crate) fn read_checked(record: Record<'a>) -> Result<Self, Diagnostic> {
        let intrinsic = Self::read(record)?;
        let (target, llvm_name) = intrinsic.order();
        let dot = if target.is_empty() { "" } else { "." };
        let prefix = ["llvm.", target, dot];
        if (prefix.into_iter().try_fold(llvm_name, str::strip_prefix)).is_none() {
            let prefix = prefix.concat();
            let message =
                format!("`{record}` is `{llvm_name}` in IR, which must start with `{prefix}`");
            return Err(error_in(record, message));
        }
        Ok(intrinsic)
    }

    /// What LLVM numbers intrinsics by, so that those of no target come first.
    pub(crate) fn order(&self) -> (&str, &str) {
        (self.target, &self.llvm_name)
    }
}
