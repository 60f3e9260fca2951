//! `cargo run -p toy-compiler --example lower [TRIPLE]`

use std::process::ExitCode;

fn main() -> ExitCode {
    let triple = std::env::args().nth(1);
    let triple = triple
        .as_deref()
        .unwrap_or("dxil-pc-shadermodel6.3-compute");
    match toy_compiler::wave_sum_of_sines(triple) {
        Ok(shader) => print!("{shader}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
