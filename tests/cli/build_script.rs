//! The library for build scripts. `examples/toy-compiler` runs it under Cargo itself.

use pretty_assertions::assert_eq;
use tdrs_emitter::{Build, Format};

use crate::support::{Run, Sandbox, project};

#[test]
fn writes_what_emit_does() {
    let sandbox = Sandbox::new();
    for input in ["defs/DXIL.td", "defs/SPIRV.td"].map(project) {
        let build = Build::new(&input).output(sandbox.path("module.rs"));
        assert_eq!(
            build.run(&mut Vec::new()).unwrap(),
            sandbox.path("module.rs")
        );
        let emitted = sandbox.tdrs(&format!("emit '{}' --format rust=-", input.display()));
        assert!(sandbox.read("module.rs") == emitted.success().stdout);
    }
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
fn brings_none_of_the_command_lines_dependencies() {
    let mut cargo = Sandbox::new().command(env!("CARGO"), "tree --offline -p toy-compiler");
    let tree = Run::of(cargo.current_dir(project(""))).success().stdout;
    assert!(tree.contains("tdrs-emitter"), "{tree}");
    for name in ["clap", "miette", "minijinja", "tempfile"] {
        assert!(!tree.contains(name), "{tree}");
    }
}
