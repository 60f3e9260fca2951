//! A real client, set up as the manual says.

use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, documented};

#[test]
#[ignore = "needs Neovim 0.11 or later"]
fn neovim_works_with_the_manuals_configuration() {
    let sandbox = Sandbox::new();
    super::write_target(&sandbox);
    sandbox.write("ops.td", super::OPS.replace('\n', "\r\n"));
    sandbox.write("init.lua", documented("docs/editors.md", "### Neovim"));
    sandbox.write("session.lua", include_str!("session.lua"));
    let mut neovim = sandbox.command("nvim", "--headless -i NONE -n -u init.lua -l session.lua");
    for variable in ["CONFIG", "DATA", "STATE", "CACHE"] {
        neovim.env(format!("XDG_{variable}_HOME"), sandbox.path("home"));
    }
    let expected = "\
error: Puer
fixed: /* é😀 */ defvar x = Pure;
hint: op:
definition: base.td:5
hover: def Pure : Flag;
completion: Width
formatted: /* é😀 */ def Wide : Unit<Fpu.Width>;
renamed: /* é😀 */ def Wide : Unit<Float.Width>;
and in base.td: def Float : Unit<64>;
";
    assert_eq!(Run::of(&mut neovim).success().stdout, expected);
}
