//! Comparing what the actions generate. Equal defs can give other C++ where their order or the
//! version of LLVM differs, and only running a backend tells for certain.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Loader, Records, Source};

use super::backends;
use crate::backends::interface::Backend;
use crate::diff::{Change, Item, Lines, Section, Words};
use crate::{Action, ActionOptions, Emitter, threads};

/// How the lines of a generated file's banner start.
const BANNER: [&[u8]; 3] = [b"/*===", b"|*", b"\\*==="];

/// A line of an output, after its number.
type Line<'a> = (usize, &'a [u8]);

/// An item for each action whose output differs in a line that counts.
pub(super) fn compare(old: &Records, new: &Records, counted: &Lines<'_>) -> Section {
    let mut section = Section::new("output");
    if old.llvm_version() == new.llvm_version() && texts(old) == texts(new) {
        return section;
    }
    let empty = (Loader::new().load_bytes("empty.td", "")).expect("an empty file has no fault");
    let actions = backends()
        .filter(|backend| is_run(backend, [old, new], &empty))
        .flat_map(|backend| backend.actions)
        .collect_vec();
    let [before, after] = threads::both([old, new], |records| generate(records, &actions));
    // A banner names the input.
    let skips_banner = old.input().file_name() != new.input().file_name();
    for (action, (before, after)) in actions.iter().zip(before.into_iter().zip(after)) {
        let change = match (before, after) {
            (Some(before), Some(after)) => {
                let sides = [&before, &after].map(|it| lines(it, skips_banner));
                match counted {
                    Lines::Mentioning { suspects, passed } => {
                        first_change_with(suspects, passed, sides)
                    }
                    Lines::All => {
                        first_change(sides.map(|it| it.into_iter().map(|line| (0, line))))
                    }
                }
            }
            (before, after) => Change::between("refused", before.is_none(), after.is_none()),
        };
        section.push(Item::changed(action.name(), Vec::from_iter(change)));
    }
    section
}

fn texts(records: &Records) -> Vec<&[u8]> {
    records.sources().into_iter().map(Source::bytes).collect()
}

/// A build may run an action on records that its backend does not claim, as on a target for its
/// features. So a backend is also run if it can tell for itself, by refusing an empty file. That
/// leaves out the dumps, which show places and numbers that mean nothing.
fn is_run(backend: &Backend, sides: [&Records; 2], empty: &Records) -> bool {
    sides.into_iter().any(backend.applies) || backend.model(empty).is_err()
}

/// The output of each action, or `None` where it refuses the records.
fn generate(records: &Records, actions: &[&Action]) -> Vec<Option<Vec<u8>>> {
    let (emitter, options) = (Emitter::new(records), ActionOptions::default());
    let output = |action: &&Action| {
        let (artifact, mut bytes) = (emitter.run(action, &options).ok()?, Vec::new());
        artifact.content.write_to(&mut bytes).ok()?;
        Some(bytes)
    };
    actions.iter().map(output).collect()
}

fn lines(text: &[u8], skips_banner: bool) -> Vec<Line<'_>> {
    let is_banner = |line: &[u8]| skips_banner && BANNER.iter().any(|it| line.starts_with(it));
    let lines = (1..).zip(text.split(|&byte| byte == b'\n'));
    lines.skip_while(|(_, line)| is_banner(line)).collect()
}

/// The first line that mentions one of `suspects`, and has changed or moved.
///
/// A line's rank counts the lines before it that each side has once, so it stays the same where
/// other lines only come, go or change. It also counts the changed lines of the `passed` defs.
fn first_change_with(
    suspects: &Words<'_>,
    passed: &Words<'_>,
    sides: [Vec<Line<'_>>; 2],
) -> Option<Change> {
    let mut counts: FxHashMap<&[u8], [usize; 2]> = FxHashMap::default();
    for (side, lines) in sides.iter().enumerate() {
        for (_, line) in lines {
            counts.entry(line).or_default()[side] += 1;
        }
    }
    first_change(sides.map(|lines| {
        let ranked = lines.into_iter().scan(0, |rank, line| {
            *rank += usize::from(match counts[line.1] {
                [0, _] | [_, 0] => mentions(line.1, passed),
                counts => counts == [1, 1],
            });
            Some((*rank, line))
        });
        ranked.filter(|(_, (_, line))| mentions(line, suspects))
    }))
}

fn mentions(line: &[u8], words: &Words<'_>) -> bool {
    let parts = line.split(|it| !it.is_ascii_alphanumeric() && *it != b'_');
    parts.filter_map(|it| str::from_utf8(it).ok()).any(|word| {
        // An anonymous def has no other word, so its name is also found after a prefix.
        let anonymous = word.find("anonymous_").map(|at| &word[at..]);
        words.contains(word) || anonymous.is_some_and(|it| words.contains(it))
    })
}

/// The first pair of lines that differ in their text or in the rank that comes with each.
fn first_change<'a>([old, new]: [impl Iterator<Item = (usize, Line<'a>)>; 2]) -> Option<Change> {
    let key = |(rank, (_, text)): (usize, Line<'a>)| (rank, text);
    let mut pairs = old.zip_longest(new);
    let pair = pairs.find(|&it| it.both().is_none_or(|(old, new)| key(old) != key(new)))?;
    let (old, new) = pair.map_any(|it| it.1, |it| it.1).left_and_right();
    let quoted = |(_, line)| format!("\"{}\"", String::from_utf8_lossy(line));
    Some(match old.zip(new) {
        Some((old, new)) if old.1 == new.1 => {
            let [before, after] = [old.0, new.0].map(|it| format!("line {it}"));
            Change::replaced(quoted(new), before, after)
        }
        _ => {
            let property = format!("from line {}", new.or(old)?.0);
            Change::new(property, old.map(quoted), new.map(quoted))
        }
    })
}
