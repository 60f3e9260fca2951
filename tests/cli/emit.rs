//! `tdrs emit`: which files it reads and writes.

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, operations_and_a_table, project};

const OUTPUTS: [&str; 2] = ["DXILOperation.inc", "dxil_operation.rs"];

fn emit_dxil(sandbox: &Sandbox, options: &str) -> Run {
    let mut command = sandbox.command(TDRS, &format!("emit {options}"));
    Run::of(command.arg(project("defs/DXIL.td")))
}

#[test]
fn with_no_option_it_writes_both_files_and_says_so() {
    let sandbox = Sandbox::new();
    let run = emit_dxil(&sandbox, "").success();
    assert_eq!(run.stdout, "");
    assert_eq!(
        run.stderr,
        "wrote DXILOperation.inc\nwrote dxil_operation.rs\n"
    );
    assert_eq!(sandbox.list(""), OUTPUTS);
}

#[test]
fn formats_go_to_the_output_folder_unless_they_have_a_path() {
    let sandbox = Sandbox::new();
    let options = "--out-dir 'a b/gen' --format markdown --format json --format inc=é/ops.h --format records=-";
    let run = emit_dxil(&sandbox, options).success();
    assert!(run.stdout.contains("def WaveActiveOp {"));
    assert_eq!(
        sandbox.list("a b/gen"),
        ["DXILOperation.md", "records.json"]
    );
    assert_eq!(sandbox.list("é"), ["ops.h"]);
    let json: serde_json::Value =
        serde_json::from_str(&sandbox.read("a b/gen/records.json")).unwrap();
    assert_eq!(json["WaveActiveOp"]["OpCode"], 119);
}

#[test]
fn only_a_file_that_would_change_is_touched() {
    let sandbox = Sandbox::new();
    emit_dxil(&sandbox, "").success();
    let [inc, rust] = OUTPUTS;
    let module = sandbox.read(rust);
    sandbox.write(rust, format!("{module}// more\n"));
    let before = sandbox.age(inc);

    let run = emit_dxil(&sandbox, "").success();
    assert_eq!(
        run.stderr,
        "DXILOperation.inc is up to date\nwrote dxil_operation.rs\n"
    );
    assert_eq!(sandbox.modified(inc), before);
    assert!(sandbox.read(rust) == module);
}

#[test]
fn check_writes_nothing_and_shows_a_short_diff() {
    let sandbox = Sandbox::new();
    emit_dxil(&sandbox, "--check --out-dir gen --depfile gen.d")
        .failure(1, "gen/DXILOperation.inc is missing");
    assert!(sandbox.list("").is_empty());

    emit_dxil(&sandbox, "").success();
    emit_dxil(&sandbox, "--check").success();
    let edited = sandbox.read(OUTPUTS[0]).replace("DXIL_", "LIXD_");
    sandbox.write(OUTPUTS[0], &edited);
    let run = emit_dxil(&sandbox, "--check").failure(1, "`DXILOperation.inc` is stale");
    for start in ["-#ifdef LIXD_", "+#ifdef DXIL_"] {
        assert!(
            run.stderr.lines().any(|line| line.starts_with(start)),
            "{}",
            run.stderr
        );
    }
    assert!(run.stderr.lines().count() < 40, "{}", run.stderr);
    assert!(sandbox.read(OUTPUTS[0]) == edited);
}

#[test]
fn check_notices_a_shorter_or_longer_file_and_names_crlf() {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", "def A;\n");
    sandbox.tdrs("emit a.td --format records").success();
    let text = sandbox.read("records.txt");
    for (stale, message) in [
        (text.trim_end_matches("}\n").to_owned(), "\n+}"),
        (format!("{text}extra\n"), "\n-extra"),
        (text.replace('\n', "\r\n"), "CRLF"),
    ] {
        sandbox.write("records.txt", stale);
        sandbox
            .tdrs("emit a.td --format records --check")
            .failure(1, message);
    }
    sandbox
        .tdrs("emit a.td --format records=- --check")
        .failure(1, "standard output");
}

#[test]
fn includes_are_found_beside_then_by_option_then_in_an_ancestor() {
    let sandbox = Sandbox::new();
    sandbox.write("tree/lib/target/main.td", "include \"sub/first.td\"\n");
    sandbox.write("tree/lib/target/sub/first.td", "include \"part.td\"\n");
    let command = "emit tree/lib/target/main.td -I extra --format records=-";
    let missing = sandbox.tdrs(command).failure(1, "`-I DIR`");

    for (folder, def) in [
        ("tree/include", "Ancestor"),
        ("extra", "Option"),
        ("tree/lib/target/sub", "Beside"),
    ] {
        let path = format!("{folder}/part.td");
        assert!(missing.stderr.contains(&path), "{}", missing.stderr);
        sandbox.write(&path, format!("def {def};\n"));
        assert!(sandbox.tdrs(command).success().stdout.contains(def));
    }

    sandbox.write("tree/lib/other.td", "include \"part.td\"\n");
    let from_inside = sandbox.shell("cd tree/lib; tdrs emit other.td --format records=-");
    assert!(from_inside.success().stdout.contains("Ancestor"));
}

