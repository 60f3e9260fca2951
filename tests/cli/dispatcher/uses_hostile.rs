//! A program that uses the dispatcher of `hostile.td`.

use generated::*;

/// Values are numbers, and a call gives their list.
struct Numbers(Vec<i64>);

impl Builder for Numbers {
    type Value = i64;

    fn type_of(&self, _: &i64) -> Type {
        Type::I32
    }

    fn constant(&mut self, _: &Type, value: i64) -> i64 {
        value
    }

    fn call(&mut self, _: &Function, arguments: &[i64]) -> i64 {
        self.0 = arguments.to_vec();
        0
    }
}

fn call(name: &str, arguments: &[i64]) -> Result<Vec<i64>, String> {
    let target = Target::new(Version::new(1, 6), Stage::Pixel);
    let (mut builder, intrinsic) = (Numbers(Vec::new()), Intrinsic::from_name(name).unwrap());
    match lower(&mut builder, target, intrinsic, arguments, &Type::Void) {
        Ok(_) => Ok(builder.0),
        Err(error) => Err(error.to_string()),
    }
}

fn main() {
    assert_eq!(OpCode::FooBar.name(), "FooBar");
    assert_eq!(OpCode::FooBar_.name(), "foo_bar");
    assert_eq!(OpCode::from_name("self").unwrap().class().name(), "type");
    assert_eq!(OpCode::from_name("Self").unwrap().class(), OpClass::Type);
    assert_eq!(OpCode::from_number(0x7fff_ffff), Some(OpCode::Option));

    assert_eq!(call("llvm.self", &[]).unwrap(), [0]);
    assert_eq!(call("llvm.a.b", &[10, 20]).unwrap(), [1, -1, 20, 10]);
    assert_eq!(call("llvm.aB", &[]).unwrap(), [1, -128, -(1 << 31), -1]);
    assert_eq!(call("llvm.narrow", &[]).unwrap(), [7, 1, -1]);
    for (name, message) in [
        ("llvm.a.b", "Self needs 2 arguments, but the call has 1"),
        ("llvm.2d", "ALL uses fn, whose layout is not known"),
        (
            "llvm.\"odd\" */ \\",
            "foo_bar has been removed from DXIL version 1.6",
        ),
    ] {
        assert_eq!(call(name, &[10]).unwrap_err(), message);
    }

    let (old, new) = (Version::new(1, 1), Version::new(1, 2));
    assert_eq!(OpCode::FooBar_.stages(old), [Stage::Pixel]);
    assert_eq!(OpCode::FooBar_.attributes(old), []);
    assert_eq!(OpCode::FooBar_.attributes(new), [Attribute::NoReturn]);
    println!("all checks passed");
}
