//! Runaway input that is too large to keep in `golden/limits`.

use crate::support::Sandbox;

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
