//! `check` on LLVM's own tables, and its codes.

use std::fs;

use pretty_assertions::assert_eq;

use crate::diff::{commit, git};
use crate::support::{Run, Sandbox, TDRS, corpus, documented, project};

const LLVM_20: &str = "dxil-history/llvm-20/DXIL.td";
const LLVM_21: &str = "dxil-history/llvm-21/DXIL.td";
const LLVM_22: &str = "llvm-22/llvm/lib/Target/DirectX/DXIL.td";
const LLVM_MAIN: &str = "llvm-main/llvm/lib/Target/DirectX/DXIL.td";

/// The arguments that name one of LLVM's tables. The older ones have no includes of their own.
fn llvm_table(path: &str) -> String {
    let tree = if path == LLVM_MAIN {
        "llvm-main"
    } else {
        "llvm-22"
    };
    in_tree(path, tree)
}

/// The arguments that name a file of the corpus, with the includes of one of its trees.
fn in_tree(path: &str, tree: &str) -> String {
    let (file, includes) = (corpus(path), corpus(tree).join("llvm/include"));
    format!("'{}' -I '{}'", file.display(), includes.display())
}

#[test]
#[ignore = "needs ../shared"]
fn shared_check_finds_the_faults_of_llvm_and_no_others() {
    for (table, expected) in [
        (
            LLVM_20,
            &[
                "MakeDouble missing-overloads",
                "Dot4AddI8Packed missing-overloads",
                "Dot4AddI8Packed early-version",
                "Dot4AddU8Packed missing-overloads",
                "Dot4AddU8Packed early-version",
            ][..],
        ),
        (
            LLVM_21,
            &["Dot2AddHalf missing-overloads", "Dot2AddHalf early-version"],
        ),
        (
            LLVM_22,
            &[
                "WaveActiveBallot missing-overloads",
                "WaveActiveBallot wrong-opcode",
                "WaveActiveBallot wrong-class",
                "WaveActiveBallot wrong-signature",
            ],
        ),
        (
            LLVM_MAIN,
            &["WaveActiveAllEqual missing-overloads", "QuadOp extra-stage"],
        ),
    ] {
        let run = Sandbox::new().tdrs(&format!("check {}", llvm_table(table)));
        let found = run.stderr.lines().filter_map(|line| {
            let (code, rest) = line.split_once('[')?.1.split_once("]: `")?;
            Some(format!("{} {code}", rest.split_once('`')?.0))
        });
        // LLVM offers each test of a float's class for `half` before DXIL 1.9.
        let is_of_half = |it: &String| it.starts_with("Is") && it.ends_with(" early-overload");
        let (of_half, others): (Vec<_>, Vec<_>) = found.partition(is_of_half);
        let is_derivative =
            |it: &String| it.starts_with("int_dx_dd") && it.ends_with(" not-convergent");
        let (derivatives, others): (Vec<_>, Vec<_>) = others.into_iter().partition(is_derivative);
        let has_derivatives = [LLVM_22, LLVM_MAIN].contains(&table);
        assert_eq!(derivatives.len(), if has_derivatives { 4 } else { 0 });
        assert_eq!(
            of_half.len(),
            if table == LLVM_20 { 1 } else { 4 },
            "{table}"
        );
        assert_eq!(others, expected, "{table}");
        assert_eq!(run.status, 1);
    }
}

#[test]
fn every_code_is_documented_and_has_a_golden() {
    let page = fs::read_to_string(project("docs/check.md")).unwrap();
    let goldens: String = ["golden/check", "golden/dxil/refusals"]
        .iter()
        .flat_map(|folder| fs::read_dir(project(folder)).unwrap())
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    for code in tdrs_emitter::finding_codes() {
        assert!(
            page.contains(&format!("`{code}`")),
            "docs/check.md lacks {code}"
        );
        // That one needs --rev, and so a repository.
        assert!(
            code == "unmapped-intrinsic" || goldens.contains(&format!("[{code}]")),
            "no golden shows {code}"
        );
    }
}

#[test]
fn the_opening_example_of_the_manual_passes() {
    let example = documented("docs/check.md", "# Checking tables");
    let script = format!("cd '{}'\n{example}", project("").display());
    Sandbox::new()
        .shell(&script)
        .failure(0, "0 errors, 0 warnings");
}

