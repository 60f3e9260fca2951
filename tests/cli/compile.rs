//! `tdrs compile`, and the description that it gives as a library.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use pretty_assertions::assert_eq;
use tdparse::Source;
use tdrs_emitter::dispatch::{ComponentType, Signature, Version};
use tdrs_shader::{Compiled, Description, NewElement, Properties};

use crate::support::{Run, Sandbox, documented, project};

const KERNEL: &str = include_str!("../../golden/compile/manual.ll");
const ILLEGAL: &str = include_str!("../../golden/compile/half-position.ll");

fn compile(source: &Source) -> Compiled {
    let compile = tdrs_ir::Compile::new(tdrs_shader::dispatcher());
    compile.run(source).unwrap()
}

/// Each module of `tests/stages` whose container from Microsoft's compiler is recorded beside it.
fn recorded() -> Vec<(PathBuf, Compiled)> {
    let files = fs::read_dir(project("tests/stages")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let modules = paths.filter(|path| path.extension().is_some_and(|it| it == "ll"));
    let compiled: Vec<_> = modules
        .map(|path| (path.clone(), compile(&Source::read(&path).unwrap())))
        .collect();
    assert_eq!(compiled.len(), 8, "one for each stage");
    compiled
}

fn parts(container: &[u8]) -> BTreeMap<&str, &[u8]> {
    let word = |at: usize| u32::from_le_bytes(container[at..at + 4].try_into().unwrap()) as usize;
    let starts = (0..word(28)).map(|part| word(32 + 4 * part));
    let part = |start: usize| {
        let name = str::from_utf8(&container[start..start + 4]).unwrap();
        (name, &container[start + 8..][..word(start + 4)])
    };
    starts.map(part).collect()
}

#[test]
fn the_parts_are_microsofts_and_the_bitcode_is_no_larger() {
    for (path, compiled) in recorded() {
        let theirs = fs::read(path.with_extension("dxil")).unwrap();
        let (ours, theirs) = (parts(compiled.bytes()), parts(&theirs));
        for part in ["SFI0", "ISG1", "OSG1", "PSG1", "PSV0"] {
            assert_eq!(ours.get(part), theirs.get(part), "{part} of {path:?}");
        }
        assert!(ours["DXIL"].len() <= theirs["DXIL"].len(), "{path:?}");
    }
}

#[test]
fn added_elements_are_packed_as_microsofts_compiler_packs_them() {
    for (path, compiled) in recorded() {
        let theirs = compiled.description();
        let mut ours = Description::new(theirs.version, "main", theirs.properties.clone());
        ours.flags = theirs.flags;
        for signature in [
            Signature::Inputs,
            Signature::Outputs,
            Signature::PatchConstants,
        ] {
            for wanted in theirs.signatures.get(signature) {
                let semantic = wanted.to_string();
                let new = NewElement::new(&semantic, wanted.component, wanted.columns)
                    .rows(wanted.rows())
                    .stream(wanted.stream)
                    .interpolation(wanted.interpolation);
                let id = ours.add_element(signature, new).unwrap();
                let got = &ours.signatures.get(signature)[id as usize];
                assert_eq!(
                    (got.kind, got.start),
                    (wanted.kind, wanted.start),
                    "{path:?}"
                );
            }
        }
    }
}

#[test]
fn an_element_that_is_refused_leaves_the_description_as_it_was() {
    let mut description = Description::new(Version::new(1, 0), "main", Properties::Pixel);
    let float4 = |semantic| NewElement::new(semantic, ComponentType::F32, 4);
    description
        .add_element(Signature::Inputs, float4("A").rows(31))
        .unwrap();
    let before = description.clone();
    for (new, rule) in [
        (float4("B").rows(2), "Meta.SignatureOutOfRange"),
        (float4("a30"), "Meta.NoSemanticOverlap"),
        (float4("SV_Target"), "Sm.Semantic"),
        (float4("SV_Coverage"), "Sm.Semantic"),
        (float4("SV_PrimitiveID"), "Meta.SemanticCompType"),
    ] {
        let fault = description.add_element(Signature::Inputs, new).unwrap_err();
        assert_eq!(fault.rule.as_deref(), Some(rule), "{fault}");
        assert_eq!(description, before);
    }
}

#[test]
fn the_manuals_example_gives_the_same_bytes_however_the_file_was_saved() {
    let sandbox = Sandbox::new();
    let example = documented("docs/compile.md", "# Compiling a shader");
    let from_windows = format!("\u{feff}{}", KERNEL.replace('\n', "\r\n"));
    let containers = [KERNEL, &from_windows].map(|text| {
        sandbox.write("shader.ll", text);
        sandbox.shell(&example).success();
        fs::read(sandbox.path("shader.dxil")).unwrap()
    });
    assert!(containers[0].starts_with(b"DXBC"));
    assert_eq!(containers[0], containers[1]);
}

#[test]
fn its_own_text_compiles_to_the_same_module() {
    for (path, compiled) in recorded() {
        let again = compile(&Source::new("again.ll", compiled.text()));
        assert_eq!(again.text(), compiled.text(), "{path:?}");
    }
}

#[test]
fn an_illegal_module_leaves_the_earlier_container_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ll", ILLEGAL);
    sandbox.write("old.dxil", "earlier");
    for output in ["old.dxil", "new.dxil"] {
        let run = sandbox.tdrs(&format!("compile bad.ll -o {output}"));
        run.failure(1, "Sm.CompletePosition");
    }
    assert_eq!(sandbox.read("old.dxil"), "earlier");
    assert!(!sandbox.path("new.dxil").exists());
}

