//! Lowers one intrinsic with the dispatcher that `build.rs` generates.
//!
//! `cargo run -p toy-compiler --example lower dxil-pc-shadermodel6.6-compute` prints the call that
//! replaces it. It is no binary, because `cargo install --git` refuses a repository that has two.

/// DXIL's tables, and the functions over them.
#[allow(unreachable_pub)]
pub mod dxil {
    include!(concat!(env!("OUT_DIR"), "/dxil_operation.rs"));
}

use std::process::ExitCode;

use dxil::{Builder, Function, Intrinsic, Target, Type};

/// An IR in which a value is its type and its own text.
struct Text;

impl Builder for Text {
    type Value = (Type, String);

    fn type_of(&self, value: &Self::Value) -> Type {
        value.0.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Self::Value {
        (ty.clone(), format!("{ty} {value}"))
    }

    fn call(&mut self, function: &Function, arguments: &[Self::Value]) -> Self::Value {
        let arguments: Vec<&str> = arguments.iter().map(|value| &*value.1).collect();
        let text = format!("{}({})", function.name, arguments.join(", "));
        (function.result.clone(), text)
    }
}

fn thread_id(triple: &str) -> Result<String, Box<dyn std::error::Error>> {
    let (target, axis) = (Target::from_triple(triple)?, Text.constant(&Type::I32, 0));
    Ok(dxil::lower(
        &mut Text,
        target,
        Intrinsic::DxThreadId,
        &[axis],
        &Type::I32,
    )?
    .1)
}

fn main() -> ExitCode {
    match thread_id(&std::env::args().nth(1).unwrap_or_default()) {
        Ok(call) => println!("{call}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
