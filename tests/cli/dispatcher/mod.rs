//! The generated dispatcher, compiled and run.

use pretty_assertions::assert_eq;

use crate::rust_module;
use crate::support::{Run, Sandbox, TDRS, project};

const DXIL: &str = "defs/DXIL.td";
const HOSTILE: &str = "tests/cli/dispatcher/hostile.td";
const EMPTY: &str = "defs/dxil/Schema.td";

fn module(input: &str) -> String {
    let mut command = Sandbox::new().command(TDRS, "emit --format rust=-");
    command.current_dir(project("")).arg("-Idefs").arg(input);
    Run::of(&mut command).success().stdout
}

#[test]
fn lowers_and_looks_up() {
    let output = rust_module::run(&module(DXIL), include_str!("uses_dxil.rs"));
    assert_eq!(output, "all checks passed\n");
}

#[test]
fn the_manuals_example_runs() {
    let page = std::fs::read_to_string(project("docs/dispatcher.md")).unwrap();
    let example = page
        .split("```rust")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(example.contains("assert_eq!"));
    rust_module::run(
        &module(DXIL),
        &example.replace("dxil_operation", "generated"),
    );
}

#[test]
fn hostile_names_keep_their_meaning() {
    let output = rust_module::run(&module(HOSTILE), include_str!("uses_hostile.rs"));
    assert_eq!(output, "all checks passed\n");
}

#[test]
fn compiles_without_std_or_warnings() {
    for input in [DXIL, HOSTILE, EMPTY] {
        rust_module::assert_compiles(&module(input));
    }
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn is_formatted_and_clean() {
    for input in [DXIL, HOSTILE, EMPTY] {
        rust_module::assert_clean(&module(input));
    }
}

#[test]
#[ignore = "needs rustfmt, clippy and ../shared"]
fn is_clean_for_llvms_own_tables() {
    for tree in ["llvm-22", "llvm-main"] {
        let input = format!("../shared/corpus/{tree}/llvm/lib/Target/DirectX/DXIL.td");
        rust_module::assert_clean(&module(&input));
    }
    rust_module::assert_clean(&module("../shared/corpus/own/schemas/draft-selects.td"));
}

#[test]
fn holds_the_rules_that_tdrs_lower_runs() {
    let module = module(DXIL);
    let folders = ["emitter/src/runtime", "emitter/src/runtime/access"];
    let files = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(project(folder)).unwrap());
    let files = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file() && !path.ends_with("mod.rs") && !path.ends_with("host.rs"));
    let files: Vec<_> = files.collect();
    assert!(!files.is_empty());
    let words = |text: &str| {
        text.replace([',', '{', '}'], "")
            .split_whitespace()
            .collect::<String>()
    };
    let module = words(&module);
    for file in files {
        let rules = std::fs::read_to_string(&file)
            .unwrap()
            .replace("pub(crate) ", "");
        assert!(module.contains(&words(&rules)), "{}", file.display());
    }
}
