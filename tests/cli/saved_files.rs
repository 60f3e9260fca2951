//! A file gives the same result however an editor saved it.

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox};

const MAIN: &str = r#"// Opérations
include "base.td"
#define FAST
#ifdef FAST // café
def Add : Inst<[{
  first line
  second line
}]>;
#else
def Slow;
#endif
"#;

const BASE: &str = "#ifndef BASE\n#define BASE\n/* größe */\n\
                    class Inst<code body> { code Body = body; }\n#endif\n";

type Save = fn(&str) -> Vec<u8>;

fn clean(text: &str) -> Vec<u8> {
    text.into()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

fn run(save: Save, main: &str, args: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("main.td", save(main));
    sandbox.write("base.td", save(BASE));
    sandbox.tdrs(args)
}

/// Checks the records, the JSON with its line numbers, and the place of an error.
#[track_caller]
fn assert_reads_as_clean(save: Save) {
    for args in [
        "main.td",
        "-dump-json main.td",
        "emit main.td --format records=-",
    ] {
        let expected = run(clean, MAIN, args).success().stdout;
        assert!(expected.contains("second line"), "{expected}");
        assert_eq!(run(save, MAIN, args).success().stdout, expected);
    }
    run(save, &format!("{MAIN}def Sub : Missing;\n"), "main.td")
        .failure(1, "main.td:12:11: error:");
}

#[test]
fn byte_order_mark() {
    assert_reads_as_clean(|text| format!("\u{feff}{text}").into());
}

#[test]
fn crlf() {
    assert_reads_as_clean(|text| text.replace('\n', "\r\n").into());
}

#[test]
fn utf16_little_endian_with_crlf() {
    assert_reads_as_clean(|text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes));
}

#[test]
fn utf16_big_endian() {
    assert_reads_as_clean(|text| utf16(text, u16::to_be_bytes));
}

#[test]
fn latin1_in_comments() {
    assert_reads_as_clean(|text| text.chars().map(|c| u8::try_from(c).unwrap()).collect());
}

#[test]
fn no_final_newline() {
    assert_reads_as_clean(|text| text.trim_end().into());
}

#[test]
fn spaces_in_paths() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "my target/main file.td",
        MAIN.replace("base.td", "base file.td"),
    );
    sandbox.write("shared files/base file.td", BASE);

    let spaced = sandbox.tdrs("-I 'shared files' 'my target/main file.td'");
    assert_eq!(spaced.success().stdout, run(clean, MAIN, "main.td").stdout);
}
