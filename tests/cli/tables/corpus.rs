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

#[test]
#[ignore = "needs llvm-tblgen-22 and ../shared"]
fn a_specialised_pseudo_instruction_takes_no_number() {
    let sandbox = Sandbox::new();
    let [ours, reference] = [TDRS, "llvm-tblgen-22"].map(|program| {
        let mut command = sandbox.command(program, "-gen-searchable-tables -I");
        command.arg(corpus("llvm-22/llvm/include"));
        command.arg(corpus("own/faults/language/specialised-pseudo.td"));
        Run::of(&mut command).success().stdout
    });
    assert_eq!(ours, reference);
    assert!(ours.contains("size_t Idx = Self - Alpha;"));
}
