//! Runaway input ends in an error that names a limit, and deep but honest input loads.
//! Each test runs on the harness's own thread, which has the default stack.

use crate::support::{load, loader, only_error, try_load};

fn nested(open: &str, core: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), core, &close.repeat(depth)].concat()
}

/// Asserts that `text`, on the second line of a file, is stopped by a limit.
#[track_caller]
fn assert_exceeds(limit: &str, text: &str) {
    let error = only_error(try_load(format!("def op;\n{text}\n")));
    assert!(
        error.message().contains(&format!("{limit} limit")),
        "{}",
        error.message()
    );
    assert_eq!(error.location().line(), 2);
}

#[test]
fn deep_values() {
    let brackets = [
        ("[", "]"),
        ("!add(1,", ")"),
        ("(op ", ")"),
        ("{ ", " }"),
        ("!cond(1: ", ")"),
    ];
    for (open, close) in brackets {
        assert_exceeds(
            "nesting",
            &format!("defvar v = {};", nested(open, "1", close, 50_000)),
        );
    }
}

#[test]
fn deep_types() {
    assert_exceeds(
        "nesting",
        &format!("deftype T = {};", nested("list<", "int", ">", 50_000)),
    );
}

#[test]
fn deep_statements() {
    for open in ["if 1 then ", "foreach i = [0] in ", "if 0 then def; else "] {
        assert_exceeds("nesting", &nested(open, "def;", "", 50_000));
    }
}

#[test]
fn a_value_deepened_by_a_fold() {
    assert_exceeds(
        "value depth",
        "defvar v = !foldl((op), !range(100000), d, _, (op d));",
    );
}

#[test]
fn endless_instantiation() {
    assert_exceeds(
        "instantiation depth",
        "class C<int n> { int V = C<!add(n, 1)>.V; } def D : C<0>;",
    );
}

#[test]
fn doubling_values() {
    assert_exceeds(
        "string length",
        r#"defvar v = !foldl("ab", !range(60), s, _, s # s);"#,
    );
    assert_exceeds(
        "list length",
        "defvar v = !foldl([0], !range(60), l, _, l # l);",
    );
    assert_exceeds(
        "value size",
        "defvar v = !foldl((op), !range(60), d, _, (op d, d));",
    );
}

#[test]
fn doubling_open_values() {
    let tree = "!foldl((op n), !range(60), d, _, (op d, d))";
    assert_exceeds(
        "value size",
        &format!("class C<int n> {{ dag D = {tree}; }}"),
    );
    assert_exceeds("value size", &format!("class C<int n, dag d0 = {tree}>;"));
    assert_exceeds(
        "value size",
        &format!("def D {{ int n; field dag D = {tree}; }}"),
    );
}

#[test]
fn doubling_superclasses() {
    let diamond = |n| {
        format!(
            "class L{n} : C{n}; class R{n} : C{n}; class C{} : L{n}, R{n};",
            n + 1
        )
    };
    let diamonds: String = (0..60).map(diamond).collect();
    assert_exceeds("superclass count", &format!("class C0; {diamonds}"));
}

#[test]
fn huge_counts() {
    assert_exceeds("bits width", "def D { bits<2000000000> B; }");
    assert_exceeds("list length", "defvar v = !listsplat(0, 4000000000);");
    assert_exceeds("list length", "defvar v = !range(4000000000);");
    assert_exceeds("list length", "foreach i = 0...2000000000 in def R#i;");
}

#[test]
fn an_include_cycle() {
    let files = [("a.td", "include \"b.td\""), ("b.td", "include \"a.td\"")];
    let error = only_error(loader(&files).load("a.td"));
    assert!(error.message().contains("include depth limit"), "{error}");
}

#[test]
fn many_includes() {
    let [outer, inner] = ["b.td", "c.td"].map(|name| format!("include \"{name}\"\n").repeat(400));
    let error =
        only_error(loader(&[("a.td", &outer), ("b.td", &inner), ("c.td", "")]).load("a.td"));
    assert!(error.message().contains("include count limit"), "{error}");
}

#[test]
fn deep_values_in_deep_instantiation() {
    let value = nested("!add(1, ", "C<!add(n, 1)>.V", ")", 1_500);
    assert_exceeds(
        "evaluation stack",
        &format!("class C<int n> {{ int V = {value}; }} def D : C<0>;"),
    );
}

#[test]
#[ignore = "slow: reads a gigabyte"]
fn much_source() {
    let (main, comment) = ("include \"b.td\"\n".repeat(300), "/".repeat(4 << 20));
    let error = only_error(loader(&[("a.td", &main), ("b.td", &comment)]).load("a.td"));
    assert!(error.message().contains("source size limit"), "{error}");
}

#[test]
#[ignore = "slow: does all the work that the limits allow"]
fn endless_work() {
    let loops = "foreach i = 0...9999 in foreach j = 0...9999 in";
    assert_exceeds("iteration count", &format!("{loops} {{}}"));
    assert_exceeds("record count", &format!("{loops} def;"));
    // The inner fold starts from `x`, so no round can reuse the result of an earlier one.
    let inner = "!foldl(x, !if(x, l, l), b, y, y)";
    assert_exceeds(
        "substitution count",
        &format!("defvar l = !range(20000); defvar v = !foldl(0, l, a, x, {inner});"),
    );
}

#[test]
#[ignore = "slow: does all the work that the limits allow"]
fn a_look_up_that_is_shared_exponentially() {
    let sum = "!foldl(!exists<C>(name), !range(60), a, _, !add(a, a))";
    let multiclass = format!("multiclass M<string name> {{ def {{ int V = {sum}; }} }}");
    assert_exceeds(
        "substitution count",
        &format!(r#"class C; {multiclass} defm : M<"x">;"#),
    );
}

#[test]
#[ignore = "slow: fills a gigabyte"]
fn endless_growth() {
    let fields: String = (0..10_000).map(|n| format!("int F{n};")).collect();
    assert_exceeds(
        "field count",
        &format!("foreach i = 0...99999 in def {{ {fields} }}"),
    );
    assert_exceeds(
        "value storage",
        "defvar v = !foreach(i, !range(9999), !size(!listsplat(i, !add(i, 999999))));",
    );
}

#[test]
fn deep_input_within_the_limits_loads_and_prints() {
    let tree = nested("(op ", "1", ")", 900);
    let records = load(&format!(
        "def op;
         class Count<int n> {{ int V = !if(n, !add(Count<!sub(n, 1)>.V, 1), 0); }}
         def D {{ int Count = Count<2000>.V; dag Tree = {tree}; }}"
    ));
    let def = records.def("D").unwrap();
    assert_eq!(def.get::<i64>("Count").unwrap(), 2000);
    assert_eq!(def.field("Tree").unwrap().value().to_string(), tree);
}

#[test]
fn a_class_past_a_limit_is_empty_among_the_partial_records() {
    let text = "def op; class C<int n> { dag D = !foldl((op n), !range(60), d, _, (op d, d)); }";
    let records = loader(&[("a.td", text)]).load_partial("a.td").unwrap();
    assert!(records.has_errors());
    assert_eq!(records.class("C").unwrap().fields().count(), 0);
}
