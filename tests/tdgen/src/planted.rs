//! Plants several independent mistakes in one program, to see that each is reported once.

use std::ops::Range;

use fastrand::Rng;
use tdparse::{LoadError, Loader, Severity};

use crate::program::{Program, Role};

/// What takes the place of a value: an unknown name, wrong syntax, a wrong type or a failed operator.
const WRONG_VALUES: &[&str] = &[
    "!size(Missing)",
    "Missing<>",
    "!nothing(1)",
    "!add(1 2)",
    "!add(1, ]",
    "@",
    "!add(1, \"one\")",
    "!div(1, 0)",
];
const WRONG_STATEMENTS: &[&str] = &["assert 0, \"planted\";\n", "def : Missing;\n", "stray;\n"];

/// Every program starts with this many lines, which are the same in all.
const PRELUDE_LINES: usize = 3;
/// More than any program has, and all of one length, so that no name is a part of another part's.
const NAMES_PER_PART: usize = 10_000;

/// A program made of parts that share no name, each of which has one mistake.
#[derive(Debug)]
pub struct Planted {
    /// The TableGen source.
    pub text: String,
    /// The lines of each part, counted from one.
    parts: Vec<Range<usize>>,
}

impl Planted {
    /// The program of `seed`, with two to five mistakes.
    pub fn generate(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (mut text, mut parts) = (String::new(), Vec::new());
        for index in 1..=rng.usize(2..=5) {
            let (prelude, part) = part_with_mistake(rng, index * NAMES_PER_PART);
            if text.is_empty() {
                text = prelude;
            }
            let first_line = text.lines().count() + 1;
            text += &part;
            parts.push(first_line..text.lines().count() + 1);
        }
        Self { text, parts }
    }

    /// Fails with the errors that tdrs reports, unless there is just one in each part.
    pub fn check(&self) -> Result<(), String> {
        let Err(LoadError::Source(mut errors)) =
            Loader::new().load_bytes("planted.td", &*self.text)
        else {
            return Err("no error is reported".into());
        };
        errors.retain(|it| it.severity() == Severity::Error);
        let mut pairs = self.parts.iter().zip(&errors);
        let are_apart = pairs.all(|(lines, error)| lines.contains(&error.location().line()));
        match are_apart && errors.len() == self.parts.len() {
            true => Ok(()),
            false => Err(format!(
                "in {:?}:\n{}",
                self.parts,
                LoadError::Source(errors)
            )),
        }
    }
}

/// The prelude of a valid program, and the rest of it with a mistake.
fn part_with_mistake(rng: &mut Rng, first_name: usize) -> (String, String) {
    // `!instances` sees the defs of other parts.
    let is_sound = |program: &Program| {
        !program.text.contains("!instances") && Loader::new().load_bytes("", &*program.text).is_ok()
    };
    let program = loop {
        let program = Program::generate_from(rng.u64(..), first_name);
        if is_sound(&program) {
            break program;
        }
    };
    let values = (program.pieces.iter()).filter(|piece| matches!(piece.role, Role::Value { .. }));
    let values: Vec<Range<usize>> = values.map(|piece| piece.range.clone()).collect();
    let end = program.text.len();
    let (range, wrong) = match rng.choice(values) {
        Some(value) if rng.u32(..8) > 0 => (value, WRONG_VALUES),
        _ => (end..end, WRONG_STATEMENTS),
    };
    let text = program.replace(range, wrong[rng.usize(..wrong.len())]).text;
    let prelude: String = text.split_inclusive('\n').take(PRELUDE_LINES).collect();
    let rest = text[prelude.len()..].to_owned();
    (prelude, rest)
}
