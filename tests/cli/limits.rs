//! Runaway input that is too large to keep in `golden/limits`, and systems that give little.

use crate::support::{Sandbox, corpus};

#[track_caller]
fn assert_too_deep(open: &str, core: &str, close: &str, depth: usize) {
    let sandbox = Sandbox::new();
    let value = [&open.repeat(depth), core, &close.repeat(depth)].concat();
    sandbox.write("deep.td", format!("def Fine;\ndefvar Deep = {value};\n"));

    let run = sandbox
        .tdrs("-null-backend deep.td")
        .failure(1, "nesting limit");
    assert!(run.stderr.starts_with("deep.td:2:"), "{}", run.stderr);
    assert!(run.stderr.len() < 2_000, "the whole line was printed");
}

#[test]
fn a_list_nested_50_000_deep_is_an_error() {
    assert_too_deep("[", "1", "]", 50_000);
}

#[test]
fn an_expression_nested_20_000_deep_is_an_error() {
    assert_too_deep("!add(1,", "1", ")", 20_000);
}

#[test]
fn the_deepest_value_that_is_allowed_can_be_dumped() {
    let sandbox = Sandbox::new();
    let nest = "!foldl((op), !range(3900), inner, _, (op inner))";
    sandbox.write("deep.td", format!("def op; def Deep {{ dag D = {nest}; }}"));

    for action in ["-print-records", "-dump-json"] {
        let run = sandbox.tdrs(&format!("{action} deep.td")).success();
        assert!(run.stdout.contains(&"(op ".repeat(3900)), "{action}");
    }
}

/// Runs tdrs with an address space of so many kilobytes.
fn within(kilobytes: u32, args: &str) -> String {
    format!("ulimit -v {kilobytes}; exec tdrs {args}")
}

#[test]
#[cfg(target_os = "linux")]
fn the_limits_hold_in_a_small_address_space() {
    let sandbox = Sandbox::new();
    let endless = |value: &str| format!("class C<int n> {{ int V = {value}; }} def D : C<0>;");
    let call = "C<!add(n, 1)>.V";
    let deep_call = [&"!add(1, ".repeat(1_500), call, &")".repeat(1_500)].concat();
    sandbox.write("small.td", "def a;");
    sandbox.write("endless.td", endless(call));
    sandbox.write("deep.td", endless(&deep_call));

    let run = |input: &str| sandbox.shell(&within(200_000, &format!("-null-backend {input}")));
    run("small.td").success();
    run("endless.td").failure(1, "instantiation depth limit");
    // This one takes all the stack that the limit allows, which is 200 MiB.
    (sandbox.shell(&within(600_000, "-null-backend deep.td"))).failure(1, "evaluation stack limit");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs the conformance corpus"]
fn llvm_operations_generate_and_compare_in_a_small_address_space() {
    let sandbox = Sandbox::new();
    let include = corpus("llvm-22/llvm/include");
    let old = corpus("dxil-history/llvm-21/DXIL.td");
    let new = corpus("llvm-22/llvm/lib/Target/DirectX/DXIL.td");

    let generate = format!("-gen-dxil-operation -I {include:?} {new:?}");
    let limited = sandbox.shell(&within(200_000, &generate)).success();
    assert_eq!(limited.stdout, sandbox.tdrs(&generate).success().stdout);

    let compare = format!("diff -I {include:?} {old:?} {new:?} >changes");
    sandbox.shell(&within(300_000, &compare)).failure(1, "");
    assert!(sandbox.read("changes").contains("added"));
}
