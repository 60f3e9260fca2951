//! Diagnostics, their fixes, and the roots that they come from.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::json;

use super::editor::{Editor, each, list};
use super::{BASE, OPS, target, target_with};
use crate::support::project;

const NONE: [&str; 0] = [];
const BASE_FILE: &str = "include/lib/base.td";

#[test]
fn each_mistake_is_underlined_until_it_is_mended() {
    let mut editor = target();
    assert_eq!(editor.underlined("ops.td"), NONE);
    editor.replace("ops.td", "Inst<0", "Insn<0");
    editor.replace("ops.td", "[Pure]", "[Puer]");
    assert_eq!(
        editor.underlined("ops.td"),
        ["ops.td:1: Insn", "ops.td:4: Puer"]
    );
    editor.set_text("ops.td", OPS);
    assert_eq!(editor.underlined("ops.td"), NONE);
    assert_eq!(editor.sandbox.read("ops.td"), OPS);
}

#[test]
fn a_statement_left_open_at_the_end_of_a_fragment_is_underlined_there() {
    let mut editor = target();
    editor
        .sandbox
        .write("top.td", editor.text("top.td") + "def Last;");
    for (open, head) in [("def Half :", "def Half"), ("if 1 then { def X;", "if")] {
        editor.set_text("ops.td", &format!("{OPS}{open}"));
        assert_eq!(editor.underlined("ops.td"), [format!("ops.td:7: {head}")]);
    }
}

#[test]
fn an_edit_that_changes_no_diagnostic_is_answered_with_its_version() {
    let mut editor = target();
    editor.settle();
    editor.replace("ops.td", "nop", "no-op");
    editor.settle();
    let published = editor.notifications.iter().map(|it| &it["params"]);
    let versions: Vec<_> = published.filter_map(|it| it["version"].as_i64()).collect();
    assert!(
        matches!(versions[..], [0, edit] if edit > 0),
        "{versions:?}"
    );
}

#[test]
fn a_file_that_is_not_open_gets_its_own_diagnostics_with_their_trace() {
    let mut editor = target();
    editor.replace(
        "ops.td",
        "Forms<1,",
        "Forms<1, \"a\">;\ndefm Add : Forms<1,",
    );
    let diagnostics = editor.diagnostics(BASE_FILE);
    let related = list(&diagnostics[0]["relatedInformation"]);
    let related = related.iter().map(|it| it["location"].clone()).collect();
    assert!(
        editor
            .show_all(&related)
            .iter()
            .any(|it| it.starts_with("ops.td:3")),
        "{related}"
    );

    editor.close("ops.td");
    assert_eq!(editor.underlined(BASE_FILE), NONE);
}

#[test]
fn unsaved_text_of_one_file_is_seen_by_another_until_it_is_closed() {
    let mut editor = target();
    editor.open_with(BASE_FILE, &BASE.replace("def Pure", "def Clean"));
    assert_eq!(editor.underlined("ops.td"), ["ops.td:4: Pure"]);
    editor.close(BASE_FILE);
    assert_eq!(editor.underlined("ops.td"), NONE);
}

#[test]
fn a_suggestion_is_a_quick_fix() {
    let mut editor = target();
    editor.replace("ops.td", "[Pure]", "[Puer]");
    let diagnostic = editor.diagnostics("ops.td").remove(0);
    assert!(
        diagnostic["message"]
            .as_str()
            .unwrap()
            .contains("did you mean `Pure`?")
    );

    let mut params = editor.document("ops.td");
    params["context"] = json!({ "diagnostics": [] });
    let mut fixes_at = |editor: &mut Editor, snippet| {
        let position = &editor.at("ops.td", snippet)["position"];
        params["range"] = json!({ "start": position, "end": position });
        editor.request("textDocument/codeAction", params.clone())
    };
    assert_eq!(fixes_at(&mut editor, "def |Nop"), json!([]));
    let fixes = fixes_at(&mut editor, "Pu|er");
    assert_eq!(each(&fixes, "title"), ["Replace `Puer` with `Pure`"]);
    let edits = &fixes[0]["edit"]["changes"][editor.uri("ops.td")];
    assert_eq!(
        *edits,
        json!([{ "range": diagnostic["range"], "newText": "Pure" }])
    );
}

