//! The tables that hold a string for each intrinsic: its name, and the features that it needs.

use itertools::Itertools;

use super::{Intrinsics, NO_INTRINSIC, Part, end_row};
use crate::backends::faults::Faults;
use crate::backends::reading::optional_in;
use crate::writers::cpp::{Cpp, StringTable};

pub(super) fn write_names(out: &mut Cpp, all: &Intrinsics<'_>) {
    let part = Part {
        guard: "GET_INTRINSIC_NAME_TABLE",
        comment: "// Intrinsic ID to name table.\n",
        ending: "\n#endif\n\n",
    };
    // Like llvm-tblgen, `clashes` lets a target with a dot repeat the name of a generic intrinsic.
    let targets = all.sorted.iter().map(|entry| entry.intrinsic.target);
    let may_repeat = targets.dedup().any(|target| target.contains('.'));
    let mut table = StringTable::new();
    let offsets = numbered_names(all).map(|name| match may_repeat {
        true => table.add(name),
        false => table.add_unique(name),
    });
    let offsets = offsets.collect_vec();
    part.write(out, |out| {
        write_strings(out, all, "IntrinsicName", &table, &offsets);
    });
}

pub(super) fn write_features(out: &mut Cpp, all: &Intrinsics<'_>, faults: &Faults) {
    let column = all.records.column("TargetFeatures");
    let mut table = StringTable::new();
    let mut offsets = vec![table.add("")];
    for entry in &all.sorted {
        let features = faults.or_default(optional_in(entry.intrinsic.record, column));
        offsets.push(table.add(features.unwrap_or_default()));
    }
    out.section("GET_INTRINSIC_TARGET_FEATURES_TABLE", |out| {
        out.push("// Intrinsic ID to required target features table.\n");
        write_strings(out, all, "IntrinsicTargetFeatures", &table, &offsets);
    });
}

/// The name in IR of each number from 0.
fn numbered_names<'i>(all: &'i Intrinsics<'_>) -> impl Iterator<Item = &'i str> {
    let names = all.sorted.iter().map(|entry| &*entry.intrinsic.llvm_name);
    [NO_INTRINSIC].into_iter().chain(names)
}

/// A string for each number from 0, as a string table and an array of offsets into it.
fn write_strings(
    out: &mut Cpp,
    all: &Intrinsics<'_>,
    stem: &str,
    table: &StringTable<'_>,
    offsets: &[usize],
) {
    out.push("// Note that entry #0 is the invalid intrinsic!\n\n");
    out.string_table(&format!("{stem}Table"), table);
    writeln!(out, "\nstatic constexpr unsigned {stem}OffsetTable[] = {{");
    for (&offset, name) in offsets.iter().zip(numbered_names(all)) {
        out.push("  ");
        end_row(out, offset, name);
    }
    writeln!(out, "\n}}; // {stem}OffsetTable");
}
