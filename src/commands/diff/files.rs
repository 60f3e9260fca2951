//! `tdrs diff OLD NEW`: two files, each read through its root if it needs one.

use itertools::Itertools;
use tdparse::{LoadError, Location, Records};
use tdrs_emitter::diff::{Options, Review, RootDiff};

use super::roots;
use crate::commands::checkout::{Input, not_included};
use crate::commands::review::{Job, Role};
use crate::console::Console;
use crate::failure::Failure;
use crate::sources;

/// Adds the two files to `review`, and the other roots that include the new one. It gives the first
/// place where more than comments changed, and whether the change breaks one of those roots.
pub(super) fn compare(
    mut sides: [Input; 2],
    (review, options): (&mut Review, &Options),
    console: Console,
) -> Result<(Option<Location>, bool), Failure> {
    let [old, new] = evaluate_in_roots(&mut sides, console)?;
    // The new side's errors and warnings are the ones to mend.
    let (new, old) = (new?, sources::leak(old?));
    let new = sources::keep(Ok(new), console)?;
    let diff = RootDiff::new(old, new, options)?;

    let [before, after] = sides
        .each_ref()
        .map(|it| it.bytes.as_deref().unwrap_or_default());
    let includers = match tdparse::tolerant::first_edit(before, after) {
        Some(_) if sides[1].chosen_root().is_none() => sides[1].other_roots(),
        _ => Vec::new(),
    };
    review.add(sides[1].root().display().to_string(), diff);
    let mut has_broken_root = false;
    if !includers.is_empty() && sides[0].is_in_own_tree(&sides[1]) {
        for root in includers {
            let reason = "two trees are compared through one root; choose it with `--root`";
            review.skip(root.path.display().to_string(), reason.to_owned());
        }
    } else {
        let job = |root| {
            let (mut old, new) = (sides[0].clone(), sides[1].within(root));
            old.stand_in_for(&new);
            Job {
                changed: vec![new.file.clone()],
                sides: [old, new],
                role: Role::Root,
                is_named: false,
            }
        };
        let jobs = includers.into_iter().map(job).collect_vec();
        has_broken_root = roots::compare(&jobs, |_| true, false, (review, options), console)?;
    }
    Ok((first_edit(old, new), has_broken_root))
}

/// Evaluates the files alone where that succeeds, and otherwise through their roots.
fn evaluate_in_roots(
    sides: &mut [Input; 2],
    console: Console,
) -> Result<[Result<Records, LoadError>; 2], Failure> {
    if let Some(root) = sides[1].chosen_root().map(ToOwned::to_owned) {
        if !find_roots(sides, console) {
            return Err(not_included(&root, &sides[1].file));
        }
    } else {
        let alone = Input::evaluate_pair(sides);
        let needs_root = alone
            .iter()
            .any(|it| matches!(it, Err(LoadError::Source(_))));
        if !needs_root || !find_roots(sides, console) {
            return Ok(alone);
        }
    }
    Ok(Input::evaluate_pair(sides))
}

/// Whether either side has a root. A side that has none, such as a saved copy, takes the other's.
fn find_roots([old, new]: &mut [Input; 2], console: Console) -> bool {
    let has_new = new.find_root(console);
    let has_old = old.file != new.file && old.find_root(console);
    match (has_old, has_new) {
        (false, true) => old.stand_in_for(new),
        (true, false) => new.stand_in_for(old),
        _ => {}
    }
    has_old || has_new
}

fn first_edit(old: &Records, new: &Records) -> Option<Location> {
    let (before, after) = (old.sources(), new.sources());
    // A file comes or goes only with an edit to one that both sides have.
    before.iter().zip(&after).find_map(|(before, after)| {
        let at = tdparse::tolerant::first_edit(before.bytes(), after.bytes())?;
        Some(after.location(at..at))
    })
}
