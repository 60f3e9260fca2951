//! Spellings that the reader takes, and faults that it locates.

use pretty_assertions::assert_eq;
use tdrs_ssa::{Dialect, print, read};

#[test]
fn every_spelling_of_a_literal_gives_its_value() {
    for (written, printed) in [
        ("i32 s0xF0", "i32 -16"),
        ("i32 u0xFFFFFFFF", "i32 -1"),
        ("i8 252", "i8 -4"),
        (
            "i128 -170141183460469231731687303715884105728",
            "i128 -170141183460469231731687303715884105728",
        ),
        ("float 0.1", "float 0x3FB99999A0000000"),
        ("float f0x3DCCCCCD", "float 0x3FB99999A0000000"),
        ("float 0x1.8p+1", "float 3.000000e+00"),
        ("float -inf", "float 0xFFF0000000000000"),
        ("float +qnan", "float 0x7FF8000000000000"),
        ("float +snan(0x7)", "float 0x7FF00000E0000000"),
        ("float 0x7FF4000000000000", "float 0x7FF4000000000000"),
        ("half 1.0", "half 0xH3C00"),
        ("double 1.0e+300", "double 1.000000e+300"),
        ("<2 x i8> <i8 1, i8 1>", "<2 x i8> splat (i8 1)"),
        ("[2 x i8] [i8 34, i8 10]", "[2 x i8] c\"\\22\\0A\""),
    ] {
        let module = read(format!("@g = global {written}").as_bytes()).unwrap();
        assert_eq!(print(&module), format!("@g = global {printed}\n"));
    }
}

#[test]
fn typed_pointers_alone_make_the_old_dialect() {
    let dialect = |text: &str| read(text.as_bytes()).unwrap().dialect;
    assert_eq!(dialect("declare void @f(i8*)"), Dialect::Llvm37);
    assert_eq!(dialect("declare void @f(i8*, ptr)"), Dialect::Current);
    assert_eq!(dialect("declare void @f(i8) ; i8*"), Dialect::Current);
}

#[test]
fn line_ends_and_bytes_in_comments_change_nothing() {
    let clean = print(&read(b"define void @f() {\n  ret void\n}\n").unwrap());
    let saved = read(b"; caf\xE9\r\ndefine void @f() {\r\n  ret void ; }\r}\r\n").unwrap();
    assert_eq!(print(&saved), clean);
}

#[test]
fn braces_and_quotes_in_a_comment_hide_no_later_function() {
    let text = "define void @f() { /* { \" */ call void @g() ret void }\ndeclare void @g()";
    assert!(read(text.as_bytes()).unwrap().find_global("g").is_some());
}

#[test]
fn a_comment_that_never_ends_is_refused_in_linear_time() {
    let more = " /*".repeat(500_000);
    assert_refused(&format!("«/*»{more}"), "this comment never ends");
    assert_refused(&format!("define void @f() {{ «/*»{more}"), "never ends");
}

#[test]
fn numbers_may_have_gaps_and_end_with_their_function() {
    let first = "define i8 @f(i8 %2, i8 %x) { 5: %9 = add i8 %2, %x ret i8 %9 }";
    assert!(print(&read(first.as_bytes()).unwrap()).contains("%2 = add i8 %0, %x"));
    for name in ["%9", "%x"] {
        let text = format!("{first} define i8 @g() {{ ret i8 «{name}» }}");
        assert_refused(&text, "is not defined");
    }
}

#[test]
fn an_error_in_the_syntax_comes_before_an_earlier_fault() {
    assert_refused("define i8 @f() { ret void } «oops»", "expected a function");
}

/// `text` has the place of the error between `«` and `»`.
fn assert_refused(text: &str, expected: &str) {
    let place = text.split(['«', '»']).nth(1).unwrap();
    let start = text.find('«').unwrap();
    let error = read(text.replace(['«', '»'], "").as_bytes()).unwrap_err();
    assert!(error.message.contains(expected), "{text}: {error}");
    assert_eq!(
        error.span.range(),
        start..start + place.len(),
        "{text}: {error}"
    );
}

#[test]
fn a_fault_outside_functions_is_located() {
    for (text, expected) in [
        ("@g = global i32 «1.0»", "is no value of the type `i32`"),
        (
            "@g = global float «0x3FB999999999999A»",
            "is no value of the type `float`",
        ),
        (
            "@g = global [2 x i8] «[i8 1]»",
            "is no value of the type `[2 x i8]`",
        ),
        (
            "@g = global i129 «170141183460469231731687303715884105728»",
            "is no value of the type `i129`",
        ),
        ("@g = global ptr «@h»", "`@h` is not defined"),
        (
            "@g = global i8 0\n«@g» = global i8 0",
            "`@g` is defined twice",
        ),
        (
            "@g = global i8 0\n@h = global ptr addrspace(3) «@g»",
            "has the type `ptr`",
        ),
        ("@g = external global «%T»", "`%T` is not defined"),
        ("«%T» = type { [1 x %T] }", "holds itself"),
        ("!a = !{«!7»}", "`!7` is not defined"),
        ("@g = global <«4097» x i8> undef", "1 to 4096 lanes"),
        ("source_filename = «\"»open", "never ends"),
        ("declare void @f(i32 «nundef»)", "expected `,` or `)`"),
    ] {
        assert_refused(text, expected);
    }
}

#[test]
fn a_fault_in_code_is_located() {
    for (code, expected) in [
        ("%a = add i32 «%b», 1\nret void", "`%b` is not defined"),
        (
            "%a = fadd float «%n», 1.0\nret void",
            "`%n` has the type `i32`, not `float`",
        ),
        (
            "«%a = fadd i32 %n, %n»\nret void",
            "takes two floating-point operands",
        ),
        ("«%a = zext i32 %n to i8»\nret void", "cannot convert"),
        (
            "«%a = extractvalue { i8 } undef, 1»\nret void",
            "indices within it",
        ),
        (
            "%a = add «exact» i32 %n, 1\nret void",
            "`add` cannot be `exact`",
        ),
        ("«ret i32 %n»", "must return `void`"),
        ("%a = add i32 %n, 1\n«b:» ret void", "needs an end"),
        (
            "%5 = add i32 %n, 1\n«%4» = add i32 %n, 1\nret void",
            "the next one here is 6",
        ),
        (
            "«%a = add i32 %b, 1»\n%b = add i32 %n, 1\nret void",
            "not computed on every path",
        ),
        (
            "br i1 true, label %a, label %b\na: %x = add i32 %n, 1\nbr label %b\nb: «%y = add i32 %x, 1»\nret void",
            "not computed on every path",
        ),
        (
            "br label %a\na: «%p = phi i32 [ 0, %a ]»\nret void",
            "one value for each branch",
        ),
        ("e: «br label %e»", "the first block"),
        (
            "«switch i32 %n, label %a [ i32 1, label %a i32 1, label %a ]»\na: ret void",
            "different constants",
        ),
    ] {
        assert_refused(&format!("define void @f(i32 %n) {{\n{code}\n}}"), expected);
    }
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let deep = 100_000;
    let structs: String = (0..200)
        .map(|it| format!("%s{it} = type {{ %s{} }}\n", it + 1))
        .collect();
    for text in [
        format!("@g = global {}", "[1 x ".repeat(deep)),
        format!("@g = global i8{}", "*".repeat(deep)),
        format!("@g = global i8 {}", "add (i8 ".repeat(deep)),
        format!("!0 = {}", "!{".repeat(deep)),
        structs + "%s200 = type {}",
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.message.contains("100 levels deep"), "{error}");
    }
}
