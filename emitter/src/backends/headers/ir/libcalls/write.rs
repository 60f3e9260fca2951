//! `RuntimeLibcalls.inc`.

use itertools::Itertools;

use super::system::{Group, System};
use super::{Implementation, Libcalls, lookup};
use crate::backends::reading::input_name;
use crate::writers::cpp::{Cpp, Layout, StringTable};

/// The class whose members the file defines.
const INFO: &str = "RTLIB::RuntimeLibcallsInfo::";

pub(super) fn file(all: &Libcalls<'_>, long_string_literals: bool) -> Vec<u8> {
    let mut out = Cpp::new(Layout::of(all.records)).with_long_string_literals(long_string_literals);
    out.banner_from("Runtime LibCalls Source Fragment", &input_name(all.records));
    out.section("GET_RUNTIME_LIBCALL_ENUM", |out| write_enums(out, all));
    out.section("GET_INIT_RUNTIME_LIBCALL_NAMES", |out| {
        write_symbols(out, &all.implementations);
        write_calls(out, &all.implementations);
    });
    lookup::write(&mut out, &all.implementations);
    out.section("GET_RUNTIME_LIBCALLS_INFO", |out| write_systems(out, all));
    out.finish()
}

fn write_enums(out: &mut Cpp, all: &Libcalls<'_>) {
    out.push("namespace llvm {\nnamespace RTLIB {\nenum Libcall : unsigned short {\n");
    for (number, call) in all.calls.iter().enumerate() {
        writeln!(out, "  {call} = {number},");
    }
    writeln!(out, "  UNKNOWN_LIBCALL = {}\n}};\n", all.calls.len());
    out.push("enum LibcallImpl : unsigned short {\n  Unsupported = 0,\n");
    for Implementation {
        def,
        number,
        symbol,
        ..
    } in &all.implementations
    {
        writeln!(out, "  impl_{def} = {number}, // {symbol}");
    }
    let count = all.implementations.len() + 1;
    writeln!(out, "}};\nconstexpr size_t NumLibcallImpls = {count};");
    out.push("} // End namespace RTLIB\n} // End namespace llvm\n");
}

fn write_symbols(out: &mut Cpp, implementations: &[Implementation<'_>]) {
    let symbols = [""]
        .into_iter()
        .chain(implementations.iter().map(|it| it.symbol));
    let mut table = StringTable::new();
    let offsets = symbols
        .clone()
        .map(|symbol| table.add(symbol))
        .collect_vec();
    out.member_string_table(INFO, "RuntimeLibcallImplNameTable", &table, INFO);
    writeln!(
        out,
        "\nconst uint16_t {INFO}RuntimeLibcallNameOffsetTable[] = {{"
    );
    for (offset, symbol) in offsets.into_iter().zip(symbols.clone()) {
        writeln!(out, "  {offset}, // {symbol}");
    }
    writeln!(
        out,
        "}};\n\nconst uint8_t {INFO}RuntimeLibcallNameSizeTable[] = {{"
    );
    for symbol in symbols {
        writeln!(out, "  {},", symbol.len());
    }
    out.push("};\n\n");
}

fn write_calls(out: &mut Cpp, implementations: &[Implementation<'_>]) {
    writeln!(
        out,
        "const RTLIB::Libcall llvm::{INFO}ImplToLibcall[RTLIB::NumLibcallImpls] = {{"
    );
    out.push("  RTLIB::UNKNOWN_LIBCALL, // RTLIB::Unsupported\n");
    for Implementation { def, call, .. } in implementations {
        writeln!(out, "  RTLIB::{}, // RTLIB::impl_{def}", call.1);
    }
    out.push("};\n\n");
}

fn write_systems(out: &mut Cpp, all: &Libcalls<'_>) {
    writeln!(
        out,
        "void llvm::{INFO}setTargetRuntimeLibcallSets(const llvm::Triple &TT, \
         ExceptionHandling ExceptionModel, FloatABI::ABIType FloatABI, EABI EABIVersion, \
         StringRef ABIName) {{"
    );
    for system in &all.systems {
        writeln!(out, "\n  if ({}) {{", system.condition);
        write_default_convention(out, system.default_convention);
        write_bit_set(out, system, all.implementations.len() + 1);
        for group in &system.groups {
            write_group(out, group);
        }
        out.push("    return;\n  }\n");
    }
    out.push(
        r#"  LLVM_DEBUG(dbgs() << "no system runtime library applied to target \'" << TT.str() << "\'\n");"#,
    );
    out.push("\n}\n\n");
}

fn write_default_convention(out: &mut Cpp, convention: &str) {
    if !convention.is_empty() {
        writeln!(
            out,
            "    const CallingConv::ID DefaultCC = {convention};
    for (CallingConv::ID &Entry : LibcallImplCallingConvs) {{
      Entry = DefaultCC;
    }}\n"
        );
    }
}

fn write_bit_set(out: &mut Cpp, system: &System<'_>, bits: usize) {
    let mut words = vec![0_u64; bits.div_ceil(64)];
    for number in &system.always_available {
        words[number / 64] |= 1 << (number % 64);
    }
    out.push("    static constexpr LibcallImplBitset SystemAvailableImpls({\n      ");
    out.separated(",\n      ", words.chunks(4), |out, line| {
        out.separated(", ", line, |out, word| write!(out, "{word:#016x}"));
    });
    out.push("\n    });\n    AvailableLibcallImpls = SystemAvailableImpls;\n\n");
}

fn write_group(out: &mut Cpp, group: &Group<'_>) {
    let is_conditional = !group.condition.is_empty();
    let indent = if is_conditional { "      " } else { "    " };
    if is_conditional {
        writeln!(out, "    if ({}) {{", group.condition);
    }
    let array = ["LibraryCalls"].iter().chain(&group.names).join("_");
    writeln!(
        out,
        "{indent}static const RTLIB::LibcallImpl {array}[] = {{"
    );
    for Implementation { def, symbol, .. } in &group.members {
        writeln!(out, "{indent}    RTLIB::impl_{def}, // {symbol}");
    }
    writeln!(out, "{indent}}};\n");
    writeln!(
        out,
        "{indent}for (const RTLIB::LibcallImpl Impl : {array}) {{"
    );
    writeln!(out, "{indent}  setAvailable(Impl);");
    if let Some(convention) = group.convention {
        writeln!(
            out,
            "{indent}  setLibcallImplCallingConv(Impl, {convention});"
        );
    }
    writeln!(out, "{indent}}}\n");
    if is_conditional {
        out.push("    }\n\n");
    }
}
