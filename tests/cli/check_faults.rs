//! `check` finds every fault of each backend once, whatever other faults the file has.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::diff::{commit, git};
use crate::support::{Sandbox, project};

/// A line that has one fault, and a part of the message for it.
type Fault = (&'static str, &'static str);

/// Adds `faults` to the sound input `base`, with each in turn as the only new one.
#[track_caller]
fn assert_independent(base: &str, flags: &str, faults: &[Fault]) {
    let (sandbox, base) = (Sandbox::new(), project(base));
    let folders = [base.parent().unwrap(), &project("defs")].map(|it| format!("-I {it:?}"));
    let write = |faults: &[Fault]| {
        let lines = faults.iter().map(|(line, _)| line).join("\n");
        sandbox.write("Root.td", format!("include {base:?}\n{lines}\n"));
    };
    let assert_errors = |options: &str, expected: &[Fault]| {
        let folders = folders.join(" ");
        let run = sandbox.tdrs(&format!(
            "check Root.td --format json {folders} {flags} {options}"
        ));
        let document: Value = serde_json::from_str(&run.stdout).unwrap();
        let findings = document["findings"].as_array().unwrap().iter();
        let errors = findings.filter(|it| it["severity"] == "error");
        let messages = errors
            .map(|it| it["message"].as_str().unwrap())
            .collect_vec();
        assert_eq!(messages.len(), expected.len(), "{messages:#?}");
        for (_, part) in expected {
            assert!(
                messages.iter().any(|it| it.contains(part)),
                "no `{part}` in {messages:#?}"
            );
        }
        assert_eq!(run.status, i32::from(!expected.is_empty()));
    };
    write(faults);
    assert_errors("", faults);

    git(&sandbox, "init");
    for at in 0..faults.len() {
        let mut old = faults.to_vec();
        let new = old.remove(at);
        write(&old);
        commit(&sandbox, &format!("v{at}"));
        write(faults);
        assert_errors("--rev HEAD", &[new]);
    }
    commit(&sandbox, "all");
    sandbox.write("Root.td", sandbox.read("Root.td") + "def Harmless;");
    assert_errors("--rev HEAD", &[]);
}

