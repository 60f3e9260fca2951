//! Each intrinsic's types, in LLVM's encoding of a byte for each part of a type.

use std::collections::BTreeMap;

use itertools::Itertools;
use tdparse::{Diagnostic, Records};

use super::{BARE_ENDING, Intrinsics, Part};
use crate::backends::faults::Faults;
use crate::backends::intrinsics::Encoding;
use crate::backends::reading::error_in;
use crate::writers::cpp::{Cpp, Layout, SuffixTable};

/// The bit that marks an entry of the table as an offset into the table of long encodings.
const LONG: usize = 1 << 15;

/// The names of the encoding's bytes.
pub(super) fn write_codes(out: &mut Cpp, records: &Records, faults: &Faults) {
    let mut names = BTreeMap::new();
    for code in records.derived("IIT_Base") {
        names.insert(faults.get::<i64>(code, "Number"), code);
    }
    let part = Part {
        guard: "GET_INTRINSIC_IITINFO",
        comment: "",
        ending: BARE_ENDING,
    };
    part.write(out, |out| {
        for (number, code) in &names {
            writeln!(out, "  {code} = {number},");
        }
        if names.is_empty() {
            out.push("#error \"class IIT_Base is not defined\"\n");
        }
    });
}

/// Packs an encoding at four bits for each byte, if the result is less than [`LONG`].
fn packed(encoding: &[u8]) -> Option<usize> {
    let fits = encoding.len() <= 4 && encoding.iter().all(|&code| code < 16);
    let pack = |number, &code| number << 4 | usize::from(code);
    fits.then(|| encoding.iter().rfold(0, pack))
        .filter(|&number| number < LONG)
}

pub(super) fn write_signatures(out: &mut Cpp, all: &Intrinsics<'_>, faults: &Faults) {
    let encodings = all.encodings.iter().map(Encoding::as_deref);
    let encodings = encodings
        .map(|it| faults.or_default(it.map_err(Diagnostic::clone)))
        .collect_vec();
    let distinct = encodings.into_iter();
    let long = SuffixTable::terminated(distinct.clone().filter(|codes| packed(codes).is_none()));
    let cells = distinct.map(|codes| match packed(codes) {
        Some(number) => Some(format!("0x{number:x}, ")),
        None => Some(long.offset(codes))
            .filter(|&offset| offset < LONG)
            .map(|offset| format!("(1U<<15) | {offset}, ")),
    });
    let cells = cells.collect_vec();
    let cells = all.sorted.iter().map(|entry| {
        let def = entry.intrinsic.record;
        cells[all.details_of(entry).encoding]
            .as_ref()
            .ok_or_else(|| {
                let message = format!("LLVM's table of signatures has no room for that of `{def}`");
                let size = long.size();
                error_in(def, message).with_note(format!("it needs {size} bytes, and holds {LONG}"))
            })
    });
    // A full table is one fault, however many do not fit.
    let cells: Vec<_> = faults.or_default(cells.try_collect());

    let part = Part {
        guard: "GET_INTRINSIC_GENERATOR_GLOBAL",
        comment: "// Global intrinsic function declaration type table.\n",
        ending: BARE_ENDING,
    };
    part.write(out, |out| {
        out.push(match out.layout() {
            Layout::Llvm22 => "static constexpr uint16_t",
            Layout::Main => "using FixedEncodingTy = uint16_t;\nstatic constexpr FixedEncodingTy",
        });
        out.push(" IIT_Table[] = {\n  ");
        for (cell, number) in cells.into_iter().zip(1_usize..) {
            if number % 8 == 0 {
                out.push("\n  ");
            }
            out.push(cell);
        }
        out.push("0\n};\n\nstatic constexpr unsigned char IIT_LongEncodingTable[] = {\n");
        if long.size() > 0 {
            out.suffix_rows(&long, Some("0"), "0", |out, &code| out.number(code));
        }
        out.push("  255\n};\n");
    });
}
