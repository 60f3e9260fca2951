//! Compiling, running and linting a generated Rust module.

use crate::support::{Run, Sandbox};

const EDITIONS: [&str; 2] = ["2021", "2024"];

/// The two ways to depend on the module: exported with `include!` from a `no_std` library, and as
/// a private module that uses none of it.
const CRATES: [(&str, &str); 2] = [
    (
        "exported.rs",
        "//! Docs.\n#![no_std]\n#![forbid(unsafe_code)]\n#![deny(missing_docs)]\n\
         /// Docs.\npub mod generated {\n    include!(\"generated.rs\");\n}\n",
    ),
    ("unused.rs", "mod generated;\n"),
];

fn sandbox(module: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("generated.rs", module);
    for (name, text) in CRATES {
        sandbox.write(name, text);
    }
    sandbox
}

#[track_caller]
fn check(sandbox: &Sandbox, compiler: &str) {
    for ((file, _), edition) in CRATES.into_iter().zip(EDITIONS) {
        let args =
            format!("--edition {edition} --crate-type lib --emit metadata -D warnings {file}");
        Run::of(&mut sandbox.command(compiler, &args)).success();
    }
}

/// Asserts that `module` compiles with no warning, also under `no_std`.
#[track_caller]
pub(crate) fn assert_compiles(module: &str) {
    check(&sandbox(module), "rustc");
}

/// Asserts that rustfmt, clippy and rustdoc have nothing to say of `module`, and that no doctest
/// has got into it.
#[track_caller]
pub(crate) fn assert_clean(module: &str) {
    let sandbox = sandbox(module);
    let run = |program, args: &str| Run::of(&mut sandbox.command(program, args)).success();
    for edition in EDITIONS {
        run(
            "rustfmt",
            &format!("--check --edition {edition} generated.rs"),
        );
    }
    check(&sandbox, "clippy-driver");
    run("rustdoc", "--edition 2024 -D warnings exported.rs");
    let doctests = run("rustdoc", "--edition 2024 --test exported.rs").stdout;
    assert!(doctests.contains("running 0 tests"), "{doctests}");
}

/// What the program `main` prints, given `module` as `mod generated`.
#[track_caller]
pub(crate) fn run(module: &str, main: &str) -> String {
    let sandbox = sandbox(module);
    sandbox.write("main.rs", format!("{main}\nmod generated;\n"));
    Run::of(&mut sandbox.command("rustc", "--edition 2024 main.rs")).success();
    let program = sandbox.path("main");
    let mut program = sandbox.command(program.to_str().unwrap(), "");
    Run::of(&mut program).success().stdout
}