#[test]
fn the_manual_shows_what_check_says_of_a_whole_module() {
    let example = documented("docs/check-module.md", "# Checking a module");
    let (command, shown) = example.split_once('\n').unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("golden/compile/half-position.ll", ILLEGAL);
    assert_eq!(sandbox.shell(&command["$ ".len()..]).stderr, shown);
}

#[test]
fn the_input_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("shader.ll", KERNEL);
    (sandbox.tdrs("compile shader.ll -o shader.ll")).failure(1, "tdrs::clash");
    assert_eq!(sandbox.read("shader.ll"), KERNEL);
}

#[test]
fn a_row_in_the_definitions_sets_a_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("shader.ll", KERNEL);
    let row = "def : DXILSetsFlag<Flag_Msad, [ThreadId]>;";
    sandbox.write("own.td", format!("include \"DXIL.td\"\n{row}\n"));
    let defs = project("defs");
    let command = format!("compile shader.ll --emit text --defs own.td -I {defs:?}");
    // Bit 7 for the row, and bit 4 for the structured buffer.
    let text = sandbox.tdrs(&command).success().stdout;
    assert!(text.contains("!{i32 0, i64 144,"), "{text}");
}

#[test]
#[ignore = "needs `script`, which gives a command a terminal"]
fn a_container_is_never_written_to_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("shader.ll", KERNEL);
    for output in ["", "-o /dev/tty"] {
        let command = format!("-qec 'tdrs compile shader.ll {output}' /dev/null");
        let run = Run::of(&mut sandbox.command("script", &command));
        assert_eq!(run.status, 1);
        assert!(run.stdout.contains("tdrs::terminal"), "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_assembler_and_validator_accept_the_text() {
    let sandbox = Sandbox::new();
    let judge = project("../shared/dxil/dxcompiler.py");
    for (_, compiled) in recorded() {
        sandbox.write("text.ll", compiled.text());
        let script = format!("{judge:?} assemble text.ll it.dxil; {judge:?} validate it.dxil");
        sandbox.shell(&script).success();
    }
}

#[test]
#[ignore = "needs clang-22"]
fn the_readme_turns_hlsl_into_a_container() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    let script = readme.split("```").find(|it| it.contains("clang-22"));
    let sandbox = Sandbox::new();
    sandbox.write(
        "examples/blur.hlsl",
        include_str!("../../examples/blur.hlsl"),
    );
    sandbox
        .shell(script.unwrap().trim_start_matches("sh"))
        .success();
    assert!(
        fs::read(sandbox.path("blur.dxil"))
            .unwrap()
            .starts_with(b"DXBC")
    );
}
