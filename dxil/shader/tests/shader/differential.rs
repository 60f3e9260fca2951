//! Random IR gives the same numbers under `lli` before and after the passes, and then validates.

use std::process::Command;
use std::{env, fs};

use pretty_assertions::assert_eq;
use tdrs_shader::Compiled;

use crate::legalising::{BUFFER, compile};
use crate::{random_ir, validator};

const HOST: &str = r#"
@format = constant [7 x i8] c"%u %x\0A\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
  call void @shader()
  ret i32 0
}
define i32 @input(i32 %index) {
  %next = add i32 %index, SEED
  %value = mul i32 %next, -1640531527
  ret i32 %value
}
define void @emit(i32 %index, i32 %value) {
  call i32 (ptr, ...) @printf(ptr @format, i32 %index, i32 %value)
  ret void
}
"#;

/// The operations that reach the buffer. Those of shader model 6.2 take more, at `LOAD` and `STORE`.
const OPERATIONS: &str = "
define %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) {
  ret %dx.types.Handle zeroinitializer
}
define %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32 %index, i32 LOAD) {
  %value = call i32 @input(i32 %index)
  %result = insertvalue %dx.types.ResRet.i32 zeroinitializer, i32 %value, 0
  ret %dx.types.ResRet.i32 %result
}
define void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32 %index, i32, i32 %value, i32, i32, i32, i8 STORE) {
  call void @emit(i32 %index, i32 %value)
  ret void
}
";

/// Odd seeds have native 16-bit types.
fn compiled(seed: u64) -> Compiled {
    let native = "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"dx.nativelowprec\", i32 1}";
    let (flags, minor) = if seed % 2 == 1 { (native, 2) } else { ("", 0) };
    let text = random_ir::module(seed) + BUFFER + flags;
    compile(&text, minor).unwrap_or_else(|error| panic!("seed {seed}: {error}"))
}

fn run(seed: u64, module: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        module.to_owned() + &HOST.replace("SEED", &seed.to_string()),
    )
    .unwrap();
    let output = Command::new("lli-22")
        .args(["-O0", "--jit-kind=mcjit"])
        .arg(file.path())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "seed {seed}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn random_modules_compile() {
    for seed in 0..6 {
        assert!(compiled(seed).bytes().starts_with(b"DXBC"));
    }
}

/// `TDRS_SEEDS=1000` tries more.
#[test]
#[ignore = "needs lli-22 and ../shared"]
fn shared_validator_accepts_random_modules_and_their_results_stay() {
    let seeds = env::var("TDRS_SEEDS").map_or(60, |it| it.parse().unwrap());
    let check = |seed: u64| {
        let shader = compiled(seed);
        let text = shader.text();
        let is_code = |line: &&str| {
            !["target ", "declare ", "!"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let code: String = text
            .lines()
            .filter(is_code)
            .flat_map(|line| [line, "\n"])
            .collect();
        let operations = match seed % 2 {
            0 => OPERATIONS.replace(" LOAD", "").replace(" STORE", ""),
            _ => OPERATIONS
                .replace(".buffer", ".rawBuffer")
                .replace(" LOAD", ", i8, i32")
                .replace(" STORE", ", i32"),
        };
        let before = run(seed, &random_ir::module(seed));
        assert!(before.lines().count() > 25);
        assert_eq!(before, run(seed, &(code + &operations)), "seed {seed}");
        (format!("seed-{seed}"), shader.into_bytes())
    };
    validator::validate((0..seeds).map(check));
}
