//! What the printer must work out: which structs to define, and a name for each value.

use std::fmt::{self, Write};

use pretty_assertions::assert_eq;
use tdrs_ssa::{print, read};

#[test]
fn a_struct_is_defined_wherever_its_one_use_is() {
    let in_code = |code: &str| format!("define void @f(ptr %p) {{\n{code}\nret void\n}}");
    for text in [
        "@g = external global [2 x %Used]".to_owned(),
        "@g = global ptr getelementptr (%Used, ptr @g, i32 1)".to_owned(),
        "declare void @f(ptr byval(%Used))".to_owned(),
        "!named = !{!{!{%Used undef}}}".to_owned(),
        in_code("%a = alloca %Used"),
        in_code("%a = load %Used, ptr %p"),
        in_code("%a = getelementptr %Used, ptr %p, i32 1"),
        in_code("store %Used undef, ptr %p"),
        in_code("store i8 0, ptr %p, !tag !{%Used undef}"),
        in_code("call void %p(ptr sret(%Used) %p)"),
        in_code("call void %p(metadata %Used undef)"),
    ] {
        let used = "%Inner = type { i8 }\n%Used = type { %Inner }\n\n";
        let text = format!("%Unused = type {{ i8 }}\n{used}{text}\n!9 = !{{%Unused undef}}");
        let printed = print(&read(text.as_bytes()).unwrap());
        assert!(printed.starts_with(used), "{printed}");
    }
}

#[test]
fn a_suffix_never_gives_another_value_s_name() {
    // `x1` with the suffix 1 takes the name that `x` would get with 11, and `x12` is the text's own.
    let wanted = [&["x1"; 2][..], &["x"; 11], &["x12", "a b", "a b"]].concat();
    let code = "add i8 0, 0\n".repeat(wanted.len());
    let mut module = read(format!("define void @f() {{\n{code}ret void\n}}").as_bytes()).unwrap();
    module.edit_all(|module, body| {
        for (inst, name) in body.insts_of(body.blocks()).into_iter().zip(&wanted) {
            body[inst].name = Some(module.name(name));
        }
    });
    let printed = print(&module);
    let names = printed.lines().filter_map(|line| line.split_once(" = "));
    assert_eq!(
        names.map(|it| it.0.trim()).collect::<Vec<_>>().join(" "),
        "%x1 %x11 %x %x2 %x3 %x4 %x5 %x6 %x7 %x8 %x9 %x10 %x13 %x12 %\"a b\" %\"a b14\""
    );
}

#[test]
fn a_large_module_is_written_in_small_pieces() {
    struct Pieces(Vec<String>);
    impl Write for Pieces {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0.push(piece.to_owned());
            Ok(())
        }
    }
    let code = "  store i8 0, ptr null\n".repeat(10_000);
    let declarations = (0..10_000).map(|it| format!("\ndeclare void @f{it}()\n"));
    let declarations: String = declarations.collect();
    let text = format!("define void @f() {{\n{code}  ret void\n}}\n{declarations}");
    let mut pieces = Pieces(Vec::new());
    write!(pieces, "{}", read(text.as_bytes()).unwrap()).unwrap();
    assert!(pieces.0.iter().all(|piece| piece.len() < 64 << 10));
    assert!(pieces.0.concat() == text);
}
