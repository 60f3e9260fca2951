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
