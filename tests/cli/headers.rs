//! What golden files cannot show of the headers and dumps.

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, corpus, project};

/// The `headers` suite cannot check this dump, since llvm-tblgen ends it with its own memory use.
#[test]
#[ignore = "needs llvm-tblgen-22 and the corpus"]
fn detailed_records_are_the_reference_s_up_to_its_memory_statistics() {
    let sandbox = Sandbox::new();
    let target = corpus("llvm-22/llvm/lib/Target/DirectX");
    for input in [
        project("golden/headers/places.td"),
        target.join("DirectX.td"),
    ] {
        let [own, reference] = [TDRS, "llvm-tblgen-22"].map(|program| {
            let mut command = sandbox.command(program, "-print-detailed-records");
            command.arg("-I").arg(corpus("llvm-22/llvm/include"));
            command.arg("-I").arg(&target).arg(&input);
            Run::of(&mut command).success().stdout
        });
        let (expected, _) = reference
            .split_once("\n-------------------- Memory Allocation Stats")
            .unwrap();
        for (own, expected) in own.lines().zip(expected.lines()) {
            assert_eq!(own, expected);
        }
        assert_eq!(own.len(), expected.len());
    }
}

#[test]
fn an_unrelated_file_is_told_which_class_it_lacks() {
    let sandbox = Sandbox::new();
    sandbox.write("other.td", "def Other;");
    for (action, class) in [
        ("gen-directive-decl", "`DirectiveLanguage`"),
        ("gen-opt-parser-defs", "`Option`"),
        ("gen-arm-target-def", "`Extension`"),
        ("gen-target-features", "`Target`"),
        ("print-sets", "`Set`"),
    ] {
        let run = sandbox.tdrs(&format!("-{action} other.td -o out.inc"));
        run.failure(1, class);
        assert!(!sandbox.path("out.inc").exists());
    }
}

#[test]
fn a_long_chain_of_sets_needs_no_large_stack() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "chain.td",
        r#"class Set<dag d> { dag Elements = d; }
           def add; def end; def S20000 : Set<(add end)>;
           foreach i = 19999...0 in def S#i : Set<(add !cast<Set>("S" # !add(i, 1)))>;"#,
    );
    let run = sandbox.tdrs("-print-sets chain.td").success();
    assert!(run.stdout.starts_with("S0 = [ end ]\nS1 = [ end ]\n"));
}
