//! The function that finds the intrinsic for a builtin of Clang's or of Microsoft's compiler.

use itertools::Itertools;

use super::{Intrinsics, NAMED_ENDING, Part};
use crate::backends::faults::Faults;
use crate::backends::intrinsics::Intrinsic;
use crate::backends::reading::{error_in, optional_in};
use crate::writers::cpp::{Cpp, Layout, StringTable};

/// A compiler that has builtins.
#[derive(Clone, Copy)]
pub(super) struct Compiler {
    name: &'static str,
    /// The field that names an intrinsic's builtin.
    field: &'static str,
}

pub(super) const CLANG: Compiler = Compiler {
    name: "Clang",
    field: "ClangBuiltinName",
};

pub(super) const MICROSOFT: Compiler = Compiler {
    name: "MS",
    field: "MSBuiltinName",
};

struct Builtin<'i> {
    name: &'i str,
    intrinsic: &'i Intrinsic<'i>,
}

/// The builtins of one target, sorted by name.
struct Group<'g, 'i> {
    target: &'i str,
    builtins: &'g [Builtin<'i>],
    /// What all their names start with, which the string table leaves out.
    prefix: &'i [u8],
}

impl<'g, 'i> Group<'g, 'i> {
    fn new(builtins: &'g [Builtin<'i>]) -> Self {
        let (first, last) = (&builtins[0], &builtins[builtins.len() - 1]);
        let pairs = first.name.bytes().zip(last.name.bytes());
        let shared = pairs.take_while(|(left, right)| left == right).count();
        Self {
            target: first.intrinsic.target,
            builtins,
            prefix: &first.name.as_bytes()[..shared],
        }
    }
}

/// The builtins of `compiler`, sorted by target and name.
fn read<'i>(all: &'i Intrinsics<'_>, compiler: Compiler, faults: &Faults) -> Vec<Builtin<'i>> {
    let column = all.records.column(compiler.field);
    let mut builtins = Vec::new();
    for intrinsic in all.sorted.iter().map(|entry| &entry.intrinsic) {
        let name = faults.or_default(optional_in::<&str>(intrinsic.record, column));
        let name = name.filter(|name| !name.is_empty());
        builtins.extend(name.map(|name| Builtin { name, intrinsic }));
    }
    let key = |builtin: &Builtin<'i>| (builtin.intrinsic.target, builtin.name);
    builtins.sort_by_key(key);
    let pairs = builtins.iter().tuple_windows();
    for (first, second) in pairs.filter(|(first, second)| key(first) == key(second)) {
        let message = format!(
            "two intrinsics are the {} builtin `{}`",
            compiler.name, first.name
        );
        faults.add(
            error_in(second.intrinsic.record, message)
                .with_related(first.intrinsic.record.location(), "the first is here"),
        );
    }
    builtins
}

