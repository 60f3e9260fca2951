//! Typical changes to LLVM's own tree, reviewed with one command.

use std::fs;

use super::{commit, git};
use crate::support::{Run, Sandbox, corpus};

const DIRECTX: &str = "llvm/include/llvm/IR/IntrinsicsDirectX.td";

/// A repository with LLVM's includes and some of its targets.
fn tree(name: &str, targets: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init");
    let targets = targets.iter().map(|it| format!("llvm/lib/Target/{it}"));
    for folder in targets.chain(["cmake".into(), "llvm/include".into()]) {
        let copy = sandbox.path(&folder);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let mut command = sandbox.command("cp", "-R");
        Run::of(command.arg(corpus(name).join(folder)).arg(copy)).success();
    }
    Run::of(&mut sandbox.command("chmod", "-R u+w .")).success();
    commit(&sandbox, "v1");
    sandbox
}

#[track_caller]
fn edit(sandbox: &Sandbox, file: &str, from: &str, to: &str) {
    let text = sandbox.read(file);
    assert!(text.contains(from), "{file} has no `{from}`");
    sandbox.write(file, text.replacen(from, to, 1));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_spirv_extension_reads_in_120_lines() {
    let sandbox = tree("llvm-main", &["SPIRV"]);
    let patch = corpus("patches/without-uniform-group.diff");
    Run::of(sandbox.command("git", "apply").arg(patch)).success();
    commit(&sandbox, "without");
    for format in ["text", "markdown"] {
        let run = sandbox.tdrs(&format!("diff --rev without..v1 --format {format}"));
        let text = run.failure(1, "").stdout;
        assert!(text.lines().count() <= 120, "{text}");
        assert!(text.contains("work_group_scan_inclusive_xor"), "{text}");
    }
    sandbox
        .tdrs("check --rev without..v1")
        .failure(0, "0 errors, 0 warnings");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_riscv_patterns_are_told_by_their_defm() {
    let sandbox = tree("llvm-22", &["RISCV"]);
    let file = "llvm/lib/Target/RISCV/RISCVInstrInfoVSDPatterns.td";
    let add = "defm : VPatBinarySDNode_VV_VX_VI<add, \"PseudoVADD\">;\n";
    edit(
        &sandbox,
        file,
        add,
        &(add.to_owned() + &add.replace("add", "abdu")),
    );
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(text.lines().count() <= 40, "{text}");
    let origin = "by the defm of VPatBinarySDNode_VV_VX_VI at RISCVInstrInfoVSDPatterns.td:885";
    assert!(text.contains(origin), "{text}");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_intrinsics_are_reviewed_in_every_target() {
    let sandbox = tree("llvm-22", &["BPF", "DirectX"]);
    edit(&sandbox, DIRECTX, "def int_dx_frac", "def int_dx_fraction");
    (sandbox.tdrs(&format!("check --rev HEAD {DIRECTX}"))).failure(1, "`int_dx_frac`");

    git(&sandbox, "restore .");
    edit(
        &sandbox,
        DIRECTX,
        "IntrConvergent, IntrNoMem]>;\ndef int_dx_wave_any",
        "IntrNoMem]>;\ndef int_dx_wave_any",
    );
    let spirv = "llvm/include/llvm/IR/IntrinsicsSPIRV.td";
    let added = "let TargetPrefix = \"spv\" in def int_spv_new : Intrinsic<[], []>;\n";
    sandbox.write(spirv, sandbox.read(spirv) + added);
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(text.contains("- IntrConvergent  [breaking]"), "{text}");
    assert_eq!(text.matches("added int_spv_new").count(), 1, "{text}");
    (sandbox.tdrs("check --rev HEAD")).failure(1, "[not-convergent]: `int_dx_wave_all`");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_swap_of_value_types_is_a_difference_under_filters() {
    let sandbox = tree("llvm-22", &["BPF"]);
    let file = "llvm/include/llvm/CodeGen/ValueTypes.td";
    let text = sandbox.read(file);
    let line = |start: &str| text.lines().find(|it| it.starts_with(start)).unwrap();
    let (i8, i16) = (line("def i8 "), line("def i16 "));
    edit(
        &sandbox,
        file,
        &format!("{i8}\n{i16}"),
        &format!("{i16}\n{i8}"),
    );
    sandbox.write(file, sandbox.read(file) + "def Unrelated;\n");
    for filter in [
        "",
        "--class ValueType",
        "--record i8",
        "--record i16",
        "--ignore-field Size",
    ] {
        let text = sandbox
            .tdrs(&format!("diff --rev HEAD {filter}"))
            .failure(1, "")
            .stdout;
        assert!(text.contains("changed gen-vt"), "{filter}: {text}");
    }
    sandbox.tdrs("diff --rev HEAD --record f32").success();
}

#[test]
#[ignore = "needs ../shared"]
fn shared_targets_have_only_the_faults_that_the_manual_lists() {
    let page = fs::read_to_string(crate::support::project("docs/check.md")).unwrap();
    for tree in ["llvm-22", "llvm-main"] {
        for folder in fs::read_dir(corpus(tree).join("llvm/lib/Target")).unwrap() {
            let folder = folder.unwrap();
            let name = folder
                .file_name()
                .into_string()
                .unwrap()
                .replace("PowerPC", "PPC");
            let root = folder.path().join(format!("{name}.td"));
            let run = Sandbox::new().tdrs(&format!("check --format json '{}'", root.display()));
            let document: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
            let findings = document["findings"].as_array().unwrap();
            assert_eq!(findings.is_empty(), name != "SPIRV", "{}", run.stdout);
            for finding in findings {
                let record = finding["record"].as_str().unwrap();
                assert!(page.contains(&format!("`{record}`")), "{record}");
            }
        }
    }
}
