//! `-gen-intrinsic-enums`: the C++ names and numbers of LLVM's intrinsics.

mod checks;
mod enums;
mod names;

use itertools::Itertools;
use tdparse::{Diagnostic, Records};

pub(crate) use names::{Intrinsic, default_llvm_name};

use crate::Error;
use crate::reading::warning_in;

/// Every intrinsic of a file, checked and numbered.
pub struct Intrinsics<'a> {
    records: &'a Records,
    /// An intrinsic's number is its position plus one.
    sorted: Vec<Intrinsic<'a>>,
}

impl<'a> Intrinsics<'a> {
    /// Reads the defs of class `Intrinsic`. It is an error if the file has no such class.
    pub fn read(records: &'a Records) -> Result<Self, Error> {
        if records.class("Intrinsic").is_none() {
            return Err(Error::MissingClass {
                class: "Intrinsic",
                declared_in: "llvm/IR/Intrinsics.td",
            });
        }
        let mut sorted = Vec::new();
        for def in records.derived("Intrinsic") {
            let intrinsic = Intrinsic::read(def)?;
            checks::signature(&intrinsic)?;
            sorted.push(intrinsic);
        }
        sorted.sort_by(|left, right| {
            (left.order(), left.record.id()).cmp(&(right.order(), right.record.id()))
        });
        let clashes = checks::name_clashes(&sorted)?;
        if !clashes.is_empty() {
            return Err(clashes.into());
        }
        Ok(Self { records, sorted })
    }

    /// A warning for each `LLVMName` that says no more than the record's name.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let redundant = self
            .sorted
            .iter()
            .filter(|intrinsic| intrinsic.has_redundant_name);
        let warn = |intrinsic: &Intrinsic<'_>| {
            let message = format!(
                "`{}` spells out `{}`, which is its default name",
                intrinsic.record.name(),
                intrinsic.llvm_name
            );
            warning_in(intrinsic.record, message).with_help("leave the name out")
        };
        redundant.map(warn).collect()
    }

    /// The C++ enum of the intrinsics whose `TargetPrefix` is `prefix`, as llvm-tblgen writes it.
    /// An empty prefix gives those of no target.
    pub fn enums(&self, prefix: &str) -> Result<String, Error> {
        let start = self
            .sorted
            .partition_point(|intrinsic| intrinsic.target < prefix);
        let end = self
            .sorted
            .partition_point(|intrinsic| intrinsic.target <= prefix);
        if start == end && !prefix.is_empty() {
            let targets = self.sorted.iter().map(|intrinsic| intrinsic.target).dedup();
            let known = targets
                .filter(|target| !target.is_empty())
                .map(str::to_owned)
                .collect();
            return Err(Error::UnknownIntrinsicPrefix {
                prefix: prefix.to_owned(),
                known,
            });
        }
        Ok(enums::Enums {
            intrinsics: self,
            prefix,
            selected: start..end,
        }
        .to_string())
    }
}
