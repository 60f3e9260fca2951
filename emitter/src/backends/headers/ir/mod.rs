//! Headers that describe LLVM IR: attributes, value types and library calls.

mod attributes;
mod libcalls;
mod library_info;
mod value_types;

use tdparse::{Record, Records};

use self::attributes::Attributes;
use self::libcalls::Libcalls;
use self::library_info::LibraryInfo;
use self::value_types::ValueTypes;
use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::interface::{Action, ActionOption, Backend};
use crate::backends::reading::has_defs;

pub(crate) const BACKENDS: &[Backend] = &[
    Backend::new(
        "IR attributes",
        |records| has_defs(records, "EnumAttr") && records.class("CompatRule").is_some(),
        |records, faults| Ok(Box::new(Attributes::read(records, faults))),
        &[Action::new("gen-attrs", "Generate the attributes of IR")],
    ),
    Backend::new(
        "value types",
        // Every target includes the value types, and adds its own, which do not belong in this header.
        |records| has_defs(records, "VTAny") && records.class("SDNodeProperty").is_none(),
        |records, faults| Ok(Box::new(ValueTypes::read(records, faults))),
        &[Action::new("gen-vt", "Generate the machine value types")],
    ),
    Backend::new(
        "runtime library calls",
        |records| has_defs(records, "SystemRuntimeLibrary"),
        |records, faults| Ok(Box::new(Libcalls::read(records, faults))),
        &[Action::new(
            "gen-runtime-libcalls",
            "Generate the runtime library calls of each system",
        )
        .reading(&[ActionOption::LongStringLiterals])],
    ),
    Backend::new(
        "library functions",
        |records| has_defs(records, "TargetLibCall"),
        |records, faults| Ok(Box::new(LibraryInfo::read(records, faults))),
        &[Action::new(
            "gen-target-library-info",
            "Generate the library functions that LLVM knows",
        )
        .reading(&[ActionOption::LongStringLiterals])],
    ),
];

/// As [`defs_of`], in the order of their definitions.
fn defs_in_order<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
    faults: &Faults,
) -> Vec<Record<'a>> {
    let mut defs = defs_of(records, class, declared_in, faults);
    defs.sort_unstable_by_key(|def| def.id());
    defs
}
