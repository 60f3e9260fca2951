//! `--help`, `--version` and shell completions.

use crate::support::Sandbox;

#[test]
fn help_has_examples_in_every_spelling() {
    let sandbox = Sandbox::new();
    for args in [
        "--help",
        "-help",
        "-h",
        "help",
        "emit --help",
        "completions --help",
    ] {
        let run = sandbox.tdrs(args).success();
        assert!(
            run.stdout.contains("Examples:\n  tdrs "),
            "{args}: {}",
            run.stdout
        );
    }
}
