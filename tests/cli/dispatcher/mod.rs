//! The generated dispatcher, compiled and run.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use tdparse::Source;
use tdrs_emitter::dispatch::Dispatcher;
use tdrs_emitter::dxil::Model;
use tdrs_ir::Check;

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
fn the_tables_alone_do_the_same_with_the_crate() {
    let sandbox = Sandbox::new();
    let run = |program: &str, args: &str| Run::of(&mut sandbox.command(program, args)).success();
    let [definitions, library] = [DXIL, "dxil/dispatch/src/lib.rs"].map(project);
    run(
        TDRS,
        &format!(
            "emit '{}' --format rust-tables=generated.rs",
            definitions.display()
        ),
    );
    sandbox.write(
        "main.rs",
        format!("{}\nmod generated;\n", include_str!("uses_dxil.rs")),
    );
    run(
        "rustc",
        &format!(
            "--edition 2024 --crate-type lib --crate-name tdrs_dispatch '{}'",
            library.display()
        ),
    );
    run(
        "rustc",
        "--edition 2024 --extern tdrs_dispatch=libtdrs_dispatch.rlib main.rs",
    );
    assert_eq!(
        run(sandbox.path("main").to_str().unwrap(), "").stdout,
        "all checks passed\n"
    );
}

#[test]
fn check_accepts_exactly_the_calls_that_are_built() {
    let dispatcher = tdrs_shader::dispatcher();
    let modules = rust_module::run(&module(DXIL), include_str!("every_call.rs"));
    let modules = Vec::from_iter(modules.split_terminator('\u{c}'));
    assert_eq!(modules.len(), 10 * 16);
    let mut built_somewhere = BTreeSet::new();
    for text in &modules {
        let lines = || (1..).zip(text.lines());
        let marked = |verdict| lines().filter(move |(_, line)| line.ends_with(verdict));
        let faults = Check::new(dispatcher).run(&Source::new("calls.ll", text.as_bytes().to_vec()));
        let faulty = faults
            .unwrap()
            .into_iter()
            .map(|it| it.diagnostic.location().line());
        let faulty = BTreeSet::from_iter(faulty);
        for (verdict, is_faulty) in [("; built", false), ("; refused", true)] {
            let wrong = marked(verdict).find(|(number, _)| faulty.contains(number) != is_faulty);
            assert_eq!(wrong, None, "{:?}", text.lines().next());
        }
        built_somewhere.extend(marked("; built").map(|(number, _)| number));
    }
    assert_eq!(built_somewhere.len(), modules[0].matches(" ; ").count());
    // The 280 operations have this many overloads, where each element of a vector counts once.
    assert_eq!(built_somewhere.len(), 707);
}

#[test]
#[ignore = "needs the project's history"]
fn the_first_releases_definitions_still_give_a_module() {
    let sandbox = Sandbox::new();
    let root = project("");
    let git = format!(
        "-C '{}' archive --output '{}' 9e087cd defs",
        root.display(),
        sandbox.path("defs.tar").display()
    );
    Run::of(&mut sandbox.command("git", &git)).success();
    Run::of(&mut sandbox.command("tar", "-xf defs.tar")).success();
    let module = sandbox
        .tdrs("emit defs/DXIL.td --format rust=-")
        .success()
        .stdout;
    let output = rust_module::run(&module, include_str!("uses_dxil.rs"));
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
fn holds_every_file_of_the_crate_unchanged() {
    let module = module(DXIL);
    let files = tdrs_emitter::dispatch::sources::FILES;
    for (path, text) in files.iter().filter(|(path, _)| *path != "lib.rs") {
        // A file that declares modules has their text in place of those lines.
        let lines = text.lines().filter(|line| !line.starts_with("mod "));
        let mut rest = module.lines();
        for line in lines {
            assert!(rest.any(|it| it == line), "{path}: {line}");
        }
    }
}

#[test]
fn the_constant_tables_are_those_that_are_read_at_run_time() {
    let read = Dispatcher::new(&Model::embedded().unwrap());
    let constant = tdrs_shader::dispatcher();
    let [read, constant] = [&read, constant].map(|it| format!("{it:?}"));
    let mut rows = read.split("name:").zip(constant.split("name:"));
    assert_eq!(rows.find(|(read, constant)| read != constant), None);
    assert_eq!(read.len(), constant.len());
}
