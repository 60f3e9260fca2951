//! Completion, signature help and inlay hints, in text that is half typed.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::editor::{Editor, each, list};
use super::{OPS, target};

/// Types `snippet` ahead of the file's other statements, and asks at its `|`.
fn typing(editor: &mut Editor, method: &str, snippet: &str) -> Value {
    editor.set_text(
        "ops.td",
        &format!("{}\n{OPS}", snippet.replacen('|', "", 1)),
    );
    editor.settle();
    editor.request_at(method, "ops.td", snippet)
}

#[track_caller]
fn assert_offers(cases: &[(&str, &str)]) {
    let mut editor = target();
    for (snippet, expected) in cases {
        let offer = typing(&mut editor, "completion", snippet);
        assert_eq!(
            each(&offer["items"], "label").join(" "),
            *expected,
            "{snippet}"
        );
    }
}

#[test]
fn parents_and_types_are_classes() {
    assert_offers(&[
        ("def X : |", "Flag Inst Unit"),
        ("def X : Flag, U|", "Unit"),
        ("class Mine;\nclass X<int a> : M|", "Mine"),
        ("defm X : |", "Forms"),
        ("defm X : Forms<1, \"\">, F|", "Forms Flag"),
        ("class X<Un|", "Unit"),
        ("class X<int a, list<Fl|", "Flag"),
        ("def X { in|", "int Inst string"),
        ("defvar x = !cast<Ins|", "Inst"),
        ("multi|", "multiclass"),
    ]);
}

#[test]
fn a_value_is_a_def_of_the_expected_type() {
    let units = "Alu Fpu Lane0 Lane1 Lane2 Unit";
    assert_offers(&[
        ("def X : Inst<0, \"\", |", units),
        ("def X : Inst<0, unit = |", units),
        ("def X { Unit U = !if(1, Alu, |", units),
        ("let Runs = | in", units),
        ("def X : Inst<0, \"\"> { let Flags = [|", "Pure Flag"),
        ("def X : Inst<0, \"\"> { let Runs = F| }", "Fpu"),
        ("def X : Inst<0, \"\"> { let Flags = [Pure, P|", "Pure"),
        ("class X<Unit mine, int minor> : Inst<0, \"\", mi|", "mine"),
        ("defvar x = (ops Add_|", "Add_rr Add_ri"),
        (
            "foreach lane = [1] in def X : Unit<lan|",
            "lane Lane0 Lane1 Lane2",
        ),
        ("defvar x = !foreach(each, [1], eac|", "each"),
    ]);
}

#[test]
fn fields_follow_let_and_a_dot() {
    let of_inst = "Op Text Runs Flags IsBranch";
    assert_offers(&[
        ("def X : Inst<0, \"\"> { let |", of_inst),
        ("class X : Unit { int Own = 1; let | }", "Own Width"),
        ("let | in def X : Unit;", "Width"),
        (
            "let Op = 1, Is| in { defm X : Forms<1, \"\">; }",
            "IsBranch",
        ),
        ("defvar x = Add_rr.|", of_inst),
        ("defvar x = Nop.Runs.|", "Width"),
        ("class X<list<Inst> all> { int N = all[0].Ru|", "Runs"),
        ("defvar x = !cast<Unit>(\"Alu\").|", "Width"),
        ("defvar x = Unit<8>.|", "Width"),
        ("foreach u = [Alu, Fpu] in def X : Unit<u.|", "Width"),
        (
            "class X<list<Unit> all> { list<int> N = !foreach(u, all, u.|",
            "Width",
        ),
        ("defvar x = !foldl(0, [Alu], sum, u, !add(sum, u.|", "Width"),
    ]);
}

#[test]
fn operators_and_include_paths_are_completed() {
    assert_offers(&[
        ("defvar x = !listc|", "!listconcat"),
        ("include \"|", "include/ top.td lib/"),
        ("include \"lib/b|\"", "base.td"),
    ]);
    let mut editor = target();
    let offer = typing(&mut editor, "completion", "defvar x = !listc|");
    let range = &offer["items"][0]["textEdit"]["range"];
    assert_eq!(
        editor.show(&json!(editor.uri("ops.td")), range),
        "ops.td:1: !listc"
    );
}

