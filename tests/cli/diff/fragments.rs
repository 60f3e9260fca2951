//! Files that mean nothing without the root that includes them.

use pretty_assertions::assert_eq;

use super::{commit, git};
use crate::support::Sandbox;

const CHANGED: &str = "Records: 1 changed\n\nchanged Add\n    Size: 2 -> 4\n";
const THROUGH: &str = "note: reading Toy/Instrs.td through Toy/Toy.td";

/// A target whose fragment of instructions has been edited since the one commit.
fn target() -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init");
    sandbox.write(
        "Toy/Toy.td",
        "include \"Formats.td\"\ninclude \"Instrs.td\"\n",
    );
    sandbox.write(
        "Toy/Formats.td",
        "class Op<int size> { int Size = size; }\n",
    );
    sandbox.write("Toy/Instrs.td", "def Add : Op<2>;\n");
    commit(&sandbox, "v1");
    sandbox.write("Toy/Instrs.td", "def Add : Op<4>;\n");
    sandbox
}

#[test]
fn each_command_finds_the_root_and_names_it() {
    let sandbox = target();
    let diff = sandbox
        .tdrs("diff --rev HEAD Toy/Instrs.td")
        .failure(1, THROUGH);
    assert_eq!(diff.stdout, CHANGED);
    sandbox
        .tdrs("check Toy/Instrs.td --rev HEAD")
        .failure(0, THROUGH);
    let explained = sandbox
        .tdrs("explain Toy/Instrs.td Add.Size")
        .failure(0, THROUGH);
    assert!(explained.stdout.starts_with("Add.Size = 4\n"));
}

#[test]
fn a_saved_copy_takes_the_place_of_the_fragment() {
    let sandbox = target();
    sandbox.write("saved/copy.td", "def Add : Op<2>;\n");
    let diff = sandbox
        .tdrs("diff saved/copy.td Toy/Instrs.td")
        .failure(1, THROUGH);
    assert_eq!(diff.stdout, CHANGED);
}

#[test]
fn a_fragment_of_classes_is_compared_by_the_defs_of_its_root() {
    let sandbox = target();
    git(&sandbox, "restore .");
    sandbox.write(
        "Toy/Formats.td",
        "class Op<int size> { int Size = !mul(size, 2); }\n",
    );
    let diff = sandbox
        .tdrs("diff --rev HEAD Toy/Formats.td")
        .failure(1, "through Toy/Toy.td");
    assert_eq!(diff.stdout, CHANGED);
}

#[test]
fn a_root_can_be_chosen() {
    let sandbox = target();
    sandbox.write(
        "Wide.td",
        "class Op<int size> { int Size = !mul(size, 8); }\ninclude \"Toy/Instrs.td\"\n",
    );
    let explained = sandbox
        .tdrs("explain Toy/Instrs.td Add.Size --root Wide.td")
        .success();
    assert!(explained.stdout.starts_with("Add.Size = 32\n"));
    sandbox
        .tdrs("check Toy/Formats.td --root Wide.td")
        .failure(1, "`Wide.td` does not include");
}

/// `lib.td`, edited since the one commit, with a root that only includes it and one that uses it.
fn library(text: &str, usage: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    git(&sandbox, "init");
    sandbox.write("lib.td", text);
    sandbox.write("idle.td", "include \"lib.td\"\ndef Other;\n");
    let user = format!("#define USED\ninclude \"../lib.td\"\n{usage}\n");
    sandbox.write("far/user.td", user);
    commit(&sandbox, "v1");
    sandbox.write("lib.td", text.replace('2', "4"));
    sandbox
}

#[test]
fn an_edit_that_shows_only_in_one_of_the_roots_is_found() {
    for (text, usage) in [
        ("defvar N = 2;", "def Add { int Size = N; }"),
        ("class Op { int Size = 2; }", "def Add : Op;"),
        (
            "def ops; multiclass M { def dd { int Size = 2; } }",
            "defm A : M;",
        ),
        (
            "def ops;\n#ifdef USED\ndef Add { int Size = 2; }\n#endif\n",
            "",
        ),
    ] {
        let run = library(text, usage).tdrs("diff --rev HEAD lib.td");
        let expected = format!("== far/user.td\n\n{CHANGED}\nNo difference in idle.td\n");
        assert_eq!(run.failure(1, "").stdout, expected);
    }
}

#[test]
fn an_edit_that_breaks_a_root_is_trouble() {
    let run = library("defvar N2 = 1;", "def A { int N = N2; }").tdrs("diff --rev HEAD lib.td");
    let text = run.failure(2, "`N2`").stdout;
    assert!(
        text.contains("Not compared: far/user.td\n    fails"),
        "{text}"
    );
}

#[test]
fn an_edit_that_no_root_shows_is_noted() {
    let sandbox = library("def ops;\ndefvar N = 2;", "def A;");
    (sandbox.tdrs("diff --rev HEAD lib.td"))
        .failure(0, "the variable `N` differs")
        .failure(0, "the text differs at lib.td:2");
}

#[test]
fn a_saved_copy_is_compared_in_every_root() {
    let sandbox = library("defvar N = 2;", "def Add { int Size = N; }");
    sandbox.write("saved.td", "defvar N = 2;");
    let text = sandbox.tdrs("diff saved.td lib.td").failure(1, "").stdout;
    assert!(
        text.starts_with(&format!("== far/user.td\n\n{CHANGED}")),
        "{text}"
    );

    sandbox.write("saved_user.td", "include \"saved.td\"");
    let text = sandbox.tdrs("diff saved.td lib.td").failure(1, "").stdout;
    assert!(
        text.contains("Not compared: idle.td, far/user.td\n    two trees"),
        "{text}"
    );
}

#[test]
fn a_fragment_is_checked_in_every_root() {
    let sandbox = target();
    sandbox.write("Narrow.td", "class Op; include \"Toy/Instrs.td\"");
    (sandbox.tdrs("check Toy/Instrs.td")).failure(1, "roots: Toy/Toy.td, Narrow.td");
}

#[test]
fn a_root_that_never_evaluates_counts_unless_only_comments_changed() {
    let sandbox = library("def ops;\ndefvar N = 2;", "def A : Missing;");
    let text = sandbox.tdrs("diff --rev HEAD lib.td").failure(1, "").stdout;
    assert!(
        text.contains("Not compared: far/user.td\n    already failed"),
        "{text}"
    );

    sandbox.write("lib.td", "def ops; // Only a comment.\n  defvar N = 2;");
    assert_eq!(sandbox.tdrs("diff --rev HEAD lib.td").success().stderr, "");
}
