//! The review page's recipes, run as they stand there.

use pretty_assertions::assert_eq;

use super::{MAIN, assert_latency, commit, git, repository};
use crate::support::{Run, Sandbox, documented, project};

/// Runs the shell commands that the review page gives under `heading`.
fn follow_recipe(sandbox: &Sandbox, heading: &str) -> Run {
    sandbox.shell(&documented("docs/review.md", heading))
}

#[test]
fn the_external_diff_recipe_works() {
    let sandbox = repository();
    follow_recipe(&sandbox, "### As git's diff").success();
    sandbox.write("llvm/my lib/DXIL.td", format!("{MAIN}def Sub : Op;\n"));
    assert_eq!(
        git(&sandbox, "diff"),
        "llvm/my lib/DXIL.td\nRecords: 1 added\n\nadded Sub  Op\n"
    );

    commit(&sandbox, "v3");
    sandbox.write("other/DXIL.td", MAIN);
    commit(&sandbox, "v4");
    let shown = git(&sandbox, "log --patch --ext-diff v2..v4");
    assert!(
        shown.contains("added Sub") && shown.contains("added Add"),
        "{shown}"
    );
}

#[test]
fn the_alias_recipe_works() {
    let sandbox = repository();
    follow_recipe(&sandbox, "### As a git command").success();
    let run = Run::of(&mut sandbox.command("git", "-C 'llvm/my lib' td-diff v1..v2 DXIL.td"));
    assert_latency(run, "1 -> 2");
}

#[test]
fn the_ci_recipe_reports_changes_and_fails_on_new_faults_or_stale_files() {
    let sandbox = repository();
    let merge = || git(&sandbox, "update-ref refs/remotes/origin/main HEAD");
    let emit = || {
        sandbox
            .tdrs("emit defs/DXIL.td --out-dir generated")
            .success()
    };
    let add = |tag: &str, text: &str| {
        sandbox.write("defs/DXIL.td", sandbox.read("defs/DXIL.td") + text);
        commit(&sandbox, tag);
    };
    let operation = |name, opcode| {
        format!(
            "def {name} : DXILOp<{opcode}, unary> {{
               let result = OverloadTy; let arguments = [OverloadTy];
               let overloads = [Overloads<DXIL1_0, [FloatTy]>];
               let stages = [Stages<DXIL1_0, [all_stages]>];
             }}\n"
        )
    };

    // The pull request that adds the file.
    merge();
    Run::of(sandbox.command("cp", "-R").arg(project("defs")).arg(".")).success();
    sandbox.write(
        "defs/DXIL.td",
        "include \"dxil/Schema.td\"\ndef unary : DXILOpClass;\n",
    );
    add("v3", &operation("Sin", 13));
    emit();
    follow_recipe(&sandbox, "### In CI").success();
    assert!(
        sandbox
            .read("review.md")
            .starts_with("### Operations: 1 added")
    );

    merge();
    add("v4", &operation("Cos", 14));
    let run = follow_recipe(&sandbox, "### In CI").failure(1, "stale");
    assert!(run.stdout.starts_with("::error "), "{}", run.stdout);
    emit();
    let run = follow_recipe(&sandbox, "### In CI").failure(1, "1 error");
    assert!(
        run.stdout.starts_with("::error file=defs/DXIL.td,line=8,"),
        "{}",
        run.stdout
    );

    // Once it is merged, that fault stops no one.
    merge();
    add("v5", &operation("Sqrt", 24));
    emit();
    let run = follow_recipe(&sandbox, "### In CI").failure(0, "0 errors, 0 warnings, 1 not new");
    assert_eq!(run.stdout, "");
    assert!(sandbox.read("review.md").contains("**added** `Sqrt`"));
}

#[test]
fn the_ci_recipe_annotates_a_file_that_does_not_evaluate_and_passes_its_repair() {
    // The opcode is an old fault, which must not count against the repair.
    const TABLE: &str = "include \"dxil/Schema.td\"\ndef unary : DXILOpClass;
        def Cos : DXILOp<14, unary> {
          let result = OverloadTy; let arguments = [OverloadTy];
          let overloads = [Overloads<DXIL1_0, [FloatTy]>];
          let stages = [Stages<DXIL1_0, [all_stages]>];
        }\n";
    let sandbox = repository();
    let merge = || git(&sandbox, "update-ref refs/remotes/origin/main HEAD");
    let edit = |tag: &str, rest: &str| {
        sandbox.write("defs/DXIL.td", format!("{TABLE}{rest}"));
        commit(&sandbox, tag);
    };
    Run::of(sandbox.command("cp", "-R").arg(project("defs")).arg(".")).success();
    edit("v3", "");
    let emit = "emit defs/DXIL.td --out-dir generated";
    sandbox.tdrs(emit).success();
    merge();

    edit("broken", "def Extra : Missing;\n");
    let run = follow_recipe(&sandbox, "### In CI").failure(1, "");
    let annotation = "::error file=defs/DXIL.td,line=8,";
    assert!(run.stdout.starts_with(annotation), "{}", run.stdout);

    merge();
    edit("mended", "def Extra;\n");
    follow_recipe(&sandbox, "### In CI").failure(0, "1 not new");
    assert!(sandbox.read("review.md").contains("**added** `Extra`"));
}
