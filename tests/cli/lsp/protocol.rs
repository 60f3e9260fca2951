//! The server stays up: wrong messages, odd text, runaway input and many edits.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::editor::{Editor, each, list};
use super::hover::assert_shows;
use super::{BASE, OPS, target, target_with};

/// Runs for seconds before it reaches a limit.
const SLOW: &str = "foreach i = 0...9999 in foreach j = 0...9999 in def R#i#_#j;";

fn error_of(response: &Value) -> (Value, i64) {
    (
        response["id"].clone(),
        response["error"]["code"].as_i64().unwrap(),
    )
}

#[test]
fn a_wrong_message_gets_an_error_and_the_next_is_served() {
    let mut editor = target();
    for (body, id, code) in [
        ("{\"id\": 1, ", json!(null), -32700),
        ("[]", json!(null), -32600),
        ("{\"id\": \"a\"}", json!("a"), -32600),
        ("{\"id\": 7, \"method\": 5}", json!(7), -32600),
        (
            "{\"id\": 8, \"method\": \"tdrs/unknown\"}",
            json!(8),
            -32601,
        ),
        (
            "{\"id\": 9, \"method\": \"textDocument/hover\"}",
            json!(9),
            -32602,
        ),
        (
            "{\"id\": 10, \"method\": \"initialize\"}",
            json!(10),
            -32600,
        ),
    ] {
        editor.send_body(body);
        assert_eq!(error_of(&editor.response()), (id, code), "{body}");
    }
    for bytes in [
        &b"Content-Length: 2\r\n\r\n\xff\xfe"[..],
        b"Content-Length: many\r\n\r\n{}",
        b"Content-Length: 3\r\n\r\n{\"longer\": \"than it says\"}",
    ] {
        editor.send_bytes(bytes);
        assert_eq!(error_of(&editor.response()), (json!(null), -32700));
    }
    editor.notify("tdrs/unknown", json!({}));
    editor.notify("textDocument/didChange", json!({ "textDocument": 5 }));
    assert_shows(&mut editor, "ops.td", "def N|op", &["def Nop : Inst"]);
    assert_eq!(
        editor.request_at("hover", "top.td", "|include"),
        json!(null)
    );
}

#[test]
fn the_life_cycle_decides_the_replies_and_the_exit_status() {
    let mut editor = Editor::spawn("lsp");
    let id = editor.ask("shutdown", json!(null));
    assert_eq!(error_of(&editor.response()), (json!(id), -32002));
    editor.notify("exit", json!(null));
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));

    let mut editor = target();
    editor.request("shutdown", json!(null));
    let id = editor.ask("workspace/symbol", json!({ "query": "" }));
    assert_eq!(error_of(&editor.response()), (json!(id), -32600));
    editor.notify("exit", json!(null));
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));

    let mut editor = target();
    editor.send_bytes("Content-Length: 99999999999999\r\n\r\n{");
    drop(editor.server.stdin.take());
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));
}

#[test]
fn positions_are_in_the_encoding_that_the_client_asks_for() {
    for (offered, expected) in [
        (json!(null), "utf-16"),
        (json!(["utf-7", "utf-8", "utf-16"]), "utf-8"),
        (json!(["utf-32"]), "utf-32"),
    ] {
        let general = json!({ "general": { "positionEncodings": offered } });
        let mut editor = target_with(json!({ "capabilities": general }));
        assert_eq!(editor.offer["capabilities"]["positionEncoding"], expected);
        let saved = BASE
            .replace("def Pure", "/* 😀 ü */ def Pure")
            .replace('\n', "\r\n");
        editor.sandbox.write("include/lib/base.td", saved);
        let text = "\u{feff}/* é */ def A : Flg;\r\n// ✓\r\ndefvar x = [\"😀𝒳\", Pure.no];\r\n";
        editor.set_text("ops.td", text);
        editor.replace("ops.td", "𝒳", "é𝒴");
        assert_eq!(
            editor.underlined("ops.td"),
            ["ops.td:1: Flg", "ops.td:3: no"]
        );
        let found = editor.request_at("definition", "ops.td", "|Pure");
        assert_eq!(editor.show_all(&found), ["base.td:5: Pure"]);
    }
}

