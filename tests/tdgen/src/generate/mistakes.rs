//! Makes one mistake in a program, to compare what is rejected and where.

use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;

use crate::program::{Program, Role};

const STRAY_VALUES: &[&str] = &[
    "?", "0", "-1", "64", "\"s\"", "[]", "[?]", "{}", "0b10", "ops", "(ops)", "NAME", "Missing",
];

impl Program {
    /// The program with one value swapped for another of any type, or one part dropped or doubled.
    pub fn with_mistake(self, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (values, parts): (Vec<_>, Vec<_>) =
            self.pieces.iter().partition_map(|piece| match piece.role {
                Role::Value { .. } => itertools::Either::Left(piece.range.clone()),
                Role::Optional => itertools::Either::Right(piece.range.clone()),
            });
        let any = |ranges: &[Range<usize>], rng: &mut Rng| {
            rng.choice(ranges).cloned().unwrap_or_default()
        };
        let (value, part) = (any(&values, &mut rng), any(&parts, &mut rng));
        let (range, text) = match rng.u32(..10) {
            0..4 => (
                value,
                STRAY_VALUES[rng.usize(..STRAY_VALUES.len())].to_owned(),
            ),
            4..7 => (value, self.text[any(&values, &mut rng)].to_owned()),
            7 => (part, String::new()),
            8 => (part.end..part.end, self.text[part].to_owned()),
            _ => {
                let character = rng.usize(..self.text.len());
                (character..character + 1, String::new())
            }
        };
        self.replace(range, &text)
    }
}
