//! Definitions, references and symbols.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::editor::{Editor, each, list};
use super::{OPS, target, target_with};

const BASE_FILE: &str = "include/lib/base.td";

#[track_caller]
fn definition(editor: &mut Editor, file: &str, snippet: &str) -> String {
    let locations = editor.request_at("definition", file, snippet);
    editor.show_all(&locations).join(" ")
}

#[track_caller]
fn references(editor: &mut Editor, file: &str, snippet: &str, declared: bool) -> Vec<String> {
    let mut params = editor.at(file, snippet);
    params["context"] = json!({ "includeDeclaration": declared });
    let locations = editor.request("textDocument/references", params);
    editor.show_all(&locations)
}

#[test]
fn every_kind_of_name_leads_to_its_definition() {
    let mut editor = target();
    for (snippet, expected) in [
        ("|Inst<0", "base.td:9: Inst"),
        ("Forms|<1", "base.td:17: Forms"),
        ("{ In|st First", "base.td:9: Inst"),
        ("[Pu|re]", "base.td:5: Pure"),
        ("let Is|Branch", "base.td:14: IsBranch"),
        ("let Fl|ags", "base.td:13: Flags"),
        ("Jump.|Runs", "base.td:12: Runs"),
        ("Runs.Wid|th", "base.td:1: Width"),
        ("un|it = Fpu", "base.td:9: unit"),
        ("Wid|est", "base.td:21: Widest"),
        ("!mul(|i", "ops.td:5: i"),
        ("Lane#|i", "ops.td:5: i"),
        ("Add_|rr", "ops.td:2: Add base.td:18: _rr"),
        ("Lane|1", "ops.td:5: Lane#i"),
        ("\"no|p\"", ""),
    ] {
        assert_eq!(
            definition(&mut editor, "ops.td", snippet),
            expected,
            "{snippet}"
        );
    }
    editor.open(BASE_FILE);
    assert_eq!(
        definition(&mut editor, BASE_FILE, "Inst<o|p, "),
        "base.td:17: op"
    );
    editor.open("top.td");
    assert_eq!(
        definition(&mut editor, "top.td", "lib/ba|se.td"),
        "base.td:1: "
    );
}

#[test]
fn a_name_in_a_cast_leads_to_its_def() {
    let mut editor = target();
    editor.replace("ops.td", "= Add_rr", "= !cast<Inst>(\"Nop\")");
    assert_eq!(
        definition(&mut editor, "ops.td", "(\"N|op"),
        "ops.td:1: Nop"
    );
}

#[test]
fn names_lead_to_their_definitions_in_and_after_a_broken_statement() {
    let mut editor = target();
    let broken = "def Lost : Missing;\n\
                  class Half<Unit u> : Inst<1 2, unit = Fpu> { let Text = Op # u.Width # Lost\n";
    editor.set_text("ops.td", &format!("{broken}{OPS}"));
    for (snippet, expected) in [
        ("un|it = Fpu", "base.td:9: unit"),
        ("unit = F|pu", "base.td:3: Fpu"),
        ("let Te|xt", "base.td:11: Text"),
        ("= O|p #", "base.td:10: Op"),
        ("# |u.", "ops.td:2: u"),
        ("u.Wi|dth", "base.td:1: Width"),
        ("# Lo|st", "ops.td:1: Lost"),
        ("Add_|rr", "ops.td:4: Add base.td:18: _rr"),
    ] {
        assert_eq!(
            definition(&mut editor, "ops.td", snippet),
            expected,
            "{snippet}"
        );
    }
}

#[test]
fn references_are_found_in_a_broken_statement() {
    let mut editor = target();
    editor.replace("ops.td", "Inst<0, \"nop\">", "Inst<0 0, \"nop\", Fpu>");
    let found = references(&mut editor, "ops.td", "unit = F|pu", false);
    assert_eq!(found, ["ops.td:1: Fpu", "ops.td:4: Fpu"]);
}

