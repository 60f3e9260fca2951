//! The crate `tdrs-dispatch` as one module, with each of its files as a nested `mod`.

use tdrs_dispatch::sources::FILES;

/// What precedes this line in `lib.rs` is only for a crate.
const FIRST_LINE: &str = "extern crate alloc;";

/// The item `mod dispatch`.
pub(super) fn dispatch_crate() -> String {
    let mut text = String::from(
        "// A copy of the crate `tdrs-dispatch`. A program need not use all of it.\n\
         #[allow(dead_code, unused_imports)]\n\
         #[rustfmt::skip]\n\
         mod dispatch {\n",
    );
    let root = file("lib.rs").expect("a library has a root");
    let start = root.find(FIRST_LINE).expect("the root names `alloc`");
    push_inlined(&mut text, "", &root[start..]);
    text + "}\n"
}

/// Appends `source`, with the text of each module that it declares. Those are files of `folder`.
fn push_inlined(text: &mut String, folder: &str, source: &str) {
    for line in source.lines() {
        let Some((declaration, name)) = declared_module(line) else {
            text.extend([line, "\n"]);
            continue;
        };
        let path = format!("{folder}{name}");
        let source = file(&format!("{path}.rs")).or_else(|| file(&format!("{path}/mod.rs")));
        let source = source.expect("`FILES` lists every module");
        text.extend([declaration, " {\n"]);
        push_inlined(text, &format!("{path}/"), source);
        // Only a crate's root can give all its modules the name `alloc`.
        text.extend(["\nuse super::alloc;\n} // mod ", name, "\n\n"]);
    }
}

/// For a line such as `pub mod rows;`, that line without its `;`, and the module's name.
fn declared_module(line: &str) -> Option<(&str, &str)> {
    let declaration = line.strip_suffix(';')?;
    let name = declaration
        .trim_start_matches("pub ")
        .strip_prefix("mod ")?;
    Some((declaration, name))
}

fn file(path: &str) -> Option<&'static str> {
    let found = FILES.iter().find(|(name, _)| *name == path);
    found.map(|(_, text)| *text)
}
