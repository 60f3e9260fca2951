//! The tables of LLVM's own targets, in Rust.

use crate::rust_module;
use crate::support::{Run, Sandbox, TDRS, corpus};

fn module(tree: &str, target: &str) -> String {
    let file = corpus(&format!("{tree}/llvm/lib/Target/{target}/{target}.td"));
    let sandbox = Sandbox::new();
    Run::of(sandbox.command(TDRS, "emit --format rust=-").arg(file))
        .success()
        .stdout
}

#[test]
#[ignore = "needs rustfmt, clippy and ../shared"]
fn llvms_spirv_tables_find_group_builtins() {
    let main = r#"
        use generated::*;
        fn main() {
            let multiply = lookup_group_uniform_builtin("__spirv_GroupIMulKHR").unwrap();
            let and = lookup_group_uniform_builtin("__spirv_GroupLogicalAndKHR").unwrap();
            let capability = Capability::GroupUniformArithmeticKHR.value();
            println!("{} {} {} {capability}", multiply.opcode, multiply.is_logical, and.is_logical);
        }"#;
    for tree in ["llvm-22", "llvm-main"] {
        let module = module(tree, "SPIRV");
        rust_module::assert_clean(&module);
        assert_eq!(
            rust_module::run(&module, main),
            "OpGroupIMulKHR false true 6400\n"
        );
    }
}

#[test]
#[ignore = "needs rustfmt, clippy and ../shared"]
fn other_targets_give_clean_modules() {
    for target in ["AArch64", "ARM"] {
        rust_module::assert_clean(&module("llvm-22", target));
    }
}
