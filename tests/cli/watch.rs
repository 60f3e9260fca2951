//! `emit --watch`. No test depends on how soon a change is seen, or in how many rounds.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::support::Sandbox;

const LIST_DEFS: &str = "tdrs emit main.td --action print-enums=out --class C --watch";
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A watching tdrs, which ends when this is dropped.
pub(crate) struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    /// Starts a shell command that ends in `exec tdrs`.
    pub(crate) fn start(sandbox: &Sandbox, script: &str) -> Self {
        let mut shell = sandbox.command("sh", "-ec");
        let mut child = shell.arg(script).stderr(Stdio::piped()).spawn().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stderr
                .lines()
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    /// Waits for the end of a round of which `is_it` accepts the messages.
    #[track_caller]
    pub(crate) fn until(&self, is_it: impl Fn(&str) -> bool) {
        let (mut said, mut start) = (String::new(), 0);
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            said += &format!("{line}\n");
            if line == "waiting for changes" {
                if is_it(&said[start..]) {
                    return;
                }
                start = said.len();
            }
        }
        panic!("the round never came, after:\n{said}");
    }

    #[track_caller]
    fn until_out_is(&self, sandbox: &Sandbox, text: &str) {
        self.until(|_| fs::read_to_string(sandbox.path("out")).is_ok_and(|out| out == text));
    }

    fn status(&self, name: &str) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(name));
        value
            .unwrap()
            .trim()
            .trim_end_matches(" kB")
            .parse()
            .unwrap()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("main.td", "class C;\ninclude \"sub/part.td\"\n");
    sandbox.write("sub/part.td", "def A : C;\n");
    sandbox
}

fn start(sandbox: &Sandbox) -> Watching {
    let watching = Watching::start(sandbox, &format!("exec {LIST_DEFS}"));
    watching.until_out_is(sandbox, "A, \n");
    watching
}

/// Each saves `$text` as `sub/part.td`.
const WAYS_OF_SAVING: [&str; 8] = [
    "echo $text > sub/part.td",
    "echo $text > sub/.new; mv sub/.new sub/part.td",
    "mv sub/part.td sub/part.td~; echo $text > sub/part.td; chmod 644 sub/part.td; rm sub/part.td~",
    "rm sub/part.td; echo $text > sub/part.td",
    "mkdir new; echo $text > new/part.td; rm -r sub; mv new sub",
    "mkdir far; echo $text > far/real.td; ln -sf ../far/real.td sub/part.td",
    "echo $text > far/.new; mv far/.new far/real.td",
    "echo $text > far/real.td",
];

#[test]
fn every_way_of_saving_is_seen() {
    let sandbox = project();
    let watching = start(&sandbox);
    for (index, way) in WAYS_OF_SAVING.iter().enumerate() {
        // The sizes differ, as two saves can have one time stamp.
        let name = "B".repeat(index + 2);
        sandbox
            .shell(&format!("text='def {name} : C;'; {way}"))
            .success();
        watching.until_out_is(&sandbox, &format!("{name}, \n"));
    }
}

#[test]
fn a_swapped_folder_is_seen_though_sizes_and_times_are_the_same() {
    let sandbox = project();
    sandbox.write("b/part.td", "def B : C;\n");
    sandbox.write("d/part.td", "def D : C;\n");
    let setup = "mv sub a; ln -s a sub; touch -r a/part.td b/part.td d/part.td";
    sandbox.shell(setup).success();
    let watching = start(&sandbox);
    sandbox.shell("ln -sfn b sub").success();
    watching.until_out_is(&sandbox, "B, \n");
    sandbox.shell("mv b old; mv d b").success();
    watching.until_out_is(&sandbox, "D, \n");
}

#[test]
fn an_error_keeps_the_output_until_it_is_mended() {
    let sandbox = project();
    let watching = start(&sandbox);
    sandbox.write("sub/part.td", "def B : Wrong;\ndef D : Worse;\n");
    watching.until(|said| said.contains("Wrong") && said.contains("Worse"));
    assert_eq!(sandbox.read("out"), "A, \n");

    sandbox.write("sub/part.td", "include \"later/new.td\"\n");
    watching.until(|said| said.contains("cannot find"));
    sandbox.write("sub/later/new.td", "def New : C;\n");
    watching.until_out_is(&sandbox, "New, \n");

    fs::remove_file(sandbox.path("main.td")).unwrap();
    watching.until(|said| said.contains("cannot read `main.td`"));
    sandbox.write("main.td", "class C; def Back : C;\n");
    watching.until_out_is(&sandbox, "Back, \n");
}

#[test]
fn templates_are_watched_too() {
    let sandbox = project();
    sandbox.write("out.jinja", "{% include 'inner.jinja' %}");
    sandbox.write("inner.jinja", "{{ wrong( }}");
    let watching = Watching::start(
        &sandbox,
        "exec tdrs emit main.td --template out.jinja --watch",
    );
    watching.until(|said| said.contains("inner.jinja:1"));
    for (file, text, expected) in [
        ("inner.jinja", "{{ defs | join }}", "A"),
        ("inner.jinja", "{{ defs | length }}", "1"),
        ("out.jinja", "plain", "plain"),
    ] {
        sandbox.write(file, text);
        watching.until_out_is(&sandbox, expected);
    }
}

#[test]
fn a_missing_template_is_seen_when_it_appears() {
    let sandbox = project();
    let text =
        "{% import 'm.jinja' as m %}{% include m.name %}{% include 'b.jinja' ignore missing %}";
    sandbox.write("out.jinja", text);
    sandbox.write("m.jinja", "{% set name = 'typo.jinja' %}");
    let command = "exec tdrs emit main.td --template out.jinja --watch";
    let watching = Watching::start(&sandbox, command);
    watching.until(|said| said.contains("typo.jinja"));
    sandbox.write("m.jinja", "{% set name = 'new/a.jinja' %}");
    watching.until(|said| said.contains("new/a.jinja"));
    sandbox.write("new/a.jinja", "a");
    watching.until_out_is(&sandbox, "a");
    sandbox.write("b.jinja", "b");
    watching.until_out_is(&sandbox, "ab");
}

#[test]
fn memory_stays_flat_over_a_thousand_edits() {
    let sandbox = project();
    sandbox.write(
        "first.td",
        "foreach i = 1...200 in def N#i { int Value = i; }\n",
    );
    sandbox.write("size.jinja", "{{ defs | length }}");
    let save = |edit: usize| {
        let text = format!("include \"first.td\"\nclass C; def A{edit} : C;\n");
        sandbox.write("main.td", text);
    };
    save(0);
    let watching = Watching::start(&sandbox, &format!("exec {LIST_DEFS} --template size.jinja"));
    watching.until_out_is(&sandbox, "A0, \n");
    let memory_after = |edits: std::ops::Range<usize>| {
        for edit in edits {
            save(edit);
            watching.until_out_is(&sandbox, &format!("A{edit}, \n"));
        }
        watching.status("RssAnon:")
    };
    let (early, late) = (memory_after(1..100), memory_after(100..1100));
    assert!(late < early + 2048, "from {early} KiB to {late} KiB");
}

#[test]
fn what_cannot_be_watched_is_refused_at_once() {
    for (args, message) in [
        ("emit - --watch", "standard input"),
        ("emit main.td --template=-=out --watch", "standard input"),
        ("emit absent.td --watch", "cannot read `absent.td`"),
    ] {
        project().tdrs(args).failure(1, message);
    }
}