#[test]
fn nothing_is_offered_in_comments_and_strings_or_for_a_new_name() {
    let snippets = [
        "// def X : |",
        "defvar x = \"A|\";",
        "defvar x = [{ A| }];",
        "def A|",
        "class |",
    ];
    assert_offers(&snippets.map(|snippet| (snippet, "")));
}

#[test]
fn a_long_list_is_cut_and_marked_so() {
    let mut editor = target();
    let many = "foreach i = 1...3000 in def R#i : Flag;\ndefvar x = R";
    let offer = typing(&mut editor, "completion", &format!("{many}|"));
    assert_eq!(
        (list(&offer["items"]).len(), &offer["isIncomplete"]),
        (1000, &json!(true))
    );
    let offer = typing(&mut editor, "completion", &format!("{many}2999|"));
    assert_eq!(each(&offer["items"], "label"), ["R2999"]);
}

#[test]
fn signature_help_marks_the_argument_that_is_being_typed() {
    let mut editor = target();
    for (snippet, expected) in [
        ("def X : Inst<|", Some("bits<4> op")),
        (
            "def X : Inst<{0, 1, 1, 0}, !if(1, \"a\", |",
            Some("string text"),
        ),
        ("def X : Inst<0, unit = |", Some("Unit unit = Alu")),
        (
            "def X : Inst<0, \"a, b\", Unit<|>>;",
            Some("int width = 32"),
        ),
        ("defm X : Forms<1, |", Some("string text")),
        ("def X : Inst<0, \"\">|", None),
        ("class Inst<|", None),
    ] {
        let help = typing(&mut editor, "signatureHelp", snippet);
        let active = help["activeParameter"].as_u64().map(|index| {
            each(&help["signatures"][0]["parameters"], "label").remove(index as usize)
        });
        assert_eq!(active.as_deref(), expected, "{snippet}");
    }
}

#[test]
fn inlay_hints_name_the_arguments_that_do_not_name_themselves() {
    let mut editor = target();
    let first = "class X<string text> : Inst<{0, 0, 0, 0}, text, Unit<8>>;\ndef Half : Inst<3, ";
    editor.set_text("ops.td", &format!("{first}\n{OPS}"));
    let mut params = editor.document("ops.td");
    let line = |line| json!({ "line": line, "character": 0 });
    params["range"] = json!({ "start": line(0), "end": line(6) });
    let hints = editor.request("textDocument/inlayHint", params);
    let hints = list(&hints).into_iter().map(|hint| {
        let (label, at) = (hint["label"].as_str().unwrap(), &hint["position"]);
        format!("{}:{} {label}", at["line"], at["character"])
    });
    let expected = "0:28 op:, 0:48 unit:, 0:53 width:, 1:16 op:, 2:15 op:, 2:18 text:, \
                    3:17 op:, 3:20 text:, 5:16 op:, 5:19 text:";
    assert_eq!(hints.format(", ").to_string(), expected);
}

#[test]
fn names_of_the_expected_type_come_first() {
    let variables = "defvar text = \"\"; defvar flags = [Pure]; defvar pattern = (Alu);\n\
                     defvar vague = !foldl(Alu, [1], a, b, a); defvar number = !size(flags);\n";
    let mut editor = target();
    for (snippet, expected) in [
        ("def X : Inst<0, \"\"> { let Flags = [|", "Pure Flag"),
        ("def X : Inst<0, \"\"> { let Flags = |", "Flags flags"),
        ("def X : Inst<0, |", "text"),
        ("def X : Inst<|", "number Widest"),
        ("def X : Inst<0, \"\", |", "vague Alu"),
        ("def X { dag D = |", "pattern"),
        ("def X { string S = !strconcat(\"\", |", "text"),
    ] {
        let offer = typing(&mut editor, "completion", &format!("{variables}{snippet}"));
        let labels = each(&offer["items"], "label");
        let first = labels.iter().take(expected.split(' ').count()).sorted();
        assert_eq!(
            first.collect_vec(),
            expected.split(' ').sorted().collect_vec(),
            "{snippet}"
        );
    }
}
