//! The build rules of the command-line page, under the real tools.

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, documented};

const MAIN: &str = "include \"my part.td\"\n";
const TEMPLATE: &str = "{{ defs | join }}";

/// A project whose build file is the one under `heading`.
fn project(build_file: &str, heading: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(build_file, documented("docs/command-line.md", heading));
    sandbox.write("ops.td", MAIN);
    sandbox.write("ops.h.jinja", TEMPLATE);
    sandbox.write("include/my part.td", "def A;\n");
    sandbox.write("include/unrelated.td", "");
    for name in [build_file, "ops.td", "ops.h.jinja", "include/my part.td"] {
        sandbox.age(name);
    }
    sandbox
}

/// Runs the build, and counts its calls of tdrs.
fn build(sandbox: &Sandbox, tool: &str, args: &str) -> usize {
    let log = Run::of(&mut sandbox.command(tool, args)).success().stdout;
    log.matches("tdrs ").count()
}

#[test]
#[ignore = "needs ninja"]
fn ninja_rebuilds_for_an_included_file_and_nothing_else() {
    let sandbox = project("build.ninja", "### Ninja");
    let ninja = || build(&sandbox, "ninja", "-j1");
    let edit = |name, text| sandbox.edit_after(name, text, ".ninja_log");
    assert_eq!([ninja(), ninja()], [2, 0]);

    edit("include/unrelated.td", "def Unrelated;\n");
    assert_eq!(ninja(), 0);

    edit("include/my part.td", "def B;\n");
    assert_eq!([ninja(), ninja()], [2, 0]);
    assert_eq!(sandbox.read("ops.h"), "B");
    assert!(sandbox.read("ops.json").contains("\"B\""));

    let before = sandbox.modified("ops.json");
    edit("include/my part.td", "def B; // The same records.\n");
    assert_eq!([ninja(), ninja()], [2, 0]);
    assert_eq!(sandbox.modified("ops.json"), before);

    edit("ops.h.jinja", "{{ defs | length }}");
    assert_eq!([ninja(), ninja()], [1, 0]);
}

#[test]
#[ignore = "needs make"]
fn make_rebuilds_for_an_included_file_and_nothing_else() {
    let sandbox = project("Makefile", "### Make");
    let make = || build(&sandbox, "make", "");
    assert_eq!([make(), make()], [1, 0]);

    sandbox.edit_after("include/unrelated.td", "def Unrelated;\n", "ops.json");
    assert_eq!(make(), 0);

    sandbox.edit_after("include/my part.td", "def B;\n", "ops.json");
    assert_eq!([make(), make()], [1, 0]);
    assert!(sandbox.read("ops.json").contains("\"B\""));

    let renamed = sandbox.path("include/renamed.td");
    std::fs::rename(sandbox.path("include/my part.td"), renamed).unwrap();
    sandbox.edit_after("ops.td", "include \"renamed.td\"\n", "ops.json");
    assert_eq!([make(), make()], [1, 0]);
}
