//! Compares tdrs with llvm-tblgen-22 on files, and shrinks those that differ: `shrink FILE...`.

use std::process::ExitCode;
use std::{env, fs, io};

use tdgen::Program;

fn main() -> io::Result<ExitCode> {
    let mut programs = Vec::new();
    for path in env::args().skip(1) {
        let text = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
        programs.push((path, Program::from_text(text)));
    }
    let tally = tdgen::campaign(programs, |finding| println!("{finding}"))?;
    println!("{tally}");
    Ok(ExitCode::from(u8::from(tally.different > 0)))
}
