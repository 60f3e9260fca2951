//! Many outputs from one evaluation, against a run of the reference for each.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use crate::measure::{self, Call, Cost};
use crate::{Options, Result, table};

const ONE_OUTPUT: &str = "`-gen-intrinsic-impl Intrinsics.td`";
const ALL_OUTPUTS: &str = "`emit Intrinsics.td` with 20 `--action`s, against 20 runs";

/// The targets whose intrinsics have a header of their own in LLVM's build.
const PREFIXES: &str = "aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 \
                        spv ve wasm x86 xcore";

/// One file that LLVM's build generates from Intrinsics.td.
#[derive(Clone, Copy)]
struct Output {
    action: &'static str,
    prefix: Option<&'static str>,
}

const IMPLEMENTATION: Output = Output {
    action: "gen-intrinsic-impl",
    prefix: None,
};

fn outputs() -> impl Iterator<Item = Output> {
    let prefixes = PREFIXES.split_whitespace().map(Some).chain([None]);
    let enums = prefixes.map(|prefix| Output {
        action: "gen-intrinsic-enums",
        prefix,
    });
    enums.chain([IMPLEMENTATION])
}

impl Output {
    fn option(self) -> Option<OsString> {
        (self.prefix).map(|prefix| format!("--intrinsic-prefix={prefix}").into())
    }

    /// Its file in `folder`, or else standard output.
    fn path(self, folder: Option<&Path>) -> OsString {
        let name = format!("{}-{}", self.action, self.prefix.unwrap_or_default());
        folder.map_or("-".into(), |folder| folder.join(name).into())
    }

    /// The arguments of llvm-tblgen that write it.
    fn args(self, folder: Option<&Path>, options: &Options) -> Vec<OsString> {
        let action = format!("-{}", self.action);
        let own = [action.into(), "-o".into(), self.path(folder)];
        (own.into_iter().chain(self.option()).chain(input(options))).collect()
    }
}

fn input(options: &Options) -> [OsString; 3] {
    let include = options.tree.join("llvm/include");
    let file = include.join("llvm/IR/Intrinsics.td");
    ["-I".into(), include.into(), file.into()]
}

/// The arguments of tdrs that write every output.
fn emit_args(folder: Option<&Path>, options: &Options) -> Vec<OsString> {
    let actions = outputs().flat_map(|output| {
        let mut action = OsString::from(format!("--action={}=", output.action));
        action.push(output.path(folder));
        [action].into_iter().chain(output.option())
    });
    (["emit".into()]
        .into_iter()
        .chain(input(options))
        .chain(actions))
    .collect()
}

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    let [one, all] = [ONE_OUTPUT, ALL_OUTPUTS].map(|row| row.contains(&options.filter));
    if one || all {
        table::start("Work", "tdrs, then llvm-tblgen");
    }
    if one {
        let args = IMPLEMENTATION.args(None, options);
        measure::require_agreement(ONE_OUTPUT, &args, options)?;
        let calls = [Call(&options.tdrs, &args), Call(&options.reference, &args)];
        let [ours, theirs] = measure::in_turn(calls, options)?;
        table::row(ONE_OUTPUT, ours, theirs);
    }
    if all {
        require_same_files(options)?;
        let [ours, theirs] = cost_of_all(options)?;
        table::row(ALL_OUTPUTS, ours, theirs);
    }
    Ok(one || all)
}

/// Fails unless `emit --check` finds the reference's files up to date.
fn require_same_files(options: &Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = Some(folder.path());
    let writes = outputs().map(|output| (&options.reference, output.args(folder, options)));
    let check = [emit_args(folder, options), vec!["--check".into()]].concat();
    for (program, args) in writes.chain([(&options.tdrs, check)]) {
        let run = Command::new(program).args(args).output()?;
        if !run.status.success() {
            let (program, errors) = (program.display(), String::from_utf8_lossy(&run.stderr));
            return Err(format!("`{program}` failed on Intrinsics.td:\n{errors}").into());
        }
    }
    Ok(())
}

/// The median cost of the one run of tdrs, and the total of the reference's runs.
fn cost_of_all(options: &Options) -> Result<[Cost; 2]> {
    let emit = emit_args(None, options);
    let pairs = outputs().map(|output| {
        let args = output.args(None, options);
        measure::in_turn(
            [Call(&options.tdrs, &emit), Call(&options.reference, &args)],
            options,
        )
    });
    let mut pairs: Vec<_> = pairs.try_collect()?;
    pairs.sort_by(|[left, _], [right, _]| left.wall.total_cmp(&right.wall));
    let theirs = pairs.iter().map(|[_, theirs]| theirs);
    let total = Cost {
        wall: theirs.clone().map(|cost| cost.wall).sum(),
        cpu: theirs.clone().map(|cost| cost.cpu).sum(),
        memory: theirs.map(|cost| cost.memory).fold(0.0, f64::max),
    };
    Ok([pairs[pairs.len() / 2][0], total])
}