#[test]
#[rustfmt::skip]
fn attributes() {
    assert_independent("golden/ir-headers/attributes.td", "", &[
        (r#"def Vague : EnumAttr<?, []>;"#, "`Vague.AttrString`"),
        (r#"def Depth : IntAttr<"depth", [IntersectAnd]>;"#, "`Depth` has `IntersectAnd`"),
        (r#"def Merge : MergeRule<?>;"#, "`Merge.MergeFunc`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn value_types() {
    assert_independent("golden/ir-headers/value-types.td", "", &[
        ("let isFP = true in def vague : ValueType<?>;", "`vague.Size`"),
        ("let isFP = true in def f8 : ValueType<8>; def v2f8 : Vector<2, f8>;", "no type for `f8`"),
        ("let isRISCVVecTuple = true in def hollow : ValueType<8>;", "`hollow` has no fields"),
    ]);
}

#[test]
#[rustfmt::skip]
fn library_functions() {
    assert_independent("golden/ir-headers/library.td", "", &[
        ("def first : TargetLibCall<?, Int>;", "`first.String`"),
        (r#"def second : TargetLibCall<"second", Int, ?>;"#, "`second.ArgumentTypes`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn runtime_library_calls() {
    assert_independent("golden/ir-headers/libcalls.td", "", &[
        ("def lost : RuntimeLibcallImpl<?>; def A : SystemRuntimeLibrary<isTiny, (add lost)>;", "`lost.Provides`"),
        ("def B : SystemRuntimeLibrary<isTiny, (add COPY)>;", "`B` lists `COPY`"),
        ("def Vague : Predicate<?>; def C : SystemRuntimeLibrary<Vague, (add LibcallImpls<(add copy), Vague>)>;", "`Vague.Cond`"),
        ("def D : SystemRuntimeLibrary<isTiny, (sub (add FILL), (isWide FILL))>;", "`isWide` is no operator"),
        ("def E : SystemRuntimeLibrary<isTiny, (add LibcallImpls<(add LibcallImpls<(add copy, fill), isWide>), isTiny>)>;", "two sets give `copy`, `fill`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn directives() {
    assert_independent("golden/headers/directives.td", "", &[
        (r#"def Twice : Directive<"twice", AS_None> { let allowedClauses = [VersionedClause<Size>, VersionedClause<Size>]; }"#, "`Size` twice"),
        (r#"def Empty : Directive<"empty">; def Above : Directive<"above"> { let leafConstructs = [Empty]; }"#, "`Empty` takes its association"),
        (r#"def Circle : Directive<"circle"> { let leafConstructs = [Circle]; }"#, "`Circle` lead round"),
        (r#"def Ring : Directive<"ring"> { let leafConstructs = [Ring]; }"#, "`Ring` lead round"),
        (r#"def Pick : Clause<"pick"> { let enumClauseValue = "P"; let allowedClauseValues = [Fast]; }"#, "`Pick` has no default"),
        (r#"def Vague : Clause<"vague", ?>;"#, "`Vague.flangClass`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn options() {
    assert_independent("golden/headers/options.td", "", &[
        (r#"def vague : Option<Flag, ["-"], ?>;"#, "`vague.Name`"),
        (r#"def twice : Option<Flag, ["/"], "O">;"#, "both the option `/O`"),
        (r#"def count : Option<Flag, ["-"], "count"> { let NumArgs = ?; }"#, "`count.NumArgs`"),
        (r#"def few : Option<Flag, ["-"], "few"> { let KeyPath = "K"; let Values = "a,b"; let NormalizedValues = ["A"]; }"#, "`few` has 2 `Values`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn arm_processors() {
    assert_independent("golden/headers/arm.td", "", &[
        (r#"def Odd : Architecture64<9, 9, "m", []>; def : ProcessorModel<"odd", [Odd]>;"#, "profile of `Odd`"),
        (r#"def : ProcessorAlias<"any", "generc">;"#, "alias of `generc`"),
        (r#"def : ProcessorModel<"torn", [HasV8_0aOps, Later]>;"#, "`torn` has two"),
        (r#"def : ProcessorModel<"stutter", [Later, Float, Float]>;"#, "`Float` twice"),
        (r#"class ExtensionWithMArch : Extension<NAME>; def Crc : ExtensionWithMArch;
            def V3 : Architecture64<9, 3, "a", []> { let Implies = [Crc]; } def : ProcessorModel<"v3", [V3]>;
            def V4 : Architecture64<9, 4, "a", []> { let Implies = [V3]; } def : ProcessorModel<"v4", [V4]>;"#, "`V3` implies `Crc`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn riscv_processors() {
    assert_independent("golden/headers/riscv.td", "--llvm-version 23", &[
        (r#"def Z : RISCVExtension<"z"> { let MajorVersion = ?; } def P : RISCVProcessorModel<"p", [Z]>;"#, "`Z.MajorVersion`"),
        (r#"def Q : RISCVProcessorModel<"q", []> { let MArchID = ?; }"#, "`Q.MArchID`"),
        (r#"def Unroll : RISCVTuneFeature<"unroll", "unroll", "less">;"#, "`less` of `Unroll`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn intrinsics() {
    assert_independent("golden/intrinsics/support/classes.td", "", &[
        ("def misnamed : Intrinsic;", "`misnamed` must start"),
        ("def int_match : Intrinsic<[any], [LLVMMatchType<1>]>;", "refers to overload 1"),
        ("def int_memory : Intrinsic<[], [], [IntrNoMem, IntrReadMem]>;", "rules it out"),
        ("def IntrQuick : IntrinsicProperty; def int_quick : Intrinsic<[], [], [IntrQuick]>;", "`IntrQuick` is not known"),
        (r#"foreach n = ["a", "b"] in def int_#n : Intrinsic, ClangBuiltin<"one">;"#, "Clang builtin `one`"),
        (r#"foreach n = ["c", "d"] in def int_#n : Intrinsic, ClangBuiltin<"two">;"#, "Clang builtin `two`"),
        (r#"foreach n = ["e", "f"] in def int_#n : Intrinsic, MSBuiltin<"one">;"#, "MS builtin `one`"),
    ]);
}

#[test]
#[rustfmt::skip]
fn rows_of_one_table() {
    assert_independent("golden/tables/support/rows.td", "", &[
        ("def unset : Row<2, ?>;", "`unset` leaves `Text` unset"),
        (r#"def again : Row<1, "again">;"#, "two have the key `Code=1`"),
        (r#"def find : SearchIndex { let Table = Rows; let Key = ["Cdoe"]; }"#, "by `Cdoe`"),
        ("def High : Level<256>;", "`High` is 256"),
        ("def Low : Level<-1>;", "`Low` is -1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn dxil_operations() {
    assert_independent("golden/dxil/support/Table.td", "", &[
        ("def Far : Math<-1>;", "`Far` has opcode -1"),
        ("def Cos : Math<12> { let Doc = ?; }", "`Cos` cannot be read"),
        ("def Sin : Math<14>;", "`Sin` has opcode 14"),
    ]);
}

#[test]
fn an_edit_to_an_unreadable_operation_makes_its_fault_new() {
    let (sandbox, base) = (Sandbox::new(), project("golden/dxil/support/Table.td"));
    let folders = [base.parent().unwrap(), &project("defs")].map(|it| format!("-I {it:?}"));
    let check = format!("check --rev HEAD Root.td {}", folders.join(" "));
    let write = |more: &str| {
        let far = format!("def Far : Math<-1> {{ {more} }}");
        sandbox.write("Root.td", format!("include {base:?}\n{far}\n"));
    };
    write("");
    git(&sandbox, "init");
    commit(&sandbox, "v1");
    write("/* Only a comment. */");
    sandbox.tdrs(&check).success();
    write("let stages = ?;");
    sandbox.tdrs(&check).failure(1, "`Far` has opcode -1");
}

#[test]
fn one_record_can_have_several_faults() {
    let sandbox = Sandbox::new();
    let classes = project("golden/intrinsics/support/classes.td");
    let both = "def int_both : Intrinsic<[any], [LLVMMatchType<1>], [IntrNoMem, IntrReadMem]>;";
    sandbox.write("Both.td", format!("include {classes:?}\n{both}"));
    sandbox.tdrs("check Both.td").failure(1, "2 errors");
    sandbox.write("Bare.td", "class TargetLibCall; def bare : TargetLibCall;");
    (sandbox.tdrs("check Bare.td"))
        .failure(1, "no field `String`")
        .failure(1, "no class `FuncArgType`")
        .failure(1, "4 errors");
}
