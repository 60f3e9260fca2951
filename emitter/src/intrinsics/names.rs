//! An intrinsic's names in C++ and in IR.

use tdparse::{Diagnostic, Record};

use crate::reading::error_in;

/// The name in IR of the intrinsic `int_<name>`, unless its `LLVMName` gives another.
pub(crate) fn default_llvm_name(name: &str) -> String {
    format!("llvm.{}", name.replace('_', "."))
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
    pub(crate) fn read(record: Record<'a>) -> Result<Self, Diagnostic> {
        let Some(name) = record.name().strip_prefix("int_") else {
            return Err(error_in(
                record,
                format!(
                    "the name of intrinsic `{}` must start with `int_`",
                    record.name()
                ),
            ));
        };
        let implied = default_llvm_name(name);
        let written: &str = record.get("LLVMName")?;
        let has_redundant_name = written == implied;
        let llvm_name = if written.is_empty() {
            implied
        } else {
            written.to_owned()
        };

        let target: &str = record.get("TargetPrefix")?;
        let prefix = if target.is_empty() {
            "llvm.".to_owned()
        } else {
            format!("llvm.{target}.")
        };
        if !llvm_name.starts_with(&prefix) {
            let message = format!(
                "`{}` is `{llvm_name}` in IR, which must start with `{prefix}`",
                record.name()
            );
            return Err(error_in(record, message));
        }
        Ok(Self {
            record,
            name,
            llvm_name,
            target,
            has_redundant_name,
        })
    }

    /// What LLVM numbers intrinsics by, so that those of no target come first.
    pub(crate) fn order(&self) -> (&str, &str) {
        (self.target, &self.llvm_name)
    }
}
