//! `tdrs lower`. What it prints is pinned in `golden/lower/`.

use std::fs::{self, File};

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, project};

const SHADER: &str = "\
target triple = \"dxil-pc-shadermodel6.3-compute\"

define float @f(float %x) {
  %y = call float @llvm.sin.f32(
      float %x)
  ret float %y
}
";

fn lower(sandbox: &Sandbox, bytes: impl AsRef<[u8]>) -> String {
    sandbox.write("a shader.ll", bytes);
    sandbox.tdrs("lower 'a shader.ll'").success().stdout
}

#[test]
fn a_file_as_saved_gives_the_clean_files_result() {
    let sandbox = Sandbox::new();
    let clean = lower(&sandbox, SHADER);
    assert!(clean.contains("@dx.op.unary.f32(i32 13, float %x)"));
    let marked = format!("\u{feff}{}", SHADER.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [marked.as_bytes(), &utf16, SHADER.trim_end().as_bytes()] {
        assert_eq!(lower(&sandbox, saved), clean);
    }
    let latin1 = [b"; caf\xE9\n", SHADER.as_bytes()].concat();
    assert_eq!(lower(&sandbox, latin1), clean);
}

#[test]
fn a_lone_carriage_return_ends_a_comment() {
    let sandbox = Sandbox::new();
    let text = format!("; first\ndeclare float @llvm.sin.f32(float) ; second\n{SHADER}");
    let clean = lower(&sandbox, &text);
    assert!(clean.contains("@dx.op.unary.f32(i32 13, float %x)"));
    let saved = lower(&sandbox, text.replace('\n', "\r"));
    assert!(saved.split_whitespace().eq(clean.split_whitespace()));
}

#[test]
fn reads_standard_input() {
    let sandbox = Sandbox::new();
    let from_file = lower(&sandbox, SHADER);
    let input = File::open(sandbox.path("a shader.ll")).unwrap();
    let piped = Run::of(sandbox.command(TDRS, "lower -").stdin(input));
    assert_eq!(piped.success().stdout, from_file);
}

#[test]
fn names_what_is_wrong_with_its_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ll", SHADER);
    sandbox.write("a.bc", b"BC\xC0\xDE\x35\x14\0\0");
    sandbox.write("plain.td", "def A;\n");
    sandbox.tdrs("lower absent.ll").failure(1, "absent.ll");
    sandbox.tdrs("lower a.bc").failure(1, "bitcode");
    sandbox
        .tdrs("lower a.ll --defs plain.td")
        .failure(1, "DXILOp");
}

#[test]
#[ignore = "needs LLVM"]
fn every_lowered_golden_is_valid_ir() {
    let paths = fs::read_dir(project("golden/lower")).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let outputs: Vec<_> = paths
        .filter(|path| path.to_string_lossy().ends_with(".out.ll"))
        .collect();
    assert!(outputs.len() > 10);
    for output in outputs {
        Run::of(
            Sandbox::new()
                .command("opt-22", "-disable-output")
                .arg(output),
        )
        .success();
    }
}

#[test]
#[ignore = "needs LLVM and ../shared"]
fn the_built_in_definitions_pass_llvms_tests_too() {
    let cases = fs::read_to_string(project("../shared/conformance/cases.tsv")).unwrap();
    let defs = " --defs llvm-main/llvm/lib/Target/DirectX/DXIL.td";
    let accepted = cases.lines().filter(|row| row.starts_with("lowering\tir:"));
    let accepted: String = accepted.map(|row| row.replace(defs, "") + "\n").collect();
    assert!(accepted.lines().count() > 50 && !accepted.contains("--defs"));

    let sandbox = Sandbox::new();
    sandbox.write("cases.tsv", accepted);
    let runner = project("../shared/conformance/run");
    let mut runner = sandbox.command(runner.to_str().unwrap(), "--cases cases.tsv");
    Run::of(runner.arg(TDRS)).success();
}
