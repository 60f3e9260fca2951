//! Each file of `tests/passes` goes through the pass that it is named after.

use std::fmt::Write;

use tdrs_ssa::passes::{self, IntegerWidths};
use tdrs_ssa::{Error, Module, print, read, verify};

use crate::{golden, random_ir};

const WIDTHS: IntegerWidths = IntegerWidths { has_16_bits: false };

fn run(pass: &str, module: &mut Module) -> Result<(), Error> {
    let entries = Vec::from_iter(module.find_global("main"));
    let functions: Vec<_> = module.bodies().map(|it| it.0).collect();
    match pass {
        "simplify" => passes::simplify(module, &entries)?,
        "inline_calls" => passes::inline_calls(module, &entries)?,
        "call_constructors" => passes::call_constructors(module, &entries),
        "scalarize" => passes::scalarize(module),
        "strip_debug_info" => passes::strip_debug_info(module),
        "strip_hints" => passes::strip_hints(module),
        "remove_unused_globals" => passes::remove_unused_globals(module),
        _ => functions.into_iter().try_for_each(|function| {
            module.edit(function, |module, body| -> Result<(), Error> {
                let has_changed = match pass {
                    "expand_copies" => passes::expand_copies(module, body),
                    "expand_expressions" => passes::expand_expressions(module, body),
                    "fold_constants" => passes::fold_constants(module, body),
                    "promote_locals" => passes::promote_locals(module, body),
                    "remove_dead_code" => passes::remove_dead_code(module, body),
                    "share_expressions" => passes::share_expressions(module, body),
                    "simplify_branches" => passes::simplify_branches(module, body),
                    "split_locals" => passes::split_locals(module, body),
                    "split_values" => passes::split_values(module, body)?,
                    "split_wide_integers" => passes::split_wide_integers(module, body)?,
                    "widen_integers" => passes::widen_integers(module, body, WIDTHS)?,
                    "flatten_memory" => passes::flatten_memory(module, body, WIDTHS)?,
                    _ => panic!("there is no pass `{pass}`"),
                };
                // These two leave their identities, such as `x + 0`, to be folded.
                if has_changed && matches!(pass, "flatten_memory" | "split_wide_integers") {
                    passes::fold_constants(module, body);
                    passes::remove_dead_code(module, body);
                }
                Ok(())
            })
        })?,
    }
    verify(module).unwrap_or_else(|error| panic!("{pass}: {error}\n{}", print(module)));
    Ok(())
}

#[test]
fn each_pass_gives_its_golden() {
    golden::compare("tests/passes", |pass, text| {
        let mut module = read(text.as_bytes()).unwrap();
        run(pass, &mut module).unwrap();
        print(&module)
    });
}

#[test]
fn random_modules_verify_after_each_pass() {
    let order = "inline_calls expand_expressions simplify_branches split_locals promote_locals \
        fold_constants simplify expand_copies split_values simplify_branches flatten_memory \
        split_wide_integers widen_integers share_expressions remove_dead_code";
    for seed in 0..40 {
        let text = random_ir::module(seed) + random_ir::DECLARATIONS;
        let mut module = read(text.replace("@shader", "@main").as_bytes()).unwrap();
        for pass in order.split_whitespace() {
            run(pass, &mut module).unwrap_or_else(|error| panic!("seed {seed}, {pass}: {error}"));
        }
    }
}

/// The message of the error, and the text that it points at.
fn refusal(pass: &str, text: &str) -> (String, String) {
    let error = run(pass, &mut read(text.as_bytes()).unwrap()).unwrap_err();
    (error.message, text[error.span.range()].to_owned())
}

#[test]
fn recursion_is_refused_at_the_call_that_closes_it() {
    let text = "define void @main() { call void @a() ret void }
        define void @a() { call void @b() ret void }
        define void @b() { tail call void @a() ret void }";
    let (message, place) = refusal("simplify", text);
    assert_eq!(
        message,
        "this call makes `a` recursive, so it cannot be inlined"
    );
    assert_eq!(place, "tail call void @a()");
}

#[test]
fn the_result_of_a_debug_intrinsic_becomes_zero() {
    let text = "define i32 @main() { %x = call i32 @llvm.dbg.value() ret i32 %x }";
    let mut module = read(text.as_bytes()).unwrap();
    run("strip_debug_info", &mut module).unwrap();
    assert_eq!(print(&module), "define i32 @main() {\n  ret i32 0\n}\n");
}

#[test]
fn a_call_through_a_pointer_is_left_for_the_target_to_refuse() {
    let text = "define internal void @k(ptr %p) { call void %p(ptr %p) ret void }
        define void @main() { call void @k(ptr @k) ret void }";
    let mut module = read(text.as_bytes()).unwrap();
    run("simplify", &mut module).unwrap();
    assert!(print(&module).contains("call void @k(ptr @k)"));
}

#[test]
fn inlining_past_the_limit_is_refused_before_any_is_done() {
    let mut text = "define void @main() { call void @f0() ret void }\n".to_owned();
    for level in 0..80 {
        let call = format!("call void @f{}()", level + 1);
        writeln!(text, "define void @f{level}() {{ {call} {call} ret void }}").unwrap();
    }
    let (message, place) = refusal("simplify", &(text + "define void @f80() { ret void }"));
    assert!(
        message.contains("limit of 2000000 instructions"),
        "{message}"
    );
    assert_eq!(place, "call void @f0()");
}

#[test]
fn what_cannot_be_flat_or_split_is_refused() {
    for (pass, code, expected) in [
        (
            "flatten_memory",
            "%p = alloca i32\n%i = ptrtoint ptr %p to i32",
            "to or from an integer",
        ),
        (
            "flatten_memory",
            "%p = alloca ptr\nstore ptr %p, ptr %p",
            "can hold only numbers",
        ),
        (
            "flatten_memory",
            "%p = alloca i32, i32 %n\nstore i32 0, ptr %p",
            "a size that is constant",
        ),
        (
            "split_values",
            "%v = load [99999999999 x i32], ptr null",
            "more than 65536 scalars",
        ),
        (
            "split_wide_integers",
            "%w = zext i32 %n to i65\n%q = udiv i65 %w, 3",
            "`udiv` is not supported",
        ),
    ] {
        let (message, _) = refusal(
            pass,
            &format!("define void @main(i32 %n) {{ {code} ret void }}"),
        );
        assert!(message.contains(expected), "{message}");
    }
}
