//! `TDRS_FALLBACK` and `TDRS_VERIFY`.
#![cfg(unix)]

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox};

/// Runs `command` with a fallback that is this shell script.
fn with_fallback(sandbox: &Sandbox, script: &str, command: &str) -> Run {
    sandbox.write("script", format!("#!/bin/sh\n{script}\n"));
    // The shell makes the copy that is run: a file that another test's thread has inherited while
    // it was open for writing cannot be.
    let setup = "cp script other; chmod +x other; export TDRS_FALLBACK=./other";
    sandbox.shell(&format!("{setup}; {command}"))
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", "class C; def A : C;\n");
    sandbox.write("wrong.td", "def A : Missing;\n");
    sandbox.write("args.rsp", "-gen-dag-isel 'two words'");
    sandbox.write("out", "earlier");
    sandbox
}

#[test]
fn a_lacking_action_gets_the_same_arguments_streams_and_status() {
    let script = r#"printf '[%s]' "$@"; cat; echo complaint >&2; exit 7"#;
    for (args, expected) in [
        (
            "--gen-emitter -I '' -o=x 'a b'",
            "[--gen-emitter][-I][][-o=x][a b]",
        ),
        (
            "-asmwriternum 1 -gen-asm-writer",
            "[-asmwriternum][1][-gen-asm-writer]",
        ),
        ("@args.rsp", "[@args.rsp]"),
        ("-dump-json -newer-option", "[-dump-json][-newer-option]"),
        ("--llvm-version 23 @args.rsp", "[-gen-dag-isel][two words]"),
    ] {
        let run = with_fallback(&sandbox(), script, &format!("echo input | tdrs {args}"));
        assert_eq!(run.stdout, format!("{expected}input\n"));
        assert_eq!((run.status, &*run.stderr), (7, "complaint\n"));
    }
}

#[test]
fn a_native_action_never_runs_the_fallback() {
    let run = |args| with_fallback(&sandbox(), "exit 7", &format!("tdrs {args}"));
    assert_eq!(run("-print-enums -class C a.td").success().stdout, "A, \n");
    run("-dump-json wrong.td").failure(1, "Missing");
    run("-dump-json a.td -o -gen-emitter").success();
    run("emit a.td --action gen-emitter").failure(1, "without `emit`");
}

#[test]
fn the_fallback_is_never_guessed() {
    for setup in ["", "TDRS_FALLBACK="] {
        let run = sandbox().shell(&format!("{setup} tdrs -gen-emitter a.td"));
        run.failure(1, "`-gen-emitter`").failure(1, "TDRS_FALLBACK");
    }
    let run = sandbox().shell("TDRS_FALLBACK=./absent tdrs -gen-emitter a.td");
    run.failure(1, "cannot run `./absent`");
}

#[test]
fn a_fallback_that_leads_back_to_tdrs_is_refused() {
    for command in [
        "tdrs -gen-emitter a.td",
        "TDRS_FALLBACK=tdrs tdrs -gen-emitter a.td",
        "TDRS_VERIFY=1 tdrs -dump-json a.td",
    ] {
        let script = r#"TDRS_FALLBACK=./other exec tdrs "$@""#;
        with_fallback(&sandbox(), script, command).failure(1, "leads back to tdrs");
    }
}

#[test]
fn verifying_writes_only_what_both_agree_on() {
    for command in [
        "tdrs -print-enums -class C a.td -o out",
        "tdrs emit a.td --action print-enums=out --class C",
    ] {
        let sandbox = sandbox();
        let run = |script| with_fallback(&sandbox, script, &format!("TDRS_VERIFY=1 {command}"));
        run("echo 'B, '")
            .failure(1, "--- ./other\n+++ tdrs\n@@ line 1 @@\n-B, \n+A, \n")
            .failure(1, "-print-enums on `a.td`");
        run("echo 'A, '; echo complaint >&2; exit 3")
            .failure(1, "complaint")
            .failure(1, "tdrs accepts what `./other` refuses");
        assert_eq!(sandbox.read("out"), "earlier");

        run("echo 'A, '").success();
        assert_eq!(sandbox.read("out"), "A, \n");
    }
}

#[test]
fn verifying_gives_the_fallback_what_was_read_from_a_pipe() {
    let script = r#"for file; do :; done; grep -q 'def A' "$file" && echo 'A, '"#;
    for command in [
        "cat a.td | tdrs -print-enums -class C /dev/stdin",
        "tdrs -print-enums -class C /dev/stdin < a.td",
        "cat a.td | tdrs emit /dev/stdin --action print-enums=- --class C",
    ] {
        let command = format!("export TDRS_VERIFY=1; {command}");
        let run = with_fallback(&sandbox(), script, &command);
        assert_eq!(run.success().stdout, "A, \n");
    }
}

#[test]
fn verifying_says_when_only_tdrs_refuses_the_input() {
    let run = |script| with_fallback(&sandbox(), script, "TDRS_VERIFY=1 tdrs wrong.td");
    run("exit 0")
        .failure(1, "wrong.td:1:9: error:")
        .failure(1, "tdrs refuses what `./other` accepts");
    let both = run("exit 1").failure(1, "wrong.td:1:9: error:");
    assert!(!both.stderr.contains("./other"), "{}", both.stderr);
}

#[test]
fn verifying_never_passes_without_comparing() {
    let run = |setup| sandbox().shell(&format!("{setup} tdrs a.td"));
    run("TDRS_VERIFY=1").failure(1, "nothing to compare with");
    run("TDRS_VERIFY=yes TDRS_FALLBACK=false").failure(1, "to 1 or 0");
    run("TDRS_VERIFY=0 TDRS_FALLBACK=false").success();
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn the_reference_verifies_with_every_kind_of_input_and_option() {
    let sandbox = sandbox();
    sandbox.write("lib/x/main.td", "include \"sub/first.td\"\n");
    sandbox.write(
        "lib/x/sub/first.td",
        "include \"near.td\"\ninclude \"y/far.td\"\n",
    );
    sandbox.write("lib/x/sub/near.td", "#ifdef WANTED\ndef Near;\n#endif\n");
    sandbox.write("include/y/far.td", "def Far;\n");
    sandbox
        .shell(
            "export TDRS_VERIFY=1 TDRS_FALLBACK=llvm-tblgen-22
             tdrs -print-enums -class C -long-string-literals=0 < a.td
             tdrs -print-detailed-records a.td
             tdrs emit - --action dump-json < a.td
             tdrs -I lib/x -I lib/x/sub -Iinclude -I '' -DWANTED lib/x/main.td -o out -d out.d
             tdrs emit lib/x/main.td -D WANTED --action print-records",
        )
        .success();
}
