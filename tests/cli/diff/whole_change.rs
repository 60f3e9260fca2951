//! `diff --rev` and `check --rev` with no file, or with one that several roots include.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::{commit, git};
use crate::support::{Run, Sandbox, TDRS, project};

const BASE: &str = "class Op<int size> { int Size = size; }\ndef Nop : Op<1>;\n";
const TABLE: &str = r#"include "SearchableTable.td"
class Row<string name, bits<8> code_> { string Name = name; bits<8> Code = code_; }
def Rows : GenericTable { let FilterClass = "Row"; let Fields = ["Name", "Code"]; }
def findRow : SearchIndex { let Table = Rows; let Key = ["Name"]; }
def : Row<"mul", 1>;
"#;

/// Two targets that share `Base.td`, on a branch that has not changed them yet.
fn targets() -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init --initial-branch main");
    let tables = fs::read(project("defs/SearchableTable.td")).unwrap();
    sandbox.write("include/SearchableTable.td", tables);
    sandbox.write("include/Base.td", BASE);
    for name in ["Cpu", "Gpu"] {
        let root = "include \"Base.td\"\ninclude \"Ops.td\"\n";
        sandbox.write(&format!("{name}/{name}.td"), root);
        let op = format!("def {name}Add : Op<2>;\n");
        sandbox.write(&format!("{name}/Ops.td"), op);
    }
    commit(&sandbox, "v1");
    git(&sandbox, "switch --create topic");
    sandbox
}

fn append(sandbox: &Sandbox, file: &str, text: &str) {
    sandbox.write(file, sandbox.read(file) + text);
}