#[test]
fn the_findings_of_check_are_diagnostics_even_beside_errors() {
    let mut editor = Editor::start();
    let file = project("defs/dxil/Wave.td").display().to_string();
    editor.open(&file);
    assert_eq!(editor.underlined(&file), NONE);
    editor.replace(&file, "<116,", "<900,");
    let codes = |editor: &mut Editor| {
        let diagnostics = editor.diagnostics(&file).into_iter();
        diagnostics.map(|it| it["code"].clone()).collect::<Vec<_>>()
    };
    let findings = codes(&mut editor);
    assert!(
        findings
            .iter()
            .any(|code| code.as_str().unwrap().contains("opcode"))
    );

    editor.set_text(&file, &(editor.text(&file) + "def Half :"));
    assert_eq!(codes(&mut editor), [&findings[..], &[json!(null)]].concat());
}

#[test]
fn a_change_on_disk_is_noticed_with_no_word_from_the_client() {
    let mut editor = target();
    editor.settle();
    editor
        .sandbox
        .write(BASE_FILE, BASE.replace("def Pure", "def Clean"));
    editor.await_diagnostics("ops.td", 1);
    editor.sandbox.write(BASE_FILE, BASE);
    editor.await_diagnostics("ops.td", 0);

    editor.replace("ops.td", "def Nop", "include \"later.td\"\ndef Nop");
    editor.await_diagnostics("ops.td", 1);
    editor.sandbox.write("later.td", "");
    editor.await_diagnostics("ops.td", 0);
}

#[test]
fn a_new_file_joins_a_root_as_soon_as_that_includes_it() {
    let mut editor = target();
    editor.open_with("new.td", "def Vpu : Unit<128>;");
    assert_eq!(editor.underlined("new.td"), ["new.td:1: Unit"]);
    editor.replace("ops.td", "def Nop", "include \"new.td\"\ndef Nop");
    assert_eq!(editor.underlined("new.td"), NONE);
    editor.set_text("ops.td", OPS);
    assert_eq!(editor.underlined("new.td"), ["new.td:1: Unit"]);

    editor
        .sandbox
        .write("other.td", "include \"lib/base.td\" include \"new.td\"");
    editor.await_diagnostics("new.td", 0);
    fs::remove_file(editor.sandbox.path("other.td")).unwrap();
    editor.await_diagnostics("new.td", 1);
}

#[test]
fn settings_choose_the_root_and_the_macros() {
    let options = json!({ "roots": ["wide.td"], "defines": ["WIDE"] });
    let mut editor = Editor::start_with("lsp", json!({ "initializationOptions": options }));
    editor
        .sandbox
        .write("narrow.td", "class Narrow; include \"part.td\"");
    let wide = "#ifdef WIDE\nclass Wide;\n#endif\ninclude \"part.td\"";
    editor.sandbox.write("wide.td", wide);
    editor
        .sandbox
        .write("part.td", "def a : Narrow;\ndef b : Wide;");
    editor.open("part.td");
    assert_eq!(editor.underlined("part.td"), ["part.td:1: Narrow"]);

    let settings = json!({ "settings": { "tdrs": { "roots": ["narrow.td"] } } });
    editor.notify("workspace/didChangeConfiguration", settings);
    assert_eq!(editor.underlined("part.td"), ["part.td:2: Wide"]);
    let log = json!(editor.notifications).to_string();
    assert!(
        log.contains("part.td is ") && log.contains("narrow.td"),
        "{log}"
    );
}

#[test]
fn a_misspelt_setting_is_reported_and_the_server_goes_on() {
    let mut editor = target_with(json!({ "initializationOptions": { "root": "top.td" } }));
    assert_eq!(editor.underlined("ops.td"), NONE);
    assert_eq!(editor.notifications[0]["method"], "window/showMessage");
    assert!(
        editor.notifications[0]
            .to_string()
            .contains("unknown field `root`")
    );
}

#[test]
fn the_mlir_extension_can_start_tdrs_as_its_server() {
    let mut editor = Editor::start_with("--tablegen-compilation-database=out/db.yml", json!({}));
    let database = "--- !FileInfo:\n  filepath: \"../a/top.td\"\n  includes: \"../b/c/d\"\n";
    editor.sandbox.write("out/db.yml", database);
    editor
        .sandbox
        .write("a/top.td", "class A; include \"part.td\"");
    editor
        .sandbox
        .write("b/c/d/part.td", "def a : A; def b : B;");
    editor.open("b/c/d/part.td");
    assert_eq!(editor.underlined("b/c/d/part.td"), ["part.td:1: B"]);

    for args in ["", "--tablegen-extra-dir=include --log=error"] {
        assert_eq!(
            Editor::start_with(args, json!({})).offer["serverInfo"]["name"],
            "tdrs"
        );
    }
}
