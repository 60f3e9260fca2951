//! `cargo run -p toy-compiler --example shaders TRIPLE` prints a pixel shader for a triple of that
//! stage, and otherwise a compute shader.

use std::error::Error;
use std::process::ExitCode;

use toy_compiler::dxil::{Stage, Target};

fn main() -> ExitCode {
    let triple = std::env::args().nth(1);
    let triple = triple.as_deref();
    match module(triple.unwrap_or("dxil-pc-shadermodel6.6-compute")) {
        Ok(text) => print!("{text}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn module(triple: &str) -> Result<String, Box<dyn Error>> {
    let target = Target::from_triple(triple)?;
    let shader = match target.stage {
        Stage::Pixel => toy_compiler::textured(target)?,
        _ => toy_compiler::wave_sums(target)?,
    };
    Ok(format!("target triple = \"{triple}\"\n\n{shader}"))
}
