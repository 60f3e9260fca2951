//! `-gen-intrinsic-enums`: the C++ names and numbers of one target's intrinsics.

use std::ops::Range;

use tdparse::Records;

use super::{Intrinsics, TITLE};
use crate::writers::cpp::{Cpp, Layout};

/// Names shorter than this are padded, so that their comments line up.
const NAME_WIDTH: usize = 40;

/// The targets whose header is not named after their prefix in capitals.
const TARGET_NAMES: [(&str, &str); 11] = [
    ("aarch64", "AArch64"),
    ("amdgcn", "AMDGPU"),
    ("dx", "DirectX"),
    ("hexagon", "Hexagon"),
    ("loongarch", "LoongArch"),
    ("mips", "Mips"),
    ("nvvm", "NVPTX"),
    ("ppc", "PowerPC"),
    ("spv", "SPIRV"),
    ("wasm", "WebAssembly"),
    ("xcore", "XCore"),
];

/// What LLVM's build calls the header of the intrinsics that have `prefix`.
pub(super) fn header_name(prefix: &str) -> String {
    match TARGET_NAMES.iter().find(|(known, _)| *known == prefix) {
        Some((_, target)) => format!("Intrinsics{target}.h"),
        None => format!("Intrinsics{}.h", prefix.to_ascii_uppercase()),
    }
}

/// `selected` has the positions of the intrinsics that have `prefix`.
pub(super) fn write(intrinsics: &Intrinsics<'_>, prefix: &str, selected: Range<usize>) -> Vec<u8> {
    let records = intrinsics.records;
    let mut out = Cpp::new(Layout::of(records));
    out.banner(TITLE);
    let values = |out: &mut Cpp| write_values(out, intrinsics, selected);
    if !prefix.is_empty() {
        write_target_header(&mut out, &prefix.to_ascii_uppercase(), values);
        return out.finish();
    }
    let values = |out: &mut Cpp| {
        values(out);
        writeln!(out, "    num_intrinsics = {}", intrinsics.sorted.len() + 1);
    };
    match out.layout() {
        Layout::Llvm22 => {
            out.ifdef("GET_INTRINSIC_ENUM_VALUES", values);
            out.push("// llvm::Intrinsic::IITDescriptor::ArgKind.\n");
            out.ifdef("GET_INTRINSIC_ARGKIND", |out| {
                write_constants(out, records, "ArgKind", "    AK_");
            });
        }
        Layout::Main => {
            out.section("GET_INTRINSIC_ENUM_VALUES", values);
            out.section("GET_INTRINSIC_ANYKIND_ENUMS", |out| {
                write_constraints(out, records, "AnyKindVectorConstraint", "  VC_");
                write_constraints(out, records, "AnyKindElementConstraint", "  EC_");
            });
        }
    }
    out.finish()
}

fn write_target_header(out: &mut Cpp, target: &str, values: impl FnOnce(&mut Cpp)) {
    let guard = format!("LLVM_IR_INTRINSIC_{target}_ENUMS_H");
    let declaration = |out: &mut Cpp| {
        writeln!(out, "enum {target}Intrinsics : unsigned {{");
        values(out);
        out.push("}; // enum\n");
    };
    match out.layout() {
        Layout::Llvm22 => {
            writeln!(out, "#ifndef {guard}\n#define {guard}");
            out.push("namespace llvm::Intrinsic {\n");
            declaration(out);
            out.push("} // namespace llvm::Intrinsic\n#endif\n\n");
        }
        Layout::Main => {
            out.include_guard(&guard, |out| out.namespace("llvm::Intrinsic", declaration));
        }
    }
}

fn write_values(out: &mut Cpp, intrinsics: &Intrinsics<'_>, selected: Range<usize>) {
    out.push("// Enum values for intrinsics.\n");
    for position in selected.clone() {
        let intrinsic = &intrinsics.sorted[position].intrinsic;
        write!(out, "    {}", intrinsic.name);
        if position == selected.start {
            write!(out, " = {}", position + 1);
        }
        out.push(",");
        out.push(&[b' '; NAME_WIDTH][intrinsic.name.len().min(NAME_WIDTH)..]);
        let at = intrinsic.record.location();
        let file = at.path().file_name().unwrap_or_default().to_string_lossy();
        writeln!(out, "  // {} ({file}:{})", intrinsic.llvm_name, at.line());
    }
}

fn write_constraints(out: &mut Cpp, records: &Records, name: &str, prefix: &str) {
    writeln!(out, "// llvm::Intrinsic::IITDescriptor::{name}");
    writeln!(out, "enum {name} {{");
    write_constants(out, records, name, prefix);
    writeln!(out, "}}; // {name}\n");
}

/// An enumerator for each field of the def `name`.
fn write_constants(out: &mut Cpp, records: &Records, name: &str, prefix: &str) {
    let Some(def) = records.def(name) else {
        return writeln!(out, "#error \"{name} is not defined\"");
    };
    for field in def.fields() {
        writeln!(out, "{prefix}{} = {},", field.name(), field.value());
    }
}
