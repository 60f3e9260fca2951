//! Plants several mistakes in each of many programs: `plant COUNT [FIRST_SEED]`.

use std::error::Error;

use tdgen::Planted;

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().skip(1).map(|arg| arg.parse::<u64>());
    let count = numbers.next().ok_or("usage: plant COUNT [FIRST_SEED]")??;
    let first = numbers.next().transpose()?.unwrap_or(0);
    let mut failures = 0;
    for seed in first..first + count {
        let planted = Planted::generate(seed);
        if let Err(errors) = planted.check() {
            println!("seed {seed}, {errors}\n\n{}", planted.text);
            failures += 1;
        }
    }
    match failures {
        0 => Ok(()),
        _ => Err(format!("{failures} of {count} programs lack one error for each mistake").into()),
    }
}
