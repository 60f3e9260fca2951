//! Checks every root that a change affects, for what the change brings.

use std::path::PathBuf;

use itertools::Itertools;
use tdparse::paths::identity;
use tdrs_emitter::Checker;

use super::baseline::{self, Subtracted};
use super::unused;
use super::verdict::{Examined, Verdict};
use crate::commands::review::{Job, Plan, Role, for_each_root};
use crate::failure::Failure;

pub(super) fn check(plan: &Plan, verdict: &mut Verdict) -> Result<(), Failure> {
    let (outside, jobs): (Vec<_>, Vec<_>) =
        plan.jobs.iter().partition(|it| it.role == Role::Outside);
    let results = for_each_root("checking", &jobs, |job| check_one(job));
    let mut results: Vec<(&Job, Subtracted)> = (jobs.into_iter().zip(results))
        .filter(|(job, result)| job.role == Role::Root || result.is_ok())
        .map(|(job, result)| result.map(|it| (job, it)))
        .try_collect()?;

    // An included file is checked alone only for what no root has, such as LLVM's value types.
    let of_roots = results.iter().filter(|(job, _)| job.role == Role::Root);
    let subjects = (of_roots.flat_map(|(_, it)| it.examined.checked.clone())).concat();
    results.retain(|(job, result)| {
        let mut own = result.examined.checked.iter().flatten();
        job.role == Role::Root || own.any(|it| !subjects.contains(it))
    });

    let evaluated = (results.iter())
        .filter(|(job, it)| job.role == Role::Root && it.examined.checked.is_some());
    let checked_files: Vec<PathBuf> = evaluated.flat_map(|it| it.0.changed.clone()).collect();
    for (job, mut result) in results {
        // Old errors may hide new faults, unless another root checks the same changed files.
        if !job.is_named
            && !job.changed.is_empty()
            && job.changed.iter().all(|it| checked_files.contains(it))
        {
            result.forgive_old_errors();
        }
        verdict.add(job.sides[1].root(), result);
    }
    for job in outside {
        let reason = "it is in a test, build or hidden folder; name it to check it";
        verdict.skip(job.sides[1].root(), reason.to_owned());
    }
    verdict.add_findings(unused::classes(plan), None);
    Ok(())
}

/// The old side is evaluated only if the new one has findings.
fn check_one(job: &Job) -> Result<Subtracted, Failure> {
    let checker = Checker::new();
    let mut new = Examined::evaluation(job.evaluate(1), &checker)?;
    let is_idle = job.role == Role::Included && new.checked.is_none();
    if is_idle || (new.findings.is_empty() && new.loose_ends.is_empty()) {
        return Ok(new.into());
    }
    if job.sides[0].bytes.is_none() {
        // A new root did not bring the intrinsics of the files that it includes.
        (new.loose_ends).retain(|it| {
            job.changed
                .contains(&identity(it.diagnostic.location().path()))
        });
    }
    let old = Examined::evaluation(job.evaluate(0), &checker)?;
    Ok(baseline::subtract(new, &old, &job.sides[0].state))
}
