//! Formatting of a document and of a range.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::editor::Editor;

fn format(editor: &mut Editor, text: &str, range: Option<Value>) -> Value {
    editor.open_with("a.td", text);
    let mut params = editor.document("a.td");
    params["options"] = json!({ "tabSize": 8, "insertSpaces": false });
    let Some(range) = range else {
        return editor.request("textDocument/formatting", params);
    };
    params["range"] = range;
    editor.request("textDocument/rangeFormatting", params)
}

#[test]
fn a_document_is_formatted_and_keeps_its_mark_and_line_ends() {
    let mut editor = Editor::start();
    for (text, expected) in [
        (
            "def A:B<\"é😀\",1>{\nlet x=1; \n}\n\n",
            "def A : B<\"é😀\", 1> {\n  let x = 1;\n}\n",
        ),
        (
            "\u{feff} def A:B{ \r\nint x;\r\n}",
            "\u{feff}def A : B {\r\n  int x;\r\n}\r\n",
        ),
    ] {
        let edits = format(&mut editor, text, None);
        assert_eq!(editor.edited("a.td", &edits), expected);
        assert_eq!(format(&mut editor, expected, None), json!([]));
    }
}

#[test]
fn a_range_formats_the_statements_and_fields_that_it_touches() {
    let mut editor = Editor::start();
    let text = "def A:X;\ndef B:X<1,\n        2>;\ndef C:X{\nint a=1;\nint b=2;\n}\n";
    let at = |line: u32, character: u32| json!({ "line": line, "character": character });
    for (start, end, old, new) in [
        (
            at(1, 0),
            at(2, 0),
            "B:X<1,\n        2",
            "B : X<1,\n          2",
        ),
        (at(5, 2), at(5, 2), "int b=2", "  int b = 2"),
    ] {
        let edits = format(
            &mut editor,
            text,
            Some(json!({ "start": start, "end": end })),
        );
        assert_eq!(editor.edited("a.td", &edits), text.replace(old, new));
    }
}

#[test]
fn a_document_with_a_syntax_error_gets_no_edits() {
    assert_eq!(
        format(&mut Editor::start(), "def  A:B<1 2>;", None),
        json!(null)
    );
}
