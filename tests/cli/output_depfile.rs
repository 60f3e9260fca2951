//! Dependency files, under the tools that read them.
#![cfg(unix)]

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS};

const NINJA: &str = "rule r\n  command = true\n  depfile = out.d\n  generator = 1\nbuild out: r\n";
const MAKE: &str = "out:\n\t@true\ninclude out.d\n";

/// Writes `out` and `out.d` for an input that includes a file from `folder`.
fn generate(sandbox: &Sandbox, command: &str, folder: &str) -> Run {
    sandbox.write("main.td", "include \"part.td\"\n");
    sandbox.write(&format!("{folder}/part.td"), "def A;\n");
    sandbox.age("main.td");
    sandbox.age(&format!("{folder}/part.td"));
    Run::of(sandbox.command(TDRS, command).args(["-I", folder]))
}

/// Whether Make and Ninja would each run the rule.
fn is_stale(sandbox: &Sandbox) -> [bool; 2] {
    let make = sandbox.shell("make -q");
    assert!(make.status < 2, "{}", make.stderr);
    let ninja = sandbox.shell("ninja -n").success();
    [make.status == 1, !ninja.stdout.contains("no work to do")]
}

#[test]
#[ignore = "needs make and ninja"]
fn each_character_either_works_in_both_tools_or_is_an_error() {
    let marks = ('\t'..='~').filter(|it| it.is_ascii_punctuation() || it.is_ascii_whitespace());
    let mut folders: Vec<String> = marks.map(|mark| format!("a{mark}b")).collect();
    folders.extend(
        [
            "é", "=", "+=", "a:=b", "a: b", "a (1)", "a[1]", "a\\ b", "~",
        ]
        .map(String::from),
    );

    let mut refused = Vec::new();
    for folder in &folders {
        for command in [
            "main.td -o out -d out.d",
            "emit main.td --format json=out --depfile out.d",
        ] {
            let sandbox = Sandbox::new();
            let run = generate(&sandbox, command, folder);
            if run.status != 0 {
                run.failure(1, "a dependency file cannot name");
                assert!(!sandbox.path("out").exists());
                refused.push(folder.as_str());
                continue;
            }
            sandbox.write("build.ninja", NINJA);
            sandbox.write("Makefile", MAKE);
            assert_eq!(is_stale(&sandbox), [false; 2], "{folder}");
            let part = File::open(sandbox.path(&format!("{folder}/part.td"))).unwrap();
            part.set_modified(SystemTime::now() + Duration::from_secs(60))
                .unwrap();
            assert_eq!(is_stale(&sandbox), [true; 2], "{folder}");
        }
    }
    refused.dedup();
    let refused = refused.concat().replace(['a', 'b'], "");
    assert_eq!(refused, "\t\n\x0c\r\"&'*;<>?^`|[1]\\ ~");
}

#[test]
#[ignore = "needs make and ninja"]
fn the_depfile_of_emit_outlives_a_renamed_include() {
    let sandbox = Sandbox::new();
    generate(
        &sandbox,
        "emit main.td --format json=out --depfile out.d",
        "a b:c",
    )
    .success();
    sandbox.write("build.ninja", NINJA);
    sandbox.write("Makefile", MAKE);
    fs::remove_file(sandbox.path("a b:c/part.td")).unwrap();
    assert_eq!(is_stale(&sandbox), [true; 2]);
}

#[test]
fn a_path_with_an_equals_sign_never_comes_first() {
    let sandbox = Sandbox::new();
    generate(
        &sandbox,
        "emit main.td --format json=out --depfile out.d",
        "a=b",
    )
    .success();
    assert_eq!(
        sandbox.read("out.d"),
        "out: main.td a=b/part.td\nmain.td:\n"
    );
    generate(&sandbox, "main.td -o a=b/out -d out.d", "a=b").failure(1, "as an assignment");
}

#[test]
fn from_23_on_the_input_is_listed_first() {
    let sandbox = Sandbox::new();
    let depfile = |options| {
        generate(
            &sandbox,
            &format!("main.td -o out -d out.d {options}"),
            "inc",
        )
        .success();
        sandbox.read("out.d")
    };
    assert_eq!(depfile(""), "out: inc/part.td\n");
    assert_eq!(depfile("--llvm-version 23"), "out: main.td inc/part.td\n");

    sandbox.write(
        "cmake/Modules/LLVMVersion.cmake",
        "set(LLVM_VERSION_MAJOR 24)\n",
    );
    assert_eq!(depfile(""), "out: main.td inc/part.td\n");
    assert_eq!(depfile("-llvm-version=22.1.8"), "out: inc/part.td\n");
    sandbox
        .shell("tdrs -o out -d out.d -I inc < main.td")
        .success();
    assert_eq!(sandbox.read("out.d"), "out: inc/part.td\n");
}
