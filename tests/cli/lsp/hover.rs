//! What a hover shows.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::editor::Editor;
use super::{OPS, target, target_with};
use crate::support::project;

#[track_caller]
pub(super) fn hover(editor: &mut Editor, file: &str, snippet: &str) -> String {
    let hover = editor.request_at("hover", file, snippet);
    hover["contents"]["value"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

#[track_caller]
pub(super) fn assert_shows(editor: &mut Editor, file: &str, snippet: &str, parts: &[&str]) {
    let text = hover(editor, file, snippet);
    for part in parts {
        assert!(
            text.contains(part),
            "no `{part}` at `{snippet}` in:\n{text}"
        );
    }
}

#[test]
fn a_def_shows_its_final_fields() {
    let expected = r#"```tablegen
def Add_rr : Inst {
  bits<4> Op = { 0, 0, 0, 1 }; // 1 = 0x1
  string Text = "add r";
  Unit Runs = Alu;
  list<Flag> Flags = [];
  bit IsBranch = 0;
}
```

Made by the defm at `ops.td:2`, from the def at `base.td:18`."#;
    assert_eq!(hover(&mut target(), "ops.td", "Add_|rr"), expected);
}

#[test]
fn a_class_shows_its_comment_and_parameters() {
    let expected = "```tablegen\n// One instruction.\n// It runs on a unit.\n\
                    class Inst<bits<4> op, string text, Unit unit = Alu>\n```";
    assert_eq!(hover(&mut target(), "ops.td", "In|st<0"), expected);
}

#[test]
fn a_field_shows_its_value_and_the_let_that_gave_it() {
    let mut editor = target();
    editor.replace("ops.td", "Jump.Runs.Width", "Jump.IsBranch");
    let expected = "```tablegen\n// Whether it jumps.\nbit IsBranch = 1;\n```\n\n\
                    Set at `ops.td:3`: `let IsBranch = 1 in`\n\nDeclared at `base.td:14`.";
    assert_eq!(hover(&mut editor, "ops.td", "Jump.Is|Branch"), expected);
    assert_eq!(hover(&mut editor, "ops.td", "let Is|Branch"), expected);
    assert_shows(&mut editor, "ops.td", "int Bi|ts", &["int Bits = 1;"]);
}

#[test]
fn a_field_of_a_pattern_shows_its_value_in_each_def() {
    let mut editor = target();
    editor.replace(
        "ops.td",
        "Widest)>;",
        "Widest)> { int Bytes = !div(Width, 8); }",
    );
    assert_shows(
        &mut editor,
        "ops.td",
        "int By|tes",
        &["Lane1.Bytes = 8;\nLane2.Bytes = 16;"],
    );
}

#[test]
fn a_defm_and_a_loop_show_the_defs_that_they_made() {
    let mut editor = target();
    let forms = "Makes 2 defs:\n\n```tablegen\ndef Add_rr : Inst\ndef Add_ri : Inst\n```";
    for snippet in ["de|fm Add", "defm A|dd"] {
        assert_shows(&mut editor, "ops.td", snippet, &[forms]);
    }
    for snippet in ["for|each", "La|ne#i"] {
        assert_shows(
            &mut editor,
            "ops.td",
            snippet,
            &["Makes 3 defs", "def Lane2 : Unit"],
        );
    }
}

#[test]
fn variables_and_arguments_show_their_types_and_values() {
    let mut editor = target();
    assert_shows(&mut editor, "ops.td", "Wid|est", &["int Widest = 64"]);
    assert_shows(
        &mut editor,
        "ops.td",
        "un|it = Fpu",
        &["Unit unit", "base.td:9"],
    );
}

#[test]
fn unsaved_text_is_shown_although_the_file_has_errors() {
    let mut editor = target();
    let text = format!("def Half : Inst<\n{}", OPS.replace("\"nop\"", "\"rest\""));
    editor.set_text("ops.td", &text);
    assert_shows(
        &mut editor,
        "ops.td",
        "def N|op",
        &["string Text = \"rest\";"],
    );
    assert_shows(&mut editor, "ops.td", "Half : In|st", &["class Inst<"]);
}

#[test]
fn long_values_and_lists_of_defs_are_cut_short() {
    let mut editor = target();
    let text = "def Long { list<int> All = !range(100000); }\nforeach i = 1...500 in def R#i;";
    editor.set_text("ops.td", text);
    assert_shows(&mut editor, "ops.td", "def Lo|ng", &["[0, 1, 2, ", "…;"]);
    assert_shows(
        &mut editor,
        "ops.td",
        "for|each",
        &["Makes 500 defs", "// and 460 more"],
    );
    for snippet in ["def Lo|ng", "A|ll", "for|each"] {
        assert!(hover(&mut editor, "ops.td", snippet).len() < 1_200);
    }
}

#[test]
fn text_from_the_file_cannot_end_the_code_block() {
    let mut editor = target();
    editor.set_text("ops.td", "// ```\ndef A { Unit U = Unit<8>; }");
    let expected = "````tablegen\n// ```\ndef A {\n  Unit U = Unit { Width = 8; };\n}\n````";
    assert_eq!(hover(&mut editor, "ops.td", "def |A"), expected);
}

#[test]
fn a_client_without_markdown_gets_plain_text() {
    let formats = json!({ "hover": { "contentFormat": ["plaintext"] } });
    let mut editor = target_with(json!({ "capabilities": { "textDocument": formats } }));
    let text = hover(&mut editor, "ops.td", "Wid|est");
    assert_eq!(text, "int Widest = 64\n\nDeclared at base.td:21.");
}

#[test]
fn a_dxil_operation_shows_its_signature_versions_and_stages() {
    let mut editor = Editor::start();
    let file = project("defs/dxil/Wave.td").display().to_string();
    editor.open(&file);
    let parts = [
        "- Opcode: `116`",
        "- Signature: `",
        "DXIL 1.0",
        "- Stages: `",
    ];
    assert_shows(&mut editor, &file, "def WaveActive|Ballot", &parts);
}

#[test]
fn a_defm_shows_the_fields_of_its_anonymous_defs() {
    let mut editor = target();
    editor.set_text(
        "ops.td",
        "multiclass M<int n> { def : Unit<n>; }\ndefm : M<7>;",
    );
    assert_shows(
        &mut editor,
        "ops.td",
        "de|fm",
        &[" : Unit {\n  int Width = 7;\n}"],
    );
}
