//! Compares tdrs with llvm-tblgen-22 on random programs: `compare COUNT [FIRST_SEED]`.

use std::error::Error;
use std::process::ExitCode;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let count: u64 = arguments
        .next()
        .ok_or("usage: compare COUNT [FIRST_SEED]")?
        .parse()?;
    let first: u64 = arguments.next().map_or(Ok(0), |first| first.parse())?;

    let tally = tdgen::campaign(tdgen::seeded(first..first + count), |finding| {
        println!("{finding}")
    })?;
    println!("{count} programs: {tally}");
    Ok(ExitCode::from(u8::from(tally.different > 0)))
}
