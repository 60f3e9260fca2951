//! tdrs on generated inputs at one size and at ten times that. Linear growth shows as 10× or less.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use itertools::Itertools;
use tempfile::TempDir;

use crate::measure::{self, Call};
use crate::{Options, Result, table};

/// The reference takes quadratic time on some cases, so they are compared at this fraction of 1×.
const CHECKED_FRACTION: usize = 10;

pub(crate) struct Case {
    name: &'static str,
    /// The smaller size. It is large enough that starting the process counts for little.
    size: usize,
    write: fn(&mut dyn Write, usize) -> io::Result<()>,
}

static CASES: [Case; 9] = [
    Case {
        name: "defs",
        size: 50_000,
        write: defs,
    },
    Case {
        name: "fields per record",
        size: 2_000,
        write: fields,
    },
    Case {
        name: "list length under `!foldl`",
        size: 50_000,
        write: folded_list,
    },
    Case {
        name: "list length under `!listconcat`",
        size: 50_000,
        write: joined_list,
    },
    Case {
        name: "inheritance depth",
        size: 200,
        write: inheritance,
    },
    Case {
        name: "multiclass nesting",
        size: 100,
        write: multiclasses,
    },
    Case {
        name: "parents of one def",
        size: 5_000,
        write: parents,
    },
    Case {
        name: "named arguments",
        size: 5_000,
        write: named_arguments,
    },
    Case {
        name: "dag arguments by name",
        size: 10_000,
        write: dag_arguments,
    },
];

/// The cases that the filter keeps.
pub(crate) fn cases(options: &Options) -> Vec<&'static Case> {
    let is_kept = |case: &&Case| format!("growth in {}", case.name).contains(&options.filter);
    CASES.iter().filter(is_kept).collect()
}

pub(crate) fn report(cases: &[&Case], options: &Options) -> Result<()> {
    table::start("Growth in", "tdrs at one size, then at ten times that");
    let folder = TempDir::new()?;
    for case in cases {
        let args = |action, size| case.generate(action, size, folder.path());
        let checked = args("-print-records", case.size / CHECKED_FRACTION)?;
        measure::require_agreement(case.name, &checked, options)?;

        let (small, large) = (
            args("-null-backend", case.size)?,
            args("-null-backend", 10 * case.size)?,
        );
        let [small, large] = measure::in_turn(
            [Call(&options.tdrs, &small), Call(&options.tdrs, &large)],
            options,
        )?;
        table::row(&format!("{}, from {}", case.name, case.size), small, large);
    }
    Ok(())
}

impl Case {
    /// Writes the input of this size, and gives the arguments that run `action` on it.
    fn generate(&self, action: &str, size: usize, folder: &Path) -> io::Result<[OsString; 2]> {
        let path = folder.join(format!("{size}.td"));
        let mut file = BufWriter::new(File::create(&path)?);
        (self.write)(&mut file, size)?;
        file.flush()?;
        Ok([action.into(), path.into()])
    }
}

fn defs(out: &mut dyn Write, count: usize) -> io::Result<()> {
    writeln!(
        out,
        "class Op<int n> {{ int Number = n; string Name = \"op\" # n; bits<32> Code = !mul(n, 3); }}"
    )?;
    (0..count).try_for_each(|n| writeln!(out, "def Op{n} : Op<{n}>;"))
}

/// Each field depends on the class's argument, and half of them are then overridden.
fn fields(out: &mut dyn Write, count: usize) -> io::Result<()> {
    writeln!(out, "class Wide<int n> {{")?;
    (0..count).try_for_each(|field| writeln!(out, "  int F{field} = !add(n, {field});"))?;
    writeln!(out, "}}\nclass Overridden<int n> : Wide<n> {{")?;
    (0..count)
        .step_by(2)
        .try_for_each(|field| writeln!(out, "  let F{field} = F{};", field + 1))?;
    writeln!(
        out,
        "}}\nforeach n = 1...100 in def Wide#n : Overridden<n>;"
    )
}

/// A list that is built an element at a time, then summed.
fn folded_list(out: &mut dyn Write, length: usize) -> io::Result<()> {
    writeln!(
        out,
        "def Folded {{
           list<int> Doubles = !foldl([]<int>, !range({length}), all, n, !listconcat(all, [!mul(n, 2)]));
           int Sum = !foldl(0, Doubles, sum, n, !add(sum, n));
         }}"
    )
}

/// One `!listconcat` of many lists of a hundred elements.
fn joined_list(out: &mut dyn Write, length: usize) -> io::Result<()> {
    writeln!(out, "def Joined {{ list<int> All = !listconcat([]<int>")?;
    (0..length)
        .step_by(100)
        .try_for_each(|start| writeln!(out, ", !range({start}, {})", start + 100))?;
    writeln!(out, "); }}")
}

/// Each class passes a value on to its parent. The defs are as many and as wide at any depth.
fn inheritance(out: &mut dyn Write, depth: usize) -> io::Result<()> {
    writeln!(out, "class C0<int n> {{ int Number = n; int Depth = 0; }}")?;
    for level in 1..=depth {
        writeln!(
            out,
            "class C{level}<int n> : C{}<n> {{ let Depth = {level}; }}",
            level - 1
        )?;
    }
    writeln!(out, "foreach n = 1...1000 in def Leaf#n : C{depth}<n>;")
}

/// Each multiclass passes a value on to the one inside it, and only the innermost has defs.
fn multiclasses(out: &mut dyn Write, depth: usize) -> io::Result<()> {
    writeln!(
        out,
        "multiclass M0<int n> {{ def _r {{ int Number = n; }} def _i {{ int Number = !sub(0, n); }} }}"
    )?;
    for level in 1..=depth {
        writeln!(
            out,
            "multiclass M{level}<int n> {{ defm _ : M{}<!add(n, 1)>; }}",
            level - 1
        )?;
    }
    writeln!(out, "foreach n = 1...1000 in defm Leaf#n : M{depth}<n>;")
}

fn parents(out: &mut dyn Write, count: usize) -> io::Result<()> {
    (0..count).try_for_each(|n| writeln!(out, "class C{n}<int n> {{ int F{n} = n; }}"))?;
    let parents = (0..count).map(|n| format!("C{n}<{n}>")).join(", ");
    writeln!(out, "def Heir : {parents};")
}

/// The arguments are given in the reverse of their order.
fn named_arguments(out: &mut dyn Write, count: usize) -> io::Result<()> {
    let declared = (0..count).map(|n| format!("int a{n} = 0")).join(", ");
    let used = (0..count).map(|n| format!("a{n}")).join(", ");
    let given = (0..count).rev().map(|n| format!("a{n} = {n}")).join(", ");
    writeln!(out, "class C<{declared}> {{ list<int> All = [{used}]; }}")?;
    writeln!(out, "def D : C<{given}>;")
}

fn dag_arguments(out: &mut dyn Write, count: usize) -> io::Result<()> {
    writeln!(
        out,
        "def op;
         defvar names = !foreach(n, !range({count}), \"a\" # n);
         defvar named = !dag(op, !range({count}), names);
         def D {{ list<int> All = !foreach(name, names, !getdagarg<int>(named, name)); }}"
    )
}
