//! Rename, and the cases in which it must refuse.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::editor::Editor;
use super::project::two_roots;

/// The changes for each URI, or the reason for refusing.
fn rename(editor: &mut Editor, file: &str, snippet: &str, new: &str) -> Result<Value, String> {
    let mut params = editor.at(file, snippet);
    params["newName"] = json!(new);
    editor.ask("textDocument/rename", params);
    let response = editor.response();
    match response["error"]["message"].as_str() {
        Some(why) => Err(why.to_owned()),
        None => Ok(response["result"]["changes"].clone()),
    }
}

/// Renames the name at the `|` of a file that stands alone to `New`.
fn rename_in(editor: &mut Editor, text: &str) -> Result<String, String> {
    editor.open_with("a.td", &text.replace('|', ""));
    let changes = rename(editor, "a.td", text, "New")?;
    Ok(editor.edited("a.td", &changes[editor.uri("a.td")]))
}

#[test]
fn every_kind_of_name_is_renamed_in_all_roots() {
    let mut editor = two_roots(json!({}));
    for (snippet, old) in [
        ("|Inst<0", "Inst"),
        ("|Forms<1", "Forms"),
        ("unit = |Fpu", "Fpu"),
        ("let |IsBranch", "IsBranch"),
        ("|unit = Fpu", "unit"),
        ("|Widest", "Widest"),
    ] {
        let changes = rename(&mut editor, "ops.td", snippet, "Renamed").unwrap();
        assert_eq!(changes.as_object().unwrap().len(), 3, "{old}");
        for file in ["ops.td", "include/lib/base.td", "other/other.td"] {
            let expected = editor.text(file).replace(old, "Renamed");
            let expected = expected.replace("on a Renamed.", "on a unit.");
            assert_eq!(editor.edited(file, &changes[editor.uri(file)]), expected);
        }
    }
}

#[test]
fn only_the_name_under_the_cursor_changes() {
    let mut editor = Editor::start();
    // `@` marks the places that must change.
    for text in [
        "class A<int |@> { int F = @; } class B<int x> : A<@ = x>;",
        "class |@; def D { @ F = ?; list<@> L = []<@>; } class @ { int x; } def E : @;",
        "foreach |@ = [1] in def D#@ { int F = @; } foreach x = [2] in def E#x;",
        "def D { list<int> L = !foreach(|@, [1], @); int x = 1; string S = \"x\"; }",
        "def |@; def D { dag G = (@ @:$x); } def E#x; multiclass M { def x; } // x",
        "class A { bits<2> |@; bits<4> I; let I{1-0} = @; } def D : A { let @{0} = 1; }",
        "class A; defset list<A> |@ = { def D : A; } def E { list<A> L = @; }",
        "if true then def |@; def D { dag G = (@); }",
        "multiclass M<int |@> { def _a { int F = @; } } defm D : M<@ = 1>;",
        "deftype |@ = int; def D { @ F = 1; }",
        "#ifndef G\n#define G\nclass |@;\n#endif\ndef D : @;",
    ] {
        let expected = text.replace('|', "").replace('@', "New");
        assert_eq!(
            rename_in(&mut editor, &text.replace('@', "x")),
            Ok(expected)
        );
    }
}

#[test]
fn a_rename_that_would_change_anything_else_is_refused_with_the_reason() {
    let mut editor = Editor::start();
    for (text, why) in [
        (
            "foreach i = [1] in def R#i; defvar x = |R1;",
            "its name is built by `#`",
        ),
        (
            "multiclass M { def |_a; } defm D : M;",
            "built by `#` or by a `defm`",
        ),
        (
            "class A; def |D : A;\ndefvar x = !cast<A>(\"D\");",
            "looked up by name, with `!cast` or `!exists`, at a.td:2",
        ),
        (
            "class A; def |D1 : A;\nforeach i = [1] in def E { A F = !cast<A>(\"D\"#i); }",
            "would cause an error at a.td:2",
        ),
        (
            "class A { string S = NAME; } def |D : A;",
            "`D.S` would change from `\"D\"` to `\"New\"`",
        ),
        (
            "class A; def |D : A; def E { bit B = !exists<A>(\"\" # \"D\"); }",
            "`E.B` would change from `1` to `0`",
        ),
        ("def New; def |D;", "would cause an error"),
        ("class New; class |A;", "there is already a class `New`"),
        (
            "class A { int |F; } def D : A { int New; }",
            "`D` already has a field `New`",
        ),
        (
            "defvar New = 1; multiclass M<int |a> {\ndef _d { int F = !add(a, New); } }",
            "`New` would have another meaning at a.td:2",
        ),
        (
            "class |A;\n#ifdef X\ndef D : A;\n#endif",
            "it may be used at a.td:3",
        ),
        (
            "if true then def |D;\nelse def D;",
            "it may be used at a.td:2",
        ),
        (
            "class |A;\ndef D : Missing;",
            "the error at a.td:2 must be fixed first",
        ),
        ("class A { string S = |NAME; }", "NAME"),
        ("defvar x = |1;", "there is no name to rename here"),
    ] {
        let refusal = rename_in(&mut editor, text).expect_err(text);
        assert!(refusal.contains(why), "{text}: {refusal}");
    }
}

#[test]
fn a_root_that_is_not_open_can_forbid_a_rename() {
    let mut editor = two_roots(json!({}));
    let refusal = rename(&mut editor, "ops.td", "unit = |Fpu", "Mul").unwrap_err();
    assert!(refusal.contains("an error at other.td:2"), "{refusal}");
}

#[test]
fn the_new_name_must_be_a_name() {
    let mut editor = two_roots(json!({}));
    for new in ["", "a b", "a;", "12", "int", "def", "NAME", "é"] {
        let refusal = rename(&mut editor, "ops.td", "def |Nop", new).unwrap_err();
        assert!(
            refusal.starts_with(&format!("cannot rename `Nop`: `{new}` is ")),
            "{refusal}"
        );
    }
}

#[test]
fn preparing_gives_the_range_of_the_name() {
    let mut editor = two_roots(json!({ "textDocument": { "rename": { "prepareSupport": true } } }));
    assert_eq!(
        editor.offer["capabilities"]["renameProvider"]["prepareProvider"],
        true
    );
    let range = editor.request_at("prepareRename", "ops.td", "def Ju|mp");
    assert_eq!(
        editor.show(&json!(editor.uri("ops.td")), &range),
        "ops.td:4: Jump"
    );
    assert_eq!(
        editor.request_at("prepareRename", "ops.td", "|def Jump"),
        json!(null)
    );
}
