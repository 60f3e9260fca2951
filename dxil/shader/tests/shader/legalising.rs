//! Each file of `tests/legalise` is compiled, and its code is compared.

use tdrs_dispatch::Target;
use tdrs_shader::{Compiled, Error, compile_ir, dispatcher};

use crate::golden;

pub(crate) fn compile(text: &str, minor: u32) -> Result<Compiled, Error> {
    let target = Target::from_triple(&format!("dxil-pc-shadermodel6.{minor}-compute")).unwrap();
    compile_ir(tdrs_ssa::read(text.as_bytes())?, target, None, dispatcher())
}

/// Gives a test's `i32 @input(i32 index)` and `void @emit(i32 index, i32 value)` a buffer.
pub(crate) const BUFFER: &str = r#"
define internal ptr @element(i32 %index) {
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 %index)
  ret ptr %element
}
define internal i32 @input(i32 %index) {
  %element = call ptr @element(i32 %index)
  %value = load i32, ptr %element
  ret i32 %value
}
define internal void @emit(i32 %index, i32 %value) {
  %element = call ptr @element(i32 %index)
  store i32 %value, ptr %element
  ret void
}
"#;

const ENTRY: &str =
    r#"attributes #0 = { noinline optnone "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }"#;

#[test]
fn each_module_gives_its_golden() {
    golden::compare("tests/legalise", |_, text| {
        let text = compile(&format!("{text}{BUFFER}{ENTRY}"), 0)
            .unwrap()
            .text();
        let is_shown = |line: &&str| {
            let starts = ["target", "%", "declare", "attributes", "!dx."];
            !line.is_empty()
                && !starts.iter().any(|it| line.starts_with(it))
                && (!line.starts_with('!')
                    || ["distinct", "llvm.loop"].iter().any(|it| line.contains(it)))
        };
        text.lines()
            .filter(is_shown)
            .flat_map(|line| [line, "\n"])
            .collect()
    });
}

#[test]
fn what_has_no_legal_form_is_refused_at_its_instruction() {
    for (code, expected) in [
        ("%p = alloca float\n«atomicrmw fadd ptr %p, float 1.0 seq_cst»\nret void", "DXIL has no atomic `fadd`"),
        (
            "%n = call i32 @input(i32 0)
             %a = call target(\"dx.RawBuffer\", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
             «%b = call target(\"dx.RawBuffer\", i64, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)»
             ret void",
            "registers that are taken",
        ),
        (
            "«%x = load i32, ptr @outside»\ncall void @emit(i32 0, i32 %x)\nret void",
            "`@outside` has no value",
        ),
        (
            "%p = alloca i32\n«%x = ptrtoint ptr %p to i32»\ncall void @emit(i32 0, i32 %x)\nret void",
            "to or from an integer",
        ),
        (
            "%n = call i32 @input(i32 0)\n%c = icmp eq i32 %n, 0\nbr i1 %c, label %a, label %b
             a: call void @emit(i32 0, i32 0)\n«br i1 %c, label %b, label %end»
             b: call void @emit(i32 0, i32 1)\nbr label %a\nend: ret void",
            "Flow.Reducible",
        ),
    ] {
        let marked = format!(
            "@outside = external global i32\ndefine void @main() #0 {{\n{code}\n}}{BUFFER}{ENTRY}"
        );
        let text = marked.replace(['«', '»'], "");
        let error = compile(&text, 0).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
        assert_eq!(
            Some(&text[error.faults()[0].span.range()]),
            code.split(['«', '»']).nth(1)
        );
    }
}
