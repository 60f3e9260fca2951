//! The library for build scripts. `examples/toy-compiler` runs it under Cargo itself.

use pretty_assertions::assert_eq;
use tdrs_emitter::{Build, Format};

use crate::support::{Run, Sandbox, operations_and_a_table, project};

#[test]
fn writes_what_emit_does() {
    let sandbox = Sandbox::new();
    let (input, output) = (project("defs/DXIL.td"), sandbox.path("module.rs"));
    let written = Build::new(&input).output(&output).run(&mut Vec::new());
    assert_eq!(written.unwrap(), output);
    let emitted = sandbox.tdrs(&format!("emit '{}' --format rust=-", input.display()));
    assert!(sandbox.read("module.rs") == emitted.success().stdout);
}

#[test]
fn tells_cargo_of_every_file_and_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("main.td", "#ifdef WANTED\ninclude \"part.td\"\n#endif\n");
    sandbox.write("lib/part.td", "dump \"hello\";\ndef Part;\n");
    let mut cargo = Vec::new();
    Build::new(sandbox.path("main.td"))
        .include_dir(sandbox.path("lib"))
        .define("WANTED")
        .format(Format::Records)
        .output(sandbox.path("records.txt"))
        .run(&mut cargo)
        .unwrap();
    assert!(sandbox.read("records.txt").contains("def Part"));

    let cargo = String::from_utf8(cargo).unwrap();
    let (warnings, reruns): (Vec<_>, Vec<_>) = cargo
        .lines()
        .partition(|line| line.starts_with("cargo:warning="));
    let rerun = |name| format!("cargo:rerun-if-changed={}", sandbox.path(name).display());
    assert_eq!(reruns, ["main.td", "lib/part.td"].map(rerun));
    assert!(warnings[0].contains("hello"), "{cargo}");
}

#[test]
fn errors_are_readable_as_main_prints_them() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong.td", "def A : Missing;\n");
    sandbox.write("plain.td", "def A;\n");
    for (input, output, expected) in [
        ("wrong.td", "out.rs", "wrong.td:1:9"),
        ("wrong.td", "out.rs", "def A : Missing;\n"),
        ("absent.td", "out.rs", "absent.td"),
        (
            "plain.td",
            "out.rs",
            "nothing that can be written as `rust`",
        ),
        (
            project("defs/DXIL.td").to_str().unwrap(),
            "no/out.rs",
            "cannot write",
        ),
    ] {
        let build = Build::new(sandbox.path(input)).output(sandbox.path(output));
        let printed = format!("{:?}", build.run(&mut Vec::new()).unwrap_err());
        assert!(printed.contains(expected), "{printed}");
        assert!(!sandbox.path(output).exists());
    }
}

#[test]
fn writes_every_backend_that_applies() {
    let sandbox = Sandbox::new();
    sandbox.write("Both.td", operations_and_a_table());
    let build = Build::new(sandbox.path("Both.td")).output(sandbox.path("ops.rs"));
    assert_eq!(build.run(&mut Vec::new()).unwrap(), sandbox.path("ops.rs"));
    assert_eq!(sandbox.list(""), ["Both.td", "both_tables.rs", "ops.rs"]);

    let mut cargo = Vec::new();
    let older = build.format(Format::Inc).llvm_version(21);
    older.run(&mut cargo).unwrap();
    let cargo = String::from_utf8(cargo).unwrap();
    assert!(
        cargo.contains("cargo:warning=the tree is LLVM 21"),
        "{cargo}"
    );
}

#[test]
fn replaces_files_all_together_and_only_where_they_change() {
    let sandbox = Sandbox::new();
    sandbox.write("Both.td", operations_and_a_table());
    let run = |output| {
        let build = Build::new(sandbox.path("Both.td")).output(sandbox.path(output));
        build
            .run(&mut Vec::new())
            .map_err(|error| error.to_string())
    };
    run("ops.rs").unwrap();
    let before = sandbox.age("ops.rs");
    run("ops.rs").unwrap();
    assert_eq!(sandbox.modified("ops.rs"), before);
    assert!(
        run("Both.td")
            .unwrap_err()
            .contains("both an input and an output")
    );

    sandbox.write("gen/ops.rs", "earlier");
    sandbox.write("gen/both_tables.rs/in the way", "");
    assert!(run("gen/ops.rs").unwrap_err().contains("both_tables.rs"));
    assert_eq!(sandbox.read("gen/ops.rs"), "earlier");
    assert_eq!(sandbox.list("gen"), ["both_tables.rs", "ops.rs"]);
}

fn cargo(args: &str) -> Run {
    let mut cargo = Sandbox::new().command(env!("CARGO"), args);
    Run::of(cargo.current_dir(project("")))
}

#[test]
fn brings_none_of_the_command_lines_dependencies() {
    let tree = cargo("tree --offline -p toy-compiler").success().stdout;
    assert!(tree.contains("tdrs-emitter"), "{tree}");
    for name in ["clap", "miette", "minijinja", "notify"] {
        assert!(!tree.contains(name), "{tree}");
    }
}

#[test]
fn the_example_lowers_a_call_with_its_generated_module() {
    let run = "run --offline --quiet -p toy-compiler --example lower dxil-pc-shadermodel6.6";
    let call = cargo(&format!("{run}-compute")).success().stdout;
    assert_eq!(call, "dx.op.threadId.i32(i32 93, i32 0)\n");
    cargo(&format!("{run}-vertex")).failure(1, "ThreadId is not allowed in the vertex stage");
}