#[test]
fn the_depfile_names_every_output_and_input() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "main.td",
        "include \"a #1 $x.td\"\n#ifdef NEVER\ninclude \"never.td\"\n#endif\n",
    );
    sandbox.write("a #1 $x.td", "def A;\n");
    sandbox
        .tdrs("emit main.td --format json --format 'records=my records' --depfile deps/main.d")
        .success();
    assert_eq!(
        sandbox.read("deps/main.d"),
        "records.json my\\ records: a\\ \\#1\\ $$x.td main.td\na\\ \\#1\\ $$x.td main.td:\n"
    );
    sandbox
        .tdrs("emit main.td --format json=- --depfile main.d")
        .failure(1, "needs an output file");
}

#[test]
fn a_wrong_request_says_what_would_be_right() {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", "def A;\n");
    for (args, message) in [
        ("emit a.td", "records      every class and def"),
        (
            "emit a.td --format cpp",
            "inc, rust, rust-tables, markdown, json, records",
        ),
        ("emit a.td --format json=", "a path must follow"),
        (
            "emit a.td --format json=x --format records=./x",
            "the path of two outputs",
        ),
        (
            "emit a.td --format records=a.td",
            "both an input and an output",
        ),
        ("emit a.td --format json -D A=1", "A=1"),
        ("emit absent.td", "cannot read `absent.td`"),
        ("emti a.td", "did you mean the command `tdrs emit`?"),
        ("-I include emit a.td", "Its options come after it"),
    ] {
        sandbox.tdrs(args).failure(1, message);
    }
    assert_eq!(sandbox.list(""), ["a.td"]);
    assert_eq!(sandbox.read("a.td"), "def A;\n");
}

#[test]
fn every_backend_that_applies_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("Both.td", operations_and_a_table());
    sandbox.tdrs("emit Both.td --out-dir all").success();
    let names = [
        "BothGenTables.inc",
        OUTPUTS[0],
        "both_tables.rs",
        OUTPUTS[1],
    ];
    assert_eq!(sandbox.list("all"), names);

    sandbox
        .tdrs("emit Both.td --format inc=named/ops.h")
        .success();
    assert_eq!(sandbox.list("named"), ["BothGenTables.inc", "ops.h"]);
    assert!(sandbox.read("named/ops.h") == sandbox.read("all/DXILOperation.inc"));

    let streamed = sandbox.tdrs("emit Both.td --format inc=-").success().stdout;
    assert!(streamed == sandbox.read("named/ops.h") + &sandbox.read("all/BothGenTables.inc"));

    sandbox.write("all/both_tables.rs", "");
    let run = sandbox.tdrs("emit Both.td --out-dir all --check");
    run.failure(1, "`all/both_tables.rs` is stale");
}

#[test]
fn each_action_has_the_options_that_follow_it() {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", "class C; class D; def A : C; def B : D;\n");
    let actions =
        "--action print-enums=c --class C --action -dump-json --action print-enums=- --class=D";
    let run = sandbox
        .tdrs(&format!("emit a.td --out-dir gen {actions}"))
        .success();
    assert_eq!([sandbox.read("c"), run.stdout], ["A, \n", "B, \n"]);
    assert_eq!(sandbox.list("gen"), ["records.json"]);
    sandbox
        .tdrs("emit a.td --class C --action print-enums=c --check")
        .success();

    for (args, message) in [
        (
            "--class C --action print-enums=c --class D --action print-enums=d",
            "must follow",
        ),
        (
            "--action print-enums=c --class C --class D",
            "is the second",
        ),
        ("--action dump-json --class C", "has no such option"),
        ("--action print-enums", "needs a class"),
        ("--action dump-jsn", "did you mean `dump-json`?"),
    ] {
        sandbox
            .tdrs(&format!("emit a.td {args}"))
            .failure(1, message);
    }
    let run = emit_dxil(
        &sandbox,
        "--long-string-literals=0 --action gen-dxil-operation=-",
    );
    assert!(run.success().stdout.contains("'W', 'a', 'v', 'e', "));
}

#[test]
fn cpp_for_an_older_tree_comes_with_a_warning() {
    let sandbox = Sandbox::new();
    let warns = |options| {
        emit_dxil(&sandbox, options)
            .success()
            .stderr
            .contains("LLVM 21")
    };
    assert!(warns("--llvm-version 21"));
    assert!(warns("--llvm-version 21 --action gen-dxil-operation"));
    assert!(!warns("--llvm-version 21 --format rust --action dump-json"));

    sandbox.write(
        "cmake/Modules/LLVMVersion.cmake",
        "set(LLVM_VERSION_MAJOR 21)\n",
    );
    sandbox.write("a.td", "");
    let run = sandbox.tdrs("-gen-searchable-tables a.td");
    assert!(run.stderr.contains("LLVMVersion.cmake"), "{}", run.stderr);
    sandbox
        .tdrs("a.td --llvm-version main")
        .failure(1, "such as 23");
}