#[test]
fn references_are_found_in_every_file_of_the_root() {
    let mut editor = target();
    let cases: [(_, _, &[&str]); 7] = [
        (
            "|Inst<0",
            false,
            &[
                "base.td:18: Inst",
                "base.td:19: Inst",
                "ops.td:1: Inst",
                "ops.td:4: Inst",
                "ops.td:6: Inst",
            ],
        ),
        ("Forms|<1", true, &["base.td:17: Forms", "ops.td:2: Forms"]),
        ("def Ju|mp", true, &["ops.td:4: Jump", "ops.td:6: Jump"]),
        ("defm A|dd", false, &["ops.td:6: Add_rr"]),
        (
            "let Is|Branch",
            true,
            &["base.td:14: IsBranch", "ops.td:3: IsBranch"],
        ),
        (
            "un|it = Fpu",
            false,
            &["base.td:12: unit", "ops.td:4: unit"],
        ),
        ("foreach |i", false, &["ops.td:5: i", "ops.td:5: i"]),
    ];
    for (snippet, declared, expected) in cases {
        assert_eq!(
            references(&mut editor, "ops.td", snippet, declared),
            expected,
            "{snippet}"
        );
    }
    editor.open("top.td");
    let includes = references(&mut editor, "top.td", "ops|.td", false);
    assert_eq!(includes, ["top.td:2: \"ops.td\""]);
}

#[test]
fn references_from_a_library_reach_every_root_that_is_open() {
    let mut editor = target();
    editor.sandbox.write(
        "other/other.td",
        "include \"lib/base.td\"\ndefvar x = Widest;",
    );
    editor.open("other/other.td");
    editor.open(BASE_FILE);
    let found = references(&mut editor, BASE_FILE, "defvar Wid|est", false);
    assert_eq!(found, ["ops.td:5: Widest", "other.td:2: Widest"]);
}

#[test]
fn a_document_has_symbols_although_it_is_broken() {
    let nests = json!({ "documentSymbol": { "hierarchicalDocumentSymbolSupport": true } });
    let mut editor = target_with(json!({ "capabilities": { "textDocument": nests } }));
    let text = "multiclass M<int a { def _x : Inst<a, ; }\nclass C { int F = (\n";
    editor.set_text("ops.td", &format!("{text}{OPS}"));
    let symbols = editor.request("textDocument/documentSymbol", editor.document("ops.td"));
    assert_eq!(
        each(&symbols, "name"),
        ["M", "C", "Nop", "Add", "Jump", "Lane#i", "Uses"]
    );
    assert_eq!(each(&symbols[0]["children"], "name"), ["_x"]);
    assert_eq!(
        each(&symbols[6]["children"], "detail"),
        ["Inst", "Unit", "int"]
    );
    let uri = json!(editor.uri("ops.td"));
    assert_eq!(
        editor.show(&uri, &symbols[2]["selectionRange"]),
        "ops.td:3: Nop"
    );
    let whole = editor.show(&uri, &symbols[2]["range"]);
    assert_eq!(whole, "ops.td:3: def Nop : Inst<0, \"nop\">;");
}

#[test]
fn a_client_that_cannot_nest_symbols_gets_a_list() {
    let mut editor = target();
    let symbols = editor.request("textDocument/documentSymbol", editor.document("ops.td"));
    let last = list(&symbols).pop().unwrap();
    assert_eq!(
        (&last["name"], &last["containerName"]),
        (&json!("Bits"), &json!("Uses"))
    );
}

#[test]
fn workspace_symbols_include_the_names_that_were_built() {
    let mut editor = target();
    let mut search = |query| {
        let symbols = editor.request("workspace/symbol", json!({ "query": query }));
        let places = list(&symbols).into_iter().map(|it| it["location"].clone());
        (
            each(&symbols, "name").join(" "),
            editor.show_all(&places.collect()).remove(0),
        )
    };
    assert_eq!(
        search("addr"),
        ("Add_rr Add_ri".into(), "ops.td:2: Add".into())
    );
    assert_eq!(
        search("Forms"),
        ("Forms".into(), "base.td:17: Forms".into())
    );
    assert_eq!(search("Lane2"), ("Lane2".into(), "ops.td:5: Lane#i".into()));
}
