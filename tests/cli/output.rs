//! Writing where it can go wrong: earlier output stays whole, and the failure is told.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::support::{Sandbox, TDRS};

/// `big.td` prints more than a pipe holds, and `out` is an earlier output.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "big.td",
        "foreach i = 1...20000 in def A#i { int N = i; }\n",
    );
    sandbox.write("out", "earlier");
    sandbox
}

#[track_caller]
fn assert_untouched(sandbox: &Sandbox) {
    assert_eq!(sandbox.list(""), ["big.td", "out"]);
    assert_eq!(sandbox.read("out"), "earlier");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = sandbox();
    for (args, status) in [
        ("big.td", 0),
        ("-dump-json big.td", 0),
        ("big.td -o /dev/stdout", 0),
        ("emit big.td --format json=-", 0),
        ("completions zsh", 0),
        ("--help", 0),
        ("diff /dev/null big.td", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(TDRS, args);
        let output = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(
            (output.status.code(), &*stderr),
            (Some(status), ""),
            "{args}"
        );
    }
}

/// A limit on the size of files fails a write part of the way through, as a full disk does.
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let sandbox = sandbox();
    for args in [
        "big.td -o out",
        "big.td -o out -write-if-changed",
        "emit big.td --format json=out",
    ] {
        sandbox
            .shell(&format!("trap '' XFSZ; ulimit -f 16; tdrs {args}"))
            .failure(1, "cannot write `out`");
        assert_untouched(&sandbox);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let sandbox = sandbox();
    for (command, status) in [
        ("tdrs big.td -o /dev/full", 1),
        ("tdrs big.td > /dev/full", 1),
        ("echo 'def A;' | tdrs -dump-json > /dev/full", 1),
        (
            "tdrs emit big.td --format records=out --format json=/dev/full",
            1,
        ),
        ("tdrs diff /dev/null big.td > /dev/full", 2),
    ] {
        sandbox.shell(command).failure(status, "No space left");
        assert_untouched(&sandbox);
    }
}

#[test]
fn one_output_that_fails_holds_back_the_others() {
    let sandbox = sandbox();
    for (args, message) in [
        (
            "emit big.td --format records=out --format json=big.td/x",
            "cannot write `big.td/x`",
        ),
        (
            "emit big.td --format records=out --format json=.",
            "cannot write `.`",
        ),
        (
            "emit big.td --format records=out --format rust",
            "nothing that can be written as `rust`",
        ),
        (
            "big.td -o out -d absent/out.d",
            "cannot write `absent/out.d`",
        ),
        ("big.td -o out -gen-dxil-operation", "no DXIL operations"),
    ] {
        sandbox.tdrs(args).failure(1, message);
        assert_untouched(&sandbox);
    }
    sandbox
        .shell("echo 'def A : B;' | tdrs -o out")
        .failure(1, "<stdin>:1:9: error:");
    assert_untouched(&sandbox);
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let sandbox = sandbox();
    fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o640)).unwrap();
    symlink("out", sandbox.path("link")).unwrap();
    sandbox
        .shell("umask 022; tdrs big.td -o link; tdrs big.td -o new")
        .success();

    let mode = |name| {
        fs::metadata(sandbox.path(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!([mode("out"), mode("new")], [0o640, 0o644]);
    assert!(sandbox.path("link").is_symlink());
    assert!(sandbox.read("out") == sandbox.read("new"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1), for a terminal"]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let sandbox = Sandbox::new();
    sandbox.write("a.td", "def A;\n");
    sandbox.write("wrong.td", "def A : B;\n");
    for args in [
        "wrong.td",
        "emit absent.td",
        "emit --wrong",
        "--help",
        "diff /dev/null a.td",
    ] {
        let is_coloured = |script: String| {
            let run = sandbox.shell(&format!(
                "unset NO_COLOR CLICOLOR CLICOLOR_FORCE; export TERM=xterm; {script}"
            ));
            assert!(run.stdout.len() + run.stderr.len() > 20, "{script}");
            (run.stdout + &run.stderr).contains('\x1b')
        };
        let on_terminal = format!("script --quiet --command 'tdrs {args}' /dev/null");
        assert!(is_coloured(on_terminal.clone()), "{args}");
        assert!(!is_coloured(format!("NO_COLOR=1 {on_terminal}")), "{args}");
        assert!(!is_coloured(format!("tdrs {args}")), "{args}");
    }
}
