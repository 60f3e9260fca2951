//! Finding a table's records by opcode, by name or by intrinsic. This reads no [`Model`], so it
//! also serves a table that has faults.
//!
//! [`Model`]: crate::backends::dxil::Model

use itertools::Itertools;
use tdparse::{Dag, Record, Records};

use super::{OPERATION_CLASS, mappings};
use crate::backends::intrinsics::Intrinsic;
use crate::backends::reading::lenient;

/// Whether `def` is a DXIL operation.
pub fn is_operation(def: Record<'_>) -> bool {
    def.is_a(OPERATION_CLASS)
}

/// The opcode of `def`, if it has one.
pub fn opcode(def: Record<'_>) -> Option<i64> {
    lenient(def, "OpCode")
}

/// The operations that have this opcode: at most one, in a sound table.
pub fn with_opcode(records: &Records, wanted: i64) -> Vec<Record<'_>> {
    let mut operations = records.derived(OPERATION_CLASS);
    operations.retain(|&op| opcode(op) == Some(wanted));
    operations
}

/// The operation whose `dxil_name` is `name`.
pub fn with_dxil_name<'a>(records: &'a Records, name: &str) -> Option<Record<'a>> {
    let mut operations = records.derived(OPERATION_CLASS).into_iter();
    operations.find(|&op| lenient(op, "dxil_name") == Some(name))
}

/// The name in IR of the intrinsic `def`, or the def's own name where that cannot be read.
pub fn llvm_name(def: Record<'_>) -> String {
    Intrinsic::read(def).map_or_else(|_| def.name().to_owned(), |it| it.llvm_name)
}

/// The intrinsic that `text` names: by its def, or as in IR, with or without type suffixes.
pub fn intrinsic<'a>(records: &'a Records, text: &str) -> Option<Record<'a>> {
    let is_named = |def: &Record<'_>| {
        def.name() == text || text.strip_prefix(&llvm_name(*def)).is_some_and(are_types)
    };
    let named = records.derived("Intrinsic").into_iter().filter(is_named);
    named.max_by_key(|def| def.name().len())
}

/// Whether `suffixes` is empty, or like `.f32.v4i16.p0`. A resource's type starts with `tdx`, and
/// holds dots of its own.
fn are_types(suffixes: &str) -> bool {
    let is_type = |part: &str| part == "tdx" || part.contains(|it: char| it.is_ascii_digit());
    let mut parts = suffixes.split('.');
    parts.next() == Some("") && parts.all(is_type)
}

/// The operations that map `intrinsic`, then the patterns that expand it.
pub fn users<'a>(records: &'a Records, intrinsic: Record<'a>) -> Vec<Record<'a>> {
    let maps = |&op: &Record<'a>| mappings::intrinsics_of(op).contains(&intrinsic);
    let expands = |&pattern: &Record<'a>| {
        let call = lenient::<Dag<'a>>(pattern, "Call");
        call.is_some_and(|call| call.operator().get() == Some(intrinsic))
    };
    let operations = records.derived(OPERATION_CLASS).into_iter().filter(maps);
    let patterns = records.derived_in_order("Expand").into_iter();
    operations.chain(patterns.filter(expands)).collect()
}
