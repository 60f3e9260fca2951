//! The loader's options, and what it reports.

use std::path::Path;

use tdparse::{IncludeSearch, LoadError, Records, Severity};

use crate::support::{load, loader, only_error, try_load};

fn names(records: &Records) -> Vec<&str> {
    records.defs().iter().map(|def| def.name()).collect()
}

const TREE: &[(&str, &str)] = &[
    ("lib/main.td", "include \"part.td\""),
    ("lib/part.td", "def Beside;"),
    ("extra/part.td", "def InIncludeFolder;"),
];

#[test]
fn an_include_is_found_beside_its_file_first() {
    let records = loader(TREE)
        .include_dir("extra")
        .load("lib/main.td")
        .unwrap();
    assert_eq!(names(&records), ["Beside"]);
    assert_eq!(records.includes(), [Path::new("lib/part.td")]);
}

#[test]
fn the_search_of_llvm_tblgen_does_not_look_beside_the_file() {
    let loader = loader(TREE).include_search(IncludeSearch::Tblgen);
    let error = only_error(loader.load("lib/main.td"));
    assert_eq!(error.location().to_string(), "lib/main.td:1:9");

    let records = loader.include_dir("extra").load("lib/main.td").unwrap();
    assert_eq!(names(&records), ["InIncludeFolder"]);
}

#[test]
fn a_missing_input_is_a_read_error() {
    let result = loader(&[]).load("absent.td");
    assert!(matches!(result, Err(LoadError::Read { path, .. }) if path == Path::new("absent.td")));
}

#[test]
fn a_loader_keeps_nothing_from_one_load_to_the_next() {
    let text = "#ifndef SEEN\n#define SEEN\n#ifdef GIVEN\ndef;\n#endif\n#endif\n";
    let loader = loader(&[("a.td", text)]).define("GIVEN");
    for _ in 0..2 {
        assert_eq!(names(&loader.load("a.td").unwrap()), ["anonymous_0"]);
    }
}

#[test]
fn warnings_and_notes_come_with_the_records() {
    let records = load("class C<int unused>;\ndump \"seen\";");
    let found: Vec<_> = records
        .diagnostics()
        .iter()
        .map(|diagnostic| (diagnostic.severity(), diagnostic.location().line()))
        .collect();
    assert_eq!(found, [(Severity::Warning, 1), (Severity::Note, 2)]);
}

#[test]
fn records_can_be_read_from_several_threads() {
    let records = load("class C; def B : C; def A : C;");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(names(&records), ["A", "B"]));
        }
    });
}

#[test]
fn a_directive_that_ends_in_a_latin1_space_is_an_error_at_that_byte() {
    let error = only_error(try_load(b"#ifndef A\n#endif\xA0"));
    assert_eq!(error.location().to_string(), "input.td:2:7");
}

#[test]
fn a_disabled_region_ends_at_its_own_directive() {
    let lines = [
        "#ifdef ABSENT",
        "def Hidden { string s = a # b; } // #endif",
        "",
        "plain text",
        "  /* a comment",
        "#endif",
        "  */",
        "code /* opens no comment here",
        "plain text",
        "  /* first */ #else",
        "def Shown;",
        "#endif",
    ];
    for line_break in ["\n", "\r\n", "\r"] {
        assert_eq!(names(&load(&lines.join(line_break))), ["Shown"]);
    }
}

#[test]
fn words_strings_and_comments_may_have_any_length() {
    for length in 1..50 {
        let word = "w".repeat(length);
        let text = format!(
            "//{word}\ndef {word} {{ string s = \"{word}\\t{word}\"; }}\ndef X{word};//{word}"
        );
        let records = load(&text);
        assert_eq!(names(&records), [format!("X{word}"), word.clone()]);
        let string: &str = records.def(&word).unwrap().get("s").unwrap();
        assert_eq!(string, format!("{word}\t{word}"));
    }
}
