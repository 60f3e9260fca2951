//! A list of features as `-march` spells it, such as `rv64i2p1_m2p0_zicsr2p0`.

use std::collections::BTreeMap;

use itertools::Itertools;
use tdparse::Record;

use crate::backends::faults::Faults;

/// The order of the extensions that have one letter. Any other follows these alphabetically.
const LETTERS: &str = "iemafdqlcbkjtpvnh";

pub(super) fn of(features: &[Record<'_>], faults: &Faults) -> String {
    let mut width = 0;
    let mut versions = BTreeMap::new();
    for &feature in features {
        match plain_name(feature, faults) {
            name if feature.is_a("RISCVExtension") => {
                versions.insert((rank(name), name), version(feature, faults));
            }
            "32bit" => width = 32,
            "64bit" => width = 64,
            _ => {}
        }
    }
    let mut extensions =
        (versions.iter()).map(|((_, name), (major, minor))| format!("{name}{major}p{minor}"));
    format!("rv{width}{}", extensions.join("_"))
}

/// A feature's name, which is the same whether or not it is experimental.
pub(super) fn plain_name<'a>(feature: Record<'a>, faults: &Faults) -> &'a str {
    let name: &str = faults.get(feature, "Name");
    name.strip_prefix("experimental-").unwrap_or(name)
}

pub(super) fn version(extension: Record<'_>, faults: &Faults) -> (i64, i64) {
    (
        faults.get(extension, "MajorVersion"),
        faults.get(extension, "MinorVersion"),
    )
}

/// Single letters come first, then `z` extensions by their second letter, then `s`, then `x`.
fn rank(name: &str) -> (u8, usize) {
    let letter_rank = |letter: u8| {
        let listed = LETTERS.find(char::from(letter));
        listed.unwrap_or(LETTERS.len() + usize::from(letter))
    };
    match *name.as_bytes() {
        [b's', ..] => (2, 0),
        [b'x', ..] => (3, 0),
        [b'z', letter, ..] => (1, letter_rank(letter)),
        [letter] => (0, letter_rank(letter)),
        _ => (4, 0),
    }
}
