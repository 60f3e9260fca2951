//! The review page's recipes, run as they stand there.

use pretty_assertions::assert_eq;

use super::{assert_latency, base, commit, git, repository};
use crate::support::{Run, Sandbox, documented, project};

/// Runs the shell commands that the review page gives under `heading`.
fn follow_recipe(sandbox: &Sandbox, heading: &str) -> Run {
    sandbox.shell(&documented("docs/review.md", heading))
}

fn copy_schema(sandbox: &Sandbox) {
    let schema = std::fs::read(project("defs/dxil/Schema.td")).unwrap();
    sandbox.write("defs/dxil/Schema.td", schema);
}

#[test]
fn the_alias_recipe_works() {
    let sandbox = repository();
    follow_recipe(&sandbox, "### As a git command").success();
    let run = Run::of(&mut sandbox.command("git", "-C 'llvm/my lib' td-diff v1..v2 DXIL.td"));
    assert_latency(run, "1 -> 2");
}

#[test]
fn the_opening_commands_review_a_branch() {
    let sandbox = repository();
    git(&sandbox, "switch --create topic");
    sandbox.write("llvm/include/base.td", base(3));
    commit(&sandbox, "v3");
    let script = format!(
        "set +e\n{}",
        documented("docs/review.md", "# Reviewing a change")
    );
    let run = sandbox.shell(&script).failure(0, "0 errors, 0 warnings");
    assert!(run.stdout.ends_with("Latency: 2 -> 3\n"), "{}", run.stdout);
}

#[test]
fn the_ci_recipe_reports_changes_and_fails_on_new_faults() {
    let sandbox = repository();
    let merge = || git(&sandbox, "update-ref refs/remotes/origin/main HEAD");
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
    copy_schema(&sandbox);
    sandbox.write(
        "defs/DXIL.td",
        "include \"dxil/Schema.td\"\ndef unary : DXILOpClass;\n",
    );
    add("v3", &operation("Sin", 13));
    follow_recipe(&sandbox, "### In CI").success();
    assert!(
        sandbox
            .read("review.md")
            .contains("### Operations: 1 added")
    );

    merge();
    add("v4", &operation("Cos", 14));
    let run = follow_recipe(&sandbox, "### In CI").failure(1, "1 error");
    assert!(
        run.stdout.starts_with("::error file=defs/DXIL.td,line=8,"),
        "{}",
        run.stdout
    );

    // Once it is merged, that fault stops no one.
    merge();
    add("v5", &operation("Sqrt", 24));
    let run = follow_recipe(&sandbox, "### In CI").failure(0, "0 errors, 0 warnings, 1 not new");
    assert_eq!(run.stdout, "");
    assert!(sandbox.read("review.md").contains("**added** `Sqrt`"));
}

#[test]
fn the_ci_recipe_annotates_a_file_that_does_not_evaluate_and_passes_its_repair() {
    const TABLE: &str = "include \"dxil/Schema.td\"\ndef unary : DXILOpClass;
        def Cos : DXILOp<12, unary> {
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
    copy_schema(&sandbox);
    edit("v3", "");
    merge();

    edit("broken", "def Extra : Missing;\n");
    let run = follow_recipe(&sandbox, "### In CI").failure(1, "");
    let annotation = "::error file=defs/DXIL.td,line=8,";
    assert!(run.stdout.starts_with(annotation), "{}", run.stdout);

    merge();
    edit("mended", "def Extra;\n");
    follow_recipe(&sandbox, "### In CI").success();
    assert!(sandbox.read("review.md").contains("already failed"));
}
