//! `tdrs diff`, in real git repositories and on LLVM's files.

mod fragments;
mod llvm_changes;
mod outputs;
mod property;
mod recipes;
mod revisions;
mod whole_change;

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, corpus, project};

const MAIN: &str = "include \"base.td\"\ndef Add : Op;\n";

fn base(latency: u32) -> String {
    format!("class Op {{ int Latency = {latency}; }}\n")
}

pub(crate) fn git(sandbox: &Sandbox, args: &str) -> String {
    Run::of(&mut sandbox.command("git", args)).success().stdout
}

pub(crate) fn commit(sandbox: &Sandbox, tag: &str) {
    git(sandbox, "add --all");
    git(sandbox, &format!("commit --message {tag}"));
    git(sandbox, &format!("tag {tag}"));
}

/// The commits `v1` and `v2`, which differ in an include that is found through `include/`.
fn repository() -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init --initial-branch main");
    sandbox.write("llvm/my lib/DXIL.td", MAIN);
    for version in [1, 2] {
        sandbox.write("llvm/include/base.td", base(version));
        commit(&sandbox, &format!("v{version}"));
    }
    sandbox
}

#[track_caller]
fn assert_latency(run: Run, change: &str) {
    let expected = format!("Records: 1 changed\n\nchanged Add\n    Latency: {change}\n");
    assert_eq!(
        (run.status, run.stdout, run.stderr),
        (1, expected, String::new())
    );
}

fn diff(sandbox: &Sandbox, range: &str) -> Run {
    sandbox.tdrs(&format!("diff --rev='{range}' 'llvm/my lib/DXIL.td'"))
}

#[test]
fn a_table_that_cannot_be_read_is_compared_by_record() {
    let sandbox = Sandbox::new();
    let table = |class| {
        format!(
            "include \"SearchableTable.td\"\nclass Op;\ndef Ops : GenericEnum {{ let FilterClass = \"{class}\"; }}"
        )
    };
    sandbox.write("old.td", table("Opp"));
    sandbox.write("new.td", table("Op"));
    let run = Run::of(
        sandbox
            .command(TDRS, "diff old.td new.td -I")
            .arg(project("defs")),
    )
    .failure(1, "");
    assert!(
        run.stdout.contains("FilterClass: \"Opp\" -> \"Op\""),
        "{}",
        run.stdout
    );
}

#[test]
fn deep_and_circular_values_are_compared() {
    let sandbox = Sandbox::new();
    for number in [1, 2] {
        let text = format!(
            "def op;
             def Deep {{ dag Tree = !foldl((op {number}), !range(3900), tree, n, (op tree)); }}
             class Loop {{ int N = {number}; int M = 0; Loop Next = !cast<Loop>(NAME); }}
             def : Loop;"
        );
        sandbox.write(&format!("{number}.td"), text);
    }
    sandbox.tdrs("diff 1.td 1.td").success();
    let text = sandbox.tdrs("diff 1.td 2.td").failure(1, "").stdout;
    assert!(text.starts_with("Records: 2 changed"), "{text}");
    assert!(text.contains("N: 1 -> 2"), "{text}");
}

#[test]
fn operations_that_are_all_renamed_pair_up_by_opcode() {
    let sandbox = Sandbox::new();
    for name in ["Old", "New"] {
        let text = format!(
            "include \"dxil/Schema.td\"
             def unary : DXILOpClass;
             foreach i = 1...2000 in def {name}#i : DXILOp<i, unary> {{
               let result = VoidTy; let stages = [Stages<DXIL1_0, [all_stages]>];
             }}"
        );
        sandbox.write(&format!("{name}.td"), text);
    }
    let mut command = sandbox.command(TDRS, "diff --stat Old.td New.td -I");
    let run = Run::of(command.arg(project("defs"))).failure(1, "");
    assert_eq!(run.stdout, "Operations: 2000 renamed\n");
}

#[test]
fn a_renamed_operation_keeps_its_other_changes() {
    let sandbox = Sandbox::new();
    for (name, rest) in [("Old", ""), ("New", "int Extra = 3;")] {
        let text = format!(
            "include \"dxil/Schema.td\"
             def unary : DXILOpClass;
             def {name} : DXILOp<1, unary> {{
               let result = VoidTy; let stages = [Stages<DXIL1_0, [all_stages]>]; {rest}
             }}"
        );
        sandbox.write(&format!("{name}.td"), text);
    }
    let mut command = sandbox.command(TDRS, "diff Old.td New.td -I");
    let text = Run::of(command.arg(project("defs"))).failure(1, "").stdout;
    let end = "renamed Old -> New\n\nRecords: 1 changed\n\nchanged New\n    Extra: + int = 3\n";
    assert!(text.ends_with(end), "{text}");
}

#[test]
fn only_an_instance_is_excused_by_an_equal_one_that_is_held() {
    let sandbox = Sandbox::new();
    let status = |old: &str, new: &str| {
        sandbox.write("old.td", format!("class P<int n> {{ int N = n; }} {old}"));
        sandbox.write("new.td", format!("class P<int n> {{ int N = n; }} {new}"));
        ["diff old.td new.td", "diff new.td old.td"].map(|it| sandbox.tdrs(it).status)
    };
    let holder = "def A { P Held = P<1>; }";
    assert_eq!(status(&format!("{holder} def : P<1>;"), holder), [1, 1]);
    assert_eq!(status("def : P<1>;", "defvar n = P<1>.N;"), [1, 1]);
    assert_eq!(status("defvar p = P<1>;", "defvar n = P<1>.N;"), [0, 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn paths_need_not_be_utf8() {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

    let (sandbox, folder) = (repository(), OsStr::from_bytes(b"caf\xe9"));
    let inside = sandbox.path("").join(folder);
    fs::create_dir(&inside).unwrap();
    fs::write(inside.join("base.td"), base(4)).unwrap();
    commit(&sandbox, "v4");
    fs::write(inside.join("base.td"), base(5)).unwrap();
    let mut command = sandbox.command(TDRS, "diff --rev HEAD 'llvm/my lib/DXIL.td' --old-include");
    command.arg(folder).arg("--new-include").arg(folder);
    assert_latency(Run::of(&mut command), "4 -> 5");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_llvm_22_to_main_keeps_other_targets_to_a_line() {
    let mut command = Sandbox::new().command(TDRS, "diff");
    let tables = ["llvm-22", "llvm-main"].map(|it| format!("{it}/llvm/lib/Target/DirectX/DXIL.td"));
    let text = Run::of(command.current_dir(corpus("")).args(tables))
        .failure(1, "")
        .stdout;
    assert!(text.contains("\nIntrinsics of other targets: "), "{text}");
    assert!(
        text.contains("int_dx_wave_ballot.RetTypes[0]: llvm_v4i32_ty -> "),
        "{text}"
    );
    assert!(
        !text.contains("int_x86") && text.lines().count() < 400,
        "{text}"
    );
}

#[test]
#[ignore = "needs ../shared"]
fn shared_llvm_21_to_22_fits_on_a_page() {
    let mut command = Sandbox::new().command(TDRS, "diff -I");
    command.current_dir(corpus("")).args([
        "llvm-22/llvm/include",
        "dxil-history/llvm-21/DXIL.td",
        "llvm-22/llvm/lib/Target/DirectX/DXIL.td",
    ]);
    let text = Run::of(&mut command).failure(1, "").stdout;
    assert!(text.starts_with("Operations: 7 added, 3 changed"), "{text}");
    assert!(text.lines().count() <= 80, "{text}");
}