pub(super) fn write(out: &mut Cpp, all: &Intrinsics<'_>, compiler: Compiler, faults: &Faults) {
    let builtins = read(all, compiler, faults);
    let compiler = compiler.name;
    let groups = builtins.chunk_by(|left, right| left.intrinsic.target == right.intrinsic.target);
    let groups = groups.map(Group::new).collect_vec();
    let part = Part {
        guard: &format!("GET_LLVM_INTRINSIC_FOR_{}_BUILTIN", compiler.to_uppercase()),
        comment: COMMENT,
        ending: match groups[..] {
            [] => "#endif  // {}\n",
            _ => NAMED_ENDING,
        },
    };
    part.write(out, |out| {
        let (space, empty_body) = match out.layout() {
            Layout::Llvm22 => (" ", "\n  return not_intrinsic;\n  }\n"),
            Layout::Main => ("", "return not_intrinsic;\n"),
        };
        writeln!(
            out,
            "Intrinsic::ID
Intrinsic::getIntrinsicFor{compiler}Builtin(StringRef TargetPrefix,{space}
                                      StringRef BuiltinName) {{
  using namespace Intrinsic;"
        );
        if groups.is_empty() {
            return out.push(empty_body);
        }
        write_tables(out, &groups);
        write_search(out, &groups);
    });
}

fn write_tables(out: &mut Cpp, groups: &[Group<'_, '_>]) {
    let mut names = StringTable::new();
    names.reserve(groups.iter().map(|group| group.builtins.len()).sum());
    let mut offsets = Vec::new();
    for group in groups {
        let rests =
            (group.builtins.iter()).map(|builtin| &builtin.name.as_bytes()[group.prefix.len()..]);
        offsets.push(rests.map(|rest| names.add_bytes(rest)).collect_vec());
    }
    out.string_table("BuiltinNames", &names);
    out.push(BUILTIN_ENTRY);
    for (group, offsets) in groups.iter().zip(offsets) {
        let target = group.target;
        match target {
            "" => out.push("  // Target independent builtins.\n"),
            _ => writeln!(out, "  // Builtins for {target}."),
        }
        writeln!(out, "  static constexpr BuiltinEntry {target}Names[] = {{");
        for (Builtin { name, intrinsic }, offset) in group.builtins.iter().zip(offsets) {
            out.push("    {");
            out.push(intrinsic.name);
            out.push(", ");
            out.number(offset);
            out.push("}, // ");
            out.push(name);
            out.push("\n");
        }
        writeln!(out, "  }}; // {target}Names\n");
    }
}

fn write_search(out: &mut Cpp, groups: &[Group<'_, '_>]) {
    out.push(TARGET_ENTRY);
    for Group { target, prefix, .. } in groups.iter().filter(|group| !group.target.is_empty()) {
        write!(out, "    {{\"{target}\", {target}Names, \"");
        out.push(prefix);
        out.push("\"},\n");
    }
    out.push("  };\n");
    if let Some(generic) = groups.iter().find(|group| group.target.is_empty()) {
        let [before, after] = GENERIC_SEARCH;
        out.push([before.as_bytes(), generic.prefix, after.as_bytes()].concat());
    }
    out.push(TARGET_SEARCH);
}

const COMMENT: &str = "
// Get the LLVM intrinsic that corresponds to a builtin. This is used by the
// C front-end. The builtin name is passed in as BuiltinName, and a target
// prefix (e.g. 'ppc') is passed in as TargetPrefix.
";

const BUILTIN_ENTRY: &str = "
  struct BuiltinEntry {
    ID IntrinsicID;
    unsigned StrTabOffset;
    const char *getName() const { return BuiltinNames[StrTabOffset].data(); }
    bool operator<(StringRef RHS) const {
      return strncmp(getName(), RHS.data(), RHS.size()) < 0;
    }
  };

";

const TARGET_ENTRY: &str = "
  struct TargetEntry {
    StringLiteral TargetPrefix;
    ArrayRef<BuiltinEntry> Names;
    StringLiteral CommonPrefix;
    bool operator<(StringRef RHS) const {
      return TargetPrefix < RHS;
    };
  };
  static constexpr TargetEntry TargetTable[] = {
";

/// The text on either side of the names' prefix.
const GENERIC_SEARCH: [&str; 2] = [
    r#"
  // Check if it's a target independent builtin.
  // Copy the builtin name so we can use it in consume_front without clobbering
  // if for the lookup in the target specific table.
  StringRef Suffix = BuiltinName;
  if (Suffix.consume_front(""#,
    r#"")) {
    auto II = lower_bound(Names, Suffix);
    if (II != std::end(Names) && II->getName() == Suffix)
      return II->IntrinsicID;
  }
"#,
];

const TARGET_SEARCH: &str = "
  auto TI = lower_bound(TargetTable, TargetPrefix);
  if (TI == std::end(TargetTable) || TI->TargetPrefix != TargetPrefix)
    return not_intrinsic;
  // This is the last use of BuiltinName, so no need to copy before using it in
  // consume_front.
  if (!BuiltinName.consume_front(TI->CommonPrefix))
    return not_intrinsic;
  auto II = lower_bound(TI->Names, BuiltinName);
  if (II == std::end(TI->Names) || II->getName() != BuiltinName)
    return not_intrinsic;
  return II->IntrinsicID;
}
";