fn json_of(run: Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn a_change_that_roots_share_is_shown_once() {
    let sandbox = targets();
    assert_eq!(sandbox.tdrs("diff --rev main...").success().stdout, "");
    (sandbox.tdrs("check --rev main...")).failure(0, "the change affects no root");

    sandbox.write("include/Base.td", BASE.replace("Op<1>", "Op<4>"));
    append(&sandbox, "Gpu/Ops.td", "def GpuMul : Op<8>;\n");
    commit(&sandbox, "v2");
    let expected = "\
== Gpu/Gpu.td

Records: 1 added

added GpuMul  Op
    Size: 8

== Cpu/Cpu.td, Gpu/Gpu.td

Records: 1 changed

changed Nop
    Size: 1 -> 4
";
    for paths in ["", "include/Base.td", "include", "Cpu Gpu/Ops.td"] {
        let run = sandbox.tdrs(&format!("diff --rev main... {paths}"));
        assert_eq!(run.failure(1, "").stdout, expected, "{paths}");
    }
    let markdown = sandbox.tdrs("diff --rev main... --format markdown").stdout;
    assert!(markdown.starts_with("## `Gpu/Gpu.td`\n\n### Records: 1 added"));
    let document = json_of(sandbox.tdrs("diff --rev main... --format json"));
    let both = json!(["Cpu/Cpu.td", "Gpu/Gpu.td"]);
    assert_eq!(
        [&document["roots"], &document["sections"][1]["roots"]],
        [&both; 2]
    );
}

#[test]
fn paths_and_filters_narrow_the_review() {
    let sandbox = targets();
    for name in ["Cpu", "Gpu"] {
        sandbox.write(&format!("{name}/Ops.td"), format!("def {name}Add : Op<3>;"));
    }
    for narrowing in ["Gpu", "Gpu/Ops.td", "--root Gpu/Gpu.td", "--record GpuAdd"] {
        let text = sandbox.tdrs(&format!("diff --rev HEAD {narrowing}")).stdout;
        assert!(
            text.contains("GpuAdd") && !text.contains("CpuAdd"),
            "{text}"
        );
    }
    // Each pattern need match in only one root.
    (sandbox.tdrs("diff --rev HEAD --record CpuAdd,GpuAdd")).failure(1, "");
    (sandbox.tdrs("diff --rev HEAD --record CpuAdd,Nonesuch")).failure(2, "`Nonesuch`");

    let mut inside = sandbox.command(TDRS, "diff --rev HEAD");
    let text = Run::of(inside.current_dir(sandbox.path("Gpu"))).stdout;
    assert!(
        text.contains("== ../Cpu/Cpu.td\n") && text.contains("== Gpu.td\n"),
        "{text}"
    );
}

#[test]
fn a_root_that_already_fails_is_named_and_hides_no_other() {
    let sandbox = targets();
    append(&sandbox, "Cpu/Ops.td", "def Broken : Missing;\n");
    commit(&sandbox, "broken");
    sandbox.write("include/Base.td", BASE.replace("Op<1>", "Op<4>"));
    for format in ["text", "markdown", "json"] {
        let run = sandbox.tdrs(&format!("diff --rev HEAD --format {format}"));
        let text = run.failure(1, "").stdout;
        assert!(
            text.contains("Nop") && text.contains("already failed in `HEAD`"),
            "{text}"
        );
        let run = sandbox.tdrs(&format!("check --rev HEAD --format {format}"));
        let run = run.failure(0, "Cpu/Cpu.td was not checked, and already failed");
        assert!(format == "text" || run.stdout.contains("already failed"));
    }

    // No other root checks this file.
    append(&sandbox, "Cpu/Ops.td", "def CpuMul : Op<2>;\n");
    sandbox
        .tdrs("check --rev HEAD")
        .failure(1, "no class `Missing`");
    git(&sandbox, "restore --source v1 .");
    sandbox.tdrs("check --rev HEAD").success();
    let mended = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(mended.starts_with("Not compared: Cpu/Cpu.td\n    already failed"));
}

#[test]
fn an_edit_to_a_shared_file_is_checked_in_every_root() {
    let sandbox = targets();
    append(&sandbox, "Gpu/Ops.td", "def Wait { Op Like = Nop; }\n");
    commit(&sandbox, "v2");
    sandbox.write("include/Base.td", BASE.replace("Nop", "Idle"));
    for paths in ["", "include/Base.td"] {
        (sandbox.tdrs(&format!("check --rev HEAD {paths}"))).failure(1, "Gpu/Ops.td:2:");
        let run = sandbox.tdrs(&format!("diff --rev HEAD {paths}"));
        let text = run.failure(2, "`Nop`").stdout;
        assert!(
            text.contains("added Idle") && text.contains("Not compared: Gpu/Gpu.td"),
            "{text}"
        );
    }
}

#[test]
fn a_finding_that_roots_share_is_reported_once() {
    let sandbox = targets();
    append(&sandbox, "include/Base.td", TABLE);
    commit(&sandbox, "v2");
    append(&sandbox, "include/Base.td", "def : Row<\"MUL\", 2>;\n");
    let document = json_of(
        sandbox
            .tdrs("check --rev HEAD --format json")
            .failure(1, "1 error"),
    );
    assert_eq!(document["findings"][0]["code"], "duplicate-key");
    assert_eq!(
        document["findings"][0]["roots"],
        json!(["Cpu/Cpu.td", "Gpu/Gpu.td"])
    );
    commit(&sandbox, "v3");
    append(&sandbox, "include/Base.td", "def Extra;\n");
    sandbox.tdrs("check --rev HEAD").failure(0, "1 not new");
}

#[test]
fn a_new_fault_is_found_behind_an_old_one() {
    let sandbox = targets();
    let tables = r#"include "SearchableTable.td"
        class A { bits<8> K = 1; string S; } def a : A;
        def TA : GenericTable { let FilterClass = "A"; let Fields = ["K", "S"]; }
        def TB : GenericTable { let FilterClass = "A"; let Fields = ["K"]; }"#;
    sandbox.write("Tables.td", tables);
    commit(&sandbox, "v2");
    append(&sandbox, "Tables.td", "def Extra;");
    sandbox.tdrs("check --rev HEAD").failure(0, "1 not new");
    sandbox.write("Tables.td", tables.replace(r#"["K"]"#, r#"["K", "Nope"]"#));
    (sandbox.tdrs("check --rev HEAD Tables.td"))
        .failure(1, "`Nope`")
        .failure(1, "1 not new");
}

#[test]
fn roots_that_come_and_go_are_compared_with_their_includes() {
    let sandbox = targets();
    fs::remove_dir_all(sandbox.path("Cpu")).unwrap();
    sandbox.write("Dsp/Dsp.td", "include \"Base.td\"\ndef DspAdd : Op<2>;\n");
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(
        text.contains("removed CpuAdd") && text.contains("added DspAdd"),
        "{text}"
    );
    assert!(!text.contains("Nop"), "{text}");
    sandbox.tdrs("check --rev HEAD").success();
}

#[test]
fn an_included_file_of_any_name_counts_as_changed() {
    let sandbox = targets();
    append(&sandbox, "Gpu/Gpu.td", "include \"More.inc\"\n");
    sandbox.write("Gpu/More.inc", "def More : Op<2>;");
    commit(&sandbox, "v2");
    sandbox.write("Gpu/More.inc", "def More : Op<3>;");
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(text.contains("Size: 2 -> 3"), "{text}");
}

#[test]
fn a_test_that_is_meant_to_fail_is_named_and_fails_no_check() {
    let sandbox = targets();
    sandbox.write("test/Error.td", "def A : Missing;");
    (sandbox.tdrs("check --rev HEAD")).failure(0, "test/Error.td was not checked");
    sandbox
        .tdrs("check --rev HEAD test")
        .failure(1, "`Missing`");
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(text.starts_with("Not compared: test/Error.td"), "{text}");
}

#[test]
fn a_file_outside_a_sparse_checkout_is_read_from_the_index() {
    let sandbox = targets();
    git(&sandbox, "sparse-checkout init --cone");
    git(&sandbox, "sparse-checkout set Gpu");
    assert!(!sandbox.path("include/Base.td").exists());
    for paths in ["", "Cpu/Cpu.td", "Cpu/Ops.td", "Cpu"] {
        let run = sandbox.tdrs(&format!("diff --rev HEAD {paths}"));
        assert_eq!(run.success().stdout, "", "{paths}");
    }
    sandbox.write("Gpu/Ops.td", "def GpuAdd : Op<3>;");
    let text = sandbox.tdrs("diff --rev HEAD").failure(1, "").stdout;
    assert!(
        text.ends_with("changed GpuAdd\n    Size: 2 -> 3\n"),
        "{text}"
    );
}

#[test]
fn an_unmerged_file_is_named_and_hides_no_other() {
    let sandbox = targets();
    sandbox.write("Cpu/Ops.td", "def CpuAdd : Op<3>;\n");
    commit(&sandbox, "ours");
    git(&sandbox, "switch main");
    sandbox.write("Cpu/Ops.td", "def CpuAdd : Op<4>;\n");
    sandbox.write("Gpu/Ops.td", "def GpuAdd : Op<4>;\n");
    commit(&sandbox, "theirs");
    Run::of(&mut sandbox.command("git", "merge topic")).failure(1, "");
    let text = sandbox
        .tdrs("diff --rev v1")
        .failure(2, "Cpu/Ops.td:1:")
        .stdout;
    assert!(
        text.contains("changed GpuAdd") && text.contains("Not compared: Cpu/Cpu.td"),
        "{text}"
    );
}

#[test]
fn a_class_that_a_change_adds_or_leaves_with_no_use_is_a_warning() {
    let sandbox = targets();
    append(
        &sandbox,
        "include/Base.td",
        "class Idle; class Wide; class Both;\n",
    );
    append(&sandbox, "Cpu/Ops.td", "def C : Both;\n");
    let gpu = sandbox.read("Gpu/Ops.td");
    append(&sandbox, "Gpu/Ops.td", "def G : Wide, Both;\n");
    commit(&sandbox, "v2");

    let added = "class Plain; class Helper; multiclass Pair { def _a : Helper; } // Plain\n";
    sandbox.write("Gpu/Ops.td", gpu + added);
    let run = sandbox
        .tdrs("check --rev HEAD")
        .failure(0, "0 errors, 3 warnings");
    run.failure(0, "[unused-class]: the class `Plain` is never used")
        .failure(0, "the multiclass `Pair` is never used")
        .failure(0, "the class `Wide` is no longer used");
    (sandbox.tdrs("check --rev HEAD --allow unused-class=Wide"))
        .failure(0, "2 warnings, 1 allowed");
    sandbox.tdrs("check Gpu/Gpu.td").failure(0, "0 warnings");
}

#[test]
fn a_new_intrinsic_that_nothing_lowers_is_a_warning() {
    let sandbox = targets();
    let run = |args: &str| Run::of(sandbox.command(TDRS, args).arg("-I").arg(project("defs")));
    sandbox.write(
        "DXIL.td",
        "include \"dxil/Schema.td\"\ndef int_dx_old : Intrinsic;\n",
    );
    commit(&sandbox, "v2");
    append(
        &sandbox,
        "DXIL.td",
        "def int_dx_new : Intrinsic;\ndef int_other : Intrinsic;\n",
    );
    run("check --rev HEAD")
        .failure(0, "[unmapped-intrinsic]: `int_dx_new`")
        .failure(0, "0 errors, 1 warning;");
    run("check DXIL.td").failure(0, "0 warnings");
}
