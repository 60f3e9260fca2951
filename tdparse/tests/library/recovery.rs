//! Each mistake gives one error, and what follows from it gives none.

use tdparse::LoadError;

use crate::support::{errors, loader, try_load};

/// Asserts that the lines with an error are just those that end in `//!`, with one each.
#[track_caller]
fn assert_marked(text: &str) {
    let lines = (1..).zip(text.lines());
    let marked: Vec<usize> = (lines.filter(|(_, line)| line.ends_with("//!")))
        .map(|(number, _)| number)
        .collect();
    let errors = errors(try_load(text));
    let found: Vec<usize> = errors.iter().map(|it| it.location().line()).collect();
    assert_eq!(found, marked, "{}", LoadError::Source(errors));
}

/// The same for each of `mistakes` in turn, followed by `uses` and by a mistake of its own.
#[track_caller]
fn assert_each_is_one_error(before: &str, mistakes: &[&str], uses: &str) {
    for mistake in mistakes {
        assert_marked(&format!(
            "{before}\n{mistake}\n{uses}\ndef Last {{ int N = \"text\"; }} //!\ndef Final : ; //!"
        ));
    }
}

#[test]
fn a_broken_def_is_not_missed() {
    assert_each_is_one_error(
        "class Reg<int n> { int N = !div(8, n); assert !lt(n, 9), \"large\"; } //\n",
        &[
            "def R : Rge<1>; //!",
            "def R : Reg<\"1\">; //!",
            "def R : Reg<0>; //!",
            "def R : Reg; //!",
            "def R : Reg<1 2>; //!",
            "def R : Reg<1; //!",
            "def R Reg<1>; //!",
            "def R : Reg 1>; //!",
            "def R : Regn, m>; //!",
            "def R { bits<2> M = 1, 0 }; int N = 1; int O = 2; } //!",
            "let N = 1 in\n  def R : Reg<1>;\n  def S : Reg<1>;\n} //!",
            "dfe R : Reg<1>; //!",
            "def R : Reg<1> { let M = 1; } //!",
            "def R : Reg<1> { let N = ; let N = 2; } //!",
            "def R : Reg<1> { int M = 1 } //!",
            "def R : Reg<1> { bits<2> M = {1, 0; } //!",
            "def R : Reg<1> { string S = \"a\\qb;\"; } //!",
            "def R : Reg<1> { int M = 1 @ 2; } //!",
            "def R : Reg<1>\n{ int M = Nothing; int O = M; } //!",
            "def R : Reg<1 {\n  int M = 1; //!\n  let N = 2;\n}",
            "def R : Reg<1>\n  int M = 1; //!\n  let N = 2;\n}",
            "def R : Reg<1> {\n  foreach i = [1] in { //!\n    let N = i;\n  }\n}",
            "def R : Reg<1> {\n  int M = 1;\ndef Next; //!",
            "def R : Reg<1>\ndef Next; //!",
            "let M = 1 in { //!\n  def R : Reg<1>;\n  def S : Reg<1>;\n}",
            "let N = Nothing in //!\ndef R : Reg<1>;",
            "let N = in //!\ndef R : Reg<1>;",
            "let N = 1 {\n  def R : Reg<1>; //!\n  def S : Reg<1>;\n}",
            "let N = 1 {\ndef R : Reg<1>; //!\ndef S : Reg<1>;\n}",
            "if Nothing then //!\n  def R : Reg<1>;\nelse\n  def S;",
            "if 1 + then { //!\n  def R : Reg<1>;\n} else {\n  def S;\n}",
            "defvar R = Nothing; //!",
            "defvar R = ; //!",
            "include \"absent.td\" //!",
        ],
        "def U { Reg A = R; int B = R.N; Reg C = !cast<Reg>(\"R\"); }
         def V { int D = U.B; }
         assert !exists<Reg>(\"R\"), \"gone\";
         assert !size(!instances<Reg>()), \"none\";",
    );
}

#[test]
fn a_broken_class_is_not_blamed_on_its_heirs() {
    assert_each_is_one_error(
        "class Base { int B = 0; }",
        &[
            "class C<int n> : Bsae { int N = n; } //!",
            "class C<itn n> : Base { int N = n; } //!",
            "class C<int n = \"\"> : Base { int N = n; } //!",
            "class C<int n,> : Base { int N = n; } //!",
            "class C<int n> : Base { itn N = n; } //!",
            "class C<int n> : Base { int N = m; } //!",
            "class C<int n> : Base { int = n; } //!",
            "class C<int n> : Base { defvar v = m; int N = v; } //!",
            "clas C<int n> : Base { int N = n; } //!",
            "class C { int M; }\nclass C<int n> : Base { int N = n; } //!",
        ],
        "class D<C c> : C<1> { let N = B; Base Other = c; int M = c.N; }
         def A : C<2> { let B = N; assert !eq(N, 2), \"two\"; }
         def E : D<A>;
         defvar n = C<3>.N;
         def F { int N = n; }",
    );
}

#[test]
fn the_defs_of_a_broken_expansion_are_not_missed() {
    assert_each_is_one_error(
        "class I<int n> { int N = !div(1, n); }
         multiclass M<int n> { def rr : I<n>; def ri : I<n>; }",
        &[
            "defm ADD : M<Nothing>; //!",
            "defm ADD : Nothing<1>; //!",
            "defm ADD : M<1>, Nothing; //!",
            "defm ADD : M<1; //!",
            "defm ADD M<1>; //!",
            "multiclass P<int n>\n  def rr : I<n>; //!\n  def ri : I<n>;\n}\ndefm ADD : P<1>;",
            "foreach s = [\"rr\"] in\n  def ADD#s : I<1>;\n  def ADDri : I<!size(s)>; //!\n}",
            "multiclass P : Nothing; //!\ndefm ADD : P;",
            "multiclass P<itn n> : M<n>; //!\ndefm ADD : P<1>;",
            "multiclass P { defm \"\" : Nothing; } //!\ndefm ADD : P;",
            "multiclass P { def rr : Nothing; def ri : I<1>; } //!\ndefm ADD : P;",
            "multiclass P {\n  defm \"\" : M<1>;\nclass Next; //!\ndefm ADD : P;",
            "foreach s = Nothing in def ADD#s : I<1>; //!",
            "foreach s = [\"rr\" \"ri\", in def ADD#s : I<1>; //!",
            "foreach s = [\"rr\", \"ri\"] in def ADD#s : I<!size(\"\")>; //!",
            "foreach s = [\"rr\", \"ri\"] in def ADD#s : I<!sub(!size(s), 2)>; //!",
        ],
        "def Uses { list<I> All = [ADDrr, ADDri]; }",
    );
}

/// Deletes each punctuation mark of two example files in turn.
#[test]
fn one_missing_punctuation_mark_seldom_gives_two_errors() {
    let text = [
        include_str!("../../../examples/templates/tiny.td"),
        include_str!("../../../examples/templates/toy.td"),
    ];
    let (mut noticed, mut repeated) = (0, 0);
    for text in text {
        for (at, _) in text.match_indices(|c| "{}<>()[];,:=".contains(c)) {
            let outcome = try_load([&text[..at], &text[at + 1..]].concat());
            let count = outcome.err().map_or(0, |error| errors(Err(error)).len());
            noticed += usize::from(count > 0);
            repeated += usize::from(count > 1);
        }
    }
    assert!(
        noticed > 150 && 50 * repeated < noticed,
        "{repeated} of {noticed}"
    );
}

#[test]
fn independent_mistakes_are_all_reported() {
    assert_marked(
        "class I<int n> { int N = n; string S; }
         def A : I<1> {
           let N = \"one\"; //!
           let T = 2; //!
           let S = ; //!
         }
         def B : Missing { //!
           let Any = 1;
           int N = \"one\"; //!
         }
         let N = Nothing in { //!
           def C : I<\"one\">; //!
         }
         foreach i = [1, 2] in {
           def D#i : I<!div(i, !sub(i, i))>; //!
           def E#i : I<!shl(i, !add(i, 64))>; //!
         }
         def F : I<1 //
         ; //!
         def G : I<1,>; //!",
    );
}

#[test]
fn each_def_answers_for_its_own_argument() {
    let errors = errors(try_load(
        "class I<string s> { assert !ne(s, \"\"), \"empty\"; } def A : I<\"\">; def B : I<\"\">;",
    ));
    assert_eq!(errors.len(), 2);
}

#[test]
fn a_class_or_pattern_that_is_wrong_for_every_def_is_one_mistake() {
    for wrong in [
        "class C { I Other = !cast<I>(\"Typo\"); } def A : C; def B : C;",
        "class C : I<0>; def A : C; def B : C;",
        "class C { bits<2> B = 7; } def A : C; def B : C;",
        "multiclass M { def x : I<0>; } defm A : M; defm B : M;",
        "multiclass M<int n> { def x : I<n>; def y : I<n>; } defm A : M<0>;",
        "defset list<I> All = { def A; def B; } assert !size(All), \"empty\";",
    ] {
        let text = format!("class I<int n> {{ assert n, \"zero\"; }} {wrong}");
        assert_eq!(errors(try_load(text)).len(), 1, "{wrong}");
    }
}

#[test]
fn errors_stop_at_the_limit() {
    let text: String = (0..30).map(|n| format!("def D{n} : Missing;\n")).collect();
    let with = |limit| {
        errors(
            loader(&[])
                .error_limit(limit)
                .load_bytes("a.td", text.clone()),
        )
    };
    assert_eq!([3, 30, 0].map(|limit| with(limit).len()), [3, 30, 30]);
    assert_eq!(with(30)[29].notes().count(), 0);

    let errors = errors(try_load(text));
    assert_eq!(errors.len(), 20);
    assert!(errors[19].notes().any(|it| it.contains("limit of 20")));
}

#[test]
fn what_did_evaluate_can_be_read() {
    let text = "class C { int A = 1; int B = b; int D = 2; } class S { int A = 3; }
                def Before : S; def Heir : C; def Wrong : S { let A = \"\"; }
                def User { S Used = Wrong; } def After : S;";
    let records = loader(&[("a.td", text)]).load_partial("a.td").unwrap();
    assert!(records.has_errors());
    let names: Vec<_> = records.defs_in_order().map(|def| def.name()).collect();
    assert_eq!(names, ["Before", "After"]);
    assert_eq!(records.class("C").unwrap().get::<i64>("D").unwrap(), 2);
}

#[test]
fn a_fault_in_a_case_that_is_not_needed_renumbers_nothing() {
    let text = "class H<int n> { int V = n; }
                class P<bit b> { int V = !cond(b: H<b>.V, true: H<!add(b, 7)>.V); }
                def A : P<1>; def;";
    let names = |text: String| {
        let records = try_load(text).unwrap();
        let defs = records.defs_in_order().filter(|def| def.is_anonymous());
        defs.map(|def| def.to_string()).collect::<Vec<_>>()
    };
    let faults = [
        "class F<list<int> l> { int V = !cond(!empty(l): 0, true: !head(l)); } def Z : F<[]>;",
        "class F<int n> { int V = !cond(!le(n, 0): 0, true: F<!sub(n, 1)>.V); } def Z : F<0>;",
    ];
    for fault in faults {
        assert_eq!(names(format!("{text} {fault}")), names(text.to_owned()));
    }
    assert_eq!(names(text.to_owned()).len(), 3);
}
