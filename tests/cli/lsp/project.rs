//! References in roots that are not open.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::editor::Editor;
use super::target_with;

/// The small target in a checkout, with a second root that is never opened.
pub(super) fn two_roots(capabilities: Value) -> Editor {
    let editor = target_with(json!({ "capabilities": capabilities }));
    editor.sandbox.write(".git/HEAD", "");
    let other = "include \"lib/base.td\"\ndef Mul : Inst<3, \"mul\", unit = Fpu>;\n\
                 defm Sub : Forms<4, \"sub\">;\ndefvar x = [Sub_rr.IsBranch, Widest];\n";
    editor.sandbox.write("other/other.td", other);
    editor
        .sandbox
        .write("apart/apart.td", "def Fpu;\ndefvar x = Fpu;\n");
    editor
}

fn references_at(editor: &Editor, file: &str, snippet: &str) -> Value {
    let mut params = editor.at(file, snippet);
    params["context"] = json!({ "includeDeclaration": false });
    params
}

fn progress(editor: &Editor) -> Vec<&Value> {
    let all = editor
        .notifications
        .iter()
        .filter(|it| it["method"] == "$/progress");
    all.map(|it| &it["params"]).collect()
}

#[test]
fn references_cover_every_root_that_includes_the_definition() {
    let mut editor = two_roots(json!({}));
    editor.open("include/lib/base.td");
    for (file, snippet, expected) in [
        ("ops.td", "unit = F|pu", "ops.td:4: Fpu, other.td:2: Fpu"),
        ("ops.td", "Wid|est", "ops.td:5: Widest, other.td:4: Widest"),
        (
            "include/lib/base.td",
            "def _|rr",
            "ops.td:6: Add_rr, other.td:4: Sub_rr",
        ),
    ] {
        let found = editor.request(
            "textDocument/references",
            references_at(&editor, file, snippet),
        );
        assert_eq!(editor.show_all(&found).join(", "), expected);
    }
    assert_eq!(progress(&editor), Vec::<&Value>::new());
}

#[test]
fn progress_uses_the_clients_token_or_else_one_that_the_server_creates() {
    for own_token in [json!("mine"), Value::Null] {
        let mut editor = two_roots(json!({ "window": { "workDoneProgress": true } }));
        let mut params = references_at(&editor, "ops.td", "unit = F|pu");
        params["workDoneToken"] = own_token.clone();
        editor.request("textDocument/references", params);
        let mut sent = editor.notifications.iter();
        let created = sent.find(|it| it["method"] == "window/workDoneProgress/create");
        assert_eq!(created.is_some(), own_token.is_null());
        let token = created.map_or(&own_token, |it| &it["params"]["token"]);
        let progress = progress(&editor);
        assert!(progress.iter().all(|it| it["token"] == *token));
        let kinds = progress.iter().map(|it| &it["value"]["kind"]).collect_vec();
        assert_eq!(kinds, ["begin", "report", "report", "end"]);
    }
}

#[test]
fn a_long_search_holds_up_nothing_and_can_be_cancelled() {
    let mut editor = two_roots(json!({}));
    let slow = "include \"lib/base.td\"\ndefvar x = Fpu;\n\
                foreach i = 0...9999 in foreach j = 0...9999 in def R#i#_#j;";
    editor.sandbox.write("slow/slow.td", slow);
    editor.settle();
    let search = references_at(&editor, "ops.td", "unit = F|pu");
    let id = editor.ask("textDocument/references", search);
    assert!(editor.request_at("hover", "ops.td", "def N|op").is_object());
    editor.notify("$/cancelRequest", json!({ "id": id }));
    let response = editor.response();
    assert_eq!(
        (&response["id"], &response["error"]["code"]),
        (&json!(id), &json!(-32800))
    );

    let mut rename = editor.at("ops.td", "unit = F|pu");
    rename["newName"] = json!("Float");
    editor.ask("textDocument/rename", rename);
    editor.replace("ops.td", "def Nop", "def  Nop");
    assert_eq!(editor.response()["error"]["code"], -32801);
}