#[test]
fn any_name_of_a_document_will_do() {
    let mut editor = Editor::start();
    editor
        .sandbox
        .write("a b/größe #1.td", "class A; include \"100%.td\"");
    editor.open_with("a b/100%.td", "def a : A; def b : B;");
    assert_eq!(editor.underlined("a b/100%.td"), ["100%25.td:1: B"]);
    let found = editor.request_at("definition", "a b/100%.td", ": |A");
    assert_eq!(found[0]["uri"], editor.uri("a b/größe #1.td"));

    let item = json!({ "uri": "untitled:One", "languageId": "", "version": 1, "text": "def : C;" });
    editor.notify("textDocument/didOpen", json!({ "textDocument": item }));
    editor.settle();
    let published = &editor.notifications.last().unwrap()["params"];
    assert_eq!(published["uri"], "untitled:One");
    assert_eq!(
        published["diagnostics"][0]["range"]["start"]["character"],
        6
    );
}

#[test]
fn a_newer_edit_cancels_the_work_on_an_older_one() {
    let mut editor = target();
    editor.settle();
    editor.set_text("ops.td", SLOW);
    let cancelled = editor.ask("textDocument/hover", editor.at("ops.td", "|foreach"));
    let outdated = editor.ask("textDocument/hover", editor.at("ops.td", "|foreach"));
    editor.notify("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(error_of(&editor.response()), (json!(cancelled), -32800));

    // Completion does not wait for the evaluation's end.
    let offer = editor.request_at("completion", "ops.td", "fore|ach");
    assert_eq!(offer["items"][0]["label"], "foreach");

    editor.set_text("ops.td", OPS);
    assert_eq!(error_of(&editor.response()), (json!(outdated), -32801));
    editor.settle();
    assert!(!json!(editor.notifications).to_string().contains("limit"));
}

#[test]
fn runaway_input_gives_its_limits_error() {
    let mut editor = target();
    for (text, limit) in [
        (
            "class D<int n> { int N = D<!add(n, 1)>.N; } def d : D<0>;".to_owned(),
            "depth",
        ),
        (
            "def d { list<int> L = !range(4000000000); }".to_owned(),
            "list length",
        ),
        (format!("defvar x = {}", "[".repeat(50_000)), "nesting"),
        ("if 1 then ".repeat(50_000), "nesting"),
        ("include \"ops.td\"".to_owned(), "include depth"),
    ] {
        editor.set_text("ops.td", &text);
        let message = editor.diagnostics("ops.td")[0]["message"].to_string();
        assert!(message.contains(&format!("{limit} limit")), "{message}");
        ask_everything(&mut editor, 0, text.len());
    }
    editor.set_text("ops.td", OPS);
    assert_shows(&mut editor, "ops.td", "def N|op", &["def Nop : Inst"]);
}

/// Sends each kind of request, and asserts that it is answered.
fn ask_everything(editor: &mut Editor, line: usize, character: usize) {
    let mut params = editor.document("ops.td");
    params["position"] = json!({ "line": line, "character": character });
    params["range"] = json!({ "start": { "line": 0, "character": 0 }, "end": params["position"] });
    let methods = "hover definition completion signatureHelp inlayHint documentSymbol \
                   documentHighlight documentLink foldingRange formatting rangeFormatting";
    params["options"] = json!({ "tabSize": 2, "insertSpaces": true });
    for method in methods.split(' ') {
        editor.request(&format!("textDocument/{method}"), params.clone());
    }
    params["context"] = json!({ "includeDeclaration": true, "diagnostics": [] });
    editor.request("textDocument/references", params.clone());
    editor.request("textDocument/codeAction", params.clone());
    params["newName"] = json!("Renamed");
    let id = editor.ask("textDocument/rename", params);
    assert_eq!(editor.response()["id"], id);
}

#[test]
fn every_request_is_answered_anywhere_in_mangled_text() {
    let whole = format!("{BASE}{OPS}include \"é/\" !foldl(0, [], a, b, !foreach(x, y, x.z)) #if");
    let pieces: Vec<&str> = whole
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .collect();
    let (mut editor, mut random) = (target(), fastrand::Rng::with_seed(14));
    for _ in 0..150 {
        let runs = (0..random.usize(0..8)).flat_map(|_| {
            let start = random.usize(..pieces.len());
            pieces[start..].iter().take(random.usize(1..25))
        });
        let text: String = runs.copied().collect();
        editor.set_text("ops.td", &text);
        for _ in 0..4 {
            let line = random.usize(0..=text.lines().count());
            ask_everything(&mut editor, line, random.usize(0..60));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_flat_over_a_thousand_edits() {
    let mut editor = target();
    let mut resident_kib_after = |edits: std::ops::Range<u32>| {
        for edit in edits {
            let text =
                format!("{OPS}foreach i = 0...50 in def N{edit}_#i : Unit<i>; def : M{edit};");
            editor.set_text("ops.td", &text);
            assert_eq!(editor.diagnostics("ops.td").len(), 1);
            editor.notifications.clear();
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", editor.server.id()));
        let line = status
            .as_ref()
            .unwrap()
            .lines()
            .find(|it| it.starts_with("VmRSS"));
        line.unwrap()
            .split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let (early, late) = (resident_kib_after(0..100), resident_kib_after(100..1100));
    assert!(late < early + 2048, "{early} KiB grew to {late} KiB");
}

#[test]
fn a_uri_with_raw_characters_is_read_and_sent_back_as_it_came() {
    let mut editor = Editor::start();
    for folder in ["a[1]", "a|b", "café", "a b"] {
        editor.sandbox.write(&format!("{folder}/x.td"), "class X;");
        let uri = format!("file://{}/y.td", editor.sandbox.path(folder).display());
        let text = "include \"x.td\"\ndef Y : X;\ndef Z : Missing;";
        let item = json!({ "uri": uri, "languageId": "tablegen", "version": 0, "text": text });
        editor.notify("textDocument/didOpen", json!({ "textDocument": item }));
        let position = json!({ "line": 1, "character": 4 });
        let params = json!({ "textDocument": { "uri": uri }, "position": position });
        let found = editor.request("textDocument/definition", params);
        assert_eq!(found[0]["uri"], uri);
        let mut published = editor.notifications.iter().map(|it| &it["params"]);
        let own = published.rfind(|it| it["uri"] == uri).unwrap();
        assert_eq!(each(&own["diagnostics"], "source"), ["tdrs"]);
    }
}

#[test]
fn unknown_values_in_initialize_are_ignored() {
    let mut editor = target_with(json!({
        "trace": "compact",
        "capabilities": {
            "general": { "positionEncodings": ["utf-7", "utf-8"] },
            "workspace": { "workspaceEdit": { "resourceOperations": ["copy"], "failureHandling": "retry" } },
            "textDocument": { "hover": { "contentFormat": ["asciidoc", "markdown"] } },
        },
    }));
    assert_eq!(editor.offer["capabilities"]["positionEncoding"], "utf-8");
    assert_shows(&mut editor, "ops.td", "def N|op", &["```tablegen"]);
}

#[test]
fn code_actions_and_related_places_go_only_to_clients_that_declare_them() {
    let plain = target_with(json!({ "capabilities": {} }));
    for (mut editor, is_declared) in [(target(), true), (plain, false)] {
        editor.set_text("ops.td", "def Alu;\ndefvar x = Puer;");
        let diagnostics = editor.diagnostics("ops.td");
        assert_eq!(diagnostics[0]["relatedInformation"].is_array(), is_declared);
        let mut params = editor.document("ops.td");
        params["range"] = diagnostics[1]["range"].clone();
        params["context"] = json!({ "diagnostics": [] });
        let actions = editor.request("textDocument/codeAction", params);
        assert_eq!(list(&actions).len(), usize::from(is_declared));
        let provider = &editor.offer["capabilities"]["codeActionProvider"];
        assert_eq!(provider.is_object(), is_declared);
    }
}

#[test]
fn the_clients_process_id_is_accepted() {
    for args in ["lsp --clientProcessId=7", "--clientProcessId 7 --stdio"] {
        let editor = Editor::start_with(args, json!({}));
        assert_eq!(editor.offer["serverInfo"]["name"], "tdrs");
    }
}

#[test]
fn places_on_a_very_long_line_with_wide_characters_are_right() {
    const COUNT: usize = 20_000;
    let defs = (0..COUNT).map(|index| format!("def D{index} : C<\"é😀\">;"));
    let text = format!(
        "class C<string s> {{ string S = s; }}{}",
        String::from_iter(defs)
    );
    let column_of_last = |word: &str| text[..text.rfind(word).unwrap()].encode_utf16().count();
    let mut editor = Editor::start();
    editor.open_with("long.td", &text);
    let mut params = editor.at("long.td", "class |C");
    params["context"] = json!({ "includeDeclaration": false });
    params["range"] = json!({ "start": params["position"], "end": { "line": 1, "character": 0 } });
    for (method, count, start, word) in [
        ("documentSymbol", COUNT + 2, "/location/range/start", "def"),
        ("references", COUNT, "/range/start", "C<"),
        ("inlayHint", COUNT, "/position", "\"é"),
    ] {
        let items = list(&editor.request(&format!("textDocument/{method}"), params.clone()));
        assert_eq!(items.len(), count, "{method}");
        let start = items[count - 1].pointer(start).unwrap();
        assert_eq!(start["character"], column_of_last(word), "{method}");
    }
}