/// A repository whose one commit has a table with an old fault in `Sin`.
fn table_with_a_fault() -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init");
    sandbox.write("ops.td", table("def Sin : Math<12>;"));
    commit(&sandbox, "v1");
    sandbox
}

fn table(operations: &str) -> String {
    format!("include \"support/Table.td\"\n{operations}\n")
}

fn check(sandbox: &Sandbox, args: &str) -> Run {
    let mut command = sandbox.command(TDRS, &format!("check {args}"));
    for folder in ["golden/dxil", "defs"] {
        command.arg("-I").arg(project(folder));
    }
    Run::of(&mut command)
}

#[test]
fn a_revision_leaves_out_old_findings_wherever_they_have_moved() {
    let sandbox = table_with_a_fault();
    sandbox.write(
        "ops.td",
        table("\n\ndef Sqrt : Math<24>;\ndef Sin : Math<12>;"),
    );
    check(&sandbox, "ops.td").failure(1, "1 error");
    check(&sandbox, "ops.td --rev HEAD").failure(0, "0 errors, 0 warnings, 1 not new");

    sandbox.write("ops.td", table("def Tan : Math<15>;\ndef Sin : Math<12>;"));
    commit(&sandbox, "v2");
    sandbox.write("ops.td", "not yet TableGen");
    let run = check(&sandbox, "ops.td --rev v1..v2").failure(1, "1 error, 0 warnings, 1 not new");
    assert!(run.stderr.contains("`Tan` has opcode 15") && !run.stderr.contains("`Sin` has"));
}

#[test]
fn an_old_finding_that_has_grown_is_new() {
    let sandbox = table_with_a_fault();
    let thread_id = |stages| {
        table(&format!(
            "def ThreadId : Plain<93, threadId, [OverloadTy], OverloadTy> {{
               let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
               let stages = [Stages<DXIL1_0, [{stages}]>];
             }}"
        ))
    };
    sandbox.write("ops.td", thread_id("pixel"));
    commit(&sandbox, "v2");
    sandbox.write("ops.td", thread_id("pixel, vertex"));
    check(&sandbox, "ops.td --rev HEAD").failure(0, "0 errors, 1 warning;");
}

#[test]
fn without_a_sound_earlier_version_every_finding_is_new() {
    let sandbox = table_with_a_fault();
    sandbox.write("new.td", table("def Sin : Math<12>;"));
    check(&sandbox, "new.td --rev HEAD").failure(1, "1 error, 0 warnings;");

    sandbox.write("ops.td", table("def Sin : Mth<12>;"));
    commit(&sandbox, "broken");
    check(&sandbox, "ops.td --rev HEAD").failure(1, "not checked, as it does not evaluate");
    sandbox.write("ops.td", table("def Sin : Math<12>;"));
    check(&sandbox, "ops.td --rev HEAD").failure(1, "so every finding is new");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_totals_count_what_an_action_refuses() {
    let input = in_tree("own/faults/language/match-type.td", "llvm-22");
    let run = Sandbox::new().tdrs(&format!("check {input}"));
    run.failure(1, "error[refused]")
        .failure(1, "1 error, 0 warnings; checked intrinsics");
}

#[test]
#[cfg(target_os = "linux")]
fn a_watched_table_is_checked_after_each_edit() {
    let sandbox = table_with_a_fault();
    let [tables, defs] = ["golden/dxil", "defs"].map(|it| project(it).display().to_string());
    let script = format!("exec tdrs check ops.td --watch --rev HEAD -I '{tables}' -I '{defs}'");
    let watching = crate::watch::Watching::start(&sandbox, &script);
    watching.until(|said| said.contains("0 errors, 0 warnings, 1 not new"));
    sandbox.write("ops.td", table("def Sin : Mth<12>;"));
    watching.until(|said| said.contains("no class `Mth`") && said.contains("not checked"));
    sandbox.write("ops.td", table("def Tan : Math<15>;"));
    watching.until(|said| said.contains("`Tan` has opcode 15") && said.contains("1 error"));
}
