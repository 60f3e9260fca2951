//! Writing where it can go wrong: earlier output stays whole, and the failure is told.
#![cfg(unix)]

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};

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
            .shell(&format!("ulimit -f 16; tdrs {args}"))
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
fn no_spelling_of_a_path_overwrites_an_input_or_another_output() {
    let sandbox = Sandbox::new();
    let inputs = [
        ("a.td", "include \"part.td\"\n"),
        ("args", "a.td"),
        ("part.td", "def A;\n"),
        ("t.jinja", "text"),
    ];
    inputs
        .iter()
        .for_each(|(name, text)| sandbox.write(name, text));
    symlink("gen/deep", sandbox.path("z")).unwrap();
    let (input, output) = ("both an input and an output", "the path of two outputs");
    for (args, message) in [
        ("emit a.td --format json=gen/../a.td", input),
        ("emit a.td --format json=gen/deep/../../part.td", input),
        ("emit a.td --format json --depfile gen/../a.td", input),
        ("emit a.td --template t.jinja=gen/../t.jinja", input),
        ("emit a.td --template part.td.jinja --out-dir gen/..", input),
        (
            "emit a.td --format records=gen/deep/x --format json=z/../../a.td",
            input,
        ),
        ("-o a.td < a.td", input),
        ("-o out -d a.td < a.td", input),
        ("-o a.td /dev/stdin < a.td", input),
        ("emit - --format json=gen/../a.td < a.td", input),
        ("emit a.td --template=-=t.jinja < t.jinja", input),
        ("@args -o args", input),
        (
            "emit a.td --format json=o --format records=new/../o",
            output,
        ),
        (
            "emit a.td --format json=z/o --format records=gen/deep/o",
            output,
        ),
    ] {
        sandbox.write("part.td.jinja", "text");
        sandbox.shell(&format!("tdrs {args}")).failure(1, message);
        let names = ["a.td", "args", "part.td", "part.td.jinja", "t.jinja", "z"];
        assert_eq!(sandbox.list(""), names, "{args}");
        for (name, text) in inputs {
            assert_eq!(sandbox.read(name), text, "{args}");
        }
    }
    sandbox
        .shell("tdrs -o out < a.td; tdrs -o out < a.td")
        .success();
}

/// Runs `script` until it is half way through a write, sends it `signal`, and says how it ended.
fn signalled(sandbox: &Sandbox, script: &str, signal: i32) -> ExitStatus {
    let send = |name: &str, id| sandbox.shell(&format!("kill -{name} {id}")).success();
    let is_writing = || {
        sandbox
            .list("")
            .iter()
            .any(|name| name.starts_with(".tdrs"))
    };
    // A run that gets past its write unseen is tried again.
    loop {
        sandbox.write("out", "earlier");
        let mut child = sandbox.command("sh", "-c").arg(script).spawn().unwrap();
        while !is_writing() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        if child.try_wait().unwrap().is_none() {
            send("STOP", child.id());
            let was_caught = is_writing();
            send(&signal.to_string(), child.id());
            send("CONT", child.id());
            let status = child.wait().unwrap();
            if was_caught {
                return status;
            }
        }
        assert_ne!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    let sandbox = sandbox();
    let text = "defvar L = !range(2000); foreach i = 1...2000 in def A#i { list<int> N = L; }";
    sandbox.write("big.td", text);
    // A test run in the background inherits ignored signals, which `env` undoes.
    let tdrs = "exec env --default-signal tdrs";
    for (args, signal) in [
        ("big.td -o out", 2),
        ("emit big.td --format json=out 2>/dev/null", 15),
    ] {
        let status = signalled(&sandbox, &format!("{tdrs} {args}"), signal);
        assert_eq!(status.signal(), Some(signal));
        assert_eq!(sandbox.list(""), ["big.td", "out"]);
        let out = sandbox.read("out");
        assert!(out == "earlier" || out.contains("A2000"));
    }
    let under_nohup = signalled(&sandbox, "trap '' HUP; exec tdrs big.td -o out", 1);
    assert!(under_nohup.success());
}

#[test]
#[cfg(target_os = "linux")]
fn paths_need_not_be_utf_8() {
    let sandbox = Sandbox::new();
    sandbox
        .shell(
            r#"x=$(printf 'caf\351'); mkdir $x
            echo 'def A;' > $x/part.td; echo 'include "part.td"' > $x.td; echo '{{ defs | join }}' > $x.h.jinja
            echo "-I$x $x.td -o $x/4" > $x.rsp
            tdrs -I $x $x.td -o $x/1 -d $x/1.d
            tdrs -I$x $x.td -o=$x/2 -d=$x/2.d
            tdrs --I=$x --o=$x/3 -- $x.td
            tdrs @$x.rsp
            tdrs emit $x.td -I$x --format records=$x/5 --action=print-records=$x/6 --depfile=$x/5.d \
                --template $x.h.jinja --template $x.h.jinja=$x/7 --out-dir $x
            for n in 2 3 4 5 6; do cmp $x/1 $x/$n; done; cmp $x/7 $x/$x.h"#,
        )
        .success();
    let depfile = sandbox.path("").join(OsStr::from_bytes(b"caf\xe9/2.d"));
    assert_eq!(fs::read(depfile).unwrap(), b"caf\xe9/2: caf\xe9/part.td\n");
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let sandbox = sandbox();
    let huge = fs::File::create(sandbox.path("huge.ll")).unwrap();
    huge.set_len(1 << 40).unwrap();
    for args in [
        "@huge.ll",
        "lower huge.ll",
        "emit big.td --template huge.ll",
    ] {
        sandbox.tdrs(args).failure(1, "source size limit");
    }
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
