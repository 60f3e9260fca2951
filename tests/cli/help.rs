//! `--help`, `--version` and shell completions.

use crate::support::Sandbox;

/// The subcommands that `--help` lists.
fn commands(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.tdrs("--help").success().stdout;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names
        .filter(|&name| name != "help")
        .map(str::to_owned)
        .collect();
    assert!(names.len() >= 5, "{help}");
    names
}

#[test]
fn help_has_examples_for_every_command_and_in_every_spelling() {
    let sandbox = Sandbox::new();
    let of_commands = commands(&sandbox)
        .into_iter()
        .map(|name| format!("{name} --help"));
    for args in of_commands.chain(["--help", "-help", "-h", "help", "help emit"].map(str::to_owned))
    {
        let help = sandbox.tdrs(&args).success().stdout;
        assert!(help.contains("Examples:\n  tdrs "), "{args}: {help}");
    }
}

#[test]
fn the_help_of_a_command_starts_with_its_summary_in_the_list() {
    let sandbox = Sandbox::new();
    let list = sandbox.tdrs("--help").success().stdout;
    for name in commands(&sandbox) {
        let mut rows = list.lines().filter_map(|row| row.trim().split_once(' '));
        let (_, summary) = rows.find(|(first, _)| *first == name).unwrap();
        let help = sandbox.tdrs(&format!("{name} --help")).success().stdout;
        assert_eq!(help.lines().next(), Some(summary.trim()));
    }
}

#[test]
fn the_version_is_the_packages() {
    for args in ["--version", "-version", "-V"] {
        let version = Sandbox::new().tdrs(args).success().stdout;
        assert_eq!(version, concat!("tdrs ", env!("CARGO_PKG_VERSION"), "\n"));
    }
}

#[test]
fn completions_know_the_commands_and_options() {
    let sandbox = Sandbox::new();
    let mut words = commands(&sandbox);
    words.extend(["out-dir", "gen-dxil-operation"].map(str::to_owned));
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = sandbox
            .tdrs(&format!("completions {shell}"))
            .success()
            .stdout;
        for word in &words {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn every_command_has_a_manual_page() {
    let sandbox = Sandbox::new();
    sandbox.tdrs("man-pages .").success();
    assert!(sandbox.read("tdrs.1").contains(".TH tdrs 1"));
    for name in commands(&sandbox) {
        assert!(sandbox.read(&format!("tdrs-{name}.1")).contains("SYNOPSIS"));
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_an_option() {
    let script = "source <(tdrs completions bash); COMP_WORDS=(tdrs emit --out); COMP_CWORD=2; \
                  _tdrs tdrs --out emit; echo \"${COMPREPLY[@]}\"";
    let run = Sandbox::new().shell(&format!("bash -c '{script}'"));
    assert_eq!(run.success().stdout, "--out-dir\n");
}
