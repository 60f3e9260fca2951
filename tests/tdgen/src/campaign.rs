//! Compares many programs, and shrinks those that differ.

use std::{fmt, io};

use crate::Program;
use crate::compare::{Difference, Verdict, compare};

/// How many programs came to each end.
#[derive(Debug, Default)]
pub struct Tally {
    /// Both tools wrote the same bytes.
    pub same_output: u64,
    /// Both reported an error on the same line.
    pub same_error: u64,
    /// Of two errors in one statement, tdrs reported that of syntax.
    pub syntax_first: u64,
    /// The reference crashed or ran on.
    pub no_reference: u64,
    /// The tools differ.
    pub different: u64,
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            same_output,
            same_error,
            syntax_first,
            no_reference,
            different,
        } = self;
        write!(
            formatter,
            "{same_output} with the same output, {same_error} with an error on the same line, \
             {syntax_first} where wrong syntax comes first, \
             {no_reference} that crash the reference, {different} that differ"
        )
    }
}

/// Compares each named program, and hands `report` an account of each difference once it is shrunk.
pub fn campaign(
    programs: impl IntoIterator<Item = (String, Program)>,
    mut report: impl FnMut(String),
) -> io::Result<Tally> {
    let mut tally = Tally::default();
    for (name, program) in programs {
        match compare(program.text())? {
            Verdict::SameOutput => tally.same_output += 1,
            Verdict::SameError => tally.same_error += 1,
            Verdict::SyntaxFirst => tally.syntax_first += 1,
            Verdict::NoReference => tally.no_reference += 1,
            Verdict::Differs(difference) => {
                tally.different += 1;
                let (program, difference) = shrink(program, difference);
                report(format!("{name}: {difference}\n{}\n", program.text().trim()));
            }
        }
    }
    Ok(tally)
}

/// The program of each seed, one in four with a mistake.
pub fn seeded(seeds: impl Iterator<Item = u64>) -> impl Iterator<Item = (String, Program)> {
    seeds.map(|seed| {
        let program = Program::generate(seed);
        let program = if seed % 4 == 0 {
            program.with_mistake(seed)
        } else {
            program
        };
        (format!("seed {seed}"), program)
    })
}

fn shrink(program: Program, mut difference: Difference) -> (Program, Difference) {
    let program = program.shrink(|text| match compare(text) {
        Ok(Verdict::Differs(smaller)) if smaller.kind == difference.kind => {
            difference = smaller;
            true
        }
        _ => false,
    });
    (program, difference)
}
