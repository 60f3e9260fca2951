//! Comparing what the actions generate. Equal defs can give other C++ where their order or the
//! version of LLVM differs, and only running a backend tells for certain.

use itertools::Itertools;
use tdparse::{Loader, Records, Source};

use super::backends;
use crate::backends::interface::Backend;
use crate::diff::{Change, Item, Section};
use crate::{Action, ActionOptions, Emitter, threads};

/// How the lines of a generated file's banner start.
const BANNER: [&[u8]; 3] = [b"/*===", b"|*", b"\\*==="];

/// An item for each action whose output differs.
pub(super) fn compare(old: &Records, new: &Records) -> Section {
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
            (Some(before), Some(after)) => first_change(&before, &after, skips_banner),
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
    sides.into_iter().any(backend.applies) || (backend.read)(empty).is_err()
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

fn first_change(old: &[u8], new: &[u8], skips_banner: bool) -> Option<Change> {
    let is_banner = |line: &[u8]| skips_banner && BANNER.iter().any(|it| line.starts_with(it));
    let [old, new] = [old, new].map(|text| {
        let lines = (1_usize..).zip(text.split(|&byte| byte == b'\n'));
        lines.skip_while(|(_, line)| is_banner(line))
    });
    let mut pairs = old.zip_longest(new);
    let pair = pairs.find(|&pair| pair.both().is_none_or(|(old, new)| old.1 != new.1))?;
    let property = format!("from line {}", pair.into_right().0);
    let quoted = |(_, line)| format!("\"{}\"", String::from_utf8_lossy(line));
    let (old, new) = pair.map_any(quoted, quoted).left_and_right();
    Some(Change::new(property, old, new))
}
