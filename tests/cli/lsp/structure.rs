//! Folding ranges, links and highlights.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::json;

use super::editor::{each, list};
use super::target;

#[test]
fn statements_comments_includes_and_conditionals_fold() {
    let text = "// One.\n// Two.\ninclude \"a.td\"\ninclude \"b.td\"\n#ifdef X\nlet A = 1 in {\n  \
                def B {\n    code C = [{\n    }];\n  }\n}\n#else\ndef D; // One.\n// Two.\n#endif\n";
    let mut editor = target();
    editor.set_text("ops.td", text);
    let ranges = list(&editor.request("textDocument/foldingRange", editor.document("ops.td")));
    let ranges = ranges.iter().map(|it| {
        let kind = it["kind"].as_str().unwrap_or("code");
        format!("{}-{} {kind}", it["startLine"], it["endLine"])
    });
    let expected =
        "0-1 comment, 2-3 imports, 4-10 region, 5-10 code, 6-9 code, 7-8 code, 11-13 region";
    assert_eq!(ranges.format(", ").to_string(), expected);
}

#[test]
fn an_include_links_to_its_file_even_where_it_is_disabled() {
    let mut editor = target();
    let text =
        "include \"lib/base.td\"\n#ifdef X\ninclude \"ops.td\"\ninclude \"lost.td\"\n#endif\n";
    editor.open_with("top.td", text);
    let links = editor.request("textDocument/documentLink", editor.document("top.td"));
    let expected = ["include/lib/base.td", "ops.td"].map(|file| editor.uri(file));
    assert_eq!(each(&links, "target"), expected);
    let first = editor.show(&json!(editor.uri("top.td")), &links[0]["range"]);
    assert_eq!(first, "top.td:1: \"lib/base.td\"");
}

#[test]
fn highlights_tell_writes_from_reads_and_skip_namesakes() {
    let mut editor = target();
    let text = "class A { int N = 1; }\nclass B<int N> { int M = N; }\ndef C : A {\n  let N = 2;\n}\n\
                defvar x = C.N;";
    editor.set_text("ops.td", text);
    let found = list(&editor.request_at("documentHighlight", "ops.td", "C.|N"));
    let uri = json!(editor.uri("ops.td"));
    let found =
        (found.iter()).map(|it| format!("{} {}", editor.show(&uri, &it["range"]), it["kind"]));
    assert_eq!(
        found.collect_vec(),
        ["ops.td:1: N 3", "ops.td:4: N 3", "ops.td:6: N 2"]
    );
}
