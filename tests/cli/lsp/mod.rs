//! `tdrs lsp`, over the protocol.

mod completion;
mod corpus;
mod diagnostics;
mod editor;
mod formatting;
mod hover;
mod navigation;
mod neovim;
mod project;
mod protocol;
mod rename;
mod structure;

use self::editor::Editor;

const BASE: &str = r#"class Unit<int width = 32> { int Width = width; }
def Alu : Unit;
def Fpu : Unit<64>;
class Flag;
def Pure : Flag;

// One instruction.
// It runs on a unit.
class Inst<bits<4> op, string text, Unit unit = Alu> {
  bits<4> Op = op;
  string Text = text;
  Unit Runs = unit;
  list<Flag> Flags = [];
  bit IsBranch = 0; // Whether it jumps.
}

multiclass Forms<bits<4> op, string text> {
  def _rr : Inst<op, text # " r">;
  def _ri : Inst<op, text # " i">;
}
defvar Widest = 64;
"#;

const OPS: &str = r#"def Nop : Inst<0, "nop">;
defm Add : Forms<1, "add">;
let IsBranch = 1 in
def Jump : Inst<2, "jump", unit = Fpu> { let Flags = [Pure]; }
foreach i = 0...2 in def Lane#i : Unit<!mul(i, Widest)>;
def Uses { Inst First = Add_rr; Unit Second = Lane1; int Bits = Jump.Runs.Width; }
"#;

/// An editor on a small target, with its fragment `ops.td` open.
fn target() -> Editor {
    target_with(serde_json::json!({}))
}

/// The same, with these members in the `initialize` request.
fn target_with(initialize: serde_json::Value) -> Editor {
    let mut editor = Editor::start_with("lsp", initialize);
    write_target(&editor.sandbox);
    editor.open("ops.td");
    editor
}

fn write_target(sandbox: &crate::support::Sandbox) {
    sandbox.write("top.td", "include \"lib/base.td\"\ninclude \"ops.td\"\n");
    sandbox.write("include/lib/base.td", BASE);
    sandbox.write("ops.td", OPS);
}
