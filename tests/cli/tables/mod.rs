//! Generated tables in Rust: that they compile, and find what the C++ finds.

mod corpus;
mod random;

use pretty_assertions::assert_eq;

use crate::rust_module;
use crate::support::{Run, Sandbox, project};

/// A sandbox that holds what `tdrs emit` writes for one of the project's files.
fn emit(file: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(crate::support::TDRS, "emit -I");
    Run::of(command.arg(project("defs")).arg(project(file))).success();
    sandbox
}

fn module(name: &str) -> String {
    emit(&format!("golden/tables/{name}.td")).read(&format!("{name}_tables.rs"))
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn modules_are_clean() {
    rust_module::assert_clean(&emit("defs/SPIRV.td").read("spirv_tables.rs"));
    for name in ["instructions", "keys", "legacy", "names"] {
        rust_module::assert_clean(&module(name));
    }
}

#[test]
fn the_manual_s_example_runs() {
    let example = crate::support::documented("docs/searchable-tables.md", "## The Rust");
    let example = example.replace("mod spirv_tables;", "use generated as spirv_tables;");
    let module = emit("defs/SPIRV.td").read("spirv_tables.rs");
    assert_eq!(
        rust_module::run(&module, &format!("fn main() {{ {example} }}")),
        ""
    );
}

#[test]
fn the_sample_finds_group_instructions() {
    let main = r#"
        use generated::*;
        fn main() {
            let multiply = lookup_group_builtin("__spirv_GroupIMulKHR").unwrap();
            assert_eq!((multiply.opcode, multiply.is_logical), (Op::OpGroupIMulKHR, false));
            assert!(lookup_group_builtin("__spirv_GroupLogicalAndKHR").unwrap().is_logical);
            assert_eq!(lookup_group_builtin("__spirv_Group"), None);
            println!("{} {}", multiply.needs.name(), multiply.needs.value());
        }"#;
    let module = emit("defs/SPIRV.td").read("spirv_tables.rs");
    assert_eq!(
        rust_module::run(&module, main),
        "GroupUniformArithmeticKHR 6400\n"
    );
}

#[test]
fn awkward_names_and_values_still_work() {
    let main = r#"
        use generated::*;
        fn main() {
            assert_eq!(Option_::None, Option_::Self_);
            assert_eq!(Option_::from_value(-2).map(Option_::name), Some("read_only"));
            assert_eq!(Small::W7.value(), 6_u8);
            assert_eq!(search(Option_::Self_, "é").unwrap().foo, 1);
            assert!(search(Option_::Self_, "É").is_none());
            println!("{}", match_(u64::MAX)[0].row_);
        }"#;
    assert_eq!(
        rust_module::run(&module("names"), main),
        "\"quoted\"\\\n*/\n"
    );
}

#[test]
fn instructions_and_intrinsics_are_found_by_name() {
    let main = r#"
        use generated::*;
        fn main() {
            assert!(SELECTIONS.iter().all(|row| lookup_selection(row.opcode, row.intr) == Some(row)));
            assert_eq!(lookup_selection("add9", "llvm.gpu.add"), None);
            println!("{}", selection_by_intrinsic("llvm.gpu.add").unwrap().opcode);
        }"#;
    assert_eq!(rust_module::run(&module("instructions"), main), "ADD9\n");
}

/// Runs `probes.cpp` and `probes.rs.in`, which print the rows that each look-up gives for every key,
/// in each case, and for keys that miss.
#[test]
#[ignore = "needs g++"]
fn rust_finds_the_rows_that_cpp_finds() {
    let (spirv, keys) = (emit("defs/SPIRV.td"), emit("golden/tables/keys.td"));
    let sandbox = Sandbox::new();
    sandbox.write("SPIRVGenTables.inc", spirv.read("SPIRVGenTables.inc"));
    sandbox.write("keysGenTables.inc", keys.read("keysGenTables.inc"));
    sandbox.write("probes.cpp", include_str!("probes.cpp"));
    Run::of(&mut sandbox.command("g++", "-std=c++17 probes.cpp -o probes")).success();
    let from_cpp = Run::of(&mut std::process::Command::new(sandbox.path("probes")))
        .success()
        .stdout;

    let (spirv, keys) = (spirv.read("spirv_tables.rs"), keys.read("keys_tables.rs"));
    let module = format!("pub mod spirv {{\n{spirv}}}\npub mod keys {{\n{keys}}}\n");
    let from_rust = rust_module::run(&module, include_str!("probes.rs.in"));

    assert_eq!(from_rust, from_cpp);
    for answer in [
        "name R0: 0",
        "name r0x:",
        "range 17: 2 3",
        "builtin __SPIRV_GROUPIMULKHR: 8",
    ] {
        assert!(
            from_cpp.lines().any(|line| line == answer),
            "no `{answer}` in:\n{from_cpp}"
        );
    }
}
