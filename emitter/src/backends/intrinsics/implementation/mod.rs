//! `-gen-intrinsic-impl`: the tables that LLVM looks an intrinsic's name, types and attributes up
//! in.

mod arguments;
mod attributes;
mod builtins;
mod strings;
mod types;

use itertools::Itertools;

use super::properties::Properties;
use super::{Entry, Intrinsics, TITLE};
use crate::Content;
use crate::backends::faults::Faults;
use crate::threads::side_by_side;
use crate::writers::cpp::{Cpp, Layout};

pub(super) const ACTION: &str = "gen-intrinsic-impl";

/// The bytes to reserve for each intrinsic, so that the output is never reallocated.
const BYTES_PER_INTRINSIC: usize = 400;

pub(super) fn write(
    all: &Intrinsics<'_>,
    long_string_literals: bool,
    faults: &Faults,
) -> Content<'static> {
    all.require_known_properties(faults);
    let half = |write: fn(&mut Cpp, &Intrinsics<'_>, &Faults)| {
        let layout = Layout::of(all.records);
        let mut out = Cpp::new(layout).with_long_string_literals(long_string_literals);
        out.reserve(all.sorted.len() * BYTES_PER_INTRINSIC);
        let faults = Faults::default();
        write(&mut out, all, &faults);
        (out.finish(), faults)
    };
    let (back, front) = side_by_side(|| half(write_back), || half(write_front));
    let parts = [front, back].map(|(bytes, found)| {
        faults.append(found);
        bytes
    });
    Content::of_parts(parts.into())
}

/// The parts before the intrinsics' attributes, which take about as long to write as the rest.
fn write_front(out: &mut Cpp, all: &Intrinsics<'_>, faults: &Faults) {
    let is_main = out.layout() == Layout::Main;
    out.banner(TITLE);
    types::write_codes(out, all.records, faults);
    write_targets(out, all);
    strings::write_names(out, all);
    if is_main {
        strings::write_features(out, all, faults);
    }
    OVERLOADED.write(out, all, |entry| all.details_of(entry).is_overloaded);
    if is_main {
        SCALARIZABLE.write(out, all, |entry| all.properties_of(entry).is_scalarizable);
    }
    types::write_signatures(out, all, faults);
}

fn write_back(out: &mut Cpp, all: &Intrinsics<'_>, faults: &Faults) {
    attributes::write(out, all);
    ANNOTATED.write(out, all, |entry| {
        !all.properties_of(entry).annotations.is_empty()
    });
    arguments::write_annotations(out, all);
    if out.layout() == Layout::Main {
        arguments::write_defaults(out, all);
    }
    builtins::write(out, all, builtins::CLANG, faults);
    builtins::write(out, all, builtins::MICROSOFT, faults);
}

impl<'a> Intrinsics<'a> {
    fn properties_of(&self, entry: &Entry<'a>) -> &Properties<'a> {
        &self.properties[self.details_of(entry).properties]
    }
}

/// A part of the file, which its includer asks for by defining `guard`.
struct Part<'t> {
    guard: &'t str,
    /// LLVM 22 has it before the guard, and main inside.
    comment: &'t str,
    /// How LLVM 22 ends the part, with `{}` for the guard. Main ends all alike.
    ending: &'t str,
}

const BARE_ENDING: &str = "#endif\n\n";
const NAMED_ENDING: &str = "#endif // {}\n\n";

impl Part<'_> {
    fn write(&self, out: &mut Cpp, body: impl FnOnce(&mut Cpp)) {
        match out.layout() {
            Layout::Llvm22 => {
                writeln!(out, "{}#ifdef {}", self.comment, self.guard);
                body(out);
                out.push(self.ending.replace("{}", self.guard));
            }
            Layout::Main => out.section(self.guard, |out| {
                out.push(self.comment);
                body(out);
            }),
        }
    }
}

fn write_targets(out: &mut Cpp, all: &Intrinsics<'_>) {
    let part = Part {
        guard: "GET_INTRINSIC_TARGET_DATA",
        comment: "// Target mapping.\n",
        ending: BARE_ENDING,
    };
    let targets = all.sorted.iter().map(|entry| entry.intrinsic.target);
    let mut counts = targets.dedup_with_count().collect_vec();
    if counts.first().is_none_or(|(_, target)| !target.is_empty()) {
        counts.insert(0, (0, ""));
    }
    part.write(out, |out| {
        out.push(
            "struct IntrinsicTargetInfo {
  StringLiteral Name;
  size_t Offset;
  size_t Count;
};
static constexpr IntrinsicTargetInfo TargetInfos[] = {\n",
        );
        let mut offset = 0;
        for (count, target) in counts {
            writeln!(out, "  {{\"{target}\", {offset}, {count}}},");
            offset += count;
        }
        out.push("};\n");
    });
}

/// The name of intrinsic 0, which means no intrinsic.
const NO_INTRINSIC: &str = "not_intrinsic";

/// Ends a line with `number, // name`. There are tens of thousands, too many for `write!`.
fn end_row(out: &mut Cpp, number: usize, name: &str) {
    out.number(number);
    out.push(", // ");
    out.push(name);
    out.push("\n");
}

/// A bit for each intrinsic, and the statement that tests it.
struct BitSet {
    guard: &'static str,
    subject: &'static str,
    array: &'static str,
}

const OVERLOADED: BitSet = BitSet {
    guard: "GET_INTRINSIC_OVERLOAD_TABLE",
    subject: "overload",
    array: "OTable",
};

const SCALARIZABLE: BitSet = BitSet {
    guard: "GET_INTRINSIC_SCALARIZABLE_TABLE",
    subject: "trivially scalarizable",
    array: "STable",
};

const ANNOTATED: BitSet = BitSet {
    guard: "GET_INTRINSIC_PRETTY_PRINT_TABLE",
    subject: "pretty print",
    array: "PPTable",
};

impl BitSet {
    fn write<'a>(&self, out: &mut Cpp, all: &Intrinsics<'a>, is_set: impl Fn(&Entry<'a>) -> bool) {
        let part = Part {
            guard: self.guard,
            comment: &format!("// Intrinsic ID to {} bitset.\n", self.subject),
            ending: NAMED_ENDING,
        };
        let array = self.array;
        part.write(out, |out| {
            write!(out, "static constexpr uint8_t {array}[] = {{\n  0\n  ");
            for (entry, number) in all.sorted.iter().zip(1_usize..) {
                if number % 8 == 0 {
                    out.push(",\n  0");
                }
                if is_set(entry) {
                    out.push(" | (1<<");
                    out.number(number % 8);
                    out.push(")");
                }
            }
            writeln!(out, "\n}};\n\nreturn ({array}[id/8] & (1 << (id%8))) != 0;");
        });
    }
}
