//! Compares the roots that a change affects, and says of each that it cannot compare why not.

use std::path::Path;

use itertools::Itertools;
use tdparse::{Diagnostic, Severity};
use tdrs_emitter::diff::{Options, Review, RootDiff};

use crate::commands::checkout::{Input, State};
use crate::commands::review::{Job, Role, for_each_root};
use crate::console::Console;
use crate::failure::Failure;

/// Why a root was not compared.
enum Obstacle {
    /// The old side does not evaluate, and the new one does.
    Old(Failure),
    New(Failure),
    /// With the errors of the new side.
    Both(Failure),
}

/// Adds each of `jobs` to `review`. `has_edit` says whether more than comments changed in a file.
/// The result says whether the change breaks a root that evaluated before.
///
/// # Errors
/// Where `stands_alone`, there is only one root, and nothing could be compared.
pub(super) fn compare(
    jobs: &[Job],
    has_edit: impl Fn(&Path) -> bool,
    stands_alone: bool,
    (review, options): (&mut Review, &Options),
    console: Console,
) -> Result<bool, Failure> {
    let results = for_each_root("comparing", jobs, |job| compare_one(job, options));
    let is_only = stands_alone
        && jobs.iter().filter(|it| it.role != Role::Included).count() == 1
        && results.iter().all(Result::is_err);
    let mut has_broken_root = false;
    let mut warnings = Vec::new();
    for (job, result) in jobs.iter().zip(results) {
        let (old, new) = (&job.sides[0], &job.sides[1]);
        let reason = match (result, job.role) {
            (Ok((diff, _)), Role::Included) => {
                review.add_included(job.name(), diff);
                continue;
            }
            (Ok((diff, own_warnings)), _) => {
                review.add(job.name(), diff);
                warnings.extend(own_warnings);
                continue;
            }
            (Err(_), Role::Included) => continue,
            (Err(Obstacle::Old(failure)), _) if is_only => {
                return Err(blame(old, failure, console));
            }
            (Err(Obstacle::New(failure) | Obstacle::Both(failure)), _) if is_only => {
                return Err(blame(new, failure, console));
            }
            (Err(Obstacle::Both(_)), _)
                if !job.is_named && !job.changed.iter().any(|it| has_edit(it)) =>
            {
                continue;
            }
            (Err(Obstacle::Old(failure)), _) => {
                format!("already failed {}: {}", old.state, first_error(&failure))
            }
            (Err(Obstacle::Both(failure)), _) => {
                let error = first_error(&failure);
                format!("already failed {}, and still does: {error}", old.state)
            }
            (Err(Obstacle::New(failure)), role) => {
                let reason = format!("fails {}: {}", new.state, first_error(&failure));
                // A test may be meant to fail. The roots that share a mistake show it once.
                if role == Role::Root && !std::mem::replace(&mut has_broken_root, true) {
                    console.failure(&failure);
                }
                reason
            }
        };
        review.skip(job.name(), reason);
    }
    console.diagnostics(
        &warnings
            .into_iter()
            .unique_by(Diagnostic::to_string)
            .collect_vec(),
    );
    Ok(has_broken_root)
}

/// The differences, and the new side's warnings. Those of the old side are past mending.
fn compare_one(job: &Job, options: &Options) -> Result<(RootDiff, Vec<Diagnostic>), Obstacle> {
    let [old, new] = job.evaluate_both();
    let (old, new) = match (old, new) {
        (Ok(old), Ok(new)) => (old, new),
        (Err(error), Ok(_)) => return Err(Obstacle::Old(error.into())),
        (Ok(_), Err(error)) => return Err(Obstacle::New(error.into())),
        (Err(_), Err(error)) => return Err(Obstacle::Both(error.into())),
    };
    let diff = RootDiff::new(&old, &new, options).map_err(|it| Obstacle::New(it.into()))?;
    Ok((diff, new.diagnostics().to_vec()))
}

/// The first error of `failure`, on one line.
fn first_error(failure: &Failure) -> String {
    match failure {
        Failure::Source(diagnostics) => {
            let mut errors = diagnostics.iter();
            let error = errors.find(|it| it.severity() == Severity::Error);
            error.map_or(String::new(), |it| {
                format!("{} at `{}`", it.message(), it.location())
            })
        }
        Failure::Unlocated(problem) => problem.to_string(),
        Failure::Usage(error) => error.to_string(),
    }
}

/// Adds the revision to a failure, whose paths and lines are not those of the working tree.
fn blame(side: &Input, failure: Failure, console: Console) -> Failure {
    let State::Committed(commit) = &side.state else {
        return failure;
    };
    console.failure(&failure);
    let root = side.root().display();
    Failure::new(
        "tdrs::git",
        format!("cannot evaluate `{root}` as it was at `{}`", commit.name),
        "the error above is in the files of that revision",
    )
}
